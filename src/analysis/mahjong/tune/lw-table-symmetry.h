/* lw-table-symmetry.h: the mirrors that a table has, exactly or nearly. */
#pragma once

#include "rules/lw-level.h"

#define LW_MAX_ORBIT 4

/* Also the ways to move a tile: a half turn is both mirrors at once. */
typedef enum
{
  LW_MIRROR_LEFT_RIGHT = 1,
  LW_MIRROR_TOP_BOTTOM = 2,
  LW_MIRROR_HALF_TURN = 3,
} LwTableMirror;

typedef struct
{
  int sum_x, sum_y; /* twice the axes: the twin of x is sum_x - x */
  guint mirrors;    /* bit m for each LwTableMirror m that holds */
} LwTableSymmetry;

/* The mirrors under which at least `share` of the tiles have a twin; 1 for exact ones. */
LwTableSymmetry lw_table_symmetry_find (const LwLevel *table, double share);

static inline gboolean
lw_table_symmetry_has (const LwTableSymmetry *self, LwTableMirror mirror)
{
  return (self->mirrors >> mirror & 1) != 0;
}

LwPiece lw_table_symmetry_get_twin (const LwTableSymmetry *self, LwTableMirror mirror,
                                    const LwPiece *tile);
/* The tile first, then its different twins. Returns how many there are. */
guint lw_table_symmetry_get_orbit (const LwTableSymmetry *self, const LwPiece *tile,
                                   LwPiece orbit[LW_MAX_ORBIT]);

/* The same number for a tile and all its twins. */
guint lw_table_symmetry_get_key (const LwTableSymmetry *self, const LwPiece *tile);

/* A position as one number, for sets and sorting. Never 0. */
static inline guint
lw_table_position_key (const LwPiece *tile)
{
  return 1U << 31 | (guint) (tile->z & 0x7f) << 24 | (guint) ((tile->y + 2048) & 0xfff) << 12 |
         (guint) ((tile->x + 2048) & 0xfff);
}
