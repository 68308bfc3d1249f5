/* GNOME Mahjongg: the forward deal, but a dead end takes back the last pair and tries another. */
#include <string.h>

#include "analysis/mahjong/kernels/lw-table-bag.h"

/* The game has no limit, and is frozen while it searches. */
#define MAX_STEPS 200000

typedef struct
{
  guint8 holds[LW_SET_TILES];
  LwTileExit bag[LW_SET_TILES + 1];
  guint n_free;
} Table;

static gboolean
search (LwTableTrial *trial, const Table *table, guint dealt, int *steps_left)
{
  const LwTableGraph *graph = &trial->plan->removal;
  guint n = table->n_free;

  if (dealt == graph->n_tiles)
    return TRUE;
  if (n < 2)
    return FALSE;

  guint first = lw_dice_below (&trial->dice, n), second = lw_dice_below (&trial->dice, n - 1);

  for (guint tries = lw_count_pairs_among (n); tries > 0 && (*steps_left)-- > 0; tries--)
    {
      Table next = *table;
      LwTileExit a = lw_bag_take (next.bag, n, first), b = lw_bag_take (next.bag, n - 1, second);
      guint other = second == first ? n - 1 : second, low = MIN (first, other),
            high = MAX (first, other);

      next.n_free = n - 2;
      next.n_free += lw_graph_leave (graph, next.holds, a, next.bag + next.n_free);
      next.n_free += lw_graph_leave (graph, next.holds, b, next.bag + next.n_free);
      trial->order[dealt] = lw_exit_get_tile (a);
      trial->order[dealt + 1] = lw_exit_get_tile (b);
      if (search (trial, &next, dealt + 2, steps_left))
        return TRUE;

      /* The next pair, round and round. The later place is emptied first, which moves no earlier
       * one. */
      if (++high == n)
        {
          low = low + 2 < n ? low + 1 : 0;
          high = low + 1;
        }
      first = high;
      second = low;
    }
  return FALSE;
}

static gboolean
attempt (LwTableTrial *trial)
{
  const LwTablePlan *plan = trial->plan;
  int steps_left = MAX_STEPS;
  Table table = { .n_free = plan->removal.n_free };

  g_return_val_if_fail (plan->n_tiles <= LW_SET_TILES, FALSE);
  if (lw_dealer_forward.attempt (trial))
    return TRUE;
  memcpy (table.holds, plan->removal.holds, plan->n_tiles);
  memcpy (table.bag, plan->removal.free, table.n_free * sizeof *table.bag);

  gboolean dealt = search (trial, &table, 0, &steps_left);

  lw_table_trial_is_cancelled (trial, MAX_STEPS - steps_left);
  if (dealt)
    lw_table_trial_hand_out_faces (trial);
  return dealt;
}

const LwDealer lw_dealer_gnome = {
  .attempt = attempt,
  .tiles_per_item = 2,
  .attempts = 1,
  .patience = 40,
  .lanes = LW_LANES_PAIRS_FIRST,
};
