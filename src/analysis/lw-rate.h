/* lw-rate.h: plays a fixed number of trials and waits for them. Each returns NULL if cancelled. */
#pragma once

#include "analysis/lw-rating.h"

#define LW_DEFAULT_TRIALS 10000

LwRating *lw_rate_study (const LwStudy *study, guint64 trials, const LwWork *work);
LwRating *lw_rate_level (const LwLevel *level, guint64 trials, const LwWork *work);
/* An LwRating for each LwLevel, the same as lw_rate_level () gives. */
GPtrArray *lw_rate_levels (const GPtrArray *levels, guint64 trials, const LwWork *work);
