#include "analysis/frog/lw-pond-walker.h"

#include "analysis/frog/lw-pond-graph.h"

/* A guess that is kept by its weight is as fair as a choice from the whole list, and far cheaper
 * where there is room to move. After this many the list is made after all. */
#define TABLED_GUESSES 24
#define SLOTS_PER_STEP 4
#define STEPS_BETWEEN_CHECKS 16
#define MAX_ROUND (G_MAXUINT64 >> LW_POSE_KEY_BITS)

struct _LwPondWalker
{
  const LwPondSpace *space;
  LwPoseKey start;
  guint patience, n_guesses;
  gint64 tongue_gap;

  /* Keys, each with the round in which it was visited above it; older rounds count as empty. */
  guint64 *visited;
  guint slot_bits;
  guint64 round;

  LwPoseKey *stack, *record;
  guint n_steps;
  LwStep *steps;
};

LwPondWalker *
lw_pond_walker_new (const LwPondSpace *space, const LwPose *start, guint patience)
{
  LwPondWalker *self = g_new0 (LwPondWalker, 1);

  self->space = space;
  self->start = lw_pond_space_encode (space, start);
  self->patience = patience;
  self->n_guesses = MAX (TABLED_GUESSES, lw_pond_space_get_cost (space));
  self->tongue_gap = lw_rig_get_widest_gap (&space->board.rig);
  self->slot_bits = g_bit_storage (SLOTS_PER_STEP * patience);
  self->visited = g_new0 (guint64, 1u << self->slot_bits);
  self->stack = g_new (LwPoseKey, patience + 1);
  self->record = g_new (LwPoseKey, patience + 1);
  self->steps = g_new (LwStep, space->n_pegs + 1);
  return self;
}

void
lw_pond_walker_free (LwPondWalker *self)
{
  g_free (self->visited);
  g_free (self->stack);
  g_free (self->record);
  g_free (self->steps);
  g_free (self);
}

static inline guint64
stamp (const LwPondWalker *self, LwPoseKey key)
{
  return self->round << LW_POSE_KEY_BITS | key;
}

static inline guint64 *
find_slot (const LwPondWalker *self, LwPoseKey key)
{
  guint at = key * LW_RANDOM_GAMMA >> (64 - self->slot_bits);

  while (self->visited[at] >> LW_POSE_KEY_BITS == self->round &&
         self->visited[at] != stamp (self, key))
    at = (at + 1) & ((1u << self->slot_bits) - 1);
  return &self->visited[at];
}

/* 0 for a step to a pose that has been visited. */
static inline guint
weigh (const LwPondWalker *self, LwPoseKey from, const LwStep *step)
{
  LwPoint fly = self->space->board.fly;
  LwPoint foot = lw_pond_space_get_foot (self->space, from, step->foot);
  gboolean nearer = lw_point_distance2 (step->to, fly) < lw_point_distance2 (foot, fly);
  gboolean fresh = *find_slot (self, step->key) != stamp (self, step->key);

  return fresh * (1 + nearer * (LW_NEARER_WEIGHT - 1));
}

/* FALSE if there is nowhere new to go. */
static gboolean
choose_step (const LwPondWalker *self, LwPoseKey from, LwRandom *random, LwPoseKey *to)
{
  guint total = 0;
  LwStep guess;

  for (guint i = 0; i < self->n_guesses; i++)
    if (lw_pond_space_guess_step (self->space, from, random, &guess) &&
        lw_random_below (random, LW_NEARER_WEIGHT) < weigh (self, from, &guess))
      {
        *to = guess.key;
        return TRUE;
      }

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    for (guint i = lw_pond_space_list_stance (self->space, from, foot, self->steps); i-- > 0;)
      {
        guint weight = weigh (self, from, &self->steps[i]);

        total += weight;
        if (lw_random_below (random, total) < weight)
          *to = self->steps[i].key;
      }
  return total > 0;
}

static gboolean
catches (const LwPondWalker *self, LwPoseKey key)
{
  const LwBoard *board = &self->space->board;
  LwPose pose = lw_pond_space_decode (self->space, key);

  return lw_rig_measure_gap (pose.feet[LW_FOOT_FRONT_LEFT], pose.feet[LW_FOOT_FRONT_RIGHT],
                             board->fly) <= self->tongue_gap &&
         lw_board_catches (board, &pose);
}

gboolean
lw_pond_walker_play (LwPondWalker *self, guint64 seed, guint64 index, gboolean *won,
                     const LwCancel *cancel)
{
  LwRandom random = lw_random_stream (seed, index);
  LwPoseKey *top = self->stack;

  if (self->round++ == MAX_ROUND)
    {
      memset (self->visited, 0, sizeof *self->visited << self->slot_bits);
      self->round = 1;
    }

  *top = self->record[0] = self->start;
  *won = FALSE;
  for (self->n_steps = 0; self->n_steps < self->patience && !*won;)
    {
      if (self->n_steps % STEPS_BETWEEN_CHECKS == 0 && lw_cancel_requested (cancel))
        return FALSE;

      *find_slot (self, *top) = stamp (self, *top);
      if (choose_step (self, top[0], &random, &top[1]))
        *won = catches (self, *++top);
      else if (top > self->stack)
        top--;
      else
        break;
      self->record[++self->n_steps] = *top;
    }
  return TRUE;
}

LwPondPath *
lw_pond_walker_get_path (const LwPondWalker *self)
{
  g_autofree LwPose *poses = g_new (LwPose, self->n_steps + 1);

  for (guint i = 0; i <= self->n_steps; i++)
    poses[i] = lw_pond_space_decode (self->space, self->record[i]);
  return lw_pond_path_new (LW_PATH_PLAYED, poses, self->n_steps + 1);
}
