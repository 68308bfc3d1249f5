/* lw-work.h: what a long computation is given: its seed, its threads, a way to be stopped and a way
 * to tell how far it is. Its result may depend on the seed and on nothing else here. */
#pragma once

#include "core/lw-cancel.h"

typedef struct
{
  guint64 seed;
  guint threads;          /* for lw_runner_for (); 0 means one for each core */
  const LwCancel *cancel; /* may be NULL */

  /* Both are optional, and called on whichever thread does the work. */
  void (*progress) (double fraction, gpointer data);
  void (*publish) (gpointer partial, GDestroyNotify destroy, gpointer data);
  gpointer data;
} LwWork;

static inline gboolean
lw_work_cancelled (const LwWork *self)
{
  return lw_cancel_requested (self->cancel);
}

static inline void
lw_work_progress (const LwWork *self, double fraction)
{
  if (self->progress != NULL)
    self->progress (fraction, self->data);
}

/* Gives away an early result, of the same type as the final one. */
static inline void
lw_work_publish (const LwWork *self, gpointer partial, GDestroyNotify destroy)
{
  if (self->publish != NULL)
    self->publish (partial, destroy, self->data);
  else
    destroy (partial);
}

/* For a part of the work: it is cancelled with the whole, and reports nothing itself. */
static inline LwWork
lw_work_part (const LwWork *self, guint64 seed, guint threads)
{
  return (LwWork){ .seed = seed, .threads = threads, .cancel = self->cancel };
}
