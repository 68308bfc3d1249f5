/* lw-stamps.c */
#include "draw/lw-stamps.h"

#include <math.h>

/* In pixels. Few drawings of this size fit on a screen, so copying them would save nothing. */
#define MAX_SIDE 320

struct _LwStamps
{
  cairo_t *cr;
  LwStampFunc draw;
  gconstpointer data;
  cairo_rectangle_t box;

  GHashTable *images;           /* key to cairo_pattern_t; NULL if not stamping */
  cairo_matrix_t matrix;        /* the caller's */
  double density;               /* pixels to a device unit */
  double scale;                 /* pixels to a user unit */
  cairo_rectangle_int_t pixels; /* the box */
};

static gboolean
can_stamp (const LwStamps *self)
{
  const cairo_matrix_t *m = &self->matrix;

  return cairo_surface_get_type (cairo_get_group_target (self->cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
         m->xy == 0 && m->yx == 0 && m->xx > 0 && m->xx == m->yy &&
         MAX (self->box.width, self->box.height) * self->scale <= MAX_SIDE;
}

LwStamps *
lw_stamps_new (cairo_t *cr, cairo_rectangle_t box, LwStampFunc draw, gconstpointer data)
{
  LwStamps *self = g_new (LwStamps, 1);
  double density_y;

  *self = (LwStamps){ .cr = cr, .draw = draw, .data = data, .box = box };
  cairo_get_matrix (cr, &self->matrix);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &self->density, &density_y);
  self->scale = self->matrix.xx * self->density;
  if (!can_stamp (self))
    return self;

  self->images = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_pattern_destroy);
  self->pixels.x = (int) floor (box.x * self->scale) - 1;
  self->pixels.y = (int) floor (box.y * self->scale) - 1;
  self->pixels.width = (int) ceil (box.width * self->scale) + 3;
  self->pixels.height = (int) ceil (box.height * self->scale) + 3;
  return self;
}

void
lw_stamps_free (LwStamps *self)
{
  g_clear_pointer (&self->images, g_hash_table_unref);
  g_free (self);
}

gboolean
lw_stamps_are_snapped (const LwStamps *self)
{
  return self->images != NULL;
}

static double
to_pixel (const LwStamps *self, double position, double offset)
{
  return floor (position * self->scale + offset * self->density + 0.5);
}

void
lw_stamps_snap (const LwStamps *self, double *x, double *y)
{
  if (self->images == NULL)
    return;

  *x = (to_pixel (self, *x, self->matrix.x0) - self->matrix.x0 * self->density) / self->scale;
  *y = (to_pixel (self, *y, self->matrix.y0) - self->matrix.y0 * self->density) / self->scale;
}

static cairo_pattern_t *
get_image (LwStamps *self, guint key)
{
  cairo_pattern_t *image = g_hash_table_lookup (self->images, GUINT_TO_POINTER (key));

  if (image != NULL)
    return image;

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->pixels.width, self->pixels.height);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -self->pixels.x, -self->pixels.y);
  cairo_scale (cr, self->scale, self->scale);
  self->draw (cr, key, self->data);
  cairo_destroy (cr);

  image = cairo_pattern_create_for_surface (surface);
  cairo_pattern_set_filter (image, CAIRO_FILTER_NEAREST);
  cairo_surface_destroy (surface);
  g_hash_table_insert (self->images, GUINT_TO_POINTER (key), image);
  return image;
}

static void
copy_image (LwStamps *self, guint key, double x, double y, double opacity)
{
  double size = 1 / self->density;
  cairo_matrix_t place = {
    .xx = size,
    .yy = size,
    .x0 = (to_pixel (self, x, self->matrix.x0) + self->pixels.x) * size,
    .y0 = (to_pixel (self, y, self->matrix.y0) + self->pixels.y) * size,
  };

  cairo_set_matrix (self->cr, &place);
  cairo_set_source (self->cr, get_image (self, key));
  cairo_paint_with_alpha (self->cr, opacity);
  cairo_set_matrix (self->cr, &self->matrix);
}

static void
draw_in_place (LwStamps *self, guint key, double x, double y, double opacity)
{
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  if (opacity < 1)
    {
      cairo_rectangle (cr, self->box.x, self->box.y, self->box.width, self->box.height);
      cairo_clip (cr);
      cairo_push_group (cr);
    }
  self->draw (cr, key, self->data);
  if (opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, opacity);
    }
  cairo_restore (cr);
}

void
lw_stamps_paint (LwStamps *self, guint key, double x, double y, double opacity)
{
  if (self->images != NULL)
    copy_image (self, key, x, y, opacity);
  else
    draw_in_place (self, key, x, y, opacity);
}
