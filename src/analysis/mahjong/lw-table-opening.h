/* lw-table-opening.h: the start of a path, to show on a table that is being drawn. */
#pragma once

#include "analysis/lw-path.h"

/* The first few pairs of an LwTablePath, without the deal. NULL if the table cannot be won: they
 * would lead nowhere, and draw the eye from the tiles to blame. */
LwPath *lw_table_opening_new (const LwPath *path);
