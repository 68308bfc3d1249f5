#include "document/lw-doorbell.h"

#include "core/lw-lock.h"

#define NEVER (-1)

struct _LwDoorbell
{
  GSource source;
  void (*answer) (gpointer data);
  gpointer data;
  LwLock lock;
  gint64 due;
};

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  LwDoorbell *self = (LwDoorbell *) source;

  lw_lock_acquire (&self->lock);
  self->due = NEVER;
  g_source_set_ready_time (source, NEVER);
  lw_lock_release (&self->lock);
  self->answer (self->data);
  return G_SOURCE_CONTINUE;
}

static void
finalize (GSource *source)
{
  lw_lock_clear (&((LwDoorbell *) source)->lock);
}

LwDoorbell *
lw_doorbell_new (void (*answer) (gpointer data), gpointer data)
{
  static const GSourceFuncs funcs = { .dispatch = dispatch, .finalize = finalize };
  LwDoorbell *self = (LwDoorbell *) g_source_new ((GSourceFuncs *) &funcs, sizeof (LwDoorbell));

  self->answer = answer;
  self->data = data;
  self->due = NEVER;
  lw_lock_init (&self->lock);
  g_source_set_static_name (&self->source, "lw-doorbell");
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
lw_doorbell_free (LwDoorbell *self)
{
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
lw_doorbell_ring (LwDoorbell *self, gint64 delay)
{
  gint64 due = g_get_monotonic_time () + delay;

  lw_lock_acquire (&self->lock);
  if (self->due == NEVER || due < self->due)
    {
      self->due = due;
      g_source_set_ready_time (&self->source, due);
    }
  lw_lock_release (&self->lock);
}
