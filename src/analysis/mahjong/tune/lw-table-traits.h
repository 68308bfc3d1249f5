/* lw-table-traits.h: figures of a shape that foretell its ratio, reckoned without playing it. Above
 * all they tell how many tiles are free as the table is cleared. */
#pragma once

#include "rules/mahjong/lw-table.h"

#define LW_N_TRAITS 10

/* Each changes by about 1 when a tile moves. `n_usual` is the count of the table that this one is
 * compared with. */
void lw_table_measure_traits (const LwPiece *tiles, guint n_tiles, LwCover cover, guint n_usual,
                              double traits[LW_N_TRAITS]);
