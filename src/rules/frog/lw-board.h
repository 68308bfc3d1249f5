/* lw-board.h: a pond as a frog meets it: where the pegs are, the rig and the fly. It is a plain
 * value that owns nothing, so it may be copied and kept on the stack. */
#pragma once

#include "rules/frog/lw-pond.h"

typedef struct
{
  guint64 rows[LW_POND_MAX_SIDE]; /* bit x of row y: a peg stands there */
  int width, height;
  LwRig rig;
  LwPoint fly;
} LwBoard;

/* For drafts too: pegs that are off the grid are left out. */
void lw_board_init (LwBoard *self, const LwLevel *level);

static inline gboolean
lw_board_contains (const LwBoard *self, LwPoint at)
{
  return at.x >= 0 && at.y >= 0 && at.x < self->width && at.y < self->height;
}

static inline gboolean
lw_board_has_peg (const LwBoard *self, LwPoint at)
{
  return lw_board_contains (self, at) && (self->rows[at.y] >> at.x & 1) != 0;
}

/* Adds a peg, or takes away the one that is there. `at` is on the grid. */
static inline void
lw_board_toggle_peg (LwBoard *self, LwPoint at)
{
  self->rows[at.y] ^= G_GUINT64_CONSTANT (1) << at.x;
}

static inline gboolean
lw_board_catches (const LwBoard *self, const LwPose *pose)
{
  return lw_rig_catches (&self->rig, pose, self->fly);
}

/* Whether every foot is on a peg and the rig allows it. */
gboolean lw_board_allows (const LwBoard *self, const LwPose *pose);
/* As lw_rig_explain (), and a foot that is on no peg is at fault too. */
char *lw_board_explain (const LwBoard *self, const LwPose *pose, guint *feet);

/* Writes the other pegs that `foot` can step to, by y and then x, and returns how many. `targets`
 * has room for every peg. */
guint lw_board_list_targets (const LwBoard *self, const LwPose *pose, LwFoot foot,
                             LwPoint *targets);
