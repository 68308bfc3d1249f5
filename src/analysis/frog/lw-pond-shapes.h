/* lw-pond-shapes.h: every pose that a rig allows, wherever it stands, and the steps between them.
 * A table is constant once made. It knows nothing of pegs, so it outlives any edit to them. */
#pragma once

#include "core/lw-cancel.h"
#include "rules/frog/lw-rig.h"

/* A place for the free foot, measured from the planted foot that lw_shapes_get_anchor () names,
 * and the shape that the frog has there. */
typedef struct
{
  gint8 dx, dy;
  guint16 shape;
} LwFoothold;

/* A run of footholds, by y and then x, that share their three planted feet. */
typedef struct
{
  guint32 first, count;
} LwStance;

typedef struct
{
  LwPose pose;                 /* with the front left foot at 0, 0 */
  LwStance stances[LW_N_FEET]; /* with that foot free; each includes this shape */
} LwShape;

typedef struct
{
  LwRig rig;
  LwShape *shapes;
  guint n_shapes; /* 0 if the rig is too loose to table */
  LwFoothold *footholds;

  /*< private >*/
  gint references;
} LwShapes;

/* Any thread may ask. The last few tables are remembered. NULL if cancelled. */
LwShapes *lw_shapes_obtain (const LwRig *rig, const LwCancel *cancel);
void lw_shapes_unref (LwShapes *self);

/* The index of a legal pose's shape, in a table that is not empty. */
guint lw_shapes_find (const LwShapes *self, const LwPose *pose);

static inline LwFoot
lw_shapes_get_anchor (LwFoot free_foot)
{
  return free_foot == LW_FOOT_FRONT_LEFT ? LW_FOOT_FRONT_RIGHT : LW_FOOT_FRONT_LEFT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwShapes, lw_shapes_unref)
