/* Our own deals, and Mah's, which is the forward deal with another tile set. */
#include <string.h>

#include "analysis/mahjong/dealers/lw-tile-set.h"
#include "analysis/mahjong/kernels/lw-table-bag.h"

#define MAH_ATTEMPTS 2011

G_STATIC_ASSERT (LW_TABLE_MAX_SLICED_TILES <= LW_TILE_SET_SIZE);

static inline gboolean
roll_chance (LwDice *dice, guint chance)
{
  return lw_dice_below (dice, LW_TABLE_CERTAIN) < chance;
}

/* The place in the bag of one of the tiles with the highest key. `keys` is NULL if any will do. */
static guint
pick_place (const guint16 *keys, guint size, LwDice *dice)
{
  guint best = 0, count = 0;

  if (keys == NULL)
    return lw_dice_below (dice, size);
  for (guint i = 0; i < size; i++)
    best = MAX (best, keys[i]);
  for (guint i = 0; i < size; i++)
    count += keys[i] == best;
  for (guint i = 0, rank = lw_dice_below (dice, count);; i++)
    if (keys[i] == best && rank-- == 0)
      return i;
}

/* As the plain deal's draws, leaning toward the youngest tiles or the oldest. */
static guint
draw_digging (const LwTablePlan *plan, LwTileExit *bag, guint16 *keys, guint size, gboolean first,
              LwDice *dice)
{
  gboolean leans = (first || plan->rules.dig < 0) && roll_chance (dice, plan->dig_chance);
  guint place = pick_place (leans ? keys : NULL, size, dice);

  lw_bag_take (keys, size, place);
  return lw_bag_take (bag, size, place);
}

static guint
draw_face (const LwTablePlan *plan, guint16 *stock, guint size, guint last, LwDice *dice)
{
  gboolean repeats = plan->rules.dig < 0 && roll_chance (dice, plan->dig_chance);
  guint place = lw_dice_below (dice, size);

  for (guint i = 0; repeats && i < size; i++)
    if (stock[i] == last)
      place = i;
  return lw_bag_take (stock, size, place);
}

/* Fills in the trial's order. */
static inline __attribute__ ((always_inline)) gboolean
pair_off_from_bag (LwTableTrial *trial, LwDice *dice, gboolean digs)
{
  const LwTablePlan *plan = trial->plan;
  const LwTableGraph *graph = lw_table_plan_get_deal_graph (plan);
  guint n_free = graph->n_free, n_keyed = 0;
  guint16 keys[LW_TABLE_MAX_TILES];
  guint8 holds[LW_TABLE_MAX_TILES];
  LwTileExit bag[LW_TABLE_MAX_TILES + 1], pair[2];

  memcpy (holds, graph->holds, graph->n_tiles);
  memcpy (bag, graph->free, n_free * sizeof *bag);
  for (guint dealt = 0; dealt < graph->n_tiles; dealt += 2)
    {
      if (n_free < 2)
        return FALSE;
      while (digs && n_keyed < n_free)
        keys[n_keyed++] = lw_table_plan_get_dig_key (plan, dealt / 2);
      for (guint i = 0; i < 2; i++, n_free--)
        pair[i] = digs ? draw_digging (plan, bag, keys, n_free, i == 0, dice)
                       : lw_bag_draw (bag, n_free, dice);
      n_keyed = n_free;
      for (guint i = 0; i < 2; i++)
        {
          trial->order[dealt + i] = lw_exit_get_tile (pair[i]);
          n_free += lw_graph_leave (graph, holds, pair[i], bag + n_free);
        }
    }
  return TRUE;
}

/* The same, but a roll is a rank among the free tiles, in the table's order. */
static gboolean
pair_off_in_order (LwTableTrial *trial, LwDice *dice)
{
  const LwTableGraph *graph = lw_table_plan_get_deal_graph (trial->plan);
  guint n_free = graph->n_free, n_new = n_free;
  guint8 holds[LW_TABLE_MAX_SLICED_TILES];
  LwTileExit exits[LW_TABLE_MAX_SLICED_TILES], freed[2 * LW_TILE_EXIT_MAX_NOTICES];
  const LwTileExit *new = graph->free;
  LwTileSet free = { 0 };

  memcpy (holds, graph->holds, graph->n_tiles);
  for (guint16 *pair = trial->order; pair < trial->order + graph->n_tiles; pair += 2, new = freed)
    {
      if (n_free < 2)
        return FALSE;
      for (guint i = 0; i < n_new; i++)
        {
          exits[lw_exit_get_tile (new[i])] = new[i];
          lw_tile_set_change (&free, lw_exit_get_tile (new[i]), 1);
        }

      guint first = lw_dice_below (dice, n_free), second = lw_dice_below (dice, n_free - 1);

      pair[0] = lw_tile_set_find (&free, first);
      pair[1] = lw_tile_set_find (&free, second + (second >= first));
      n_new = 0;
      for (guint i = 0; i < 2; i++)
        {
          lw_tile_set_change (&free, pair[i], -1);
          n_new += lw_graph_leave (graph, holds, exits[pair[i]], freed + n_new);
        }
      n_free += n_new - 2;
    }
  return TRUE;
}

void
lw_table_trial_hand_out_faces (LwTableTrial *trial)
{
  const LwTablePlan *plan = trial->plan;
  guint16 stock[LW_TABLE_MAX_TILES / 2];
  guint face = G_MAXUINT;
  LwDice dice = trial->dice;

  memcpy (stock, plan->stock, plan->n_tiles / 2 * sizeof *stock);
  for (guint dealt = 0; dealt < plan->n_tiles; dealt += 2)
    {
      guint left = (plan->n_tiles - dealt) / 2;

      face = plan->dig_chance > 0 ? draw_face (plan, stock, left, face, &dice)
                                  : lw_bag_draw (stock, left, &dice);
      trial->faces[trial->order[dealt]] = trial->faces[trial->order[dealt + 1]] = face;
    }
  trial->dice = dice;
}

static gboolean
deal_in_pairs (LwTableTrial *trial)
{
  LwDice dice = trial->dice;
  gboolean paired = trial->plan->sliced           ? pair_off_in_order (trial, &dice)
                    : trial->plan->dig_chance > 0 ? pair_off_from_bag (trial, &dice, TRUE)
                                                  : pair_off_from_bag (trial, &dice, FALSE);

  trial->dice = dice;
  if (paired)
    lw_table_trial_hand_out_faces (trial);
  return paired;
}

static gpointer
prepare_backward (LwTablePlan *plan, const LwPiece *tiles)
{
  lw_table_graph_init_placement (&plan->placement, tiles, plan->n_tiles);
  return NULL;
}

static gboolean
deal_fixed (LwTableTrial *trial)
{
  memcpy (trial->faces, trial->plan->stock, trial->plan->n_tiles * sizeof *trial->faces);
  return TRUE;
}

static gboolean
deal_shuffled (LwTableTrial *trial)
{
  deal_fixed (trial);
  for (guint left = trial->plan->n_tiles; left > 0; left--)
    trial->faces[left - 1] = lw_bag_draw (trial->faces, left, &trial->dice);
  return TRUE;
}

const LwDealer lw_dealer_forward = {
  .attempt = deal_in_pairs,
  .tiles_per_item = 2,
  .lanes = LW_LANES_PAIRS,
};

const LwDealer lw_dealer_backward = {
  .prepare = prepare_backward,
  .attempt = deal_in_pairs,
  .tiles_per_item = 2,
  .lanes = LW_LANES_PAIRS,
};

const LwDealer lw_dealer_shuffle = {
  .attempt = deal_shuffled,
  .tiles_per_item = 1,
  .lanes = LW_LANES_SINGLY,
};

const LwDealer lw_dealer_fixed = {
  .attempt = deal_fixed,
  .tiles_per_item = 1,
  .lanes = LW_LANES_SINGLY,
};

const LwDealer lw_dealer_mah = {
  .attempt = deal_in_pairs,
  .tiles_per_item = 2,
  .attempts = MAH_ATTEMPTS,
  .patience = 20 * MAH_ATTEMPTS,
  .lanes = LW_LANES_PAIRS,
};
