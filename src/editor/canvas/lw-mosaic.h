/* lw-mosaic.h: a picture cut into patches. GTK repaints only the render nodes that differ from the
 * last frame's, so a picture that keeps the nodes of its unchanged patches costs a frame no more
 * than what changed. */
#pragma once

#include <gtk/gtk.h>

typedef struct _LwMosaic LwMosaic;

/* Any thread. Copies the pixels of an opaque image surface, but shares the patches that `before`,
 * which may be NULL, has the same. NULL if there is no memory for it. */
LwMosaic *lw_mosaic_new (cairo_surface_t *picture, int scale_factor, const LwMosaic *before);
LwMosaic *lw_mosaic_ref (LwMosaic *self);
void lw_mosaic_unref (LwMosaic *self);

/* Main thread. Draws at the origin, in the widget's pixels. */
void lw_mosaic_snapshot (LwMosaic *self, GtkSnapshot *snapshot, GtkWidget *widget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwMosaic, lw_mosaic_unref)
