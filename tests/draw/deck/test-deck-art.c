#include "draw/deck/lw-card-art.h"
#include "draw/deck/lw-deck-board.h"
#include "draw/deck/lw-deck-chart.h"
#include "draw/lw-shape.h"
#include "support/lw-test-deck.h"
#include "support/lw-test-image.h"

static void
test_every_card_looks_different (void)
{
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lw_test_image_free);

  for (guint card = 0; card < LW_DECK_CARDS; card++)
    {
      LwTestImage *image = lw_test_image_new (48, 68);

      cairo_scale (image->cr, 48, 48);
      lw_card_paint (image->cr, card);
      for (guint other = 0; other < card; other++)
        g_assert_cmpuint (lw_test_image_count_changes (image, images->pdata[other]), >, 8);
      g_ptr_array_add (images, image);
    }
}

static void
test_stacks_fit_and_do_not_overlap (void)
{
  g_autoptr (LwLevel) deck = lw_test_deck_new ("<rules goal='1' presses='0'/><team/>");

  for (guint stacks = 2; stacks < LW_DECK_CARDS; stacks++)
    {
      deck->settings[LW_DECK_STACKS] = stacks;
      g_autoptr (LwDeckPath) path = lw_deck_path_start (deck, 0, 1);
      const LwDeckBoard board = { .path = path, .width = 520, .height = 380, .text_scale = 1 };

      for (guint a = 0; a < stacks; a++)
        {
          cairo_rectangle_t box = lw_deck_board_locate (&board, a);

          g_assert_true (box.x > 0 && box.x + box.width < board.width && box.width > 24);
          g_assert_true (box.y > 0 && box.y + box.height < board.height);
          for (guint b = 0; b < a; b++)
            {
              cairo_rectangle_t other = lw_deck_board_locate (&board, b);

              g_assert_false (lw_shape_boxes_meet (&box, &other));
            }
        }
    }
}

static void
test_each_step_shows (void)
{
  g_autoptr (LwLevel) deck = lw_test_deck_new (LW_TEST_TWO_TEAMS);
  g_autoptr (LwDeckPath) path = lw_deck_path_find (deck, 1, 1, LW_DECK_WANT_SKIP, NULL);
  LwScene scene = { .level = deck, .palette = lw_palette_get (FALSE, FALSE), .path = &path->base };

  for (guint step = 1; step <= path->base.n_steps; step++)
    {
      scene.position = step - 1;
      g_autoptr (LwTestImage) before = lw_test_image_new_for_scene (&scene, 12, 4);
      scene.position = step;
      g_autoptr (LwTestImage) after = lw_test_image_new_for_scene (&scene, 12, 4);

      g_assert_cmpuint (lw_test_image_count_changes (before, after), >, 10);
      g_assert_cmpuint (lw_test_image_count_painted (after, 4), ==, 0);
    }
}

static void
test_charts_stay_in_their_picture (void)
{
  static const guint cases[][3] = {
    /* teams, plays, games */
    { 1, 1, 1 },
    { 3, 30, 200 },
    { 2, 500, 20 },
    { 500, 30, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LwLevel) deck = lw_test_deck_new ("");

      deck->settings[LW_DECK_PLAYS] = cases[i][1];
      for (guint t = 0; t < cases[i][0]; t++)
        lw_level_add_row (deck,
                          t == 0 ? "<b>A name that is far too long for any chart to hold" : "");

      g_autoptr (LwRating) rating = lw_test_deck_rate (deck, cases[i][2]);
      LwScene scene = { .level = deck, .palette = lw_palette_get (TRUE, FALSE) };
      g_autoptr (LwTestImage) fan = lw_test_image_new_for_scene (&scene, 10, 4);
      scene.rating = rating;
      g_autoptr (LwTestImage) charts = lw_test_image_new_for_scene (&scene, 10, 4);

      g_assert_cmpuint (lw_test_image_count_changes (fan, charts), >, 1000);
      g_assert_cmpuint (lw_test_image_count_painted (fan, 4), ==, 0);
      g_assert_cmpuint (lw_test_image_count_painted (charts, 4), ==, 0);
    }
}

static void
test_bars_are_found_by_height (void)
{
  g_autoptr (LwLevel) deck = lw_test_deck_new (LW_TEST_TWO_TEAMS);
  const LwDeckChart chart = { .level = deck,
                              .height = lw_deck_chart_measure_teams (2, 1),
                              .text_scale = 1 };

  g_assert_cmpint (lw_deck_chart_find_bar (&chart, 5), ==, 0);
  g_assert_cmpint (lw_deck_chart_find_bar (&chart, 30), ==, 1);
  g_assert_cmpint (lw_deck_chart_find_bar (&chart, chart.height - 5), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck-art/cards", test_every_card_looks_different);
  g_test_add_func ("/deck-art/stacks", test_stacks_fit_and_do_not_overlap);
  g_test_add_func ("/deck-art/steps", test_each_step_shows);
  g_test_add_func ("/deck-art/charts", test_charts_stay_in_their_picture);
  g_test_add_func ("/deck-art/bars", test_bars_are_found_by_height);
  return g_test_run ();
}
