/* lw-shape.h: outlines and measures that all drawings share. Each shape is added to cairo's path,
 * for the caller to fill or stroke. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The radius shrinks to what fits. */
void lw_shape_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                                 double radius);
void lw_shape_circle (cairo_t *cr, double x, double y, double radius);
/* Turned clockwise by `angle`, in radians. */
void lw_shape_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y,
                       double angle);
void lw_shape_line (cairo_t *cr, double x1, double y1, double x2, double y2);
/* With a point upward. With `inner` equal to `outer` it is a polygon of twice as many corners. */
void lw_shape_star (cairo_t *cr, double x, double y, guint n_points, double outer, double inner);
/* A padlock, `size` high, around (x, y); to be filled. */
void lw_shape_padlock (cairo_t *cr, double x, double y, double size);

/* Unlike the others, this paints: a level or upright line, one device unit thick and sharp. */
void lw_shape_hairline (cairo_t *cr, double x1, double y1, double x2, double y2);

/* How many of the target's pixels one unit of user space spans. */
double lw_shape_get_pixels (cairo_t *cr);
/* The clip's bounds in user space. */
cairo_rectangle_t lw_shape_get_clip (cairo_t *cr);

/* FALSE for the clip of a recording surface that has no edges, which cannot be filled with lines.
 */
static inline gboolean
lw_shape_clip_is_bounded (const cairo_rectangle_t *clip)
{
  return clip->width < G_MAXINT16 && clip->height < G_MAXINT16;
}

static inline gboolean
lw_shape_boxes_meet (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
         b->y < a->y + a->height;
}
