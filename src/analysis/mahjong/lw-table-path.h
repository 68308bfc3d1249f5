/* lw-table-path.h: a deal, and the pairs taken from it. */
#pragma once

#include "analysis/lw-path.h"

/* Tiles are numbered as in the level. */
typedef struct
{
  LwPath base; /* a step is a pair */
  guint n_tiles;
  guint16 *faces; /* of each tile; NULL if no deal was found */
  guint16 *order; /* step s takes order[2 * s] and order[2 * s + 1] */
} LwTablePath;

/* With room for every face and for a whole solution, and no steps yet. */
LwTablePath *lw_table_path_new (LwPathStatus status, guint n_tiles);
void lw_table_path_unref (LwTablePath *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTablePath, lw_table_path_unref)
