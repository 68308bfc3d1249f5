#include "analysis/mahjong/tune/lw-table-reshape.h"

/* About the rise in price that the first moves get away with, and the last. */
#define FIRST_HEAT 1.5
#define LAST_HEAT 0.2
/* A tidy table may be reached by way of stray tiles, but toward the end each costs this much more.
 */
#define LAST_STRAY_PRICE 6
#define N_WEIGHED 512

typedef struct
{
  LwTableHand hand;
  const LwTableBeliefs *beliefs;
  const LwTableWish *wish;
  guint64 whim;

  /* Of the sketch before the move in hand. The weight is that of its traits. */
  double weight, figure, blemish, price;
  guint32 footprint;

  struct
  {
    guint64 hash;
    double weight;
  } weighed[N_WEIGHED]; /* tables that moves have come to; a weight of 0 is none */
} Search;

double
lw_table_wish_get_shortfall (const LwTableWish *self, double figure)
{
  return MAX (0, MAX (self->low - figure, figure - self->high));
}

double
lw_table_wish_get_price (const LwTableWish *self, const LwTableCost *cost)
{
  return cost->changes + self->taste * cost->blemish;
}

static double
weigh_traits (Search *self)
{
  guint64 hash = self->hand.sketch->hash;
  gsize i = hash % N_WEIGHED;

  if (self->weighed[i].hash != hash || self->weighed[i].weight == 0)
    self->weighed[i].weight = lw_table_beliefs_weigh_traits (self->beliefs, self->hand.sketch);
  self->weighed[i].hash = hash;
  return self->weighed[i].weight;
}

/* Goes on from the sketch as it now is. */
static void
settle (Search *self, double figure)
{
  const LwTableWish *wish = self->wish;
  LwTableCost cost = lw_table_sketch_get_cost (self->hand.sketch);
  gboolean upward = wish->upward ? figure <= wish->high : figure < wish->low;

  self->weight = weigh_traits (self);
  self->figure = figure;
  self->blemish = cost.blemish;
  self->footprint = self->hand.sketch->marks.footprint;
  self->price = lw_table_wish_get_price (wish, &cost) +
                wish->penalty * lw_table_wish_get_shortfall (wish, figure);
  self->hand.dislikes =
      (LwTableHunch){ (float) (upward ? -wish->penalty : wish->penalty), (float) wish->taste };
}

/* Whether the move that was just made may stay, with the price rising by no more than `slack`. */
static gboolean
keep_move (Search *self, double slack)
{
  LwTableHand *hand = &self->hand;
  LwTableCost cost = lw_table_sketch_get_cost (hand->sketch);
  double rise = lw_table_wish_get_price (self->wish, &cost) - self->price, gain = NAN;

  if (!lw_table_sketch_may_do (hand->sketch))
    return FALSE;
  /* Traits take far longer than the rest, and can do no better than leave no penalty. */
  if (rise <= slack)
    {
      gain = weigh_traits (self) - self->weight;
      for (guint i = 0; i < hand->n_tiles; i++)
        gain += hand->signs[i] *
                lw_table_beliefs_guess_place (self->beliefs, &hand->tiles[i], self->whim);
      rise += self->wish->penalty * lw_table_wish_get_shortfall (self->wish, self->figure + gain);
    }
  lw_table_hand_learn (hand, gain, cost.blemish - self->blemish);
  if (rise > slack ||
      !lw_table_sketch_will_do (hand->sketch, hand->sketch->marks.footprint != self->footprint))
    return FALSE;
  settle (self, self->figure + gain);
  return TRUE;
}

static int
count_strays (const LwTableSketch *sketch)
{
  return sketch->marks.spikes +
         (sketch->frame->allow & LW_FREEDOM_ASYMMETRY ? 0 : sketch->marks.lonely);
}

/* Much like an exponential of mean 1, whose logarithm might round differently on another machine.
 */
static double
draw_luck (LwRandom *random)
{
  return 4 * (1 / sqrt (sqrt (1 - lw_random_unit (random))) - 1);
}

void
lw_table_reshape (LwTableSketch *sketch, double figure, const LwTableBeliefs *beliefs,
                  const LwTableWish *wish, LwTableHunch hunches[LW_N_HUNCHES], guint n_tries,
                  const LwWork *work)
{
  Search self = { { sketch, lw_random_stream (work->seed, 0), .hunches = hunches },
                  beliefs,
                  wish,
                  .whim = work->seed };
  LwTableHand *hand = &self.hand;
  g_autoptr (GArray) strayed = g_array_new (FALSE, FALSE, sizeof (LwPiece)); /* since the best */
  LwTableMarks best_marks = sketch->marks;

  settle (&self, figure);

  double best_price = self.price;

  for (guint i = 0; i < n_tries && !lw_work_cancelled (work); i++)
    {
      double late = (double) i / n_tries;
      double slack = (FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * late) * draw_luck (&hand->random);
      double stray_price = wish->tidy ? LAST_STRAY_PRICE * late : 0;
      LwTableMarks marks = sketch->marks;
      guint64 hash = sketch->hash;
      int n_strays = count_strays (sketch);

      if (!lw_table_hand_move (hand) || sketch->hash == hash ||
          !keep_move (&self,
                      wish->heat * (slack - stray_price * (count_strays (sketch) - n_strays))))
        {
          lw_table_sketch_undo (sketch, hand->tiles, hand->n_tiles, &marks);
          continue;
        }
      g_array_append_vals (strayed, hand->tiles, hand->n_tiles);
      if (self.price < best_price && (!wish->tidy || count_strays (sketch) == 0))
        {
          g_array_set_size (strayed, 0);
          best_marks = sketch->marks;
          best_price = self.price;
        }
    }
  lw_table_sketch_undo (sketch, (const LwPiece *) strayed->data, strayed->len, &best_marks);
}
