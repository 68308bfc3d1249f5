#include "analysis/lw-schedule.h"

#define FIRST_ROUND 1024
#define ROUND_UNIT 256
/* An early ratio is a poor guide to the plays needed, so a round grows by no more than this. */
#define MAX_GROWTH 8

static const double half_widths[] = { [LW_STAGE_COARSE] = 0.01, [LW_STAGE_FINE] = 0.001 };

/* How many times too wide the interval is. */
static double
get_excess (const LwRating *rating, LwStage stage)
{
  return (rating->high - rating->low) / 2 / half_widths[stage];
}

gboolean
lw_schedule_is_met (const LwAnalyser *analyser, const LwRating *rating, LwStage stage)
{
  if (rating == NULL)
    return FALSE;
  if (rating->status != LW_STATUS_RATED)
    return TRUE;
  return get_excess (rating, stage) <= 1 &&
         (stage == LW_STAGE_COARSE || rating->trials >= analyser->settle_trials);
}

guint64
lw_schedule_get_goal (const LwAnalyser *analyser, const LwRating *rating)
{
  if (rating == NULL)
    return FIRST_ROUND;

  gboolean fine = lw_schedule_is_met (analyser, rating, LW_STAGE_COARSE);
  double excess = get_excess (rating, fine ? LW_STAGE_FINE : LW_STAGE_COARSE);
  /* The interval narrows with the square root of the trials. */
  guint64 needed = (guint64) ((double) rating->trials * CLAMP (excess * excess, 1, MAX_GROWTH));

  if (fine)
    needed = MAX (needed, analyser->settle_trials);
  return (needed / ROUND_UNIT + 1) * ROUND_UNIT;
}
