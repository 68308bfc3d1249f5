/* lw-bench-levels.h: the levels that `bench` plays when it is given no file. Changing one changes
 * its signature. */
#pragma once

#include "rules/lw-pack.h"

LwPack *lw_bench_levels_new (void);
