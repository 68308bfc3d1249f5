/* lw-pond-space.h: the poses of one pond as numbers, and the steps between them. The steps come
 * from the rig's table, or straight from the rules where the rig is too loose to have one. */
#pragma once

#include "analysis/frog/lw-pond-shapes.h"
#include "core/lw-random.h"
#include "rules/frog/lw-board.h"

#define LW_CELL_BITS 12
#define LW_N_CELLS (LW_POND_MAX_SIDE * LW_POND_MAX_SIDE)
#define LW_POSE_KEY_BITS (LW_N_FEET * LW_CELL_BITS)

/* The low bits are the cell of the front left foot. Above them comes the shape, or with no table
 * the cells of the other feet. */
typedef guint64 LwPoseKey;

typedef struct
{
  LwPoseKey key;
  LwPoint to; /* where the foot lands */
  LwFoot foot;
} LwStep;

/* Constant once made. */
typedef struct
{
  LwBoard board;
  LwShapes *table; /* NULL for a rig that is too loose */
  LwPoint pegs[LW_N_CELLS];
  guint n_pegs;
  guint16 peg_numbers[LW_N_CELLS]; /* by cell, where there is a peg */
  int radius;                      /* a foot stays within a square this far round another */
} LwPondSpace;

/* NULL if cancelled. */
LwPondSpace *lw_pond_space_new (const LwBoard *board, const LwCancel *cancel);
void lw_pond_space_free (LwPondSpace *self);

/* For a pose that the board allows. */
LwPoseKey lw_pond_space_encode (const LwPondSpace *self, const LwPose *pose);

/* Writes the poses that differ from this one in `foot` at most, itself among them, by that foot's y
 * and then x. Returns how many. `steps` has room for one more than there are pegs. */
guint lw_pond_space_list_stance (const LwPondSpace *self, LwPoseKey key, LwFoot foot,
                                 LwStep *steps);
/* About how many times a listing asks the rig: 0 with a table. */
guint lw_pond_space_get_cost (const LwPondSpace *self);
/* A quick guess at a step, which may stay in place. Every step is as likely as any other. FALSE if
 * the guess was no step. */
gboolean lw_pond_space_guess_step (const LwPondSpace *self, LwPoseKey key, LwRandom *random,
                                   LwStep *step);

static inline guint
lw_cell_from_point (LwPoint at)
{
  return (guint) at.y * LW_POND_MAX_SIDE + (guint) at.x;
}

/* Ignores all but the low LW_CELL_BITS. */
static inline LwPoint
lw_cell_to_point (guint64 cell)
{
  return (LwPoint){ cell % LW_POND_MAX_SIDE, cell / LW_POND_MAX_SIDE % LW_POND_MAX_SIDE };
}

static inline LwPoint
lw_pond_space_get_foot (const LwPondSpace *self, LwPoseKey key, LwFoot foot)
{
  LwPoint origin = lw_cell_to_point (key), offset;

  if (self->table == NULL)
    return lw_cell_to_point (key >> foot * LW_CELL_BITS);
  offset = self->table->shapes[key >> LW_CELL_BITS].pose.feet[foot];
  return (LwPoint){ origin.x + offset.x, origin.y + offset.y };
}

static inline LwPose
lw_pond_space_decode (const LwPondSpace *self, LwPoseKey key)
{
  LwPose pose;

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    pose.feet[foot] = lw_pond_space_get_foot (self, key, foot);
  return pose;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondSpace, lw_pond_space_free)
