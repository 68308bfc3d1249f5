/* test-model.c: settings, levels, packs and ids. */
#include <string.h>

#include "core/lw-error.h"
#include "rules/lw-ids.h"
#include "rules/mahjong/lw-table.h"
#include "support/lw-test-levels.h"

static void
assert_order (const LwPack *pack, const char *ids, const char *badge_after)
{
  g_autofree char *spelt = lw_test_spell_pack (pack);

  g_assert_cmpstr (spelt, ==, ids);
  g_assert_cmpstr (g_array_index (pack->badges, LwBadge, 0).after, ==, badge_after);
}

static void
test_a_setting_names_what_it_refuses (void)
{
  const LwSetting *settings = lw_mahjong_kind.settings;
  g_autoptr (GError) error = NULL;
  double value = 0;

  g_assert_true (lw_setting_parse (&settings[LW_TABLE_DEAL], " Backward ", &value, NULL));
  g_assert_cmpfloat (value, ==, LW_DEAL_BACKWARD);
  g_assert_false (lw_setting_parse (&settings[LW_TABLE_COPIES], "3", &value, &error));
  g_assert_error (error, LW_ERROR, LW_ERROR_INVALID);
  g_assert_cmpstr (error->message, ==, "copies is “3”, but must be an even number from 2 to 2048");
}

static void
test_a_copy_leaves_the_original (void)
{
  g_autoptr (LwLevel) level = lw_test_make_block ("a", 4, 1, 1);
  g_autoptr (LwLevel) copy = lw_level_copy (level);

  g_assert_true (lw_level_equal (level, copy));
  lw_level_remove_piece (copy, 1);
  g_assert_false (lw_level_equal (level, copy));
  g_assert_cmpuint (level->n_pieces, ==, 4);
  g_assert_cmpint (level->pieces[1].x, ==, 2);
  g_assert_cmpint (copy->pieces[1].x, ==, 4);
}

static void
test_the_hash_covers_only_what_decides_figures (void)
{
  g_autoptr (LwLevel) level = lw_test_make_block ("a", 4, 1, 1);
  guint64 hash = lw_level_hash (level);

  lw_level_set_name (level, "Renamed");
  lw_properties_add (level->properties, "music", "rain.ogg");
  level->pieces[0].locked = TRUE;
  g_assert_cmphex (lw_level_hash (level), ==, hash);

  level->pieces[0].z = 1;
  g_assert_cmphex (lw_level_hash (level), !=, hash);
  level->pieces[0].z = 0;
  level->settings[LW_TABLE_FACES] = 2;
  g_assert_cmphex (lw_level_hash (level), !=, hash);
}

static void
test_validation_blames_tiles (void)
{
  g_autoptr (LwLevel) level = lw_test_make_block ("a", 3, 1, 1);

  lw_level_add_piece (level, 5, 1, 0);
  lw_level_add_piece (level, 0, 0, 2);

  g_autoptr (GPtrArray) problems = lw_level_validate (level);
  g_assert_cmpuint (problems->len, ==, 3);

  const LwProblem *odd = problems->pdata[0], *overlap = problems->pdata[1];
  const LwProblem *floating = problems->pdata[2];
  g_assert_cmpstr (odd->message, ==, "5 tiles: add or remove one");
  g_assert_cmpmem (overlap->pieces->data, overlap->pieces->len * sizeof (guint),
                   ((guint[]){ 2, 3 }), 2 * sizeof (guint));
  g_assert_cmpint (floating->severity, ==, LW_SEVERITY_NOTICE);
  g_assert_cmpuint (g_array_index (floating->pieces, guint, 0), ==, 4);
}

static void
test_badges_keep_their_places (void)
{
  g_autoptr (LwPack) pack = lw_test_make_lettered_pack ("abcd");
  g_autoptr (LwLevel) renamed = lw_test_make_block ("z", 2, 1, 1);

  lw_pack_add_badge (pack, "Bronze", "b");
  lw_pack_move_level (pack, 0, 2);
  assert_order (pack, "bcad", "c");
  lw_pack_move_level (pack, 3, 0);
  assert_order (pack, "dbca", "b");
  lw_pack_replace_level (pack, 1, renamed);
  assert_order (pack, "dzca", "z");
  lw_pack_remove_level (pack, 1);
  assert_order (pack, "dca", "d");
  lw_pack_remove_level (pack, 0);
  assert_order (pack, "ca", "c");
}

static void
test_ids_are_plain_and_unique (void)
{
  static const char *const cases[][2] = {
    { "Up & Down", "up-down" },
    { "up down", "up-down-2" },
    { "Up-Down 3", "up-down-3" },
    { "UP DOWN", "up-down-4" },
    { "Château", "chateau" },
    { "../x", "x" },
    { "", "level" },
    { "A", "a-2" },
  };
  g_autoptr (LwPack) pack = lw_test_make_lettered_pack ("a");
  g_autoptr (LwIds) ids = lw_ids_new (pack);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *id = lw_ids_make (ids, cases[i][0]);

      g_assert_cmpstr (id, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/setting", test_a_setting_names_what_it_refuses);
  g_test_add_func ("/model/copy", test_a_copy_leaves_the_original);
  g_test_add_func ("/model/hash", test_the_hash_covers_only_what_decides_figures);
  g_test_add_func ("/model/validation", test_validation_blames_tiles);
  g_test_add_func ("/model/badges", test_badges_keep_their_places);
  g_test_add_func ("/model/ids", test_ids_are_plain_and_unique);
  return g_test_run ();
}
