#include "analysis/lw-path.h"

gpointer
lw_path_alloc (gsize size, LwPathStatus status, void (*clear) (LwPath *self))
{
  g_return_val_if_fail (size >= sizeof (LwPath), NULL);

  LwPath *self = g_malloc0 (size);

  self->status = status;
  self->references = 1;
  self->clear = clear;
  return self;
}

LwPath *
lw_path_ref (const LwPath *self)
{
  LwPath *shared = (LwPath *) self;

  g_atomic_int_inc (&shared->references);
  return shared;
}

void
lw_path_unref (LwPath *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;

  if (self->clear != NULL)
    self->clear (self);
  g_free (self);
}

const char *
lw_path_status_get_keyword (LwPathStatus status)
{
  static const char *const keywords[] = {
    [LW_PATH_SOLVED] = "solved", [LW_PATH_IMPOSSIBLE] = "impossible", [LW_PATH_UNKNOWN] = "unknown",
    [LW_PATH_DRAFT] = "draft",   [LW_PATH_PLAYED] = "played",
  };

  return keywords[status];
}
