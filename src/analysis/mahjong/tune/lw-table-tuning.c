#include "analysis/mahjong/tune/lw-table-tuning.h"

#include "analysis/lw-rate.h"
#include "core/lw-random.h"
#include "rules/mahjong/lw-table-faces.h"

#include <math.h>

/* A climb lands this far inside the band, so that another hundred thousand plays agree. */
#define LANDING_MARGIN 0.005
#define JUDGING_PLAYS 49152
/* Enough for a table that is far from the band, which is by this many widths of its interval. */
#define GLANCING_PLAYS 12288
#define FAR_WIDTHS 1.0
#define MIN_JUDGING_PLAYS 100
#define HASTY_PLAYS 16384

static void
report_progress (double fraction, gpointer data)
{
  LwTableTuning *self = data;

  lw_work_progress (self->work, self->done - self->share * (1 - fraction));
}

static LwWork
make_part (LwTableTuning *self)
{
  return lw_work_part (self->work, lw_random_fold (self->work->seed, ++self->n_seeds),
                       self->work->threads);
}

LwWork
lw_table_tuning_begin_step (LwTableTuning *self)
{
  LwWork work = make_part (self);

  self->share = MIN (self->share, (1 - self->done) * 0.8);
  self->done += self->share;
  work.progress = report_progress;
  work.data = self;
  return work;
}

LwRating *
lw_table_tuning_judge (LwTableTuning *self, const LwLevel *table)
{
  LwWork work = make_part (self);
  double share = MIN (2 * self->effort, 1);
  LwRating *rating = NULL;

  for (guint round = self->result != NULL;
       round < 2 && (rating == NULL || lw_table_band_get_miss (&self->band, rating->ratio, 0) <
                                           FAR_WIDTHS * (rating->high - rating->low));
       round++)
    {
      lw_rating_unref (rating);
      rating = lw_rate_level (
          table,
          (guint64) MAX ((round == 0 ? GLANCING_PLAYS : JUDGING_PLAYS) * share, MIN_JUDGING_PLAYS),
          &work);
    }

  if (rating != NULL)
    return rating;
  if (self->grace.deadline == 0)
    self->grace.deadline = g_get_monotonic_time () + LW_TUNING_GRACE;
  work.cancel = &self->grace;
  for (guint64 plays = HASTY_PLAYS >> 10; plays <= HASTY_PLAYS; plays *= 4)
    {
      LwRating *sharper = lw_rate_level (table, plays, &work);

      if (sharper == NULL)
        break;
      lw_rating_unref (rating);
      rating = sharper;
    }
  return rating;
}

LwTableStand
lw_table_tuning_climb (LwTableTuning *self, const LwLevel *table, const LwTuneRequest *request,
                       const LwTableManner *manner, GHashTable *barred)
{
  g_autoptr (LwTableFrame) frame = lw_table_frame_new (table, request, barred);
  LwWork work = lw_table_tuning_begin_step (self);
  LwTableAim aim = {
    .low = self->band.low > 0 ? self->band.low + LANDING_MARGIN : 0,
    .high = self->band.high < 1 ? self->band.high - LANDING_MARGIN : 1,
    .margin = LANDING_MARGIN,
    .effort = self->effort,
    .manner = *manner,
  };

  return lw_table_climb (frame, &aim, &work);
}

LwLevel *
lw_table_tuning_pull (LwTableTuning *self, const LwLevel *table, guint lever, double *ratio)
{
  LwWork work = lw_table_tuning_begin_step (self);

  if (lever == LW_LEVER_DIG)
    {
      LwLevel *leaned = lw_level_copy (table);

      leaned->settings[LW_TABLE_DIG] = lw_table_find_dig (table, &self->band, &work, ratio);
      return leaned;
    }

  g_autoptr (LwTablePath) deal = lw_table_find_deal (table, &self->band, &work, ratio);

  return deal != NULL ? lw_table_freeze (table, deal->faces) : lw_level_ref (table);
}
