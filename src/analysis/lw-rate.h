/* lw-rate.h: plays a fixed number of trials and waits for them. Each returns NULL if cancelled. */
#pragma once

#include "analysis/lw-rating.h"

#define LW_DEFAULT_TRIALS 10000

LwRating *lw_rate_study (const LwStudy *study, guint64 trials, const LwWork *work);
LwRating *lw_rate_level (const LwLevel *level, guint64 trials, const LwWork *work);
/* An LwRating for each LwLevel, the same as lw_rate_level () gives. */
GPtrArray *lw_rate_levels (const GPtrArray *levels, guint64 trials, const LwWork *work);
/* As that, but a level gets only a few hundred trials if they put it far above `pass_mark`, or if
 * it is not on the curve. Its rating says how many it had. */
GPtrArray *lw_rate_levels_against (const GPtrArray *levels, guint64 trials, double pass_mark,
                                   const LwWork *work);
