#include "analysis/lw-overlay.h"

#include <math.h>

LwOverlayMap *
lw_overlay_map_new (LwOverlayScale scale, guint n_pieces)
{
  LwOverlayMap *self = g_new0 (LwOverlayMap, 1);

  self->scale = scale;
  self->n_pieces = n_pieces;
  self->values = g_new (float, n_pieces);
  self->notes = g_new0 (char *, n_pieces);
  self->detours = g_new0 (guint, n_pieces);
  self->extent = 1;
  for (guint i = 0; i < n_pieces; i++)
    self->values[i] = NAN;
  return self;
}

LwOverlayMap *
lw_overlay_map_copy (const LwOverlayMap *self)
{
  LwOverlayMap *copy = lw_overlay_map_new (self->scale, self->n_pieces);

  for (guint i = 0; i < self->n_pieces; i++)
    {
      copy->values[i] = self->values[i];
      copy->detours[i] = self->detours[i];
      copy->notes[i] = g_strdup (self->notes[i]);
    }
  copy->extent = self->extent;
  copy->example = self->example != NULL ? lw_path_ref (self->example) : NULL;
  return copy;
}

void
lw_overlay_map_free (LwOverlayMap *self)
{
  for (guint i = 0; i < self->n_pieces; i++)
    g_free (self->notes[i]);
  g_free (self->notes);
  g_free (self->values);
  g_free (self->detours);
  g_clear_pointer (&self->example, lw_path_unref);
  g_free (self);
}
