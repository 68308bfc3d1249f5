/* lw-table-reshape.h: looks for the cheapest table that is believed to be on target, by annealing,
 * and plays nothing. docs/design/table-tuner.md has the method. */
#pragma once

#include "analysis/mahjong/tune/lw-table-beliefs.h"
#include "analysis/mahjong/tune/lw-table-moves.h"

/* What a table is judged by. Prices are in changes. */
typedef struct
{
  double low, high; /* the figures to lie between */
  gboolean upward;  /* they are above the original's */
  double penalty;   /* the price of being 1 short of them */
  double taste;     /* and of a blemish */
  gboolean tidy;    /* it may have no new spike, nor a tile without its twin */
  double heat;      /* scales the rises in price that moves on the way get away with */
} LwTableWish;

double lw_table_wish_get_shortfall (const LwTableWish *self, double figure);
/* Without the penalty. */
double lw_table_wish_get_price (const LwTableWish *self, const LwTableCost *cost);

/* Tries `n_tries` random moves from `sketch`, whose figure is `figure`, and leaves it as the best
 * table on the way. The hunches are worth keeping for the next time. */
void lw_table_reshape (LwTableSketch *sketch, double figure, const LwTableBeliefs *beliefs,
                       const LwTableWish *wish, LwTableHunch hunches[LW_N_HUNCHES], guint n_tries,
                       const LwWork *work);
