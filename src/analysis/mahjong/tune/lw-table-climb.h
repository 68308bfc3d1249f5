/* lw-table-climb.h: one greedy walk from a table toward a ratio. */
#pragma once

#include "analysis/mahjong/tune/lw-table-step.h"

/* Returns the nearest table met, which the caller owns; it may be the original, with no changes.
 * `first_keys`, if given, gains the position keys that the first move touched. Reports progress. */
LwTableStand lw_table_climb (LwTableAim *aim, GHashTable *first_keys);
