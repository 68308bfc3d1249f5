/* lw-deck-tuner.h: sets `reposition` for a mean number of penalties a game. */
#pragma once

#include "analysis/lw-tune.h"

extern const LwTuner lw_deck_tuner;
