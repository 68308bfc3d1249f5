/* lw-pond.h: the frog kind. Pieces are pegs; the four feet and the fly are markers. */
#pragma once

#include "rules/lw-kind.h"

#define LW_POND_MAX_SIDE 64

/* Also the indexes of the feet among a pond's markers. */
typedef enum
{
  LW_FOOT_FRONT_LEFT,
  LW_FOOT_FRONT_RIGHT,
  LW_FOOT_BACK_LEFT,
  LW_FOOT_BACK_RIGHT,
  LW_N_FEET,
} LwFoot;

#define LW_POND_FLY LW_N_FEET

/* Indexes into a pond's settings. */
typedef enum
{
  LW_POND_WIDTH, /* 0 stands for the extent of the pegs and the fly; so for the height */
  LW_POND_HEIGHT,
  LW_POND_PATIENCE,
  LW_POND_ARM_SPAN,
  LW_POND_LEG_SPAN,
  LW_POND_SIDE,
  LW_POND_BODY_MIN,
  LW_POND_BODY_MAX,
  LW_POND_TWIST,
  LW_POND_TONGUE,
  LW_POND_CONE,
  LW_POND_LOOK_AHEAD,
  LW_POND_SHOW,
  LW_POND_RESETS,
  LW_POND_N_SETTINGS,
} LwPondSetting;

typedef struct
{
  gint16 x, y;
} LwPoint;

typedef struct
{
  LwPoint feet[LW_N_FEET];
} LwPose;

extern const LwKind lw_frog_kind;

/* FALSE if a foot is not placed. */
gboolean lw_pond_get_start (const LwLevel *level, LwPose *pose);
