/* lw-table-beliefs.h: what a climb has learnt of how a table's shape makes its ratio. It is a
 * Kalman filter over the original's figure, a weight for each trait, an effect for each place, and
 * what is peculiar to each table that was played. */
#pragma once

#include "analysis/mahjong/tune/lw-table-meter.h"
#include "analysis/mahjong/tune/lw-table-sketch.h"

#include <math.h>

typedef struct _LwTableBeliefs LwTableBeliefs;

/* Stretches both ends of the ratio, so that n plays have a variance of about 0.45 / n anywhere, and
 * the effects of tiles nearly add up. Square roots round alike on every CPU. Every figure here is
 * on this scale. */
static inline double
lw_table_steady (double ratio)
{
  return sqrt (ratio) - sqrt (1 - ratio);
}

LwTableBeliefs *lw_table_beliefs_new (const LwTableFrame *frame);
void lw_table_beliefs_free (LwTableBeliefs *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTableBeliefs, lw_table_beliefs_free)

/* What moving one of its tiles usually does. */
double lw_table_beliefs_get_usual_effect (const LwTableBeliefs *self);
/* Threads may ask these two at once. A sketch's figure is the first, plus the second for each of
 * its tiles, plus a constant. */
double lw_table_beliefs_weigh_traits (const LwTableBeliefs *self, const LwTableSketch *sketch);
/* One guess, which strays from the belief by its doubt, in a way that `whim` decides. */
double lw_table_beliefs_guess_place (const LwTableBeliefs *self, const LwPiece *tile, guint64 whim);

/* Takes note of a table, and returns its number, from 0. One that it knows keeps the number it has.
 */
guint lw_table_beliefs_meet (LwTableBeliefs *self, const LwTableSketch *sketch);
double lw_table_beliefs_get_figure (const LwTableBeliefs *self, guint number);
/* From plays that it has not seen before. */
void lw_table_beliefs_learn (LwTableBeliefs *self, guint number, const LwTableSample *sample);
