#include "support/lw-test-referee.h"

#include <stdlib.h>

gboolean
lw_referee_is_free (const LwLevel *table, const guint8 *taken, guint tile)
{
  const LwPiece *own = &table->pieces[tile];
  gboolean left = FALSE, right = FALSE;

  if (taken[tile])
    return FALSE;
  for (guint i = 0; i < table->n_pieces; i++)
    {
      const LwPiece *other = &table->pieces[i];

      if (taken[i] || abs (other->y - own->y) >= 2)
        continue;
      if (other->z > own->z && abs (other->x - own->x) < 2)
        return FALSE;
      left |= other->z == own->z && other->x == own->x - 2;
      right |= other->z == own->z && other->x == own->x + 2;
    }
  return !left || !right;
}

int
lw_referee_measure_support (const LwLevel *table, const LwPiece *tile)
{
  int area = tile->z == 0 ? 4 : 0;

  for (const LwPiece *other = table->pieces; other < table->pieces + table->n_pieces; other++)
    if (other->z == tile->z - 1)
      area += MAX (2 - ABS (other->x - tile->x), 0) * MAX (2 - ABS (other->y - tile->y), 0);
  return area;
}

guint
lw_referee_count_pairs (const LwLevel *table, const guint16 *faces, const guint8 *taken)
{
  guint n_pairs = 0;

  for (guint a = 0; a < table->n_pieces; a++)
    if (lw_referee_is_free (table, taken, a))
      for (guint b = 0; b < a; b++)
        n_pairs += faces[a] == faces[b] && lw_referee_is_free (table, taken, b);
  return n_pairs;
}

void
lw_referee_check_path (const LwLevel *table, const LwTablePath *path)
{
  g_autofree guint8 *taken = g_new0 (guint8, table->n_pieces);

  g_assert_cmpuint (path->n_tiles, ==, table->n_pieces);
  for (guint step = 0; step < path->base.n_steps; step++)
    {
      guint a = path->order[2 * step], b = path->order[2 * step + 1];

      g_assert_cmpuint (MAX (a, b), <, table->n_pieces);
      g_assert_cmpuint (a, !=, b);
      g_assert_cmpuint (path->faces[a], ==, path->faces[b]);
      g_assert_true (lw_referee_is_free (table, taken, a));
      g_assert_true (lw_referee_is_free (table, taken, b));
      taken[a] = taken[b] = TRUE;
    }
  g_assert_cmpuint (lw_referee_count_pairs (table, path->faces, taken), ==, 0);
  g_assert_cmpint (path->base.status == LW_PATH_SOLVED, ==,
                   2 * path->base.n_steps == table->n_pieces);
}

static gboolean
can_win (const LwLevel *table, const guint16 *faces, guint32 gone, GHashTable *visited)
{
  guint8 taken[LW_REFEREE_MAX_TILES];
  guint free_tiles[LW_REFEREE_MAX_TILES], n_free = 0;

  if ((guint) __builtin_popcount (gone) == table->n_pieces)
    return TRUE;
  if (!g_hash_table_add (visited, GUINT_TO_POINTER (gone)))
    return FALSE;

  for (guint tile = 0; tile < table->n_pieces; tile++)
    taken[tile] = (gone >> tile) & 1;
  for (guint tile = 0; tile < table->n_pieces; tile++)
    if (lw_referee_is_free (table, taken, tile))
      free_tiles[n_free++] = tile;
  for (guint i = 0; i < n_free; i++)
    for (guint j = 0; j < i; j++)
      if (faces[free_tiles[i]] == faces[free_tiles[j]] &&
          can_win (table, faces, gone | 1u << free_tiles[i] | 1u << free_tiles[j], visited))
        return TRUE;
  return FALSE;
}

gboolean
lw_referee_can_win (const LwLevel *table, const guint16 *faces, const guint16 *order, guint n_moves)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  guint32 gone = 0;

  g_assert_cmpuint (table->n_pieces, <=, LW_REFEREE_MAX_TILES);
  for (guint i = 0; i < 2 * n_moves; i++)
    gone |= 1u << order[i];
  return can_win (table, faces, gone, visited);
}

LwLevel *
lw_test_table_new (LwDeal deal, LwPlayer player, guint faces, guint copies)
{
  LwLevel *table = lw_level_new (&lw_mahjong_kind, "table", "Table");

  table->settings[LW_TABLE_DEAL] = deal;
  table->settings[LW_TABLE_PLAYER] = player;
  table->settings[LW_TABLE_FACES] = faces;
  table->settings[LW_TABLE_COPIES] = copies;
  return table;
}

void
lw_test_table_add_block (LwLevel *table, int x, int y, int z, int columns, int rows, int layers)
{
  for (int layer = 0; layer < layers; layer++)
    for (int row = 0; row < rows; row++)
      for (int column = 0; column < columns; column++)
        lw_level_add_piece (table, x + 2 * column, y + 2 * row, z + layer);
}

LwLevel *
lw_test_table_new_pyramid (LwDeal deal, LwPlayer player)
{
  LwLevel *table = lw_test_table_new (deal, player, 36, 4);

  lw_test_table_add_block (table, 0, 0, 0, 9, 6, 1);
  lw_test_table_add_block (table, 2, 2, 1, 7, 4, 1);
  lw_test_table_add_block (table, 4, 4, 2, 5, 2, 1);
  lw_test_table_add_block (table, 5, 4, 3, 4, 2, 1);
  return table;
}

LwLevel *
lw_test_table_new_heap (LwRandom *random, guint n_tiles, guint width, guint height)
{
  LwLevel *table = lw_test_table_new (LW_DEAL_SHUFFLE, LW_PLAYER_RANDOM, 36, 4);
  /* Whole steps make rows, and half steps make tiles that cover several. */
  guint step = 1 + (lw_random_below (random, 3) > 0);

  while (table->n_pieces < n_tiles)
    {
      int x = (int) (lw_random_below (random, width) / step * step);
      int y = (int) lw_random_below (random, height);
      int z = 0;

      for (guint i = 0; i < table->n_pieces; i++)
        if (abs (table->pieces[i].x - x) < 2 && abs (table->pieces[i].y - y) < 2)
          z = MAX (z, table->pieces[i].z + 1);
      /* Most drops that would pile up are tried elsewhere, or there would be few rows. */
      if (z == 0 || lw_random_below (random, 4 * z) == 0)
        lw_level_add_piece (table, x, y, z + (lw_random_below (random, 16) == 0));
    }
  return table;
}

guint16 *
lw_test_shuffle_faces (LwRandom *random, guint n_tiles, guint copies)
{
  guint16 *faces = g_new (guint16, n_tiles);
  guint n_faces = 1 + lw_random_below (random, n_tiles / 2);

  for (guint i = 0; i < n_tiles; i += 2)
    faces[i] = faces[i + 1] = copies > 0 ? i / copies : lw_random_below (random, n_faces);
  for (guint i = n_tiles; i > 1; i--)
    {
      guint other = lw_random_below (random, i);
      guint16 face = faces[other];

      faces[other] = faces[i - 1];
      faces[i - 1] = face;
    }
  return faces;
}
