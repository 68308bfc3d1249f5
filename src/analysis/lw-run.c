#include "analysis/lw-run.h"

/* Batches are sized to take about this long, in microseconds, which bounds how long a worker is
 * deaf to more urgent work. */
#define BATCH_TIME 3000
#define FIRST_BATCH 64
#define MAX_BATCH_GROWTH 8
/* Vector kernels are quickest on whole multiples of this. */
#define BATCH_UNIT 64
/* A figure from fewer plays would flicker, so it is shown only if more would be slow to come. */
#define MIN_PLAYS_SHOWN 1000
#define MAX_WAIT_TIME 12000

/* A slow player, on a large level, would take hours to settle. It rests after this long instead,
 * and shows the wider interval. */
static const gint64 time_limits[] = {
  [LW_STAGE_COARSE] = 3 * G_TIME_SPAN_SECOND,
  [LW_STAGE_FINE] = 60 * G_TIME_SPAN_SECOND,
};

gboolean
lw_figures_suffice (const LwFigures *self, const LwLevel *level, LwStage stage)
{
  return self->spent > time_limits[stage] ||
         lw_schedule_is_met (lw_analysers_find (level->kind), self->checkpoint, stage);
}

void
lw_figures_clear (LwFigures *self)
{
  g_clear_pointer (&self->best, lw_rating_unref);
  g_clear_pointer (&self->checkpoint, lw_rating_unref);
}

static void
replace_rating (LwRating **place, const LwRating *rating)
{
  lw_rating_unref (*place);
  *place = lw_rating_ref (rating);
}

LwRun *
lw_run_new (const LwLevel *level, guint64 seed)
{
  LwRun *self = g_new0 (LwRun, 1);

  self->level = lw_level_ref (level);
  self->seed = seed;
  self->batch_size = FIRST_BATCH;
  return self;
}

void
lw_run_free (LwRun *self)
{
  g_return_if_fail (self->n_busy == 0);

  lw_tally_clear (&self->tally);
  g_clear_pointer (&self->study, lw_study_unref);
  lw_level_unref (self->level);
  g_free (self);
}

gboolean
lw_run_take_batch (LwRun *self, const LwFigures *figures, LwBatch *batch)
{
  *batch = (LwBatch){ .run = self, .first = self->issued };
  if (self->study != NULL)
    {
      if (self->done == self->goal)
        self->goal = lw_schedule_get_goal (self->study->analyser, figures->checkpoint);
      batch->count = MIN (self->batch_size, self->goal - self->issued);
      self->issued += batch->count;
    }
  if (batch->count == 0 && self->n_busy > 0)
    return FALSE;

  self->n_busy++;
  return TRUE;
}

void
lw_batch_perform (LwBatch *self)
{
  const LwRun *run = self->run;

  if (self->count == 0)
    {
      self->study = lw_study_new (run->level, &run->cancel);
      return;
    }

  gint64 start = g_get_monotonic_time ();

  lw_tally_init (&self->tally, run->study);
  run->study->analyser->play (run->study, run->seed, self->first, self->count, &self->tally,
                              &run->cancel);
  self->spent = g_get_monotonic_time () - start;
}

static void
begin_playing (LwRun *self, LwFigures *figures)
{
  const LwRating *from = figures->checkpoint;

  lw_tally_init (&self->tally, self->study);
  if (from != NULL)
    {
      LwTally before = { .plays = from->plays, .wins = from->wins, .counters = from->counters };

      lw_tally_add (&self->tally, &before, self->study);
      self->done = self->issued = self->goal = from->trials;
    }
  else if (self->study->status != LW_STATUS_RATED)
    {
      figures->checkpoint = lw_rating_new (self->study, NULL, self->seed, 0);
      replace_rating (&figures->best, figures->checkpoint);
    }
}

static guint64
resize_batch (const LwBatch *batch)
{
  guint64 size = batch->count * BATCH_TIME / (guint64) MAX (batch->spent, 1);

  size = CLAMP (size, 1, batch->run->batch_size * MAX_BATCH_GROWTH);
  return size > BATCH_UNIT ? size / BATCH_UNIT * BATCH_UNIT : size;
}

static void
add_plays (LwRun *self, const LwBatch *batch, LwFigures *figures)
{
  lw_tally_add (&self->tally, &batch->tally, self->study);
  self->done += batch->count;
  self->batch_size = resize_batch (batch);
  figures->spent += batch->spent;

  g_autoptr (LwRating) rating = lw_rating_new (self->study, &self->tally, self->seed, self->done);
  gboolean given_up = rating->status != LW_STATUS_RATED;
  gboolean better = figures->best != NULL
                        ? rating->trials > figures->best->trials
                        : rating->plays >= MIN_PLAYS_SHOWN || figures->spent >= MAX_WAIT_TIME;

  if (given_up || self->done == self->goal)
    replace_rating (&figures->checkpoint, rating);
  if (given_up || better)
    replace_rating (&figures->best, rating);
}

void
lw_batch_finish (LwBatch *self, LwFigures *figures)
{
  LwRun *run = self->run;

  run->n_busy--;
  if (self->count == 0)
    run->study = g_steal_pointer (&self->study);

  if (figures != NULL && self->count == 0)
    begin_playing (run, figures);
  else if (figures != NULL)
    add_plays (run, self, figures);
  lw_tally_clear (&self->tally);
}
