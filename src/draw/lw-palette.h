/* lw-palette.h: the colours that all drawings share. No meaning rests on red against green. */
#pragma once

#include <cairo.h>

#include "analysis/lw-overlay.h"

typedef struct
{
  double red, green, blue, alpha;
} LwColour;

/* Initialisers, from 0xRRGGBB. */
#define LW_RGBA(hex, opacity)                                                                      \
  {                                                                                                \
    ((hex) >> 16 & 0xff) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) &0xff) / 255.0, (opacity)    \
  }
#define LW_RGB(hex) LW_RGBA (hex, 1)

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

#define LW_N_SHADES 10
#define LW_NO_SHADE G_MININT

/* A piece's share, in whole steps of 1 / LW_N_SHADES so that equal ones can be stamped, or
 * LW_NO_SHADE if it is not known. Only a value of exactly 0 gives 0. */
int lw_palette_get_shade (const LwOverlayMap *map, guint piece);

/* `from` at a share of 0, `to` at 1. */
LwColour lw_colour_mix (LwColour from, LwColour to, double share);
/* Toward white for an amount up to 1, toward black for one down to -1. */
LwColour lw_colour_shade (LwColour colour, double amount);
/* As the eye sees it, from 0 to 1. */
double lw_colour_get_brightness (LwColour colour);
/* Near black or white, whichever reads on `behind`. */
LwColour lw_colour_get_legible (LwColour behind);

/* Makes the colour cairo's source, with its alpha multiplied by `opacity`. */
void lw_colour_set_source (cairo_t *cr, LwColour colour, double opacity);
/* Fills cairo's path with it, and clears the path. */
void lw_colour_fill (cairo_t *cr, LwColour colour, double opacity);
