#include "analysis/lw-rate.h"

#include "analysis/lw-analyser.h"
#include "analysis/lw-runner.h"

/* Vector kernels play many trials at once, so batches come in whole multiples of this. */
#define BATCH_UNIT 256
/* Enough that no thread is left long with the last one. */
#define BATCHES_PER_THREAD 64

typedef struct
{
  const LwStudy *study;
  const LwWork *work;
  guint64 trials, batch;
  LwCancel stop;    /* set when a trial is abandoned, since the rest can change nothing */
  LwTally *tallies; /* one for each thread */
} Trials;

typedef struct
{
  const GPtrArray *levels;
  guint64 trials;
  GPtrArray *ratings;
} Levels;

static void
play_batch (guint index, guint thread, gpointer data)
{
  Trials *self = data;
  guint64 first = index * self->batch;
  g_auto (LwTally) tally = { 0 };

  lw_tally_init (&tally, self->study);
  if (!self->study->analyser->play (self->study, self->work->seed, first,
                                    MIN (self->batch, self->trials - first), &tally, &self->stop))
    return;

  lw_tally_add (&self->tallies[thread], &tally, self->study);
  if (tally.abandoned > 0)
    lw_cancel_request (&self->stop);
  if (thread == 0)
    lw_work_progress (self->work, (double) first / (double) self->trials);
}

LwRating *
lw_rate_study (const LwStudy *study, guint64 trials, const LwWork *work)
{
  g_return_val_if_fail (trials > 0, NULL);

  if (study->status != LW_STATUS_RATED)
    return lw_rating_new (study, NULL, work->seed, 0);

  guint n_threads = lw_runner_count_threads (work);
  g_autofree LwTally *tallies = g_new0 (LwTally, n_threads);
  g_auto (LwTally) total = { 0 };
  Trials self = {
    .study = study,
    .work = work,
    .trials = trials,
    .batch = (trials / n_threads / BATCHES_PER_THREAD / BATCH_UNIT + 1) * BATCH_UNIT,
    .stop = { .parent = work->cancel },
    .tallies = tallies,
  };
  LwWork loop = { .threads = n_threads, .cancel = &self.stop };

  lw_tally_init (&total, study);
  for (guint i = 0; i < n_threads; i++)
    lw_tally_init (&tallies[i], study);
  lw_runner_for (&loop, (guint) ((trials - 1) / self.batch + 1), play_batch, &self);
  for (guint i = 0; i < n_threads; i++)
    {
      lw_tally_add (&total, &tallies[i], study);
      lw_tally_clear (&tallies[i]);
    }
  return lw_work_cancelled (work) ? NULL : lw_rating_new (study, &total, work->seed, trials);
}

LwRating *
lw_rate_level (const LwLevel *level, guint64 trials, const LwWork *work)
{
  g_autoptr (LwStudy) study = lw_study_new (level, work->cancel);

  return study != NULL ? lw_rate_study (study, trials, work) : NULL;
}

static void
rate_one (guint index, const LwWork *work, gpointer data)
{
  Levels *self = data;

  g_ptr_array_index (self->ratings, index) =
      lw_rate_level (g_ptr_array_index (self->levels, index), self->trials, work);
}

GPtrArray *
lw_rate_levels (const GPtrArray *levels, guint64 trials, const LwWork *work)
{
  g_autoptr (GPtrArray) ratings = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_rating_unref);
  Levels self = { .levels = levels, .trials = trials, .ratings = ratings };

  g_ptr_array_set_size (ratings, (int) levels->len);
  return lw_runner_share (work, levels->len, rate_one, &self) ? g_steal_pointer (&ratings) : NULL;
}
