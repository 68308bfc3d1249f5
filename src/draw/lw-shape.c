/* lw-shape.c */
#include "draw/lw-shape.h"

#include <math.h>

void
lw_shape_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                            double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  if (radius <= 0)
    {
      cairo_rectangle (cr, x, y, width, height);
      return;
    }

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
lw_shape_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
lw_shape_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y, double angle)
{
  cairo_matrix_t matrix;

  if (radius_x <= 0 || radius_y <= 0)
    return;

  cairo_get_matrix (cr, &matrix);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, radius_x, radius_y);
  lw_shape_circle (cr, 0, 0, 1);
  cairo_set_matrix (cr, &matrix);
}

void
lw_shape_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
lw_shape_star (cairo_t *cr, double x, double y, guint n_points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < 2 * n_points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = G_PI * i / n_points;

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
lw_shape_padlock (cairo_t *cr, double x, double y, double size)
{
  double bend = y - 0.2 * size, top = y - 0.08 * size;

  lw_shape_rounded_rectangle (cr, x - 0.42 * size, top, 0.84 * size, 0.58 * size, 0.1 * size);
  cairo_move_to (cr, x - 0.3 * size, top);
  cairo_arc (cr, x, bend, 0.3 * size, G_PI, 2 * G_PI);
  cairo_line_to (cr, x + 0.3 * size, top);
  cairo_line_to (cr, x + 0.16 * size, top);
  cairo_arc_negative (cr, x, bend, 0.16 * size, 2 * G_PI, G_PI);
  cairo_line_to (cr, x - 0.16 * size, top);
  cairo_close_path (cr);
}

void
lw_shape_hairline (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_matrix_t matrix;

  cairo_user_to_device (cr, &x1, &y1);
  cairo_user_to_device (cr, &x2, &y2);
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, round (MIN (x1, x2)), round (MIN (y1, y2)), MAX (1, round (fabs (x2 - x1))),
                   MAX (1, round (fabs (y2 - y1))));
  cairo_fill (cr);
  cairo_set_matrix (cr, &matrix);
}

double
lw_shape_get_pixels (cairo_t *cr)
{
  double x = 1, y = 0, density_x, density_y;

  cairo_surface_get_device_scale (cairo_get_group_target (cr), &density_x, &density_y);
  cairo_user_to_device_distance (cr, &x, &y);
  return hypot (x * density_x, y * density_y);
}

cairo_rectangle_t
lw_shape_get_clip (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}
