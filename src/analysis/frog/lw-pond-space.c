#include "analysis/frog/lw-pond-space.h"

LwPondSpace *
lw_pond_space_new (const LwBoard *board, const LwCancel *cancel)
{
  g_autoptr (LwShapes) table = lw_shapes_obtain (&board->rig, cancel);
  const LwRig *rig = &board->rig;
  LwPondSpace *self;

  if (table == NULL)
    return NULL;

  self = g_new0 (LwPondSpace, 1);
  self->board = *board;
  self->table = table->n_shapes > 0 ? g_steal_pointer (&table) : NULL;
  self->radius = lw_rig_get_radius (MIN (rig->side, MAX (rig->arm_span, rig->leg_span)));
  for (int y = 0; y < board->height; y++)
    for (guint64 row = board->rows[y]; row != 0; row &= row - 1)
      {
        LwPoint at = { __builtin_ctzll (row), y };

        self->peg_numbers[lw_cell_from_point (at)] = self->n_pegs;
        self->pegs[self->n_pegs++] = at;
      }
  return self;
}

void
lw_pond_space_free (LwPondSpace *self)
{
  g_clear_pointer (&self->table, lw_shapes_unref);
  g_free (self);
}

LwPoseKey
lw_pond_space_encode (const LwPondSpace *self, const LwPose *pose)
{
  LwPoseKey key = lw_cell_from_point (pose->feet[LW_FOOT_FRONT_LEFT]);

  if (self->table != NULL)
    return key | (LwPoseKey) lw_shapes_find (self->table, pose) << LW_CELL_BITS;
  for (LwFoot foot = LW_FOOT_FRONT_RIGHT; foot < LW_N_FEET; foot++)
    key |= (LwPoseKey) lw_cell_from_point (pose->feet[foot]) << foot * LW_CELL_BITS;
  return key;
}

/* Fills in `step` whether or not there is a peg: a branch here could not be predicted. */
static inline gboolean
try_foothold (const LwPondSpace *self, LwPoseKey key, LwFoot foot, LwPoint anchor, LwFoothold hold,
              LwStep *step)
{
  guint x = anchor.x + hold.dx, y = anchor.y + hold.dy;
  LwPoint to = { x % LW_POND_MAX_SIDE, y % LW_POND_MAX_SIDE };
  guint origin = foot == LW_FOOT_FRONT_LEFT ? lw_cell_from_point (to) : key % LW_N_CELLS;

  *step = (LwStep){ (LwPoseKey) hold.shape << LW_CELL_BITS | origin, to, foot };
  return ((x | y) < LW_POND_MAX_SIDE) & (self->board.rows[to.y] >> to.x);
}

static LwStep
make_loose_step (LwPoseKey key, LwFoot foot, LwPoint to)
{
  guint shift = foot * LW_CELL_BITS;

  key &= ~((LwPoseKey) (LW_N_CELLS - 1) << shift);
  return (LwStep){ key | (LwPoseKey) lw_cell_from_point (to) << shift, to, foot };
}

static guint
list_loose_stance (const LwPondSpace *self, LwPoseKey key, LwFoot foot, LwStep *steps)
{
  LwPose pose = lw_pond_space_decode (self, key);
  LwPoint targets[LW_N_CELLS];
  guint count = lw_board_list_targets (&self->board, &pose, foot, targets);
  guint here = lw_cell_from_point (pose.feet[foot]), n_before = 0;

  for (guint i = 0; i < count; i++)
    {
      gboolean before = lw_cell_from_point (targets[i]) < here;

      steps[i + !before] = make_loose_step (key, foot, targets[i]);
      n_before += before;
    }
  steps[n_before] = (LwStep){ key, pose.feet[foot], foot };
  return count + 1;
}

guint
lw_pond_space_list_stance (const LwPondSpace *self, LwPoseKey key, LwFoot foot, LwStep *steps)
{
  if (self->table == NULL)
    return list_loose_stance (self, key, foot, steps);

  LwStance stance = self->table->shapes[key >> LW_CELL_BITS].stances[foot];
  const LwFoothold *holds = self->table->footholds + stance.first;
  LwPoint anchor = lw_pond_space_get_foot (self, key, lw_shapes_get_anchor (foot));
  guint count = 0;

  for (guint i = 0; i < stance.count; i++)
    count += try_foothold (self, key, foot, anchor, holds[i], &steps[count]);
  return count;
}

static guint
get_square_side (const LwPondSpace *self)
{
  return 2 * self->radius + 1;
}

guint
lw_pond_space_get_cost (const LwPondSpace *self)
{
  guint side = get_square_side (self);

  return self->table != NULL ? 0 : MIN (self->n_pegs, side * side);
}

/* Guesses among the pegs, or among the cells round a planted foot, whichever are fewer. */
static gboolean
guess_loose_step (const LwPondSpace *self, LwPoseKey key, LwRandom *random, LwStep *step)
{
  LwPose pose = lw_pond_space_decode (self, key);
  LwFoot foot = lw_random_below (random, LW_N_FEET);
  guint side = get_square_side (self);
  guint pick = lw_random_below (random, lw_pond_space_get_cost (self));

  if (self->n_pegs <= side * side)
    pose.feet[foot] = self->pegs[pick];
  else
    {
      gboolean by_side = lw_rig_get_radius (self->board.rig.side) == self->radius;
      LwPoint planted = pose.feet[by_side ? lw_foot_get_along (foot) : lw_foot_get_across (foot)];

      pose.feet[foot] = (LwPoint){ planted.x + (int) (pick % side) - self->radius,
                                   planted.y + (int) (pick / side) - self->radius };
    }
  if (!lw_board_allows (&self->board, &pose))
    return FALSE;
  *step = make_loose_step (key, foot, pose.feet[foot]);
  return TRUE;
}

gboolean
lw_pond_space_guess_step (const LwPondSpace *self, LwPoseKey key, LwRandom *random, LwStep *step)
{
  if (self->table == NULL)
    return guess_loose_step (self, key, random, step);

  const LwStance *stances = self->table->shapes[key >> LW_CELL_BITS].stances;
  guint ends[LW_N_FEET], total = 0, pick;
  LwFoot foot = 0;

  for (LwFoot i = 0; i < LW_N_FEET; i++)
    ends[i] = total += stances[i].count;
  pick = lw_random_below (random, total);
  for (LwFoot i = 0; i < LW_FOOT_BACK_RIGHT; i++)
    foot += pick >= ends[i];

  return try_foothold (self, key, foot,
                       lw_pond_space_get_foot (self, key, lw_shapes_get_anchor (foot)),
                       self->table->footholds[stances[foot].first + ends[foot] - 1 - pick], step);
}
