/* lw-tile-art.c */
#include "draw/mahjong/lw-tile-art.h"

#include <math.h>

#include "draw/lw-shape.h"

#define CORNER 0.2
#define LINE 0.04
#define MARK_LINE 0.14
#define SIGN_RADIUS 0.32
#define N_SHADOW_STEPS 3

/* From the table upward, and then round again: a top and its sides. */
static const LwColour tints[][2] = {
  { LW_RGB (0xf6efdc), LW_RGB (0xbfa572) }, { LW_RGB (0xdcefd6), LW_RGB (0x68a878) },
  { LW_RGB (0xcfebf0), LW_RGB (0x4b9db4) }, { LW_RGB (0xdcdcf9), LW_RGB (0x7a7ccb) },
  { LW_RGB (0xf7d9ea), LW_RGB (0xc46c9c) }, { LW_RGB (0xfddcc4), LW_RGB (0xd9824f) },
  { LW_RGB (0xfbf0b4), LW_RGB (0xc9a92f) },
};
static const LwColour black = LW_RGB (0x000000), lock = LW_RGB (0x4a505a);

LwTileArt
lw_tile_art_new (const LwPalette *palette, double pixels, gboolean snapped)
{
  double line = palette->high_contrast ? 1.6 * LINE : LINE;
  LwTileArt self = { palette, LW_TILE_WIDTH, LW_TILE_HEIGHT, LW_TILE_RISE_X, LW_TILE_RISE_Y, line };

  if (snapped)
    {
      self.width = ceil (self.width * pixels - 1e-6) / pixels;
      self.height = ceil (self.height * pixels - 1e-6) / pixels;
      self.rise_x = round (self.rise_x * pixels) / pixels;
      self.rise_y = round (self.rise_y * pixels) / pixels;
      self.line = MAX (1, round (line * pixels)) / pixels;
    }
  return self;
}

static const LwColour *
get_tint (int z)
{
  return tints[(guint) ABS (z) % G_N_ELEMENTS (tints)];
}

LwColour
lw_tile_art_get_top (const LwPalette *palette, int z)
{
  /* Full brightness would glare on a dark canvas. */
  return lw_colour_shade (get_tint (z)[0], palette->dark && !palette->high_contrast ? -0.06 : 0);
}

LwColour
lw_tile_art_get_side (const LwPalette *palette, int z)
{
  return lw_colour_shade (get_tint (z)[1], palette->dark ? -0.1 : 0);
}

void
lw_tile_art_trace_top (cairo_t *cr, const LwTileArt *self, double x, double y, double inset)
{
  lw_shape_rounded_rectangle (cr, x + inset, y + inset, self->width + self->line - 2 * inset,
                              self->height + self->line - 2 * inset,
                              MAX (CORNER - inset, CORNER / 2));
}

/* All that the top covers as it slides by (dx, dy), both positive. */
static void
trace_sweep (cairo_t *cr, const LwTileArt *self, double dx, double dy, double inset)
{
  double left = CORNER, right = self->width + self->line - CORNER;
  double top = CORNER, bottom = self->height + self->line - CORNER;
  double radius = MAX (CORNER - inset, 0), slant = atan2 (dy, dx);

  cairo_new_sub_path (cr);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, right, top, radius, -G_PI_2, slant - G_PI_2);
  cairo_arc (cr, right + dx, top + dy, radius, slant - G_PI_2, 0);
  cairo_arc (cr, right + dx, bottom + dy, radius, 0, G_PI_2);
  cairo_arc (cr, left + dx, bottom + dy, radius, G_PI_2, slant + G_PI_2);
  cairo_arc (cr, left, bottom, radius, slant + G_PI_2, G_PI);
  cairo_close_path (cr);
}

static void
paint_shadow (cairo_t *cr, const LwTileArt *self)
{
  for (int step = 1; step <= N_SHADOW_STEPS; step++)
    {
      double reach = LW_TILE_SHADOW * step / N_SHADOW_STEPS - LINE;

      lw_shape_rounded_rectangle (cr, self->rise_x + reach / 2, self->rise_y + reach / 2,
                                  self->width + reach / 2, self->height + reach / 2,
                                  CORNER + reach);
      lw_colour_fill (cr, black, 0.13 - 0.03 * step);
    }
}

/* The right side is turned from the light. */
static void
shade_right_side (cairo_t *cr, const LwTileArt *self)
{
  double right = self->width, bottom = self->height - CORNER / 4;

  cairo_move_to (cr, right - CORNER / 4, CORNER / 2);
  cairo_line_to (cr, right + self->rise_x, CORNER / 2 + self->rise_y);
  cairo_line_to (cr, right + self->rise_x, bottom + self->rise_y - CORNER / 4);
  cairo_line_to (cr, right + self->rise_x - CORNER / 4, bottom + self->rise_y);
  cairo_line_to (cr, right - CORNER / 4, bottom);
  lw_colour_fill (cr, black, 0.13);
}

void
lw_tile_art_paint_body (cairo_t *cr, const LwTileArt *self, LwColour top, LwColour side)
{
  LwColour edge = self->palette->high_contrast ? black : lw_colour_shade (side, -0.38);

  paint_shadow (cr, self);
  trace_sweep (cr, self, self->rise_x, self->rise_y, 0);
  lw_colour_fill (cr, edge, 1);
  trace_sweep (cr, self, self->rise_x, self->rise_y, self->line);
  lw_colour_fill (cr, side, 1);
  trace_sweep (cr, self, 0.4 * self->rise_x, 0.4 * self->rise_y, self->line);
  lw_colour_fill (cr, lw_colour_mix (top, side, 0.45), 1);
  shade_right_side (cr, self);

  if (self->palette->high_contrast)
    {
      lw_tile_art_trace_top (cr, self, 0, 0, 0);
      lw_colour_fill (cr, edge, 1);
    }

  /* A bevel that catches the light on the upper left. */
  lw_tile_art_trace_top (cr, self, 0, 0, self->line);
  lw_colour_fill (cr, lw_colour_shade (top, 0.6), 1);
  lw_tile_art_trace_top (cr, self, self->line / 2, self->line / 2, 1.5 * self->line);
  lw_colour_fill (cr, top, 1);
}

void
lw_tile_art_paint_marks (cairo_t *cr, const LwTileArt *self, guint marks)
{
  LwLook look = lw_look_for_marks (self->palette, marks);

  lw_tile_art_trace_top (cr, self, 0, 0, self->line + MARK_LINE / 2);
  lw_colour_set_source (cr, look.colour, marks & LW_MARK_LIT ? 0.42 : 0.3);
  cairo_fill_preserve (cr);
  lw_look_stroke (cr, &look, MARK_LINE);
}

void
lw_tile_art_paint_signs (cairo_t *cr, const LwTileArt *self, guint marks, gboolean locked)
{
  double margin = SIGN_RADIUS + 0.12;

  if (marks & LW_MARKS_COLOURED)
    {
      LwLook look = lw_look_for_marks (self->palette, marks & ~LW_MARK_SELECTED);

      lw_sign_paint (cr, look.sign, look.colour, self->width - margin, margin, SIGN_RADIUS);
    }
  /* Higher tiles lean over the bottom and the right, and a move's number has the top left. */
  if (locked)
    lw_sign_paint (cr, LW_SIGN_LOCK, lock, margin, 3 * margin - 0.2, SIGN_RADIUS);
}

void
lw_tile_art_paint_ghost (cairo_t *cr, const LwTileArt *self, LwGhost ghost)
{
  LwLook look = lw_look_for_ghost (self->palette, ghost);

  if (ghost == LW_GHOST_CURSOR)
    {
      /* Two tones, to show on tiles and on the bare canvas alike. */
      LwLook halo = { .colour = self->palette->background };

      lw_tile_art_trace_top (cr, self, 0, 0, 0);
      lw_look_stroke (cr, &halo, 2 * MARK_LINE);
      lw_tile_art_trace_top (cr, self, 0, 0, 0);
      lw_look_stroke (cr, &look, MARK_LINE);
      return;
    }

  if (ghost == LW_GHOST_ADD)
    {
      trace_sweep (cr, self, self->rise_x, self->rise_y, 0);
      lw_colour_fill (cr, look.colour, 0.4);
      lw_tile_art_trace_top (cr, self, 0, 0, 0);
      lw_colour_fill (cr, lw_colour_shade (look.colour, 0.8), 0.6);
    }
  else
    {
      lw_tile_art_trace_top (cr, self, 0, 0, 0);
      lw_colour_fill (cr, look.colour, 0.3);
    }
  lw_tile_art_trace_top (cr, self, 0, 0, 0.05);
  lw_look_stroke (cr, &look, 0.1);
  lw_sign_paint (cr, look.sign, look.colour, self->width / 2, self->height / 2, 1.2 * SIGN_RADIUS);
}
