/* test-table-sketch.c: random moves keep the shape rules, and a sketch's running marks are true. */
#include <math.h>
#include <string.h>

#include "analysis/lw-rate.h"
#include "analysis/mahjong/tune/lw-table-beliefs.h"
#include "analysis/mahjong/tune/lw-table-moves.h"
#include "rules/lw-grid.h"
#include "support/lw-test-levels.h"
#include "support/lw-test-referee.h"

static const LwTuneRequest any_change = { .max_change = 1 };

static void
toggle (LwTableSketch *sketch, int x, int y, int z)
{
  lw_table_sketch_toggle (sketch, &(LwPiece){ .x = x, .y = y, .z = z });
}

static void
test_a_terrace_is_cheaper_than_a_stray_tile (void)
{
  g_autoptr (LwLevel) slab = lw_test_make_block ("slab", 5, 3, 1);
  g_autoptr (LwTableFrame) frame = lw_table_frame_new (
      slab, &(LwTuneRequest){ .max_change = 1, .allow = LW_FREEDOM_ASYMMETRY }, NULL);
  g_auto (LwTableSketch) sketch = { 0 };

  lw_table_sketch_init (&sketch, frame, slab);
  toggle (&sketch, 2, 2, 1);
  g_assert_cmpint (sketch.marks.corners, ==, 4);
  g_assert_cmpint (sketch.marks.spikes, ==, 1);
  g_assert_cmpint (sketch.marks.lonely, ==, 1);

  double stray = lw_table_sketch_get_cost (&sketch).blemish;

  toggle (&sketch, 4, 2, 1);
  toggle (&sketch, 6, 2, 1);
  g_assert_cmpint (sketch.marks.corners, ==, 4);
  g_assert_cmpint (sketch.marks.spikes + sketch.marks.lonely + sketch.marks.outline, ==, 0);
  g_assert_cmpuint (lw_table_sketch_get_cost (&sketch).changes, ==, 3);
  g_assert_cmpfloat (lw_table_sketch_get_cost (&sketch).blemish, <, stray / 2);

  toggle (&sketch, 4, 2, 2);
  g_assert_true (lw_table_sketch_may_do (&sketch));
  toggle (&sketch, 4, 2, 3);
  g_assert_false (lw_table_sketch_may_do (&sketch));
}

/* Of a ring with an island beside it. */
static gboolean
allows_parts (const int (*places)[2], guint count)
{
  g_autoptr (LwLevel) ring = lw_test_make_block ("ring", 3, 3, 1);

  lw_level_remove_piece (ring, 4);
  lw_level_add_piece (ring, 8, 0, 0);

  g_autoptr (LwTableFrame) frame = lw_table_frame_new (ring, &any_change, NULL);
  g_auto (LwTableSketch) sketch = { 0 };

  lw_table_sketch_init (&sketch, frame, ring);
  for (guint i = 0; i < count; i++)
    toggle (&sketch, places[i][0], places[i][1], 0);
  return lw_table_frame_allows_parts (frame, &sketch.relief);
}

static void
test_no_hole_or_island_is_new (void)
{
  g_assert_true (allows_parts ((const int[][2]){ { 2, 2 } }, 1));
  g_assert_true (allows_parts ((const int[][2]){ { 2, 0 }, { 6, 0 } }, 2));
  g_assert_false (allows_parts ((const int[][2]){ { 8, 4 } }, 1));
  g_assert_false (allows_parts ((const int[][2]){ { 6, 6 } }, 1));
  g_assert_false (allows_parts ((const int[][2]){ { 6, 0 }, { 8, 2 }, { 8, 4 }, { 6, 4 } }, 4));
  /* The island that goes does not make up for the ring that is cut in two. */
  g_assert_false (allows_parts ((const int[][2]){ { 8, 0 }, { 2, 0 }, { 2, 4 } }, 3));
}

static void
assert_is_sound (const LwTableSketch *sketch)
{
  const LwLevel *original = sketch->frame->original;
  g_autoptr (LwLevel) table = lw_table_sketch_make_table (sketch);
  g_auto (LwTableSketch) again = { 0 };
  guint n_unmoved = 0;

  g_assert_cmpuint (table->n_pieces % 4, ==, original->n_pieces % 4);
  for (const LwPiece *tile = table->pieces; tile < table->pieces + table->n_pieces; tile++)
    {
      gboolean unmoved = lw_grid_find_piece (original, tile->x, tile->y, tile->z) >= 0;

      n_unmoved += unmoved;
      g_assert_cmpint (lw_referee_measure_support (table, tile), >=,
                       unmoved ? lw_referee_measure_support (original, tile) : 4);
      for (const LwPiece *other = table->pieces; other < tile; other++)
        g_assert_false (other->z == tile->z && ABS (other->x - tile->x) < 2 &&
                        ABS (other->y - tile->y) < 2);
    }
  for (const LwPiece *tile = original->pieces; tile < original->pieces + original->n_pieces; tile++)
    g_assert_true (!tile->locked || lw_grid_find_piece (table, tile->x, tile->y, tile->z) >= 0);
  g_assert_cmpuint (lw_table_sketch_get_cost (sketch).changes, ==,
                    MAX (table->n_pieces, original->n_pieces) - n_unmoved);

  /* Another way to the same table gives the same marks. */
  lw_table_sketch_init (&again, sketch->frame, table);
  g_assert_cmpmem (&again.marks, sizeof again.marks, &sketch->marks, sizeof sketch->marks);
  g_assert_cmpuint (again.hash, ==, sketch->hash);
}

static void
test_random_moves_are_sound (void)
{
  guint n_kept = 0, n_resized = 0;

  for (guint i = 0; i < 40; i++)
    {
      LwRandom random = lw_random_stream (1, i);
      g_autoptr (LwLevel) table = i % 2 == 0
                                      ? lw_test_table_new_heap (&random, 40, 12, 8)
                                      : lw_test_make_block ("block", 3 + i % 3, 2 + i % 4, 2);
      LwTuneRequest request = { .max_change = 0.5, .allow = lw_random_below (&random, 8) };

      table->pieces[lw_random_below (&random, table->n_pieces)].locked = TRUE;

      g_autoptr (LwTableFrame) frame = lw_table_frame_new (table, &request, NULL);
      g_auto (LwTableSketch) sketch = { 0 };
      LwTableHunch hunches[LW_N_HUNCHES] = { 0 };
      LwTableHand hand = { &sketch, random, .hunches = hunches };

      lw_table_sketch_init (&sketch, frame, table);
      for (guint move = 0; move < 100; move++)
        {
          LwTableMarks marks = sketch.marks;

          if (lw_table_hand_move (&hand) && lw_table_sketch_may_do (&sketch))
            n_kept += hand.n_tiles > 0;
          else
            lw_table_sketch_undo (&sketch, hand.tiles, hand.n_tiles, &marks);
          assert_is_sound (&sketch);
          g_assert_true (request.allow & LW_FREEDOM_RESIZE || sketch.tiles->len == table->n_pieces);
        }
      n_resized += sketch.tiles->len != table->n_pieces;
    }
  g_assert_cmpuint (n_kept, >, 1000);
  g_assert_cmpuint (n_resized, >, 5);
}

static void
test_no_move_passes_the_most_tiles (void)
{
  g_autoptr (LwLevel) block = lw_test_make_block ("block", 11, 93, 2);
  LwTuneRequest request = { .max_change = 1, .allow = LW_FREEDOM_RESIZE };
  g_autoptr (LwTableFrame) frame = lw_table_frame_new (block, &request, NULL);
  g_auto (LwTableSketch) sketch = { 0 };
  LwTableHunch hunches[LW_N_HUNCHES] = { 0 };
  LwTableHand hand = { &sketch, lw_random_stream (3, 0), .hunches = hunches };
  guint most = 0;

  lw_table_sketch_init (&sketch, frame, block);
  for (guint i = 0; i < 500; i++)
    {
      lw_table_hand_move (&hand);
      most = MAX (most, sketch.tiles->len);
      lw_table_sketch_undo (&sketch, hand.tiles, hand.n_tiles, &(LwTableMarks){ 0 });
    }
  g_assert_cmpuint (most, ==, LW_TABLE_MAX_TILES);
}

/* Its rows are shifted in turn, so it has near mirrors that are not about its middle. */
static void
test_a_brick_wall_keeps_its_half_turn (void)
{
  g_autoptr (LwLevel) wall = lw_test_make_block ("wall", 10, 8, 1);

  for (guint i = 0; i < wall->n_pieces; i++)
    wall->pieces[i].x = (gint16) (wall->pieces[i].x + wall->pieces[i].y / 2 % 2);

  g_autoptr (LwTableFrame) frame = lw_table_frame_new (wall, &any_change, NULL);
  g_auto (LwTableSketch) sketch = { 0 };
  LwTableHunch hunches[LW_N_HUNCHES] = { 0 };
  LwTableHand hand = { &sketch, lw_random_stream (4, 0), .hunches = hunches };

  lw_table_sketch_init (&sketch, frame, wall);
  for (guint i = 0; i < 20; i++)
    lw_table_hand_move (&hand);

  g_autoptr (LwLevel) table = lw_table_sketch_make_table (&sketch);

  g_assert_cmpuint (sketch.gained->len, >, 0);
  for (const LwPiece *tile = table->pieces; tile < table->pieces + table->n_pieces; tile++)
    g_assert_cmpint (lw_grid_find_piece (table, 19 - tile->x, 14 - tile->y, tile->z), >=, 0);
}

static void
test_a_fixed_deal_is_never_resized (void)
{
  g_autoptr (LwLevel) block = lw_test_make_block ("block", 4, 2, 1);

  block->settings[LW_TABLE_DEAL] = LW_DEAL_FIXED;

  g_autoptr (LwTableFrame) frame = lw_table_frame_new (
      block, &(LwTuneRequest){ .allow = LW_FREEDOM_RESIZE | LW_FREEDOM_TALLER }, NULL);

  g_assert_cmpuint (frame->allow, ==, LW_FREEDOM_TALLER);
}

static void
test_no_new_tile_passes_a_limit (void)
{
  g_autoptr (LwLevel) tower = lw_test_make_block ("tower", 4, 2, 4);

  tower->settings[lw_kind_find_setting (tower->kind, "max-layers")] = 2;

  g_autoptr (LwTableFrame) frame = lw_table_frame_new (tower, &any_change, NULL);

  g_assert_true (lw_table_frame_has_room (frame, &(LwPiece){ .x = 1, .z = 1 }));
  g_assert_false (lw_table_frame_has_room (frame, &(LwPiece){ .x = 1, .z = 2 }));
  g_assert_true (lw_table_frame_has_room (frame, &(LwPiece){ .x = 2, .z = 2 }));
}

static double
rate_steadily (const LwLevel *table)
{
  g_autoptr (LwRating) rating = lw_rate_level (table, 20000, &(LwWork){ .seed = 1 });

  return lw_table_steady (rating->ratio);
}

/* The weights were fitted to the traits, so a change to either shows here. */
static void
test_traits_foretell_the_ratio (void)
{
  g_autoptr (LwLevel) pyramid = lw_test_table_new_pyramid (LW_DEAL_FORWARD, LW_PLAYER_RANDOM);
  g_autoptr (LwTableFrame) frame = lw_table_frame_new (pyramid, &any_change, NULL);
  g_autoptr (LwTableBeliefs) beliefs = lw_table_beliefs_new (frame);
  g_auto (LwTableSketch) sketch = { 0 };
  LwTableHunch hunches[LW_N_HUNCHES] = { 0 };
  LwTableHand hand = { &sketch, lw_random_stream (2, 0), .hunches = hunches };
  double figure = rate_steadily (pyramid), changes = 0, errors = 0;

  lw_table_sketch_init (&sketch, frame, pyramid);

  double weight = lw_table_beliefs_weigh_traits (beliefs, &sketch);

  for (guint n_tried = 0; n_tried < 16;)
    {
      LwTableMarks marks = sketch.marks;

      if (lw_table_hand_move (&hand) && sketch.hash != 0)
        {
          g_autoptr (LwLevel) table = lw_table_sketch_make_table (&sketch);
          double change = rate_steadily (table) - figure;

          changes += change * change;
          errors += pow (lw_table_beliefs_weigh_traits (beliefs, &sketch) - weight - change, 2);
          n_tried++;
        }
      lw_table_sketch_undo (&sketch, hand.tiles, hand.n_tiles, &marks);
    }
  g_assert_cmpfloat (errors, <, 0.6 * changes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-sketch/terrace", test_a_terrace_is_cheaper_than_a_stray_tile);
  g_test_add_func ("/table-sketch/parts", test_no_hole_or_island_is_new);
  g_test_add_func ("/table-sketch/random-moves", test_random_moves_are_sound);
  g_test_add_func ("/table-sketch/most-tiles", test_no_move_passes_the_most_tiles);
  g_test_add_func ("/table-sketch/half-turn", test_a_brick_wall_keeps_its_half_turn);
  g_test_add_func ("/table-sketch/fixed", test_a_fixed_deal_is_never_resized);
  g_test_add_func ("/table-sketch/limits", test_no_new_tile_passes_a_limit);
  g_test_add_func ("/table-sketch/traits", test_traits_foretell_the_ratio);
  return g_test_run ();
}
