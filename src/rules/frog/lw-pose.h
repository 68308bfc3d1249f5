/* lw-pose.h: where a frog's four feet stand. */
#pragma once

#include <glib.h>
#include <math.h>
#include <string.h>

/* Also the indexes of the feet among a pond's markers. */
typedef enum
{
  LW_FOOT_FRONT_LEFT,
  LW_FOOT_FRONT_RIGHT,
  LW_FOOT_BACK_LEFT,
  LW_FOOT_BACK_RIGHT,
  LW_N_FEET,
} LwFoot;

typedef struct
{
  gint16 x, y;
} LwPoint;

typedef struct
{
  LwPoint feet[LW_N_FEET];
} LwPose;

/* The other front foot, or the other back foot. */
static inline LwFoot
lw_foot_get_across (LwFoot foot)
{
  return foot ^ 1;
}

/* The other foot on the same side. */
static inline LwFoot
lw_foot_get_along (LwFoot foot)
{
  return foot ^ 2;
}

static inline gboolean
lw_point_equal (LwPoint a, LwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* The square of the distance: a whole number, so it compares exactly. */
static inline gint64
lw_point_distance2 (LwPoint a, LwPoint b)
{
  gint64 dx = a.x - b.x, dy = a.y - b.y;

  return dx * dx + dy * dy;
}

static inline gboolean
lw_pose_equal (const LwPose *a, const LwPose *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

/* How many feet stand differently: 1 for a step. */
static inline guint
lw_pose_count_moved (const LwPose *from, const LwPose *to)
{
  guint moved = 0;

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    moved += !lw_point_equal (from->feet[foot], to->feet[foot]);
  return moved;
}

/* The foot that a step moves. */
static inline LwFoot
lw_pose_get_moved (const LwPose *from, const LwPose *to)
{
  LwFoot foot = 0;

  while (foot < LW_FOOT_BACK_RIGHT && lw_point_equal (from->feet[foot], to->feet[foot]))
    foot++;
  return foot;
}

/* How far a step moves its foot. */
static inline double
lw_pose_get_travel (const LwPose *from, const LwPose *to)
{
  LwFoot foot = lw_pose_get_moved (from, to);

  return sqrt ((double) lw_point_distance2 (from->feet[foot], to->feet[foot]));
}

static inline LwPose
lw_pose_with_foot (const LwPose *self, LwFoot foot, LwPoint to)
{
  LwPose moved = *self;

  moved.feet[foot] = to;
  return moved;
}
