/* lw-rig.h: which poses a frog can hold, and which of them catch the fly. Pegs play no part. */
#pragma once

#include "rules/frog/lw-pose.h"

/* What every comparison of lengths and angles allows. */
#define LW_RIG_SLACK 1e-9

typedef struct
{
  double arm_span, leg_span, side, body_min, body_max, tongue; /* in grid units */
  double twist, cone;                                          /* in degrees */
  double twist_cosine, cone_cosine;                            /* see lw_rig_complete () */
} LwRig;

/* The rules, in the order in which they are tried. */
typedef enum
{
  LW_RIG_LEGAL,
  LW_RIG_SHARED_PEG,
  LW_RIG_ARM_SPAN,
  LW_RIG_LEG_SPAN,
  LW_RIG_LEFT_SIDE,
  LW_RIG_RIGHT_SIDE,
  LW_RIG_BODY_MIN,
  LW_RIG_BODY_MAX,
  LW_RIG_ARM_TWIST,
  LW_RIG_LEG_TWIST,
  LW_RIG_LEFT_ORDER,
  LW_RIG_RIGHT_ORDER,
} LwRigRule;

/* Works out the cosines, once the other values are set. */
void lw_rig_complete (LwRig *self);
/* Whether the two allow the same poses; the tongue may differ. */
gboolean lw_rig_same_body (const LwRig *a, const LwRig *b);

/* The first rule that the pose breaks. */
LwRigRule lw_rig_judge (const LwRig *self, const LwPose *pose);
/* NULL for a legal pose. Else a translated sentence that names the rule, and in `feet`, which may
 * be NULL, a bit for each foot to blame. */
char *lw_rig_explain (const LwRig *self, const LwPose *pose, guint *feet);
gboolean lw_rig_catches (const LwRig *self, const LwPose *pose, LwPoint fly);

/* The square of twice the distance from the shoulders to the fly: a whole number. */
static inline gint64
lw_rig_measure_gap (LwPoint front_left, LwPoint front_right, LwPoint fly)
{
  return lw_point_distance2 (
      (LwPoint){ front_left.x + front_right.x, front_left.y + front_right.y },
      (LwPoint){ 2 * fly.x, 2 * fly.y });
}

/* No pose with a greater gap catches the fly. */
gint64 lw_rig_get_widest_gap (const LwRig *self);
/* The most that two points within `length` of each other can differ in x or in y. */
int lw_rig_get_radius (double length);
/* The greatest lw_point_distance2 () that counts as within `length`. */
gint64 lw_rig_get_limit2 (double length);
