/* lw-table-lanes-play.h: plays in lanes, roll for roll as lw-player-random.c does. Compiled once
 * for each instruction set. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-lanes.h"

LW_SIMD_INLINE LwU16s
get_sizes (const Lanes *self, LwU16s tops)
{
  return lw_u16s_multiply_high (tops, lw_u16s_splat (self->per_step));
}

/* A finished deal has left faces in the cells, and no holds. */
LW_SIMD_FUNC void
set_up_play (Lanes *self, LaneSet playing)
{
  const LwTableGraph *graph = &self->plan->removal;
  guint16 *cells = self->cells, *bags = self->bags, *tops = self->tops;
  LwTileExit silent = lw_table_graph_get_silent_exit (graph);
  gsize step = self->bag_step = get_play_step (self->plan);

  fill_row (self->reshuffles, 0, self->plan->rules.reshuffles);
  set_going (self, playing);
  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    {
      for (gsize i = 0; i < graph->n_tiles; i++)
        LW_U16S_AT (cells + i * N_LANES + lane) |= graph->holds[i];
      for (gsize face = 0; face < self->plan->n_faces; face++)
        LW_U16S_AT (tops + FIRST_BAG + face * N_LANES + lane) =
            get_places (lw_u16s_splat (face + 1), lane);
    }
  for (guint i = 0; i < graph->n_free; i++)
    {
      const guint16 *row = cells + (gsize) lw_exit_get_tile (graph->free[i]) * N_LANES;
      Row places, exits;

      for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
        {
          LwU16s going = LW_U16S_AT (self->going + lane);

          LW_U16S_AT (tops + lane) = LW_U16S_AT (lane_numbers + lane);
          LW_U16S_AT (places + lane) =
              get_places (going & ((LW_U16S_AT (row + lane) >> CELL_FACE_SHIFT) + 1), lane);
          LW_U16S_AT (exits + lane) =
              lw_u16s_blend (going, lw_u16s_splat (graph->free[i]), lw_u16s_splat (silent));
        }
#pragma GCC unroll 32
      for (gsize lane = 0; lane < N_LANES; lane++)
        put_in_bag (bags, tops, step, places[lane], exits[lane]);
    }
}

/* For a lane with no move, whose bags therefore hold a tile each at the most. */
LW_SIMD_FUNC void
reshuffle_lane (Lanes *self, guint lane)
{
  guint16 *cells = self->cells + lane, *tops = self->tops;
  guint16 tiles[LW_TABLE_MAX_TILES + 1], faces[LW_TABLE_MAX_TILES + 1];
  LwTileExit exits[MAX_FACES + 1];
  LwDice dice = dice_get (&self->dice, lane);
  guint n_free = 0, n_left, first_bag = FIRST_BAG + lane;

  for (guint face = 0, bag = first_bag; face < self->plan->n_faces; face++, bag += N_LANES)
    {
      exits[n_free] = self->bags[bag];
      faces[n_free] = face;
      n_free += tops[bag] != bag;
    }
  n_left = n_free;
  for (guint tile = 0; tile < self->plan->n_tiles; tile++)
    {
      guint cell = cells[(gsize) tile * N_LANES];

      tiles[n_left] = tile;
      faces[n_left] = cell >> CELL_FACE_SHIFT;
      n_left += !lw_holds_are_loose (cell & LW_HOLDS_ALL);
    }
  if (!lw_table_trial_reshuffle (faces, n_free, n_left, &dice))
    return;
  for (guint face = 0, bag = first_bag; face < self->plan->n_faces; face++, bag += N_LANES)
    tops[bag] = bag;
  for (guint i = 0; i < n_free; i++)
    put_in_bag (self->bags, tops, self->bag_step, first_bag + faces[i] * N_LANES, exits[i]);
  for (guint i = n_free; i < n_left; i++)
    cells[(gsize) tiles[i] * N_LANES] =
        (cells[(gsize) tiles[i] * N_LANES] & LW_HOLDS_ALL) | faces[i] << CELL_FACE_SHIFT;
  dice_set (&self->dice, lane, dice);
  self->reshuffles[lane]--;
}

/* Fills in `passed`, and returns the sum of all faces. It counts each pair both ways round, which
 * saves halving and picks the same face. Sums start from the least 16-bit number, as not every CPU
 * can compare them unsigned. */
LW_SIMD_INLINE LwU16s
count_moves (Lanes *self, guint lane)
{
  const guint16 *tops = self->tops + FIRST_BAG + lane;
  guint16 *passed = self->passed + lane;
  gsize end = (gsize) self->plan->n_faces * N_LANES;
  LwU16s sum = lw_u16s_splat (G_MININT16), per_step = lw_u16s_splat (self->per_step);

#pragma GCC unroll 12
  for (gsize place = 0; place < end; place += N_LANES)
    {
      LwU16s size = lw_u16s_multiply_high (LW_U16S_AT (tops + place), per_step);

      LW_U16S_AT (passed + place) = sum;
      sum += size * (size - 1);
    }
  return sum;
}

/* For the lanes from `lane` on, a face's bag in proportion to its pairs. A lane with none stops. */
LW_SIMD_INLINE LwU16s
choose_bags (Lanes *self, guint lane)
{
  const LwU16s least = lw_u16s_splat (G_MININT16);
  const guint16 *passed = self->passed + lane;
  gsize end = (gsize) self->plan->n_faces * N_LANES;
  LwU16s sum = count_moves (self, lane);

  if (self->plan->rules.reshuffles > 0)
    {
      LaneSet stuck =
          lw_u16s_find_nonzero ((LwU16s) (sum == least) & LW_U16S_AT (self->going + lane) &
                                LW_U16S_AT (self->reshuffles + lane));

      for (LaneSet rest = stuck; rest != 0;)
        reshuffle_lane (self, lane + pop_lane (&rest));
      if (stuck != 0)
        sum = count_moves (self, lane);
    }

  LwI16s rank = (LwI16s) (dice_roll (&self->dice, lane, sum - least) + least);
  LwU16s face = lw_u16s_splat (self->plan->n_faces - 1);

  /* Two faces at a time, to halve the chain of sums. The first is never past the rank. */
#pragma GCC unroll 6
  for (gsize place = end & N_LANES; place < end; place += (gsize) 2 * N_LANES)
    face += (LwU16s) ((LwI16s) LW_U16S_AT (passed + place) > rank) +
            (LwU16s) ((LwI16s) LW_U16S_AT (passed + place + N_LANES) > rank);
  LW_U16S_AT (self->going + lane) &= (LwU16s) (sum != least);
  return get_places (LW_U16S_AT (self->going + lane) & (face + 1), lane);
}

/* Not inlined, or compilers pick the places out of their vector one by one, which is slower. */
G_NO_INLINE LW_SIMD_FUNC void
lower_tops (guint16 *tops, guint drop, const Row bags, Row lowered)
{
#pragma GCC unroll 32
  for (gsize lane = 0; lane < N_LANES; lane++)
    {
      gsize bag = bags[lane];

      lowered[lane] = tops[bag] -= drop;
    }
}

/* Returns the lanes that cleared their tables, or none if cancelled. */
LW_SIMD_FUNC LaneSet
play_deals (Lanes *self, LwTableTrial *trial, LaneSet playing)
{
  Row bags, tops;

  set_up_play (self, playing);
  for (guint n_pairs = self->plan->n_tiles / 2; n_pairs > 0 && playing != 0; n_pairs--)
    {
      if (lw_table_trial_is_cancelled (trial, 2 * N_LANES))
        return 0;
      playing = 0;
      for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
        LW_U16S_AT (bags + lane) = choose_bags (self, lane);
      lower_tops (self->tops, 2 * self->bag_step, bags, tops);
      for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
        playing |= pick_any_two (self, lane, LW_U16S_AT (bags + lane),
                                 get_sizes (self, LW_U16S_AT (tops + lane)) + 2);
      lanes_move (self, &self->plan->removal);
    }
  return playing;
}
