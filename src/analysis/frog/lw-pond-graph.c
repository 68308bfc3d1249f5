#include "analysis/frog/lw-pond-graph.h"

#define FIRST_CAPACITY 4096
#define MAX_DISTANCE (G_MAXUINT32 >> LW_GRAPH_POSE_BITS)
#define UNSEEN G_MAXUINT32

/* The search gives a graph up only between stances, so one more may come after the limit. */
G_STATIC_ASSERT (LW_GRAPH_MAX_POSES + LW_GRAPH_STANCE_SIZE <= LW_GRAPH_POSE_MASK);

struct LwStanceNote
{
  guint8 foot, count;
  guint16 nearer[LW_GRAPH_STANCE_SIZE]; /* for each pose, those whose foot is nearer the fly */
};

typedef struct LwStanceNote Note;

LwStanceLog *
lw_stance_log_new (void)
{
  LwStanceLog *self = g_new0 (LwStanceLog, 1);

  self->capacity = FIRST_CAPACITY;
  self->members = g_new (guint32, self->capacity * LW_GRAPH_STANCE_SIZE);
  self->notes = g_new (Note, self->capacity);
  self->notes[self->n_stances++] = (Note){ 0 };
  self->catching = g_array_new (FALSE, FALSE, sizeof (guint));
  return self;
}

void
lw_stance_log_free (LwStanceLog *self)
{
  g_free (self->members);
  g_free (self->notes);
  g_array_unref (self->catching);
  g_free (self);
}

guint32 *
lw_stance_log_add (LwStanceLog *self, const LwStep *steps, guint count, LwPoint fly)
{
  gint64 distances[LW_GRAPH_STANCE_SIZE];
  Note *note;

  if (count > LW_GRAPH_STANCE_SIZE)
    return NULL;
  if (self->n_stances == self->capacity)
    {
      self->capacity *= 2;
      self->members = g_renew (guint32, self->members, self->capacity * LW_GRAPH_STANCE_SIZE);
      self->notes = g_renew (Note, self->notes, self->capacity);
    }

  note = &self->notes[self->n_stances];
  *note = (Note){ .foot = steps[0].foot, .count = count };
  for (guint i = 0; i < count; i++)
    {
      distances[i] = lw_point_distance2 (steps[i].to, fly);
      for (guint k = 0; k < i; k++)
        {
          note->nearer[i] |= (distances[k] < distances[i]) << k;
          note->nearer[k] |= (distances[i] < distances[k]) << i;
        }
    }
  return self->members + self->n_stances++ * LW_GRAPH_STANCE_SIZE;
}

static void
list_steps (LwPondGraph *self, const Note *notes)
{
  for (guint stance = 1; stance < self->n_stances; stance++)
    {
      const Note *note = &notes[stance];
      guint shift = note->foot * LW_GRAPH_STANCE_SIZE, all = (1u << note->count) - 1;

      self->members[stance] = all;
      for (guint i = 0; i < note->count; i++)
        {
          LwGraphPose *pose = &self->poses[self->links[stance * LW_GRAPH_STANCE_SIZE + i]];

          pose->stances[note->foot] = stance;
          pose->nearer |= (guint64) note->nearer[i] << shift;
          pose->steps |= (guint64) (all ^ 1u << i) << shift;
        }
    }
}

static guint32
make_link (guint pose, guint32 distance)
{
  return MIN (distance, MAX_DISTANCE) << LW_GRAPH_POSE_BITS | pose;
}

/* Searches back from the fly, and turns the members of each stance into links on the way. */
static void
measure_distances (LwPondGraph *self, Note *notes, const GArray *catching)
{
  g_autofree guint32 *distances = g_new (guint32, self->n_poses);
  g_autofree guint32 *queue = g_new (guint32, self->n_poses + 1);
  guint end;

  memset (distances, 0xff, self->n_poses * sizeof *distances);
  for (end = 0; end < catching->len; end++)
    {
      queue[end] = g_array_index (catching, guint, end);
      distances[queue[end]] = 0;
    }

  for (guint at = 0; at < end; at++)
    for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
      {
        guint stance = self->poses[queue[at]].stances[foot];
        guint32 *links = self->links + stance * LW_GRAPH_STANCE_SIZE;
        guint32 further = distances[queue[at]] + 1;

        for (guint i = 0; i < notes[stance].count; i++)
          {
            guint pose = links[i];

            queue[end] = pose;
            end += distances[pose] == UNSEEN;
            distances[pose] = MIN (distances[pose], further);
            links[i] = make_link (pose, distances[pose]);
          }
        notes[stance].count = 0;
      }
  self->start = make_link (0, distances[0]);
}

LwPondGraph *
lw_pond_graph_new (LwStanceLog *log, guint n_poses)
{
  LwPondGraph *self = g_new0 (LwPondGraph, 1);

  self->n_poses = n_poses;
  self->n_stances = log->n_stances;
  self->poses = g_new0 (LwGraphPose, n_poses);
  self->members = g_new0 (guint16, self->n_stances);
  self->links = g_steal_pointer (&log->members);
  /* A walker at a dead end reads this link, and then drops what it read. */
  memset (self->links, 0, LW_GRAPH_STANCE_SIZE * sizeof *self->links);
  list_steps (self, log->notes);
  measure_distances (self, log->notes, log->catching);
  return self;
}

void
lw_pond_graph_free (LwPondGraph *self)
{
  g_free (self->poses);
  g_free (self->links);
  g_free (self->members);
  g_free (self);
}

guint
lw_pond_graph_count_route_poses (const LwPondGraph *self)
{
  g_autofree guint8 *seen = g_new0 (guint8, self->n_poses);
  g_autofree guint32 *queue = g_new (guint32, self->n_poses);
  guint end = 1;

  queue[0] = self->start;
  for (guint at = 0; at < end; at++)
    {
      const LwGraphPose *pose = &self->poses[queue[at] & LW_GRAPH_POSE_MASK];

      for (guint64 steps = pose->steps; steps != 0; steps &= steps - 1)
        {
          guint32 link = self->links[lw_graph_pose_find_link (pose, __builtin_ctzll (steps))];

          if (link >> LW_GRAPH_POSE_BITS < queue[at] >> LW_GRAPH_POSE_BITS &&
              !seen[link & LW_GRAPH_POSE_MASK])
            {
              seen[link & LW_GRAPH_POSE_MASK] = TRUE;
              queue[end++] = link;
            }
        }
    }
  return end;
}
