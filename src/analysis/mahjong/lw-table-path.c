#include "analysis/mahjong/lw-table-path.h"

static void
clear_path (LwPath *path)
{
  LwTablePath *self = (LwTablePath *) path;

  g_free (self->faces);
  g_free (self->order);
}

LwTablePath *
lw_table_path_new (LwPathStatus status, guint n_tiles)
{
  LwTablePath *self = lw_path_alloc (sizeof *self, status, clear_path);

  self->n_tiles = n_tiles;
  self->faces = g_new0 (guint16, n_tiles);
  self->order = g_new0 (guint16, n_tiles);
  return self;
}

void
lw_table_path_unref (LwTablePath *self)
{
  lw_path_unref (&self->base);
}
