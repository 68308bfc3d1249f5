#include "editor/canvas/lw-feed.h"

#include "document/lw-task.h"

struct _LwFeed
{
  const LwTaskClass *klass;
  const LwOverlay *overlay;
  LwFeedFunc arrived;
  gpointer owner;

  guint64 seed, hash;
  LwTask *task;
  gboolean finished;
  gpointer result;
};

typedef struct
{
  LwStudy *study;
  const LwOverlay *overlay;
} Input;

static void
free_input (gpointer data)
{
  lw_study_unref (((Input *) data)->study);
  g_free (data);
}

static gpointer
solve (gpointer data, const LwWork *work)
{
  const LwStudy *study = ((const Input *) data)->study;

  if (study->status == LW_STATUS_DRAFT || study->analyser->solve == NULL)
    return lw_path_alloc (sizeof (LwPath), LW_PATH_DRAFT, NULL);
  return study->analyser->solve (study, work);
}

static gpointer
compute_overlay (gpointer data, const LwWork *work)
{
  const Input *input = data;

  return input->overlay->compute (input->study, work);
}

static void
on_result (gpointer result, gpointer owner)
{
  LwFeed *self = owner;

  g_clear_pointer (&self->result, self->klass->free_result);
  self->result = result;
  self->arrived (self->owner);
}

static void
on_done (gpointer result, gpointer owner)
{
  LwFeed *self = owner;

  g_clear_pointer (&self->task, lw_task_drop);
  self->finished = TRUE;
  on_result (result, owner);
}

static LwFeed *
make_feed (const LwTaskClass *klass, const LwOverlay *overlay, LwFeedFunc arrived, gpointer owner)
{
  LwFeed *self = g_new (LwFeed, 1);

  *self = (LwFeed){ klass, overlay, arrived, owner, .seed = LW_DOCUMENT_SEED };
  return self;
}

LwFeed *
lw_feed_new_path (LwFeedFunc arrived, gpointer owner)
{
  static const LwTaskClass klass = { .run = solve,
                                     .free_input = free_input,
                                     .free_result = (GDestroyNotify) lw_path_unref,
                                     .done = on_done };

  return make_feed (&klass, NULL, arrived, owner);
}

LwFeed *
lw_feed_new_overlay (const LwOverlay *overlay, LwFeedFunc arrived, gpointer owner)
{
  static const LwTaskClass klass = { .run = compute_overlay,
                                     .free_input = free_input,
                                     .free_result = (GDestroyNotify) lw_overlay_map_free,
                                     .done = on_done,
                                     .partial = on_result };

  return make_feed (&klass, overlay, arrived, owner);
}

void
lw_feed_free (LwFeed *self)
{
  lw_feed_reset (self);
  g_free (self);
}

void
lw_feed_update (LwFeed *self, LwDocument *document)
{
  guint64 hash = lw_level_hash (lw_document_get_level (document));
  const LwStudy *study = lw_document_get_study (document);

  if (hash != self->hash)
    lw_feed_reset (self);
  self->hash = hash;
  if (study != NULL && self->task == NULL && !self->finished)
    {
      Input *input = g_new (Input, 1);

      *input = (Input){ lw_study_ref (study), self->overlay };
      self->task = lw_task_start (self->klass, input, self->seed, self);
    }
}

void
lw_feed_reset (LwFeed *self)
{
  g_clear_pointer (&self->task, lw_task_drop);
  g_clear_pointer (&self->result, self->klass->free_result);
  self->finished = FALSE;
}

void
lw_feed_reseed (LwFeed *self)
{
  lw_feed_reset (self);
  self->seed++;
}

gconstpointer
lw_feed_get_result (const LwFeed *self)
{
  return self->result;
}

gboolean
lw_feed_is_busy (const LwFeed *self)
{
  return !self->finished;
}
