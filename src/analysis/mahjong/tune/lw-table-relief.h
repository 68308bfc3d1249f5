/* lw-table-relief.h: a table seen from above, as the layers that are filled over each cell. */
#pragma once

#include "rules/lw-kind.h"

typedef struct
{
  LwBox box;      /* leaves at least one empty cell all round the tiles */
  guint32 *cells; /* row by row; bit z for layer z */
  guint32 *tiles; /* the same, for just the upper left cell of each tile */
} LwTableRelief;

/* A footprint's islands and holes, and the ground around it. */
typedef struct
{
  gboolean corners_join;
  guint count;
  guint16 *labels; /* each cell's part, from 1; for g_free () */
} LwTableParts;

static inline gsize
lw_table_relief_locate (const LwTableRelief *self, int x, int y)
{
  return (gsize) (y - self->box.y) * self->box.width + x - self->box.x;
}

static inline int
lw_cell_get_height (guint32 cell)
{
  return 63 - __builtin_clzll ((guint64) cell << 1 | 1);
}

/* No two of the tiles may overlap. */
void lw_table_relief_init (LwTableRelief *self, LwBox box, const LwPiece *tiles, guint n_tiles);
/* Adds a tile where there is room, or takes away one that is there. */
void lw_table_relief_toggle (LwTableRelief *self, const LwPiece *tile);
void lw_table_relief_clear (LwTableRelief *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwTableRelief, lw_table_relief_clear)

/* Whether a tile there would lie in the box, with an empty cell all round. */
gboolean lw_table_relief_holds (const LwTableRelief *self, const LwPiece *tile);
gboolean lw_table_relief_has_tile (const LwTableRelief *self, const LwPiece *tile);

/* These need a tile that it holds. */
/* How many of the tile's four quarters are filled on layer z. The ground fills all. */
guint lw_table_relief_count_quarters (const LwTableRelief *self, const LwPiece *tile, int z);
gboolean lw_table_relief_is_covered (const LwTableRelief *self, const LwPiece *tile);
/* How many layers the tile stands above the tallest that touches its sides. */
int lw_table_relief_get_rise (const LwTableRelief *self, const LwPiece *tile);

/* Whether it has no neighbour on its layer; with `flush`, none along the whole of a side. */
gboolean lw_table_relief_stands_alone (const LwTableRelief *self, const LwPiece *tile,
                                       gboolean flush);
/* How many tiles follow it along its row on layer z, to the left (-1) or the right (1). */
int lw_table_relief_count_run (const LwTableRelief *self, const LwPiece *tile, int z,
                               int direction);

LwTableParts lw_table_relief_find_parts (const LwTableRelief *self, gboolean corners_join);
/* Whether it has no part that is new, or split off, since `earlier`, which has the same box. */
gboolean lw_table_relief_has_parts (const LwTableRelief *self, const LwTableRelief *earlier,
                                    const LwTableParts *wanted);
