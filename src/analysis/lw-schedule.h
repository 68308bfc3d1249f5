/* lw-schedule.h: how many more trials a live rating needs. The answers depend on nothing but the
 * figures so far, so a level settles on the same count of plays on any number of threads. */
#pragma once

#include "analysis/lw-analyser.h"

typedef enum
{
  LW_STAGE_COARSE, /* to ±0.01: every level of the pack */
  LW_STAGE_FINE,   /* to ±0.001: the level in view */
} LwStage;

/* `rating` is from a whole round, or NULL before the first. */
gboolean lw_schedule_is_met (const LwAnalyser *analyser, const LwRating *rating, LwStage stage);
/* The count of trials at which the next round ends. */
guint64 lw_schedule_get_goal (const LwAnalyser *analyser, const LwRating *rating);
