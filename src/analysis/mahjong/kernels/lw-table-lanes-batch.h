/* lw-table-lanes-batch.h: takes a batch of trials through the deals and plays that vectors make.
 * Compiled once for each instruction set. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-kernel.h"
#include "analysis/mahjong/kernels/lw-table-lanes-deal.h"
#include "analysis/mahjong/kernels/lw-table-lanes-play.h"
#include "analysis/mahjong/kernels/lw-table-slices.h"

/* Fewer trials than these are quicker played, or dealt, one at a time. */
#define MIN_BUSY_LANES 8
#define MIN_SLICED 12
/* After so many a trial goes on alone, so that a hopeless table is not proved so in every lane. */
#define MAX_DEAD_ENDS_IN_LANE 100

typedef struct
{
  LwRandom stream; /* as it is before the next attempt at a deal */
  guint dead_ends;
} Seat;

typedef struct
{
  LwTableTrial *trial;
  LwTableBatch waiting;
  guint64 wins;
  Lanes *lanes;
  Slices *slices; /* NULL unless the plan is sliced */
  guint n_seated;
  Seat seats[N_SLICED];
} Batch;

/* Seats as many as there is room for, and tells whether they are enough for the lanes. */
static inline gboolean
fill_seats (Batch *self)
{
  guint room = self->slices != NULL ? N_SLICED : N_LANES;

  for (; self->n_seated < room && self->waiting.count > 0; self->waiting.count--)
    self->seats[self->n_seated++] =
        (Seat){ lw_random_stream (self->waiting.seed, self->waiting.first++), 0 };
  return self->n_seated >= MIN_BUSY_LANES;
}

static inline LaneSet
get_seated (const Batch *self, guint row)
{
  return ((guint64) 1 << MIN (self->n_seated - row * N_LANES, N_LANES)) - 1;
}

LW_SIMD_INLINE void
take_dice (const Batch *self, guint row, DiceRow *dice)
{
  for (LaneSet rest = get_seated (self, row); rest != 0;)
    {
      guint lane = pop_lane (&rest);
      LwRandom stream = self->seats[row * N_LANES + lane].stream;

      dice_set (dice, lane, lw_dice_from_stream (&stream));
    }
}

/* One attempt in every seat, as far as vectors can make it. Sets the lanes of each row that have
 * their faces, or their order. Returns how many have not. */
LW_SIMD_FUNC guint
attempt_deals (Batch *self, guint n_rows, LaneSet *dealt)
{
  LwLanesDeal way = self->trial->plan->dealer->lanes;
  guint n_failed = self->n_seated;

  if (self->slices != NULL)
    {
      for (guint row = 0; row < n_rows; row++)
        take_dice (self, row, &self->slices->dice[row]);
      slices_deal (self->slices, n_rows);
    }
  for (guint row = 0; row < n_rows && way != LW_LANES_NONE; row++)
    {
      dealt[row] = get_seated (self, row);
      if (self->slices != NULL)
        dealt[row] &= ~slices_get_stuck (self->slices, row);
      else
        {
          take_dice (self, row, &self->lanes->dice);
          if (way == LW_LANES_SINGLY)
            deal_singly (self->lanes);
          else
            dealt[row] = pair_off (self->lanes, dealt[row]);
        }
      n_failed -= __builtin_popcount (dealt[row]);
    }
  return n_failed;
}

/* The general path: the dealer itself makes the lane's deal. */
LW_SIMD_FUNC LwTrialEnd
deal_alone (Lanes *lanes, guint lane, LwTableTrial *trial, Seat seat)
{
  LwTrialEnd end = lw_table_trial_deal (trial, seat.stream, seat.dead_ends);

  for (gsize tile = 0; end == LW_TRIAL_DONE && tile < trial->plan->n_tiles; tile++)
    lanes->cells[tile * N_LANES + lane] = trial->faces[tile] << CELL_FACE_SHIFT;
  dice_set (&lanes->dice, lane, trial->dice);
  return end;
}

/* Plays a row's deals. A trial that has none is dealt alone, or if it `may_wait` takes the seat
 * `n_waiting` for the next round. */
LW_SIMD_FUNC LwTrialEnd
play_row (Batch *self, guint row, LaneSet dealt, gboolean may_wait, guint *n_waiting)
{
  LwLanesDeal way = self->trial->plan->dealer->lanes;
  Lanes *lanes = self->lanes;
  LwTrialEnd end = LW_TRIAL_DONE;

  if (self->slices != NULL)
    lanes->dice = self->slices->dice[row];
  if (dealt != 0 && way != LW_LANES_SINGLY)
    hand_out_faces (lanes,
                    self->slices != NULL ? slices_get_order (self->slices, row) : lanes->order);
  for (LaneSet rest = get_seated (self, row) & ~dealt; rest != 0 && end == LW_TRIAL_DONE;)
    {
      guint lane = pop_lane (&rest);
      Seat seat = self->seats[row * N_LANES + lane];

      if (way == LW_LANES_PAIRS)
        {
          lw_dice_from_stream (&seat.stream);
          seat.dead_ends++;
        }
      if (may_wait && seat.dead_ends < MAX_DEAD_ENDS_IN_LANE)
        self->seats[(*n_waiting)++] = seat;
      else
        {
          end = deal_alone (lanes, lane, self->trial, seat);
          dealt |= 1u << lane;
        }
    }
  if (end == LW_TRIAL_DONE && dealt != 0)
    self->wins += __builtin_popcount (play_deals (lanes, self->trial, dealt));
  if (lw_table_trial_is_cancelled (self->trial, lanes->plan->n_tiles * N_LANES))
    return LW_TRIAL_CANCELLED;
  return end;
}

LW_SIMD_FUNC LwTrialEnd
play_round (Batch *self)
{
  guint n_rows = (self->n_seated + N_LANES - 1) / N_LANES, n_waiting = 0;
  LaneSet dealt[N_SLICED_ROWS] = { 0 };
  guint n_failed = attempt_deals (self, n_rows, dealt);
  gboolean may_wait = self->trial->plan->dealer->lanes == LW_LANES_PAIRS &&
                      n_failed + self->waiting.count >= MIN_SLICED;
  LwTrialEnd end = LW_TRIAL_DONE;

  for (guint row = 0; row < n_rows && end == LW_TRIAL_DONE; row++)
    end = play_row (self, row, dealt[row], may_wait, &n_waiting);
  self->n_seated = n_waiting;
  return end;
}

LW_SIMD_FUNC LwTrialEnd
play_in_lanes (LwTableTrial *trial, LwTableBatch batch, guint64 *wins)
{
  const LwTablePlan *plan = trial->plan;

  if (batch.count < MIN_BUSY_LANES || !lanes_can_play (plan))
    return lw_table_kernel_plain (trial, batch, wins);

  Batch self = { .trial = trial, .waiting = batch, .lanes = lanes_new (plan) };
  LwTrialEnd end = LW_TRIAL_DONE;

  if (plan->sliced)
    self.slices = slices_new (lw_table_plan_get_deal_graph (plan));
  while (end == LW_TRIAL_DONE && fill_seats (&self))
    end = play_round (&self);
  for (guint i = 0; i < self.n_seated && end == LW_TRIAL_DONE; i++)
    end = lw_table_trial_run (trial, self.seats[i].stream, self.seats[i].dead_ends, &self.wins);
  g_aligned_free (self.lanes);
  g_aligned_free (self.slices);
  *wins += self.wins;
  return end;
}
