/* lw-table-trial.h: one deal and one play at a time, in plain C, for any table and player.
 * This defines what a seed and an index mean; the kernels that play many at once must agree. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-dice.h"
#include "analysis/mahjong/kernels/lw-table-plan.h"
#include "core/lw-cancel.h"

/* One thread's working space. */
struct _LwTableTrial
{
  const LwTablePlan *plan;
  const LwCancel *cancel;
  guint work;        /* since `cancel` was last read, in tiles handled */
  guint64 work_done; /* in all */
  gboolean cancelled;
  LwDice dice;
  guint16 faces[LW_TABLE_MAX_TILES]; /* as the plan numbers them */
  guint16 order[LW_TABLE_MAX_TILES]; /* of the last deal in pairs or the last play */
  guint n_taken;                     /* tiles, by the last play */
  guint n_unshuffled;                /* of those, how many went before it first stuck */
  guint64 undealt; /* deals that the real game would have failed to make, over all trials */
};

void lw_table_trial_init (LwTableTrial *self, const LwTablePlan *plan, const LwCancel *cancel);

/* Deals from a play's stream, which has already met `dead_ends` of them. */
LwTrialEnd lw_table_trial_deal (LwTableTrial *self, LwRandom stream, guint dead_ends);
/* For dealers: gives each pair of the trial's order a face from the stock. */
void lw_table_trial_hand_out_faces (LwTableTrial *trial);
/* The faces of the remaining tiles, the free ones first, shuffled until two of those match. FALSE,
 * with none moved, if that cannot be. */
gboolean lw_table_trial_reshuffle (guint16 *faces, guint n_free, guint n_left, LwDice *dice);
/* Plays the last deal. A reshuffle changes its faces. */
LwTrialEnd lw_table_trial_play (LwTableTrial *self);
/* Deals and plays, and adds 1 to `wins` if the table was cleared. */
LwTrialEnd lw_table_trial_run (LwTableTrial *self, LwRandom stream, guint dead_ends, guint64 *wins);

/* Counts work done, and now and then looks whether it is still wanted. */
static inline gboolean
lw_table_trial_is_cancelled (LwTableTrial *self, guint work)
{
  const guint work_between_looks = 2048;

  self->work += work;
  self->work_done += work;
  if (G_UNLIKELY (self->work >= work_between_looks))
    {
      self->work = 0;
      self->cancelled |= lw_cancel_requested (self->cancel);
    }
  return self->cancelled;
}
