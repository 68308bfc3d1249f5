#include "analysis/frog/lw-pond-shapes.h"

#include <stdlib.h>

#include "core/lw-lock.h"
#include "rules/frog/lw-pond.h"

/* The default rig has about a thousand shapes. Past these, a table costs more than it saves. */
#define MAX_SHAPES 40000
#define MAX_TRIES 4000000
#define N_REMEMBERED 4

typedef struct
{
  guint64 key; /* see describe_stance () */
  guint16 shape;
} Entry;

/* The one piece of state that is shared between studies. It can change no result, since a table is
 * a pure function of its rig. */
static struct
{
  LwLock lock;
  LwShapes *tables[N_REMEMBERED]; /* the last used comes first */
} memo;

static LwPoint
subtract (LwPoint a, LwPoint b)
{
  return (LwPoint){ a.x - b.x, a.y - b.y };
}

/* The offsets, as LwPoints, that fit both `length` and a grid. */
static GArray *
list_offsets (double length)
{
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (LwPoint));
  int radius = MIN (lw_rig_get_radius (length), LW_POND_MAX_SIDE - 1);
  gint64 limit = lw_rig_get_limit2 (length);

  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++)
      if (x * x + y * y <= limit)
        g_array_append_vals (offsets, &(LwPoint){ x, y }, 1);
  return offsets;
}

static int
compare_shapes (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (LwPose));
}

/* Leaves the table empty if the rig is too loose. FALSE if cancelled. */
static gboolean
list_shapes (LwShapes *self, const LwCancel *cancel)
{
  g_autoptr (GArray) arms = list_offsets (self->rig.arm_span);
  g_autoptr (GArray) sides = list_offsets (self->rig.side);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (LwShape));

  if ((guint64) arms->len * sides->len * sides->len > MAX_TRIES)
    return TRUE;

  for (guint i = 0; i < arms->len * sides->len; i++)
    {
      LwPoint front_right = g_array_index (arms, LwPoint, i / sides->len);
      LwPoint back_left = g_array_index (sides, LwPoint, i % sides->len);

      if (lw_cancel_requested (cancel))
        return FALSE;
      for (guint k = 0; k < sides->len; k++)
        {
          LwPoint back_right = subtract (front_right, g_array_index (sides, LwPoint, k));
          LwPose pose = { { { 0, 0 }, front_right, back_left, back_right } };

          if (lw_rig_judge (&self->rig, &pose) == LW_RIG_LEGAL)
            g_array_append_vals (shapes, &(LwShape){ .pose = pose }, 1);
        }
      if (shapes->len > MAX_SHAPES)
        return TRUE;
    }

  g_array_sort (shapes, compare_shapes);
  self->n_shapes = shapes->len;
  self->shapes = (LwShape *) (gpointer) g_array_free (g_steal_pointer (&shapes), FALSE);
  return TRUE;
}

/* Sixteen bits that sort by y and then x. */
static guint64
pack_offset (const LwPose *pose, LwFoot foot, LwFoot anchor)
{
  LwPoint offset = subtract (pose->feet[foot], pose->feet[anchor]);

  return (guint64) (offset.y - G_MININT8) << 8 | (guint64) (offset.x - G_MININT8);
}

/* The planted feet, and in the low sixteen bits the free one. */
static guint64
describe_stance (const LwPose *pose, LwFoot free_foot)
{
  LwFoot anchor = lw_shapes_get_anchor (free_foot);
  guint64 key = 0;

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    if (foot != free_foot)
      key = key << 16 | pack_offset (pose, foot, anchor);
  return key << 16 | pack_offset (pose, free_foot, anchor);
}

static int
compare_entries (const void *a, const void *b)
{
  guint64 first = ((const Entry *) a)->key, second = ((const Entry *) b)->key;

  return (first > second) - (first < second);
}

static void
list_stances (LwShapes *self, LwFoot foot)
{
  g_autofree Entry *entries = g_new (Entry, self->n_shapes);
  guint base = foot * self->n_shapes, end;

  for (guint i = 0; i < self->n_shapes; i++)
    entries[i] = (Entry){ describe_stance (&self->shapes[i].pose, foot), i };
  qsort (entries, self->n_shapes, sizeof *entries, compare_entries);

  for (guint first = 0; first < self->n_shapes; first = end)
    {
      end = first;
      while (end < self->n_shapes && entries[end].key >> 16 == entries[first].key >> 16)
        end++;

      for (guint i = first; i < end; i++)
        {
          LwShape *shape = &self->shapes[entries[i].shape];
          LwPoint offset =
              subtract (shape->pose.feet[foot], shape->pose.feet[lw_shapes_get_anchor (foot)]);

          shape->stances[foot] = (LwStance){ base + first, end - first };
          self->footholds[base + i] = (LwFoothold){ offset.x, offset.y, entries[i].shape };
        }
    }
}

static LwShapes *
make_table (const LwRig *rig, const LwCancel *cancel)
{
  g_autoptr (LwShapes) self = g_new0 (LwShapes, 1);

  self->references = 1;
  self->rig = *rig;
  if (!list_shapes (self, cancel))
    return NULL;

  self->footholds = g_new (LwFoothold, LW_N_FEET * self->n_shapes);
  for (LwFoot foot = 0; foot < LW_N_FEET && self->n_shapes > 0; foot++)
    {
      if (lw_cancel_requested (cancel))
        return NULL;
      list_stances (self, foot);
    }
  return g_steal_pointer (&self);
}

/* Returns a reference to the rig's table: the one remembered, else `fresh`, which may be NULL. */
static LwShapes *
consult_memo (const LwRig *rig, LwShapes *fresh)
{
  g_autoptr (LwShapes) forgotten = NULL;
  LwShapes *table = NULL;
  guint at = N_REMEMBERED - 1;

  lw_lock_acquire (&memo.lock);
  for (guint i = 0; i < N_REMEMBERED && table == NULL; i++)
    if (memo.tables[i] != NULL && lw_rig_same_body (&memo.tables[i]->rig, rig))
      {
        table = memo.tables[i];
        at = i;
      }
  if (table == NULL && fresh != NULL)
    {
      forgotten = memo.tables[at];
      table = fresh;
      g_atomic_int_inc (&table->references);
    }
  if (table != NULL)
    {
      memmove (memo.tables + 1, memo.tables, at * sizeof *memo.tables);
      memo.tables[0] = table;
      g_atomic_int_inc (&table->references);
    }
  lw_lock_release (&memo.lock);
  return table;
}

LwShapes *
lw_shapes_obtain (const LwRig *rig, const LwCancel *cancel)
{
  LwShapes *known = consult_memo (rig, NULL);
  g_autoptr (LwShapes) fresh = NULL;

  if (known != NULL)
    return known;
  /* Made outside the lock, so that a slow rig holds up no other. */
  fresh = make_table (rig, cancel);
  return fresh != NULL ? consult_memo (rig, fresh) : NULL;
}

void
lw_shapes_unref (LwShapes *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;

  g_free (self->shapes);
  g_free (self->footholds);
  g_free (self);
}

guint
lw_shapes_find (const LwShapes *self, const LwPose *pose)
{
  const LwShape *found;
  LwPose shape;

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    shape.feet[foot] = subtract (pose->feet[foot], pose->feet[LW_FOOT_FRONT_LEFT]);
  found = bsearch (&shape, self->shapes, self->n_shapes, sizeof *found, compare_shapes);

  g_return_val_if_fail (found != NULL, 0);
  return found - self->shapes;
}
