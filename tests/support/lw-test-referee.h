/* lw-test-referee.h: the mahjong rules over again, slow and plain and sharing no code with the
 * product, and tables to try them on. */
#pragma once

#include "analysis/mahjong/lw-table-path.h"
#include "core/lw-random.h"
#include "rules/mahjong/lw-table.h"

#define LW_REFEREE_MAX_TILES 32

gboolean lw_referee_is_free (const LwLevel *table, const guint8 *taken, guint tile);
/* How many of the tile's four quarters rest on the layer below, or on the ground. */
int lw_referee_measure_support (const LwLevel *table, const LwPiece *tile);
guint lw_referee_count_pairs (const LwLevel *table, const guint16 *faces, const guint8 *taken);
/* Asserts that every move is legal, that none is left at the end, and that the table is then
 * empty exactly if the path is called solved. */
void lw_referee_check_path (const LwLevel *table, const LwTablePath *path);
/* Tries every move order from the position after `n_moves` of `order`. For small tables only. */
gboolean lw_referee_can_win (const LwLevel *table, const guint16 *faces, const guint16 *order,
                             guint n_moves);

LwLevel *lw_test_table_new (LwDeal deal, LwPlayer player, guint faces, guint copies);
/* Adds a solid block whose first tile is at (x, y, z). Its size is in tiles. */
void lw_test_table_add_block (LwLevel *table, int x, int y, int z, int columns, int rows,
                              int layers);
/* A stepped pyramid of 100 tiles. */
LwLevel *lw_test_table_new_pyramid (LwDeal deal, LwPlayer player);
/* Tiles dropped on an area of so many half tiles, some of them left hanging in the air. */
LwLevel *lw_test_table_new_heap (LwRandom *random, guint n_tiles, guint width, guint height);
/* Shuffled faces, `copies` of each; or with 0, any even number of each. */
guint16 *lw_test_shuffle_faces (LwRandom *random, guint n_tiles, guint copies);
