/* lw-outline.h: small drawings kept as data. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* An outline is an array of gint8, in hundredths of a unit, built from these. */
enum
{
  LW_OUTLINE_END,
  LW_OUTLINE_MOVE,
  LW_OUTLINE_LINE,
  LW_OUTLINE_CURVE,
  LW_OUTLINE_CLOSE,
  LW_OUTLINE_CIRCLE,
};

#define LW_MOVE(x, y) LW_OUTLINE_MOVE, x, y
#define LW_LINE(x, y) LW_OUTLINE_LINE, x, y
#define LW_CURVE(x1, y1, x2, y2, x, y) LW_OUTLINE_CURVE, x1, y1, x2, y2, x, y
#define LW_CLOSE LW_OUTLINE_CLOSE
#define LW_CIRCLE(x, y, radius) LW_OUTLINE_CIRCLE, x, y, radius
#define LW_OUTLINE(...) ((const gint8[]){ __VA_ARGS__, LW_OUTLINE_END })

/* Adds it to cairo's path, with its origin at (x, y) and a unit `size` long. */
void lw_outline_trace (cairo_t *cr, const gint8 *outline, double x, double y, double size);
