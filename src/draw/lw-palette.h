/* lw-palette.h: the colours that all drawings share. No meaning rests on red against green. */
#pragma once

#include <cairo.h>

#include "analysis/lw-overlay.h"

typedef struct
{
  double red, green, blue, alpha;
} LwColour;

typedef struct
{
  gboolean dark, high_contrast;
  LwColour background; /* of the canvas */
  LwColour ink;        /* text and strong lines */
  LwColour faint;      /* guides and axes */
  LwColour accent;     /* selection, ghosts, the current level */
  LwColour good, warning, error;
} LwPalette;

const LwPalette *lw_palette_get (gboolean dark, gboolean high_contrast);

/* The colour of an overlay's value, as a share of its extent: 0 to 1, or -1 to 1 if signed. */
LwColour lw_palette_get_overlay (const LwPalette *self, LwOverlayScale scale, double share);

/* Makes the colour cairo's source, with its alpha multiplied by `opacity`. */
void lw_colour_set_source (cairo_t *cr, LwColour colour, double opacity);
