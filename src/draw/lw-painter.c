/* lw-painter.c */
#include "draw/lw-painter.h"

void
lw_painter_paint_fitted (cairo_t *cr, const LwScene *scene, double width, double height)
{
  const LwPainter *painter = lw_painters_find (scene->level->kind);
  g_return_if_fail (painter != NULL);

  /* A matrix that cannot be inverted would spoil the caller's context for good. */
  if (width <= 0 || height <= 0)
    return;

  cairo_rectangle_t extent = painter->get_extent (scene->level);
  double scale = MIN (width / extent.width, height / extent.height);

  cairo_save (cr);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -extent.x - extent.width / 2, -extent.y - extent.height / 2);
  painter->paint (cr, scene);
  cairo_restore (cr);
}
