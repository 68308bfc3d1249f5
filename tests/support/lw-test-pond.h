/* lw-test-pond.h: ponds for tests, and a plain, slow search to judge the quick one by. */
#pragma once

#include "core/lw-random.h"
#include "rules/frog/lw-board.h"
#include "rules/lw-pack.h"

/* From rows that end in a newline: "o" is a peg, "L" a locked one, "A" to "D" are pegs under the
 * front left, front right, back left and back right feet, and "*" is the fly. */
LwLevel *lw_test_pond_draw (const char *picture);
/* A grid with the frog at the bottom, the fly at the top, and a peg on `percent` of the cells. It
 * is no draft under the default rig if it is at least 3 wide and 6 high. */
LwLevel *lw_test_pond_scatter (int width, int height, guint percent, guint64 seed);
/* Sets the three spans and the longest body to `length`. */
void lw_test_pond_loosen (LwLevel *level, double length, double twist);
/* A pack that must load. */
LwPack *lw_test_pond_load (const char *path);

/* Every step from a pose, as LwPoses, found by trying each foot on each cell in the set order. */
GArray *lw_test_pond_list_steps (const LwBoard *board, const LwPose *from);
/* The LwPoses of the first shortest route, or none; and, if asked, every reachable pose. */
GArray *lw_test_pond_solve (const LwBoard *board, const LwPose *from, GArray **reachable);
/* Appends up to `n_steps` random steps to a history of LwPoses, stopping at the fly. */
void lw_test_pond_wander (const LwBoard *board, GArray *history, guint n_steps, LwRandom *random);
