/* lw-digits.c */
#include "draw/lw-digits.h"

#include "draw/lw-outline.h"
#include "draw/lw-shape.h"

/* As shares of a digit's height. */
#define ADVANCE 0.8
#define PEN 0.2

/* clang-format off */
static const gint8 *const digits[] = {
  LW_OUTLINE (LW_MOVE (0, -42), LW_CURVE (33, -42, 33, 42, 0, 42),
              LW_CURVE (-33, 42, -33, -42, 0, -42), LW_CLOSE),
  LW_OUTLINE (LW_MOVE (-17, -25), LW_LINE (6, -42), LW_LINE (6, 42)),
  LW_OUTLINE (LW_MOVE (-22, -27), LW_CURVE (-12, -52, 36, -45, 19, -10),
              LW_CURVE (12, 4, -8, 22, -23, 42), LW_LINE (24, 42)),
  LW_OUTLINE (LW_MOVE (-21, -33), LW_CURVE (8, -58, 46, -12, -4, -3),
              LW_CURVE (48, 0, 18, 62, -23, 34)),
  LW_OUTLINE (LW_MOVE (13, 42), LW_LINE (13, -42), LW_LINE (-26, 19), LW_LINE (26, 19)),
  LW_OUTLINE (LW_MOVE (20, -42), LW_LINE (-16, -42), LW_LINE (-20, -5),
              LW_CURVE (42, -28, 34, 66, -23, 35)),
  LW_OUTLINE (LW_MOVE (13, -42), LW_CURVE (-10, -36, -24, -10, -24, 17), LW_CIRCLE (0, 18, 24)),
  LW_OUTLINE (LW_MOVE (-23, -42), LW_LINE (24, -42), LW_LINE (-8, 42)),
  LW_OUTLINE (LW_CIRCLE (0, -23, 19), LW_CIRCLE (0, 19, 23)),
  LW_OUTLINE (LW_MOVE (-13, 42), LW_CURVE (10, 36, 24, 10, 24, -17), LW_CIRCLE (0, -18, 24)),
};
/* clang-format on */

double
lw_digits_measure (guint number, double height)
{
  guint count = 1;

  for (; number >= 10; number /= 10)
    count++;
  return count * ADVANCE * height;
}

void
lw_digits_paint (cairo_t *cr, guint number, double x, double y, double height)
{
  x += (lw_digits_measure (number, height) - ADVANCE * height) / 2;
  do
    {
      lw_outline_trace (cr, digits[number % 10], x, y, height);
      x -= ADVANCE * height;
      number /= 10;
    }
  while (number > 0);

  cairo_save (cr);
  cairo_set_line_width (cr, PEN * height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
lw_digits_paint_pill (cairo_t *cr, guint number, double x, double y, double height, LwColour colour)
{
  double digit = 0.56 * height, rim = 0.07 * height;
  double width = MAX (height, lw_digits_measure (number, digit) + 0.32 * height);
  LwColour legible = lw_colour_get_legible (colour);

  lw_shape_rounded_rectangle (cr, x - width / 2 - rim, y - height / 2 - rim, width + 2 * rim,
                              height + 2 * rim, height);
  lw_colour_set_source (cr, legible, 0.9);
  cairo_fill (cr);
  lw_shape_rounded_rectangle (cr, x - width / 2, y - height / 2, width, height, height);
  lw_colour_set_source (cr, colour, 1);
  cairo_fill (cr);
  lw_colour_set_source (cr, legible, 1);
  lw_digits_paint (cr, number, x, y, digit);
}
