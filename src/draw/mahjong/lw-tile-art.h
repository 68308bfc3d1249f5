/* lw-tile-art.h: one tile, drawn with the top left corner of its top at the origin. It is seen from
 * the lower right, so its sides and shadow fall that way and each layer rises to the upper left. */
#pragma once

#include "draw/lw-sign.h"

/* In picture units; a cell is one unit wide. */
#define LW_TILE_CELL_HEIGHT 1.28
#define LW_TILE_WIDTH 2.0
#define LW_TILE_HEIGHT (2 * LW_TILE_CELL_HEIGHT)
#define LW_TILE_RISE_X 0.22
#define LW_TILE_RISE_Y 0.28
#define LW_TILE_SHADOW 0.36 /* past the foot of a side */

typedef struct
{
  const LwPalette *palette;
  double width, height;  /* of the top, to the middle of its edge line */
  double rise_x, rise_y; /* the sides */
  double line;           /* the edge line, which lies just inside the origin */
} LwTileArt;

/* With `snapped`, every edge lies on whole pixels and the top is rounded up, so that a neighbour
 * always covers the edge that they share and no seam is thicker than another. */
LwTileArt lw_tile_art_new (const LwPalette *palette, double pixels, gboolean snapped);

/* A layer's colours. */
LwColour lw_tile_art_get_top (const LwPalette *palette, int z);
LwColour lw_tile_art_get_side (const LwPalette *palette, int z);

/* Adds the top's outline to cairo's path. */
void lw_tile_art_trace_top (cairo_t *cr, const LwTileArt *self, double x, double y, double inset);
void lw_tile_art_paint_body (cairo_t *cr, const LwTileArt *self, LwColour top, LwColour side);
/* Colours the top for LwMark bits, of which one must be in LW_MARKS_COLOURED. */
void lw_tile_art_paint_marks (cairo_t *cr, const LwTileArt *self, guint marks);
/* The signs of the marks and the lock, which go over the face. */
void lw_tile_art_paint_signs (cairo_t *cr, const LwTileArt *self, guint marks, gboolean locked);
void lw_tile_art_paint_ghost (cairo_t *cr, const LwTileArt *self, LwGhost ghost);
