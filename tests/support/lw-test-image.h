/* lw-test-image.h: an image for tests to paint on and look at. */
#pragma once

#include "draw/lw-painter.h"

typedef struct
{
  cairo_surface_t *surface;
  cairo_t *cr;
  int width, height;
} LwTestImage;

/* Transparent. */
LwTestImage *lw_test_image_new (int width, int height);
/* The scene at `pixels` to a unit, with `border` pixels around its extent. The matrix stays set. */
LwTestImage *lw_test_image_new_for_scene (const LwScene *scene, double pixels, int border);
/* Asserts that nothing went wrong in cairo. */
void lw_test_image_free (LwTestImage *self);

/* Premultiplied, at a point in user space. */
LwColour lw_test_image_get_colour (const LwTestImage *self, double x, double y);
/* The pixels that differ clearly between two images of one size. */
guint lw_test_image_count_changes (const LwTestImage *a, const LwTestImage *b);
/* The pixels with any paint that lie within `border` of an edge; G_MAXINT16 counts them all. */
guint lw_test_image_count_painted (const LwTestImage *self, int border);
/* The largest difference in any channel. */
double lw_test_colour_distance (LwColour a, LwColour b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTestImage, lw_test_image_free)
