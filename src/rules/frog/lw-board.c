#include "rules/frog/lw-board.h"

#include <glib/gi18n.h>

void
lw_board_init (LwBoard *self, const LwLevel *level)
{
  LwBox area = lw_pond_get_area (level);

  *self = (LwBoard){ .width = area.width,
                     .height = area.height,
                     .rig = lw_pond_get_rig (level),
                     .fly = lw_pond_get_fly (level) };
  for (guint i = 0; i < level->n_pieces; i++)
    {
      LwPoint at = { level->pieces[i].x, level->pieces[i].y };

      if (lw_board_contains (self, at) && !lw_board_has_peg (self, at))
        lw_board_toggle_peg (self, at);
    }
}

gboolean
lw_board_allows (const LwBoard *self, const LwPose *pose)
{
  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    if (!lw_board_has_peg (self, pose->feet[foot]))
      return FALSE;
  return lw_rig_judge (&self->rig, pose) == LW_RIG_LEGAL;
}

char *
lw_board_explain (const LwBoard *self, const LwPose *pose, guint *feet)
{
  static const char *const no_peg[LW_N_FEET] = {
    N_ ("There is no peg under the front left foot, at %d, %d"),
    N_ ("There is no peg under the front right foot, at %d, %d"),
    N_ ("There is no peg under the back left foot, at %d, %d"),
    N_ ("There is no peg under the back right foot, at %d, %d"),
  };
  guint adrift = 0;
  int first;

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    if (!lw_board_has_peg (self, pose->feet[foot]))
      adrift |= 1u << foot;
  if (adrift == 0)
    return lw_rig_explain (&self->rig, pose, feet);

  if (feet != NULL)
    *feet = adrift;
  first = __builtin_ctz (adrift);
  return g_strdup_printf (_ (no_peg[first]), pose->feet[first].x, pose->feet[first].y);
}

/* Bits `first` to `last`, cut to the largest grid. */
static guint64
span_columns (int first, int last)
{
  first = MAX (first, 0);
  last = MIN (last, LW_POND_MAX_SIDE - 1);
  return first > last ? 0 : (G_MAXUINT64 >> (LW_POND_MAX_SIDE - 1 - last + first)) << first;
}

guint
lw_board_list_targets (const LwBoard *self, const LwPose *pose, LwFoot foot, LwPoint *targets)
{
  double span = foot <= LW_FOOT_FRONT_RIGHT ? self->rig.arm_span : self->rig.leg_span;
  LwPoint across = pose->feet[lw_foot_get_across (foot)],
          along = pose->feet[lw_foot_get_along (foot)];
  int wide = lw_rig_get_radius (span), tall = lw_rig_get_radius (self->rig.side);
  guint64 columns = span_columns (across.x - wide, across.x + wide) &
                    span_columns (along.x - tall, along.x + tall);
  int top = MAX (across.y - wide, along.y - tall), bottom = MIN (across.y + wide, along.y + tall);
  LwPose moved = *pose;
  guint count = 0;

  for (int y = MAX (top, 0); y <= bottom && y < self->height; y++)
    for (guint64 pegs = self->rows[y] & columns; pegs != 0; pegs &= pegs - 1)
      {
        LwPoint to = { __builtin_ctzll (pegs), y };

        moved.feet[foot] = to;
        if (!lw_point_equal (to, pose->feet[foot]) &&
            lw_rig_judge (&self->rig, &moved) == LW_RIG_LEGAL)
          targets[count++] = to;
      }
  return count;
}
