#include "support/lw-test-levels.h"

#include "io/lw-load.h"
#include "rules/mahjong/lw-table.h"
#include "support/lw-test.h"

LwLevel *
lw_test_make_block (const char *id, guint columns, guint rows, guint layers)
{
  LwLevel *level = lw_level_new (&lw_mahjong_kind, id, NULL);

  for (int z = 0; z < (int) layers; z++)
    for (int y = 0; y < (int) rows; y++)
      for (int x = 0; x < (int) columns; x++)
        lw_level_add_piece (level, 2 * x, 2 * y, z);
  return level;
}

LwPack *
lw_test_make_lettered_pack (const char *letters)
{
  LwPack *pack = lw_pack_new ("Letters");

  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      g_autoptr (LwLevel) level = lw_test_make_block ((char[]){ *letter, '\0' }, 4, 2, 1);

      lw_pack_append_level (pack, level);
    }
  return pack;
}

char *
lw_test_spell_pack (const LwPack *pack)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    g_string_append (ids, lw_pack_get_level (pack, i)->id);
  return g_string_free (ids, FALSE);
}

LwPack *
lw_test_load_sample_pack (void)
{
  g_autofree char *path = lw_test_source_path ("data/sample-pack.xml");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  return lw_pack_ref (loaded->pack);
}
