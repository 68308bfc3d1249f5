/* lw-deck-analyser.h: a trial is one game by every team; plays and wins count single plays. */
#pragma once

#include "analysis/lw-analyser.h"

extern const LwAnalyser lw_deck_analyser;
