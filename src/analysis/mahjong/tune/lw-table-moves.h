/* lw-table-moves.h: the changes that the tuner makes at random. A stroke puts down or takes away a
 * line of tiles, with their twins. A move is a few strokes that keep the count, or change it in
 * fours. */
#pragma once

#include "analysis/mahjong/tune/lw-table-sketch.h"
#include "core/lw-random.h"

#define LW_MAX_STROKE_TILES 12
#define LW_N_HUNCHES 2048

/* What a tile in a place has seemed to add, in the moves that were tried. It steers the next. */
typedef struct
{
  float figure, blemish;
} LwTableHunch;

typedef struct
{
  LwTableSketch *sketch;
  LwRandom random;
  LwTableHunch *hunches; /* LW_N_HUNCHES of them, at first 0; places share them by a hash */
  LwTableHunch dislikes; /* the price of adding 1 to each */

  /* The move that was made last. */
  guint n_tiles;
  LwPiece tiles[2 * LW_MAX_STROKE_TILES];
  int signs[2 * LW_MAX_STROKE_TILES]; /* 1 if it was put down, and else -1 */
} LwTableHand;

/* Changes the sketch. FALSE if the count could not be made up, and then it must be undone. */
gboolean lw_table_hand_move (LwTableHand *self);
/* Tells it what the move added. `figure` is NaN if that is not known. */
void lw_table_hand_learn (LwTableHand *self, double figure, double blemish);
