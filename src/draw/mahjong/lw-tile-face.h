/* lw-tile-face.h: the pictures on tiles. No two differ by colour alone, and none needs a font. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Faces past these repeat the pictures above a series number. */
#define LW_TILE_N_PICTURES 36

/* Around the origin, within 0.8 of it across and 1.05 down. */
void lw_tile_face_paint (cairo_t *cr, guint face);
