/* lw-table-lanes-deal.h: deals in lanes, roll for roll as lw-dealer-own.c does. A finished deal
 * leaves each tile's face in its cell. Compiled once for each instruction set. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-lanes.h"

/* All ones in the lanes from `lane` on that lean this time. */
LW_SIMD_INLINE LwU16s
roll_leaning (Lanes *self, guint lane)
{
  return (LwU16s) ((LwI16s) dice_roll (&self->dice, lane, lw_u16s_splat (LW_TABLE_CERTAIN)) <=
                   (gint16) (self->plan->dig_chance - 1));
}

/* Rolls for a row of the bag, and closes the gap that it leaves in the keys. Rows past a lane's
 * `sizes` have the key 0, and `n_rows` is enough for any lane. */
LW_SIMD_INLINE LwU16s
pick_digging (Lanes *self, guint lane, LwU16s sizes, guint n_rows, gboolean may_lean)
{
  guint16 *keys = self->keys + lane, *end = keys + (gsize) n_rows * N_LANES;
  LwU16s leaning = may_lean ? roll_leaning (self, lane) : lw_u16s_splat (0), best = { 0 },
         count = { 0 }, row = { 0 }, last = { 0 };

  for (guint16 *at = keys; at < end; at += N_LANES)
    {
      LwU16s key = LW_U16S_AT (at), higher = (LwU16s) ((LwI16s) key > (LwI16s) best);

      best = lw_u16s_blend (higher, key, best);
      count = (count & ~higher) - (LwU16s) (key == best);
      last = lw_u16s_blend ((LwU16s) (key == 0), last, key);
    }

  LwU16s rank = dice_roll (&self->dice, lane, lw_u16s_blend (leaning, count, sizes)), left = rank;

  for (guint16 *at = keys; may_lean && at < end; at += N_LANES)
    {
      left += (LwU16s) (LW_U16S_AT (at) == best);
      row -= (LwU16s) ((LwI16s) left >= 0);
    }
  row = lw_u16s_blend (leaning, row, rank);

  LwU16s index = { 0 };

  for (guint16 *at = keys; at < end; at += N_LANES, index += 1)
    LW_U16S_AT (at) = lw_u16s_blend ((LwU16s) (index == row), last, LW_U16S_AT (at)) &
                      (LwU16s) (index != sizes - 1);
  return row;
}

/* As pick_any_two (), for pair number `pair` of a deal that digs. */
LW_SIMD_INLINE LaneSet
pick_two_digging (Lanes *self, guint lane, LwU16s bags, LwU16s sizes, guint pair)
{
  LwU16s key = lw_u16s_splat (lw_table_plan_get_dig_key (self->plan, pair));
  guint n_rows = 0;

  /* The tiles that came free last are those without a key. */
  for (guint i = 0; i < LW_SIMD_N16; i++)
    n_rows = MAX (n_rows, sizes[i]);
  for (guint row = 0; row < n_rows; row++)
    {
      LwU16s *at = &LW_U16S_AT (self->keys + (gsize) row * N_LANES + lane);

      *at |= key & (LwU16s) (*at == 0) & (LwU16s) ((LwI16s) sizes > (gint16) row);
    }

  LwU16s first = pick_digging (self, lane, sizes, n_rows, TRUE);

  return set_picks (self, lane, bags, sizes, first,
                    pick_digging (self, lane, sizes - 1, n_rows, self->plan->rules.dig < 0));
}

/* Fills in `order`, and returns the lanes that met no dead end. */
LW_SIMD_FUNC LaneSet
pair_off (Lanes *self, LaneSet dealing)
{
  const LwTableGraph *graph = lw_table_plan_get_deal_graph (self->plan);
  guint16 *tops = self->tops + FIRST_BAG, *order = self->order;
  gboolean digs = self->plan->dig_chance > 0;

  for (guint i = 0; i < graph->n_tiles; i++)
    fill_row (self->cells, i, graph->holds[i]);
  for (guint i = 0; i < graph->n_free; i++)
    fill_row (self->bags + FIRST_BAG, i, graph->free[i]);
  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    LW_U16S_AT (tops + lane) = get_places (lw_u16s_splat (1 + graph->n_free), lane);
  self->bag_step = N_LANES;
  if (digs)
    memset (self->keys, 0, (gsize) graph->n_tiles * N_LANES * sizeof *self->keys);
  set_going (self, dealing);

  for (guint pair = 0; pair < graph->n_tiles / 2 && dealing != 0; pair++)
    {
      dealing = 0;
      for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
        {
          LwU16s bags = get_places (lw_u16s_splat (1), lane);
          LwU16s sizes = LW_U16S_AT (tops + lane) / N_LANES - 1;
          LwU16s going = LW_U16S_AT (self->going + lane) &= (LwU16s) ((LwI16s) sizes > 1);

          dealing |= digs ? pick_two_digging (self, lane, bags, sizes & going, pair)
                          : pick_any_two (self, lane, bags, sizes);
          LW_U16S_AT (tops + lane) -= 2 * N_LANES;
        }
      for (guint i = 0; i < 2; i++, order += N_LANES)
        {
#pragma GCC unroll 32
          for (gsize lane = 0; lane < N_LANES; lane++)
            order[lane] = self->bags[self->picks[i].found[lane]];
        }
      lanes_move (self, graph);
    }
  for (guint16 *row = self->order; row < order; row += N_LANES)
    for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
      LW_U16S_AT (row + lane) = get_places (LW_U16S_AT (row + lane) / 2, lane);
  return dealing;
}

/* In each lane, the place of one of the first `n_rows` rows. */
LW_SIMD_INLINE void
choose_rows (Lanes *self, guint n_rows, guint16 *places)
{
  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    LW_U16S_AT (places + lane) =
        get_places (dice_roll (&self->dice, lane, lw_u16s_splat (n_rows)), lane);
}

/* The rows of the stock for a gentle deal, which may repeat each lane's last face. */
LW_SIMD_INLINE void
choose_repeating (Lanes *self, guint n_stocked, guint16 *places)
{
  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    {
      LwU16s wanted = LW_U16S_AT (self->last_face + lane) | ~roll_leaning (self, lane);
      LwU16s row = dice_roll (&self->dice, lane, lw_u16s_splat (n_stocked)), index = { 0 };

      for (guint i = 0; i < n_stocked; i++, index += 1)
        row = lw_u16s_blend (
            (LwU16s) (LW_U16S_AT (self->stock + (gsize) i * N_LANES + lane) == wanted), index, row);
      LW_U16S_AT (places + lane) = get_places (row, lane);
    }
}

/* Gives each pair of `order` a face from the stock. Silent exits have a spare row of cells. */
LW_SIMD_FUNC void
hand_out_faces (Lanes *self, const guint16 *order)
{
  const LwTablePlan *plan = self->plan;
  guint16 *cells = self->cells, *stock = self->stock;

  for (guint i = 0; i < plan->n_tiles / 2; i++)
    fill_row (stock, i, plan->stock[i] << CELL_FACE_SHIFT);
  fill_row (self->last_face, 0, G_MAXUINT16);
  for (gsize left = plan->n_tiles / 2; left > 0; left--, order += (gsize) 2 * N_LANES)
    {
      const guint16 *last = stock + (left - 1) * N_LANES;
      Row chosen;

      if (plan->rules.dig < 0 && plan->dig_chance > 0)
        {
          choose_repeating (self, left, chosen);
          for (gsize lane = 0; lane < N_LANES; lane++)
            self->last_face[lane] = stock[chosen[lane]];
        }
      else
        choose_rows (self, left, chosen);
#pragma GCC unroll 32
      for (gsize lane = 0; lane < N_LANES; lane++)
        {
          gsize place = chosen[lane];

          cells[order[lane]] = cells[order[N_LANES + lane]] = stock[place];
          stock[place] = last[lane];
        }
    }
}

LW_SIMD_FUNC void
deal_singly (Lanes *self)
{
  const LwTablePlan *plan = self->plan;
  guint16 *cells = self->cells;

  for (guint i = 0; i < plan->n_tiles; i++)
    fill_row (cells, i, plan->stock[i] << CELL_FACE_SHIFT);
  for (guint left = plan->n_tiles; plan->dealer == &lw_dealer_shuffle && left > 0; left--)
    {
      guint16 *last = cells + (gsize) (left - 1) * N_LANES;
      Row chosen;

      choose_rows (self, left, chosen);
#pragma GCC unroll 32
      for (gsize lane = 0; lane < N_LANES; lane++)
        {
          gsize place = chosen[lane];
          guint16 face = cells[place];

          cells[place] = last[lane];
          last[lane] = face;
        }
    }
}
