/* lw-cancel.h: a flag that asks running work to stop. Any thread may set or read it. */
#pragma once

#include <glib.h>

typedef struct _LwCancel LwCancel;

/* All zeroes is a flag that is not set. Only `requested` may change once the flag is shared. */
struct _LwCancel
{
  gint requested;
  gint64 deadline;        /* on g_get_monotonic_time (); 0 for none */
  const LwCancel *parent; /* cancelling the parent cancels this too; may be NULL */
};

static inline void
lw_cancel_request (LwCancel *self)
{
  g_atomic_int_set (&self->requested, TRUE);
}

/* NULL is never cancelled. May read the clock, so ask every few microseconds at the most. */
static inline gboolean
lw_cancel_requested (const LwCancel *self)
{
  for (; self != NULL; self = self->parent)
    if (g_atomic_int_get (&self->requested) ||
        (self->deadline != 0 && g_get_monotonic_time () >= self->deadline))
      return TRUE;
  return FALSE;
}
