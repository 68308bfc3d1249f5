/* lw-run.h: the monitor's work on one level, cut into batches that any worker may take.
 * Nothing here locks: the monitor holds its lock for all but lw_batch_perform (). */
#pragma once

#include "analysis/lw-schedule.h"

/* What is known of one level's content. It outlives the runs that add to it. */
typedef struct
{
  LwRating *best;       /* with the most trials so far */
  LwRating *checkpoint; /* at the end of the last whole round, where a new run resumes */
  gint64 spent;         /* microseconds of playing */
} LwFigures;

typedef struct
{
  LwLevel *level;
  guint64 seed;
  LwCancel cancel;
  LwStudy *study; /* NULL until the first batch has made it */
  guint n_busy;   /* batches under way */

  /*< private >*/
  LwTally tally;
  guint64 done, issued, goal, batch_size;
} LwRun;

typedef struct
{
  LwRun *run;
  guint64 first, count; /* with a count of 0 it makes the study */

  /*< private >*/
  LwStudy *study;
  LwTally tally;
  gint64 spent;
} LwBatch;

gboolean lw_figures_suffice (const LwFigures *self, const LwLevel *level, LwStage stage);
void lw_figures_clear (LwFigures *self);

LwRun *lw_run_new (const LwLevel *level, guint64 seed);
/* No batch may be under way. */
void lw_run_free (LwRun *self);

/* FALSE if other batches must end first. */
gboolean lw_run_take_batch (LwRun *self, const LwFigures *figures, LwBatch *batch);
void lw_batch_perform (LwBatch *self);
/* Adds what the batch found to `figures`, which is NULL if the run was cancelled. */
void lw_batch_finish (LwBatch *self, LwFigures *figures);
