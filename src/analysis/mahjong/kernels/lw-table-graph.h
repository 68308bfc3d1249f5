/* lw-table-graph.h: which tiles hold which, in the form that the kernels read.
 *
 * A tile's `holds` is a byte with a bit for each neighbour that is still in its way. A tile that
 * leaves sends each neighbour a notice, which clears that bit, so no move looks at the whole table.
 */
#pragma once

#include "rules/mahjong/lw-table.h"

/* At most two tiles touch a side. Of those on top only the nearest over each of the four cells
 * count, since they cannot leave before the rest. */
#define LW_HOLDS_LEFT 0x03u
#define LW_HOLDS_RIGHT 0x0cu
#define LW_HOLDS_TOP 0xf0u
#define LW_HOLDS_ALL 0xffu

/* A free tile has a bare side, where nobody is left to tell. An exit is a tile's number times two,
 * plus one if its bare side is the right; it sends up to two notices sideways and four down. */
typedef guint16 LwTileExit;
#define LW_TILE_EXIT_MAX_NOTICES 6
#define LW_TILE_EXIT_USUAL_NOTICES                                                                 \
  2 /* few have more, and an empty notice costs less than a branch */

/* The hold to clear in the low byte, and the tile in the top 11 bits. Zero does nothing. */
typedef guint32 LwNotice;
#define LW_NOTICE_MORE 0x100u /* on the second or later: the exit has another after this one */
#define LW_NOTICE_TILE_SHIFT 21

typedef struct
{
  guint n_tiles, n_free;
  guint8 *holds;     /* on the full table; 0 for a free tile, whatever is beside it */
  LwTileExit *free;  /* on the full table, in the order of the tiles */
  LwNotice *notices; /* LW_TILE_EXIT_MAX_NOTICES for each exit, the silent one included */
  LwNotice *usual;   /* the first LW_TILE_EXIT_USUAL_NOTICES of each again, packed close */
} LwTableGraph;

/* The order in which tiles may be taken off. */
void lw_table_graph_init_removal (LwTableGraph *self, const LwPiece *tiles, guint n_tiles,
                                  LwCover cover);
/* The order in which a backward deal may lay them: a place is held by the empty ones beneath it. */
void lw_table_graph_init_placement (LwTableGraph *self, const LwPiece *tiles, guint n_tiles);
void lw_table_graph_clear (LwTableGraph *self);

/* The tiles that send one tile a notice. The number of tiles stands for none. */
typedef struct
{
  guint16 left[2], right[2], top[4];
} LwTileHolders;

/* One for each tile. Free with g_free (). */
LwTileHolders *lw_table_graph_list_holders (const LwTableGraph *self);

static inline gboolean
lw_holds_are_loose (guint holds)
{
  return ((holds & ~LW_HOLDS_RIGHT) == 0) | ((holds & ~LW_HOLDS_LEFT) == 0);
}

/* For a tile whose holds are loose. */
static inline LwTileExit
lw_exit_make (guint tile, guint holds)
{
  return 2 * tile + ((holds & LW_HOLDS_LEFT) != 0);
}

static inline guint
lw_exit_get_tile (LwTileExit exit)
{
  return exit / 2;
}

/* An exit that belongs to no tile and sends no notice. */
static inline LwTileExit
lw_table_graph_get_silent_exit (const LwTableGraph *self)
{
  return 2 * self->n_tiles;
}

static inline const LwNotice *
lw_table_graph_get_notices (const LwTableGraph *self, LwTileExit exit)
{
  return self->notices + (gsize) exit * LW_TILE_EXIT_MAX_NOTICES;
}
