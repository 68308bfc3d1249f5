/* lw-outline.c */
#include "draw/lw-outline.h"

#include "draw/lw-shape.h"

void
lw_outline_trace (cairo_t *cr, const gint8 *outline, double x, double y, double size)
{
  static const guint8 n_numbers[] = {
    [LW_OUTLINE_MOVE] = 2, [LW_OUTLINE_LINE] = 2, [LW_OUTLINE_CURVE] = 6, [LW_OUTLINE_CIRCLE] = 3
  };
  double k = size / 100;

  for (const gint8 *p = outline; *p != LW_OUTLINE_END; p += 1 + n_numbers[(guint8) *p])
    switch (*p)
      {
      case LW_OUTLINE_MOVE:
        cairo_move_to (cr, x + k * p[1], y + k * p[2]);
        break;
      case LW_OUTLINE_LINE:
        cairo_line_to (cr, x + k * p[1], y + k * p[2]);
        break;
      case LW_OUTLINE_CURVE:
        cairo_curve_to (cr, x + k * p[1], y + k * p[2], x + k * p[3], y + k * p[4], x + k * p[5],
                        y + k * p[6]);
        break;
      case LW_OUTLINE_CIRCLE:
        lw_shape_circle (cr, x + k * p[1], y + k * p[2], k * p[3]);
        break;
      default:
        cairo_close_path (cr);
        break;
      }
}
