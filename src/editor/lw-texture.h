/* lw-texture.h: cairo drawings as textures. Painting on an image is several times quicker than on
 * the recording surface that a snapshot offers. */
#pragma once

#include <gtk/gtk.h>

/* A transparent image of that size, at the widget's scale. */
cairo_t *lw_texture_begin (GtkWidget *widget, int width, int height);
/* Destroys `cr`. */
GdkTexture *lw_texture_end (cairo_t *cr);
/* Lays the texture over the whole widget. */
void lw_texture_append (GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot);
