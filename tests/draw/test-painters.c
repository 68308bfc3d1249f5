/* test-painters.c: what every painter of a grid owes its callers, and the palette. */
#include <math.h>

#include "draw/lw-shape.h"
#include "support/lw-test-image.h"

#define ALL_PIXELS G_MAXINT16

/* A draft as often as not: pieces overlap, float and stray below zero. */
static LwLevel *
scatter (const LwKind *kind, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  LwLevel *level = lw_level_new (kind, "scatter", "");

  for (guint i = 0; i < seed * 5; i++)
    {
      int x = g_rand_int_range (random, -4, 8), y = g_rand_int_range (random, -3, 6);
      int z = g_rand_int_range (random, 0, MIN (kind->grid->n_layers, 9));

      lw_level_add_piece (level, x, y, z)->locked = i % 4 == 0;
    }
  for (guint i = 0; i < kind->grid->n_markers; i++)
    {
      level->markers[i].placed = seed > 0 && g_rand_int_range (random, 0, 9) > 0;
      level->markers[i].x = g_rand_int_range (random, -4, 8);
      level->markers[i].y = g_rand_int_range (random, -3, 6);
    }
  return level;
}

static LwLevel *
make_pair (const LwKind *kind)
{
  LwLevel *level = lw_level_new (kind, "pair", "");

  lw_level_add_piece (level, 0, 0, 0);
  lw_level_add_piece (level, 4, 2, 0);
  return level;
}

static void
test_paint_stays_in_the_extent (gconstpointer kind)
{
  for (guint32 seed = 0; seed < 16; seed++)
    {
      g_autoptr (LwLevel) level = scatter (kind, seed);
      guint8 marks[80];
      LwScene scene = { .level = level,
                        .palette = lw_palette_get (seed % 2 == 1, seed % 4 > 1),
                        .marks = marks,
                        .blamed_markers = G_MAXUINT };

      for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
        marks[i] = (i * 36) & ~LW_MARK_HIDDEN;
      g_autoptr (LwTestImage) image = lw_test_image_new_for_scene (&scene, 2.5 + 2 * seed, 12);

      g_assert_cmpuint (lw_test_image_count_painted (image, 12), ==, 0);
      g_assert_true (seed == 0 || lw_test_image_count_painted (image, ALL_PIXELS) > 0);
    }
}

static void
test_every_mark_has_its_own_look (gconstpointer kind)
{
  g_autoptr (LwLevel) level = make_pair (kind);
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lw_test_image_free);

  /* Each of the eight bits, then none, then a lock. */
  for (guint bit = 0; bit < 10; bit++)
    {
      guint8 marks[2] = { (1u << bit) & 0xff, 0 };
      LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE), .marks = marks };

      level->pieces[0].locked = bit == 9;
      g_ptr_array_add (images, lw_test_image_new_for_scene (&scene, 40, 0));
      for (guint other = 0; other < bit; other++)
        g_assert_cmpuint (lw_test_image_count_changes (images->pdata[bit], images->pdata[other]), >,
                          40);
    }
}

static void
test_ghosts_differ (gconstpointer kind)
{
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lw_test_image_free);
  LwPiece piece = { .x = 1, .y = 1 };

  for (LwGhost ghost = 0; ghost <= LW_GHOST_CURSOR; ghost++)
    {
      LwTestImage *image = lw_test_image_new (160, 180);

      cairo_scale (image->cr, 40, 40);
      lw_painters_find (kind)->paint_ghost (image->cr, lw_palette_get (TRUE, FALSE), &piece, ghost);
      g_ptr_array_add (images, image);
      for (guint other = 0; other < ghost; other++)
        g_assert_cmpuint (lw_test_image_count_changes (image, images->pdata[other]), >, 40);
    }
}

static void
test_an_overlay_colours_the_located_piece (gconstpointer kind)
{
  g_autoptr (LwLevel) level = make_pair (kind);
  g_autoptr (LwOverlayMap) map = lw_overlay_map_new (LW_OVERLAY_SIGNED, 2);
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE), .overlay = map };

  map->extent = 0.25F;
  map->values[0] = -0.25F;
  map->values[1] = 9;
  g_autoptr (LwTestImage) image = lw_test_image_new_for_scene (&scene, 30, 0);

  for (guint i = 0; i < 2; i++)
    {
      const LwPiece *piece = &level->pieces[i];
      cairo_rectangle_t box = lw_painters_find (kind)->locate (piece->x, piece->y, 0);
      LwColour seen =
          lw_test_image_get_colour (image, box.x + box.width / 2, box.y + box.height / 2);
      LwColour wanted = lw_palette_get_overlay (scene.palette, map->scale, i == 0 ? -1 : 1);

      g_assert_cmpfloat (lw_test_colour_distance (seen, wanted), <, 0.01);
    }
}

static void
test_an_overlay_of_another_level_is_ignored (gconstpointer kind)
{
  g_autoptr (LwLevel) level = make_pair (kind);
  g_autoptr (LwOverlayMap) map = lw_overlay_map_new (LW_OVERLAY_HEAT, 1);
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE) };
  g_autoptr (LwTestImage) plain = lw_test_image_new_for_scene (&scene, 20, 0);

  scene.overlay = map;
  g_autoptr (LwTestImage) stale = lw_test_image_new_for_scene (&scene, 20, 0);
  g_assert_cmpuint (lw_test_image_count_changes (plain, stale), ==, 0);
}

static void
test_painting_in_strips_gives_the_whole (gconstpointer kind)
{
  g_autoptr (LwLevel) level = scatter (kind, 9);
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE) };
  g_autoptr (LwTestImage) whole = lw_test_image_new_for_scene (&scene, 23, 0);
  g_autoptr (LwTestImage) strips = lw_test_image_new (whole->width, whole->height);
  cairo_matrix_t matrix;

  cairo_get_matrix (whole->cr, &matrix);
  for (int x = 0; x < whole->width; x += 37)
    {
      cairo_save (strips->cr);
      cairo_rectangle (strips->cr, x, 0, 37, whole->height);
      cairo_clip (strips->cr);
      cairo_set_matrix (strips->cr, &matrix);
      lw_painters_find (kind)->paint (strips->cr, &scene);
      cairo_restore (strips->cr);
    }
  g_assert_cmpuint (lw_test_image_count_changes (whole, strips), <, 20);
}

static void
test_a_dense_screen_gets_every_pixel (gconstpointer kind)
{
  g_autoptr (LwLevel) level = scatter (kind, 5);
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE) };
  g_autoptr (LwTestImage) large = lw_test_image_new (400, 400);
  g_autoptr (LwTestImage) dense = lw_test_image_new (400, 400);

  cairo_surface_set_device_scale (dense->surface, 2, 2);
  cairo_t *cr = cairo_create (dense->surface);
  g_assert_cmpfloat (lw_shape_get_pixels (cr), ==, 2);
  lw_painter_paint_fitted (cr, &scene, 200, 200);
  cairo_destroy (cr);
  lw_painter_paint_fitted (large->cr, &scene, 400, 400);
  g_assert_cmpuint (lw_test_image_count_changes (large, dense), <, 20);
}

static void
test_a_box_with_no_room_paints_nothing (gconstpointer kind)
{
  g_autoptr (LwLevel) level = make_pair (kind);
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE) };
  g_autoptr (LwTestImage) image = lw_test_image_new (20, 20);

  lw_painter_paint_fitted (image->cr, &scene, 0, 20);
  g_assert_cmpuint (lw_test_image_count_painted (image, ALL_PIXELS), ==, 0);
}

/* Roughly as without working red or green cones: those two channels run together. */
static LwColour
confuse (LwColour colour)
{
  colour.red = colour.green = (colour.red + colour.green) / 2;
  return colour;
}

static void
test_overlays_need_no_red_against_green (void)
{
  const LwPalette *palette = lw_palette_get (FALSE, FALSE);

  for (int step = 1; step <= LW_N_SHADES; step++)
    {
      double share = (double) step / LW_N_SHADES, less = (step - 1.0) / LW_N_SHADES;
      LwColour gain = lw_palette_get_overlay (palette, LW_OVERLAY_SIGNED, share);
      LwColour loss = lw_palette_get_overlay (palette, LW_OVERLAY_SIGNED, -share);

      g_assert_cmpfloat (lw_test_colour_distance (confuse (gain), confuse (loss)), >, 0.1);
      g_assert_cmpfloat (
          lw_colour_get_brightness (lw_palette_get_overlay (palette, LW_OVERLAY_HEAT, share)), <,
          lw_colour_get_brightness (lw_palette_get_overlay (palette, LW_OVERLAY_HEAT, less)));
    }
}

static void
test_only_zero_is_neutral (void)
{
  g_autoptr (LwOverlayMap) map = lw_overlay_map_new (LW_OVERLAY_SIGNED, 4);

  map->values[0] = 0;
  map->values[1] = -1e-4F;
  map->values[2] = INFINITY;
  g_assert_cmpint (lw_palette_get_shade (map, 0), ==, 0);
  g_assert_cmpint (lw_palette_get_shade (map, 1), ==, -1);
  g_assert_cmpint (lw_palette_get_shade (map, 2), ==, LW_N_SHADES);
  g_assert_cmpint (lw_palette_get_shade (map, 3), ==, LW_NO_SHADE);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } contract[] = {
    { "extent", test_paint_stays_in_the_extent },
    { "marks", test_every_mark_has_its_own_look },
    { "ghosts", test_ghosts_differ },
    { "overlay", test_an_overlay_colours_the_located_piece },
    { "stale-overlay", test_an_overlay_of_another_level_is_ignored },
    { "strips", test_painting_in_strips_gives_the_whole },
    { "dense-screen", test_a_dense_screen_gets_every_pixel },
    { "no-room", test_a_box_with_no_room_paints_nothing },
  };

  g_test_init (&argc, &argv, NULL);
  for (const LwKind *const *kind = lw_kinds_list (); *kind != NULL; kind++)
    for (guint i = 0; (*kind)->grid != NULL && i < G_N_ELEMENTS (contract); i++)
      {
        g_autofree char *path =
            g_strdup_printf ("/painters/%s/%s", (*kind)->name, contract[i].name);

        g_test_add_data_func (path, *kind, contract[i].run);
      }
  g_test_add_func ("/palette/colour-blindness", test_overlays_need_no_red_against_green);
  g_test_add_func ("/palette/shades", test_only_zero_is_neutral);
  return g_test_run ();
}
