/* test-table-tuner.c: tuned tables are checked against the shape rules by plain code of the test's
 * own. tests/bench/bench-tuning.c has the outside tables and their times. */
#include <math.h>
#include <string.h>

#include "analysis/lw-rate.h"
#include "analysis/mahjong/tune/lw-table-tuner.h"
#include "rules/lw-grid.h"
#include "rules/mahjong/lw-table.h"
#include "support/lw-test-levels.h"
#include "support/lw-test-referee.h"

#define SIDE 48
#define OFFSET 12

/* 6 x 3 with 4 x 3 on top: both mirrors, and few enough tiles to tune in a moment. */
static LwLevel *
make_mound (void)
{
  LwLevel *table = lw_test_make_block ("mound", 6, 3, 1);

  for (int i = 0; i < 12; i++)
    lw_level_add_piece (table, 2 + 2 * (i % 4), 2 * (i / 4), 1);
  table->settings[LW_TABLE_DEAL] = LW_DEAL_SHUFFLE;
  return table;
}

static LwTuneRequest
make_request (double target)
{
  return (
      LwTuneRequest){ .target = target, .min_ratio = 0.15, .max_change = 0.4, .n_proposals = 1 };
}

static LwTuneResult *
tune (const LwLevel *table, const LwTuneRequest *request, guint threads)
{
  return lw_table_tuner.tune (table, request, &(LwWork){ .seed = 5, .threads = threads });
}

static double
rate (const LwLevel *table)
{
  g_autoptr (LwRating) rating = lw_rate_level (table, 50000, &(LwWork){ .seed = 99 });

  return rating->ratio;
}

static gboolean
has (const LwLevel *table, int x, int y, int z)
{
  return lw_grid_find_piece (table, x, y, z) >= 0;
}

static int
find_tallest_neighbour (const LwLevel *table, const LwPiece *tile)
{
  int tallest = -1;

  for (const LwPiece *other = table->pieces; other < table->pieces + table->n_pieces; other++)
    if (ABS (other->x - tile->x) <= 2 && ABS (other->y - tile->y) <= 2 &&
        (other->x != tile->x || other->y != tile->y))
      tallest = MAX (tallest, other->z);
  return tallest;
}

static void
wipe (char cells[SIDE][SIDE], int x, int y, char sort)
{
  if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || cells[y][x] != sort)
    return;
  cells[y][x] = '-';
  for (int i = 0; i < 4; i++)
    wipe (cells, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3), sort);
}

/* Islands, holes, and one for the ground around. */
static int
count_regions (const LwLevel *table)
{
  char cells[SIDE][SIDE] = { { 0 } };
  int count = 0;

  for (guint i = 0; i < 4 * table->n_pieces; i++)
    cells[table->pieces[i / 4].y + OFFSET + i % 2][table->pieces[i / 4].x + OFFSET + i / 2 % 2] =
        '#';
  for (int i = 0; i < SIDE * SIDE; i++)
    if (cells[i / SIDE][i % SIDE] != '-')
      {
        count++;
        wipe (cells, i % SIDE, i / SIDE, cells[i / SIDE][i % SIDE]);
      }
  return count;
}

static void
assert_keeps_the_mounds_shape (const LwLevel *mound, const LwProposal *proposal)
{
  const LwLevel *table = proposal->level;
  g_autoptr (GPtrArray) problems = lw_level_validate (table);
  guint moved = 0;

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpuint (table->n_pieces, ==, mound->n_pieces);
  g_assert_cmpint (count_regions (table), ==, 2);
  for (guint i = 0; i < table->n_pieces; i++)
    {
      const LwPiece *tile = &table->pieces[i], *old = &mound->pieces[i];

      g_assert_true (has (table, 10 - tile->x, tile->y, tile->z));
      g_assert_true (has (table, tile->x, 4 - tile->y, tile->z));
      g_assert_true (!old->locked || has (table, old->x, old->y, old->z));
      g_assert_cmpint (lw_referee_measure_support (table, tile), ==, 4);
      g_assert_cmpint (tile->z, <=, 2);
      g_assert_cmpint (tile->z, <=, find_tallest_neighbour (table, tile) + 1);
      moved += !has (mound, tile->x, tile->y, tile->z);
    }
  g_assert_cmpuint (proposal->changes, ==, moved);
  g_assert_cmpuint (moved, <=, 12);
}

static void
test_proposals_differ_keep_the_shape_and_hit_the_target (void)
{
  g_autoptr (LwLevel) mound = make_mound ();
  LwTuneRequest request = make_request (rate (mound) + 0.08);

  mound->pieces[0].locked = TRUE;
  request.n_proposals = 2;

  g_autoptr (LwTuneResult) result = tune (mound, &request, 0);
  g_assert_cmpuint (result->proposals->len, ==, 2);
  for (guint i = 0; i < result->proposals->len; i++)
    {
      const LwProposal *proposal = result->proposals->pdata[i];

      g_assert_true (proposal->reached);
      g_assert_cmpfloat_with_epsilon (rate (proposal->level), request.target, 0.025);
      assert_keeps_the_mounds_shape (mound, proposal);
    }
  g_assert_false (lw_level_equal (((LwProposal *) result->proposals->pdata[0])->level,
                                  ((LwProposal *) result->proposals->pdata[1])->level));
}

static void
test_a_seed_repeats_on_any_threads (void)
{
  g_autoptr (LwLevel) mound = make_mound ();
  LwTuneRequest request = make_request (rate (mound) - 0.06);
  g_autoptr (LwTuneResult) one = tune (mound, &request, 1);
  g_autoptr (LwTuneResult) seven = tune (mound, &request, 7);
  const LwProposal *a = one->proposals->pdata[0], *b = seven->proposals->pdata[0];

  g_assert_cmpuint (a->changes, >, 0);
  g_assert_true (lw_level_equal (a->level, b->level));
  g_assert_cmpfloat (a->value, ==, b->value);
  assert_keeps_the_mounds_shape (mound, a);
}

/* Its ratio is near 0.07, and a tile or two moved at a time barely raise it. */
static void
test_a_solid_block_becomes_terraces (void)
{
  g_autoptr (LwLevel) block = lw_test_make_block ("block", 12, 6, 4);
  LwTuneRequest request = make_request (0.15);
  g_autoptr (LwTuneResult) result = tune (block, &request, 0);
  const LwProposal *best = result->proposals->pdata[0];
  const LwLevel *table = best->level;

  g_assert_true (best->reached);
  g_assert_cmpfloat_with_epsilon (rate (table), 0.16, 0.015);
  g_assert_cmpuint (best->changes, <=, 56);
  g_assert_cmpint (count_regions (table), ==, 2);
  for (const LwPiece *tile = table->pieces; tile < table->pieces + table->n_pieces; tile++)
    g_assert_true (
        has (table, tile->x - 2, tile->y, tile->z) || has (table, tile->x + 2, tile->y, tile->z) ||
        has (table, tile->x, tile->y - 2, tile->z) || has (table, tile->x, tile->y + 2, tile->z));
}

static void
test_a_table_on_target_is_left_alone (void)
{
  g_autoptr (LwLevel) mound = make_mound ();
  LwTuneRequest request = make_request (rate (mound));
  g_autoptr (LwTuneResult) result = tune (mound, &request, 0);
  const LwProposal *best = result->proposals->pdata[0];

  g_assert_true (best->reached && best->level == mound);
}

static void
test_unreachable_targets_say_so (void)
{
  g_autoptr (LwLevel) locked = make_mound ();
  g_autoptr (LwLevel) row = lw_test_make_block ("row", 4, 1, 1);
  LwTuneRequest request = make_request (0.15);

  for (guint i = 0; i < locked->n_pieces; i++)
    locked->pieces[i].locked = TRUE;

  g_autoptr (LwTuneResult) stuck = tune (locked, &request, 0);
  g_autoptr (LwTuneResult) tiny = tune (row, &request, 0);
  const LwProposal *nearest = stuck->proposals->pdata[0];

  g_assert_true (!nearest->reached && nearest->level == locked);
  g_assert_nonnull (strstr (stuck->advice, "locked"));
  g_assert_false (((LwProposal *) tiny->proposals->pdata[0])->reached);
  g_assert_nonnull (tiny->advice);
}

static void
test_a_lopsided_table_is_not_told_to_break_its_symmetry (void)
{
  g_autoptr (LwLevel) table = make_mound ();

  lw_level_remove_piece (table, table->n_pieces - 1);
  lw_level_remove_piece (table, table->n_pieces - 1);
  lw_level_add_piece (table, 12, 0, 0);
  lw_level_add_piece (table, 14, 0, 0);

  LwTuneRequest request = make_request (rate (table) + 0.08);
  request.max_change = 0;

  g_autoptr (LwTuneResult) result = tune (table, &request, 0);
  g_assert_cmpuint (result->would_help, ==, LW_FREEDOM_RESIZE | LW_FREEDOM_TALLER);
}

static void
test_a_tight_change_limit_is_named (void)
{
  g_autoptr (LwLevel) block = lw_test_make_block ("block", 6, 4, 2);
  LwTuneRequest request = make_request (rate (block) + 0.2);

  request.max_change = 0.09;

  g_autoptr (LwTuneResult) result = tune (block, &request, 0);

  g_assert_false (((LwProposal *) result->proposals->pdata[0])->reached);
  g_assert_nonnull (strstr (result->advice, "A change limit of 0.25 would help"));
}

static void
test_a_fixed_deal_keeps_its_faces (void)
{
  g_autoptr (LwLevel) table = make_mound ();

  table->settings[LW_TABLE_DEAL] = LW_DEAL_FIXED;
  for (guint i = 0; i < table->n_pieces; i++)
    table->pieces[i].face = (gint16) (i * 7 % table->n_pieces / 6);

  LwTuneRequest request = make_request (rate (table) - 0.1);
  request.allow = LW_FREEDOM_RESIZE;

  g_autoptr (LwTuneResult) result = tune (table, &request, 0);
  const LwProposal *best = result->proposals->pdata[0];

  g_assert_true (best->reached);
  g_assert_cmpfloat_with_epsilon (rate (best->level), request.target, 0.025);
  assert_keeps_the_mounds_shape (table, best);
  for (guint i = 0; i < table->n_pieces; i++)
    g_assert_cmpint (best->level->pieces[i].face, ==, table->pieces[i].face);
}

static void
test_stopping_still_gives_a_figure (void)
{
  g_autoptr (LwLevel) mound = make_mound ();
  LwTuneRequest request = make_request (0.15);
  LwCancel cancel = { .requested = TRUE };
  g_autoptr (LwTuneResult) result =
      lw_table_tuner.tune (mound, &request, &(LwWork){ .seed = 1, .cancel = &cancel });

  g_assert_true (result->cut_short);
  g_assert_cmpfloat_with_epsilon (((LwProposal *) result->proposals->pdata[0])->value, rate (mound),
                                  0.03);
}

static void
test_what_if_is_the_measured_change (void)
{
  g_autoptr (LwLevel) mound = make_mound ();
  g_autoptr (LwStudy) study = lw_study_new (mound, NULL);
  g_autoptr (LwOverlayMap) map = lw_table_what_if_overlay.compute (study, &(LwWork){ .seed = 3 });
  g_autoptr (LwLevel) one_less = lw_level_copy (mound);
  guint corner = (guint) lw_grid_find_piece (mound, 2, 0, 1);

  lw_level_remove_piece (one_less, corner);

  g_autoptr (LwLevel) two_less = lw_table_complete_edit (mound, one_less);
  g_assert_cmpuint (two_less->n_pieces, ==, mound->n_pieces - 2);
  g_assert_false (has (two_less, 8, 0, 1));
  g_assert_cmpfloat (fabsf (map->values[corner]), >, 0.02);
  g_assert_cmpfloat_with_epsilon (map->values[corner], rate (two_less) - rate (mound), 0.016);
}

static void
test_what_if_is_neutral_where_nothing_changes (void)
{
  g_autoptr (LwLevel) column = lw_test_make_block ("column", 1, 6, 1);
  g_autoptr (LwStudy) study = lw_study_new (column, NULL);
  g_autoptr (LwOverlayMap) map = lw_table_what_if_overlay.compute (study, &(LwWork){ .seed = 3 });

  for (guint i = 0; i < map->n_pieces; i++)
    g_assert_cmpfloat (map->values[i], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-tuner/proposals",
                   test_proposals_differ_keep_the_shape_and_hit_the_target);
  g_test_add_func ("/table-tuner/threads", test_a_seed_repeats_on_any_threads);
  g_test_add_func ("/table-tuner/block", test_a_solid_block_becomes_terraces);
  g_test_add_func ("/table-tuner/on-target", test_a_table_on_target_is_left_alone);
  g_test_add_func ("/table-tuner/unreachable", test_unreachable_targets_say_so);
  g_test_add_func ("/table-tuner/lopsided",
                   test_a_lopsided_table_is_not_told_to_break_its_symmetry);
  g_test_add_func ("/table-tuner/change-limit", test_a_tight_change_limit_is_named);
  g_test_add_func ("/table-tuner/fixed", test_a_fixed_deal_keeps_its_faces);
  g_test_add_func ("/table-tuner/stopped", test_stopping_still_gives_a_figure);
  g_test_add_func ("/what-if/change", test_what_if_is_the_measured_change);
  g_test_add_func ("/what-if/neutral", test_what_if_is_neutral_where_nothing_changes);
  return g_test_run ();
}
