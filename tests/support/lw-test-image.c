/* lw-test-image.c */
#include "support/lw-test-image.h"

#include <math.h>

#define CLEAR_CHANGE 0.08

LwTestImage *
lw_test_image_new (int width, int height)
{
  LwTestImage *self = g_new (LwTestImage, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  *self = (LwTestImage){ surface, cairo_create (surface), width, height };
  return self;
}

LwTestImage *
lw_test_image_new_for_scene (const LwScene *scene, double pixels, int border)
{
  const LwPainter *painter = lw_painters_find (scene->level->kind);
  cairo_rectangle_t extent = painter->get_extent (scene->level);
  LwTestImage *self = lw_test_image_new ((int) ceil (extent.width * pixels) + 2 * border,
                                         (int) ceil (extent.height * pixels) + 2 * border);

  cairo_translate (self->cr, border, border);
  cairo_scale (self->cr, pixels, pixels);
  cairo_translate (self->cr, -extent.x, -extent.y);
  painter->paint (self->cr, scene);
  return self;
}

void
lw_test_image_free (LwTestImage *self)
{
  g_assert_cmpstr (cairo_status_to_string (cairo_status (self->cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_destroy (self->cr);
  cairo_surface_destroy (self->surface);
  g_free (self);
}

/* Rows of 32-bit pixels have no padding. */
static const guint32 *
get_pixels (const LwTestImage *self)
{
  cairo_surface_flush (self->surface);
  return (gconstpointer) cairo_image_surface_get_data (self->surface);
}

static LwColour
unpack (guint32 pixel)
{
  return (LwColour) LW_RGBA (pixel, (pixel >> 24) / 255.0);
}

LwColour
lw_test_image_get_colour (const LwTestImage *self, double x, double y)
{
  cairo_user_to_device (self->cr, &x, &y);
  g_assert_true (x >= 0 && x < self->width && y >= 0 && y < self->height);
  return unpack (get_pixels (self)[(int) y * self->width + (int) x]);
}

double
lw_test_colour_distance (LwColour a, LwColour b)
{
  return fmax (fmax (fabs (a.red - b.red), fabs (a.green - b.green)),
               fmax (fabs (a.blue - b.blue), fabs (a.alpha - b.alpha)));
}

guint
lw_test_image_count_changes (const LwTestImage *a, const LwTestImage *b)
{
  const guint32 *first = get_pixels (a), *second = get_pixels (b);
  guint count = 0;

  g_assert_true (a->width == b->width && a->height == b->height);
  for (int i = 0; i < a->width * a->height; i++)
    count += first[i] != second[i] &&
             lw_test_colour_distance (unpack (first[i]), unpack (second[i])) > CLEAR_CHANGE;
  return count;
}

guint
lw_test_image_count_painted (const LwTestImage *self, int border)
{
  const guint32 *pixels = get_pixels (self);
  guint count = 0;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (MIN (x, y) < border || MIN (self->width - x, self->height - y) <= border)
        count += pixels[y * self->width + x] != 0;
  return count;
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* Fontconfig keeps its patterns for the life of the process behind offsets, not pointers, so
 * LeakSanitizer takes them for lost as soon as any text is drawn. */
const char *
__lsan_default_suppressions (void)
{
  return "leak:libfontconfig\n";
}
#endif
