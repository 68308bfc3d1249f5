#include "rules/frog/lw-rig.h"

#include <glib/gi18n.h>

enum
{
  FL = LW_FOOT_FRONT_LEFT,
  FR = LW_FOOT_FRONT_RIGHT,
  BL = LW_FOOT_BACK_LEFT,
  BR = LW_FOOT_BACK_RIGHT,
  FRONT = 1 << FL | 1 << FR,
  BACK = 1 << BL | 1 << BR,
  LEFT = 1 << FL | 1 << BL,
  RIGHT = 1 << FR | 1 << BR,
};

typedef struct
{
  double x, y;
} Vector;

static inline Vector
between (const LwPose *pose, int from, int to)
{
  return (Vector){ pose->feet[to].x - pose->feet[from].x, pose->feet[to].y - pose->feet[from].y };
}

static inline double
dot (Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
norm (Vector a)
{
  return sqrt (dot (a, a));
}

static inline gboolean
too_long (Vector a, double most)
{
  return norm (a) > most + LW_RIG_SLACK;
}

static inline gboolean
points_along (Vector a, Vector direction, double cosine)
{
  return dot (a, direction) >= norm (a) * norm (direction) * cosine - LW_RIG_SLACK;
}

static inline Vector
get_axis (const LwPose *pose)
{
  Vector left = between (pose, BL, FL), right = between (pose, BR, FR);

  return (Vector){ (left.x + right.x) / 2, (left.y + right.y) / 2 };
}

static inline Vector
get_tongue (const LwPose *pose, LwPoint fly)
{
  return (Vector){ fly.x - (pose->feet[FL].x + pose->feet[FR].x) / 2.0,
                   fly.y - (pose->feet[FL].y + pose->feet[FR].y) / 2.0 };
}

/* A bit for each foot that shares its place with another. */
static inline guint
find_sharing_feet (const LwPose *pose)
{
  guint feet = 0;

  for (guint a = 1; a < LW_N_FEET; a++)
    for (guint b = 0; b < a; b++)
      if (lw_point_equal (pose->feet[a], pose->feet[b]))
        feet |= 1u << a | 1u << b;
  return feet;
}

void
lw_rig_complete (LwRig *self)
{
  self->twist_cosine = cos (self->twist * G_PI / 180);
  self->cone_cosine = cos (self->cone * G_PI / 180);
}

gboolean
lw_rig_same_body (const LwRig *a, const LwRig *b)
{
  return a->arm_span == b->arm_span && a->leg_span == b->leg_span && a->side == b->side &&
         a->body_min == b->body_min && a->body_max == b->body_max && a->twist == b->twist;
}

LwRigRule
lw_rig_judge (const LwRig *self, const LwPose *pose)
{
  Vector arms = between (pose, FL, FR), legs = between (pose, BL, BR);
  Vector left = between (pose, BL, FL), right = between (pose, BR, FR);
  Vector axis = get_axis (pose), across = { -axis.y, axis.x };

  if (find_sharing_feet (pose) != 0)
    return LW_RIG_SHARED_PEG;
  if (too_long (arms, self->arm_span))
    return LW_RIG_ARM_SPAN;
  if (too_long (legs, self->leg_span))
    return LW_RIG_LEG_SPAN;
  if (too_long (left, self->side))
    return LW_RIG_LEFT_SIDE;
  if (too_long (right, self->side))
    return LW_RIG_RIGHT_SIDE;
  if (norm (axis) < self->body_min - LW_RIG_SLACK)
    return LW_RIG_BODY_MIN;
  if (too_long (axis, self->body_max))
    return LW_RIG_BODY_MAX;
  if (!points_along (arms, across, self->twist_cosine))
    return LW_RIG_ARM_TWIST;
  if (!points_along (legs, across, self->twist_cosine))
    return LW_RIG_LEG_TWIST;
  if (dot (left, axis) <= LW_RIG_SLACK)
    return LW_RIG_LEFT_ORDER;
  if (dot (right, axis) <= LW_RIG_SLACK)
    return LW_RIG_RIGHT_ORDER;
  return LW_RIG_LEGAL;
}

static char *
describe_rule (const LwRig *self, const LwPose *pose, LwRigRule rule)
{
  switch (rule)
    {
    case LW_RIG_SHARED_PEG:
      return g_strdup (_ ("Two feet stand on the same peg"));
    case LW_RIG_ARM_SPAN:
      /* Translators: here and below, the word in quotes is a name in the file; keep it as it is. */
      return g_strdup_printf (_ ("The front feet are %.2f apart, and “arm-span” allows %g"),
                              norm (between (pose, FL, FR)), self->arm_span);
    case LW_RIG_LEG_SPAN:
      return g_strdup_printf (_ ("The back feet are %.2f apart, and “leg-span” allows %g"),
                              norm (between (pose, BL, BR)), self->leg_span);
    case LW_RIG_LEFT_SIDE:
      return g_strdup_printf (_ ("The left feet are %.2f apart, and “side” allows %g"),
                              norm (between (pose, BL, FL)), self->side);
    case LW_RIG_RIGHT_SIDE:
      return g_strdup_printf (_ ("The right feet are %.2f apart, and “side” allows %g"),
                              norm (between (pose, BR, FR)), self->side);
    case LW_RIG_BODY_MIN:
      return g_strdup_printf (_ ("The body is %.2f long, and “body-min” asks for %g"),
                              norm (get_axis (pose)), self->body_min);
    case LW_RIG_BODY_MAX:
      return g_strdup_printf (_ ("The body is %.2f long, and “body-max” allows %g"),
                              norm (get_axis (pose)), self->body_max);
    case LW_RIG_ARM_TWIST:
      return g_strdup_printf (_ ("The front feet are turned more than the %g° that “twist” allows"),
                              self->twist);
    case LW_RIG_LEG_TWIST:
      return g_strdup_printf (_ ("The back feet are turned more than the %g° that “twist” allows"),
                              self->twist);
    case LW_RIG_LEFT_ORDER:
      return g_strdup (_ ("The front left foot must be ahead of the back left foot"));
    case LW_RIG_RIGHT_ORDER:
      return g_strdup (_ ("The front right foot must be ahead of the back right foot"));
    case LW_RIG_LEGAL:
    default:
      return NULL;
    }
}

char *
lw_rig_explain (const LwRig *self, const LwPose *pose, guint *feet)
{
  static const guint blamed[] = {
    [LW_RIG_ARM_SPAN] = FRONT,        [LW_RIG_LEG_SPAN] = BACK,
    [LW_RIG_LEFT_SIDE] = LEFT,        [LW_RIG_RIGHT_SIDE] = RIGHT,
    [LW_RIG_BODY_MIN] = FRONT | BACK, [LW_RIG_BODY_MAX] = FRONT | BACK,
    [LW_RIG_ARM_TWIST] = FRONT,       [LW_RIG_LEG_TWIST] = BACK,
    [LW_RIG_LEFT_ORDER] = LEFT,       [LW_RIG_RIGHT_ORDER] = RIGHT,
  };
  LwRigRule rule = lw_rig_judge (self, pose);

  if (feet != NULL)
    *feet = rule == LW_RIG_SHARED_PEG ? find_sharing_feet (pose) : blamed[rule];
  return describe_rule (self, pose, rule);
}

gboolean
lw_rig_catches (const LwRig *self, const LwPose *pose, LwPoint fly)
{
  Vector tongue = get_tongue (pose, fly);

  return !too_long (tongue, self->tongue) &&
         points_along (tongue, get_axis (pose), self->cone_cosine);
}

int
lw_rig_get_radius (double length)
{
  return (int) (length + LW_RIG_SLACK);
}

gint64
lw_rig_get_limit2 (double length)
{
  gint64 limit = (gint64) (length * length) + 1;

  while (sqrt ((double) limit) > length + LW_RIG_SLACK)
    limit--;
  return limit;
}

gint64
lw_rig_get_widest_gap (const LwRig *self)
{
  return lw_rig_get_limit2 (2 * self->tongue) + 1;
}
