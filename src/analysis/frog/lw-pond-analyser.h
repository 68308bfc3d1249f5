/* lw-pond-analyser.h: the frog kind's entry among the analysers. A study's engine is an
 * LwPondEngine, and its facts are those of lw-pond-facts.h. */
#pragma once

#include "analysis/frog/lw-pond-facts.h"
#include "analysis/lw-analyser.h"

extern const LwAnalyser lw_frog_analyser;

/* Reach, key pegs, idle pegs, wasted steps and what-if. */
extern const LwOverlay lw_pond_reach_overlay, lw_pond_key_overlay, lw_pond_idle_overlay,
    lw_pond_waste_overlay, lw_pond_what_if_overlay;

/* The indexes of the tuner's goals. */
typedef enum
{
  LW_POND_GOAL_RATIO,
  LW_POND_GOAL_PAR,
} LwPondGoal;

extern const LwTuner lw_pond_tuner;
