#include "editor/canvas/lw-viewport.h"

#include <math.h>

#define MIN_ZOOM 0.04
#define MAX_ZOOM 8.0
/* A small level is not blown up further, so that there is room to draw around it. */
#define MAX_FIT_ZOOM 1.25
/* Left clear on each side, in pixels. */
#define MARGIN 28

double
lw_viewport_get_zoom (const LwViewport *self)
{
  return self->scale / self->painter->unit_pixels;
}

void
lw_viewport_zoom_at (LwViewport *self, double zoom, double x, double y)
{
  double scale = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM) * self->painter->unit_pixels;

  self->x = round (x - (x - self->x) * scale / self->scale);
  self->y = round (y - (y - self->y) * scale / self->scale);
  self->scale = scale;
}

void
lw_viewport_fit (LwViewport *self, const cairo_rectangle_t *box)
{
  double scale =
      MIN ((self->width - 2 * MARGIN) / box->width, (self->height - 2 * MARGIN) / box->height);
  double unit = self->painter->unit_pixels;

  self->scale = CLAMP (scale / unit, MIN_ZOOM, MAX_FIT_ZOOM) * unit;
  self->x = round (self->width / 2.0 - (box->x + box->width / 2) * self->scale);
  self->y = round (self->height / 2.0 - (box->y + box->height / 2) * self->scale);
}

static double
find_shift (double start, double length, double room)
{
  if (start < 0)
    return round (MARGIN - start);
  if (start + length > room)
    return round (MAX (room - MARGIN - start - length, -start));
  return 0;
}

void
lw_viewport_reveal (LwViewport *self, const cairo_rectangle_t *box)
{
  graphene_rect_t shown = lw_viewport_box_to_widget (self, box);

  self->x += find_shift (shown.origin.x, shown.size.width, self->width);
  self->y += find_shift (shown.origin.y, shown.size.height, self->height);
}

gboolean
lw_viewport_shows (const LwViewport *self, const cairo_rectangle_t *box)
{
  graphene_rect_t shown = lw_viewport_box_to_widget (self, box);

  return graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, self->width, self->height),
                                      &shown);
}

cairo_rectangle_t
lw_viewport_frame_level (const LwViewport *self, const LwLevel *level)
{
  int span = level->kind->grid->span;
  LwBox field = lw_pen_get_field (level);
  cairo_rectangle_t extent = self->painter->get_extent (level);
  cairo_rectangle_t first = self->painter->locate (field.x, field.y, 0);
  cairo_rectangle_t last =
      self->painter->locate (field.x + field.width - span, field.y + field.height - span, 0);
  double left = MIN (extent.x, first.x), top = MIN (extent.y, first.y);

  return (cairo_rectangle_t){ left, top, MAX (extent.x + extent.width, last.x + last.width) - left,
                              MAX (extent.y + extent.height, last.y + last.height) - top };
}

void
lw_viewport_apply (const LwViewport *self, cairo_t *cr)
{
  cairo_translate (cr, self->x, self->y);
  cairo_scale (cr, self->scale, self->scale);
}

graphene_rect_t
lw_viewport_box_to_widget (const LwViewport *self, const cairo_rectangle_t *box)
{
  return GRAPHENE_RECT_INIT (box->x * self->scale + self->x, box->y * self->scale + self->y,
                             box->width * self->scale, box->height * self->scale);
}

graphene_rect_t
lw_viewport_locate (const LwViewport *self, const LwPiece *piece)
{
  cairo_rectangle_t box = self->painter->locate (piece->x, piece->y, piece->z);

  return lw_viewport_box_to_widget (self, &box);
}

LwAim
lw_viewport_get_aim (const LwViewport *self, double x, double y)
{
  cairo_rectangle_t origin = self->painter->locate (0, 0, 0);
  cairo_rectangle_t next = self->painter->locate (1, 1, 0);
  cairo_rectangle_t above = self->painter->locate (0, 0, 1);
  double cell_width = next.x - origin.x, cell_height = next.y - origin.y;
  double half = self->painter->kind->grid->span / 2.0;

  return (LwAim){
    .x = ((x - self->x) / self->scale - origin.x - origin.width / 2) / cell_width + half,
    .y = ((y - self->y) / self->scale - origin.y - origin.height / 2) / cell_height + half,
    .lean_x = (origin.x - above.x) / cell_width,
    .lean_y = (origin.y - above.y) / cell_height,
  };
}

graphene_point_t
lw_viewport_locate_aim (const LwViewport *self, const LwAim *aim)
{
  double half = self->painter->kind->grid->span / 2.0;
  cairo_rectangle_t box = self->painter->locate (aim->x - half, aim->y - half, 0);
  graphene_rect_t shown = lw_viewport_box_to_widget (self, &box);
  graphene_point_t middle;

  graphene_rect_get_center (&shown, &middle);
  return middle;
}
