/* lw-table-sketch.h: a table that is being reshaped a tile at a time, and knows at every moment how
 * far it has come from the original. */
#pragma once

#include "analysis/mahjong/tune/lw-table-frame.h"

/* What a sketch has that the original had not. */
typedef struct
{
  int outline;       /* cells that are in just one of the footprints */
  guint32 footprint; /* a hash of those */
  int corners;       /* points at which a layer's edge turns: a stray tile has four */
  int steps;  /* gains in the steps in height between neighbouring cells, the high far more */
  int spikes; /* tiles with no neighbour along the whole of a side */
  int askew;  /* new tiles that straddle those beneath them */
  int lonely; /* tiles without a twin in a mirror that the eye expects */
  int steep;  /* tiles too far above their neighbours, which no result may have */
} LwTableMarks;

typedef struct
{
  const LwTableFrame *frame;
  GArray *tiles;         /* LwPiece: places only, in no order */
  GArray *gained, *lost; /* the same, for those that just one of it and the original has */
  LwTableRelief relief;
  LwTableMarks marks;
  guint64 hash; /* of the places; 0 for the original's */
} LwTableSketch;

/* `table` must have been made from the frame's original. */
void lw_table_sketch_init (LwTableSketch *self, const LwTableFrame *frame, const LwLevel *table);
void lw_table_sketch_clear (LwTableSketch *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwTableSketch, lw_table_sketch_clear)

/* Whether a tile has room and support there, or is there, uncovered and unlocked. */
gboolean lw_table_sketch_can_change (const LwTableSketch *self, const LwPiece *tile, gboolean add);
/* Adds the tile, or takes it away if it is there. */
void lw_table_sketch_toggle (LwTableSketch *self, const LwPiece *tile);
/* Toggles those tiles back, from the last; `marks` are the ones from before them. */
void lw_table_sketch_undo (LwTableSketch *self, const LwPiece *tiles, guint count,
                           const LwTableMarks *marks);

LwTableCost lw_table_sketch_get_cost (const LwTableSketch *self);
/* The quick rules: on steepness, a kept outline and the limit on changes. */
gboolean lw_table_sketch_may_do (const LwTableSketch *self);
/* The slow ones: on count and height and, if the footprint is `redrawn`, on size, holes and
 * islands. Mirrors are left to the caller. */
gboolean lw_table_sketch_will_do (const LwTableSketch *self, gboolean redrawn);

/* The original with its tiles in those places. A tile that moves keeps its face and its number. */
LwLevel *lw_table_sketch_make_table (const LwTableSketch *self);
