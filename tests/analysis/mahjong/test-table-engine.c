/* Deals and plays, held against the referee, against sums done on paper and against outside
 * figures. */
#include "analysis/mahjong/lw-table-engine.h"
#include "io/lw-load.h"
#include "support/lw-test-referee.h"
#include "support/lw-test.h"

#ifdef __SANITIZE_ADDRESS__
#define SCALE 1
#else
#define SCALE 4
#endif

#define MAX_TILES 64 /* of the tables that the referee plays */
#define EXACT 1e12   /* plays behind a ratio that was worked out */

static const char *const deal_names[] = { "forward", "shuffle", "backward", NULL };

static LwTableEngine *
new_engine (const LwLevel *table)
{
  LwTableRules rules = lw_table_get_rules (table);

  return lw_table_engine_new (table->pieces, table->n_pieces, &rules);
}

static LwTally
play (const LwLevel *table, guint64 seed, guint64 first, guint64 count)
{
  g_autoptr (LwTableEngine) engine = new_engine (table);
  LwTally tally = { 0 };

  g_assert_true (lw_table_engine_play (engine, seed, first, count, &tally, NULL));
  return tally;
}

static void
assert_ratio (const LwLevel *table, guint plays, double expected, double expected_plays)
{
  g_autofree char *what =
      g_strdup_printf ("%s, deal %.0f, player %.0f", table->id, table->settings[LW_TABLE_DEAL],
                       table->settings[LW_TABLE_PLAYER]);
  LwTally tally = play (table, 1, 0, plays);

  g_assert_cmpuint (tally.plays, ==, plays);
  lw_test_assert_ratios_agree (what, (double) tally.wins / plays, plays, expected, expected_plays);
}

static gboolean
is_supported (const LwLevel *table, const guint8 *laid, guint tile)
{
  const LwPiece *own = &table->pieces[tile];

  for (guint i = 0; i < table->n_pieces; i++)
    if (!laid[i] && table->pieces[i].z < own->z && ABS (table->pieces[i].x - own->x) < 2 &&
        ABS (table->pieces[i].y - own->y) < 2)
      return FALSE;
  return !laid[tile];
}

typedef gboolean Rule (const LwLevel *table, const guint8 *done, guint tile);

static guint
list_tiles (const LwLevel *table, const guint8 *done, Rule *rule, guint *tiles)
{
  guint n_tiles = 0;

  for (guint i = 0; i < table->n_pieces; i++)
    if (rule (table, done, i))
      tiles[n_tiles++] = i;
  return n_tiles;
}

/* The pairs that the table's player might take. */
static guint
list_choices (const LwLevel *table, const guint16 *faces, guint8 *taken, guint (*pairs)[2])
{
  gboolean greedy = lw_table_get_rules (table).player == LW_PLAYER_GREEDY;
  guint tiles[MAX_TILES], after[MAX_TILES], n_pairs = 0, best = 0;
  guint n_free = list_tiles (table, taken, lw_referee_is_free, tiles);

  for (guint i = 0; i < n_free; i++)
    for (guint j = 0; j < i; j++)
      {
        if (faces[tiles[i]] != faces[tiles[j]])
          continue;
        taken[tiles[i]] = taken[tiles[j]] = TRUE;
        guint score = greedy ? list_tiles (table, taken, lw_referee_is_free, after) : 0;
        taken[tiles[i]] = taken[tiles[j]] = FALSE;

        if (score < best)
          continue;
        n_pairs = score > best ? 0 : n_pairs;
        best = score;
        pairs[n_pairs][0] = tiles[i];
        pairs[n_pairs++][1] = tiles[j];
      }
  return n_pairs;
}

/* Asserts that the player could have made each move, and has none left. */
static void
replay (const LwLevel *table, const guint16 *faces, const guint16 *order, guint n_moves)
{
  guint8 taken[MAX_TILES] = { 0 };
  guint pairs[MAX_TILES * MAX_TILES / 2][2];

  for (const guint16 *move = order; move < order + 2 * n_moves; move += 2)
    {
      guint n_pairs = list_choices (table, faces, taken, pairs), found = 0;

      for (guint i = 0; i < n_pairs; i++)
        found += pairs[i][0] == MAX (move[0], move[1]) && pairs[i][1] == MIN (move[0], move[1]);
      g_assert_cmpuint (found, ==, 1);
      taken[move[0]] = taken[move[1]] = TRUE;
    }
  g_assert_cmpuint (lw_referee_count_pairs (table, faces, taken), ==, 0);
}

static void
assert_faces_are_the_set (const LwLevel *table, const guint16 *faces)
{
  LwTableRules rules = lw_table_get_rules (table);
  int surplus[LW_TABLE_MAX_FACES] = { 0 };

  for (guint i = 0; i < table->n_pieces; i++)
    if (rules.deal == LW_DEAL_FIXED)
      g_assert_cmpint (faces[i], ==, table->pieces[i].face);
    else
      {
        surplus[faces[i]]++;
        surplus[i / rules.copies % rules.faces]--;
      }
  for (guint face = 0; face < LW_TABLE_MAX_FACES; face++)
    g_assert_cmpint (surplus[face], ==, 0);
}

/* Four loose tiles go with the heap, so that it can nearly always be cleared somehow. */
static LwLevel *
new_heap (LwRandom *random, guint n_tiles, LwDeal deal, LwPlayer player)
{
  LwLevel *table = lw_test_table_new_heap (random, n_tiles - 4, 8 + lw_random_below (random, 8), 4);

  lw_test_table_add_block (table, -4, -4, 0, 1, 4, 1);
  table->settings[LW_TABLE_DEAL] = deal;
  table->settings[LW_TABLE_PLAYER] = player;
  table->settings[LW_TABLE_FACES] = 2 + lw_random_below (random, 8);
  table->settings[LW_TABLE_COPIES] = 2 + 2 * lw_random_below (random, 3);
  for (guint i = 0; deal == LW_DEAL_FIXED && i < n_tiles; i++)
    table->pieces[i].face = LW_TABLE_MAX_FACES - 1 - 100 * lw_random_below (random, 5);
  return table;
}

static void
test_traces_are_legal (void)
{
  const guint n_tables = 100 * SCALE, n_plays = 10;
  guint64 all_wins = 0;

  for (guint i = 0; i < n_tables; i++)
    {
      LwRandom random = lw_random_stream (1, i);
      guint n_tiles = 6 + 2 * lw_random_below (&random, 24), wins = 0;
      g_autoptr (LwLevel) table = new_heap (&random, n_tiles, i % 4, i / 4 % 2);
      g_autoptr (LwTableEngine) engine = new_engine (table);
      guint16 faces[MAX_TILES], dealt[MAX_TILES], order[MAX_TILES];

      for (guint index = 0; index < n_plays; index++)
        {
          int n_moves = lw_table_engine_trace (engine, i, index, faces, order, NULL, NULL);

          g_assert_cmpint (n_moves, >=, 0);
          assert_faces_are_the_set (table, faces);
          replay (table, faces, order, n_moves);
          g_assert_true (lw_table_engine_deal (engine, i, index, dealt, NULL, NULL));
          g_assert_cmpmem (dealt, n_tiles * sizeof *dealt, faces, n_tiles * sizeof *faces);
          wins += 2 * n_moves == (int) n_tiles;
        }
      g_assert_cmpuint (play (table, i, 0, n_plays).wins, ==, wins);
      all_wins += wins;
    }
  g_assert_cmpuint (all_wins, >, n_tables * n_plays / 10);
  g_assert_cmpuint (all_wins, <, n_tables * n_plays * 9 / 10);
}

static void
test_forward_order_is_a_solution (void)
{
  for (guint i = 0; i < 100 * SCALE; i++)
    {
      LwRandom random = lw_random_stream (2, i);
      g_autoptr (LwLevel) table = new_heap (&random, MAX_TILES, LW_DEAL_FORWARD, LW_PLAYER_RANDOM);
      g_autoptr (LwTableEngine) engine = new_engine (table);
      guint16 faces[MAX_TILES], order[MAX_TILES];

      g_assert_true (lw_table_engine_deal (engine, 1, i, faces, order, NULL));
      replay (table, faces, order, MAX_TILES / 2);
    }
}

/* Moves a random item to the end, and returns it. */
static guint
draw (LwRandom *random, guint *items, guint n_items)
{
  guint place = lw_random_below (random, n_items), item = items[place];

  items[place] = items[n_items - 1];
  return items[n_items - 1] = item;
}

static gboolean
try_dealing_plainly (const LwLevel *table, LwRandom *random, guint16 *faces)
{
  LwTableRules rules = lw_table_get_rules (table);
  guint step = rules.deal == LW_DEAL_SHUFFLE ? 1 : 2, n_items = table->n_pieces / step;
  guint stock[MAX_TILES], tiles[MAX_TILES];
  guint8 done[MAX_TILES] = { 0 };

  for (guint i = 0; i < n_items; i++)
    stock[i] = i * step / rules.copies % rules.faces;
  for (; n_items > 0; n_items--)
    {
      guint face = draw (random, stock, n_items);

      if (rules.deal == LW_DEAL_SHUFFLE)
        {
          faces[n_items - 1] = face;
          continue;
        }

      guint n_tiles = list_tiles (
          table, done, rules.deal == LW_DEAL_FORWARD ? lw_referee_is_free : is_supported, tiles);

      if (n_tiles < 2)
        return FALSE;
      for (guint i = 0; i < 2; i++)
        {
          guint tile = draw (random, tiles, n_tiles - i);

          faces[tile] = face;
          done[tile] = TRUE;
        }
    }
  return TRUE;
}

static gboolean
play_plainly (const LwLevel *table, LwRandom *random)
{
  guint pairs[MAX_TILES * MAX_TILES / 2][2];
  guint8 taken[MAX_TILES] = { 0 };
  guint16 faces[MAX_TILES];

  while (!try_dealing_plainly (table, random, faces))
    ;
  for (guint left = table->n_pieces; left > 0; left -= 2)
    {
      guint n_pairs = list_choices (table, faces, taken, pairs);

      if (n_pairs == 0)
        return FALSE;

      const guint *pair = pairs[lw_random_below (random, n_pairs)];

      taken[pair[0]] = taken[pair[1]] = TRUE;
    }
  return TRUE;
}

static void
test_ratios_match_a_plain_player (void)
{
  const guint n_plays = 1000 * SCALE * (g_test_slow () ? 50 : 1);

  for (guint i = 0; i < 12; i++)
    {
      LwRandom random = lw_random_stream (3, i);
      g_autoptr (LwLevel) table = new_heap (&random, 22, i % 3, i % 2);
      guint wins = 0;

      for (guint k = 0; k < n_plays; k++)
        wins += play_plainly (table, &random);
      assert_ratio (table, 5 * n_plays, (double) wins / n_plays, n_plays);
    }
}

/* Six loose tiles, four of one face and two of another, make seven pairs that free nothing. */
static void
test_every_pair_is_as_likely (void)
{
  const guint n_plays = 20000, n_pairs = 6 + 1;
  g_autoptr (LwLevel) table = lw_test_table_new (LW_DEAL_FIXED, LW_PLAYER_RANDOM, 36, 4);
  guint16 faces[6], order[6];

  lw_test_table_add_block (table, 0, 0, 0, 1, 6, 1);
  for (guint i = 0; i < 6; i++)
    table->pieces[i].face = i / 4;
  for (LwPlayer player = LW_PLAYER_RANDOM; player <= LW_PLAYER_GREEDY; player++)
    {
      table->settings[LW_TABLE_PLAYER] = player;

      g_autoptr (LwTableEngine) engine = new_engine (table);
      guint counts[6][6] = { 0 };

      for (guint i = 0; i < n_plays; i++)
        {
          g_assert_cmpint (lw_table_engine_trace (engine, 1, i, faces, order, NULL, NULL), ==, 3);
          counts[MAX (order[0], order[1])][MIN (order[0], order[1])]++;
        }
      for (guint a = 0; a < 6; a++)
        for (guint b = a / 4 * 4; b < a; b++)
          lw_test_assert_ratios_agree ("first move", (double) counts[a][b] / n_plays, n_plays,
                                       1.0 / n_pairs, EXACT);
    }
}

static void
assert_paper_ratios (const LwLevel *row_of_four, const LwLevel *trap, const LwLevel *stack)
{
  for (LwDeal deal = LW_DEAL_FORWARD; deal <= LW_DEAL_BACKWARD; deal++)
    {
      g_autoptr (LwLevel) row = lw_level_copy (row_of_four);

      row->settings[LW_TABLE_DEAL] = deal;
      assert_ratio (row, 100000, deal == LW_DEAL_FORWARD ? 1 : 1.0 / 3, EXACT);
    }
  assert_ratio (trap, 100000, 2.0 / 3, EXACT);

  LwTally tally = play (stack, 1, 0, 1000);

  g_assert_cmpuint (tally.abandoned, ==, 1);
  g_assert_cmpuint (tally.plays, ==, 0);
}

static void
test_paper_ratios (void)
{
  g_autoptr (LwLevel) row = lw_test_table_new (LW_DEAL_FORWARD, LW_PLAYER_RANDOM, 2, 2);
  g_autoptr (LwLevel) stack = lw_test_table_new (LW_DEAL_FORWARD, LW_PLAYER_RANDOM, 36, 4);

  lw_test_table_add_block (row, 0, 0, 0, 4, 1, 1);
  lw_test_table_add_block (stack, 0, 0, 0, 1, 1, 2);

  g_autoptr (LwLevel) trap = lw_level_copy (stack);

  lw_test_table_add_block (trap, 6, 0, 0, 1, 2, 1);
  assert_paper_ratios (row, trap, stack);
}

/* NULL if the test is skipped. */
static LwPack *
load_shared (const char *relative)
{
  g_autofree char *path = lw_test_shared_path (relative);

  if (path == NULL)
    return NULL;

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);

  g_assert_no_error (error);
  return lw_pack_ref (loaded->pack);
}

static const LwLevel *
get_level (const LwPack *pack, const char *id)
{
  int index = lw_pack_find_level (pack, id);

  g_assert_cmpint (index, >=, 0);
  return lw_pack_get_level (pack, index);
}

static void
test_outside_tiny_tables (void)
{
  g_autoptr (LwPack) pack = load_shared ("levels/tiny.xml");

  if (pack != NULL)
    assert_paper_ratios (get_level (pack, "row"), get_level (pack, "trap"),
                         get_level (pack, "stack"));
}

static void
test_outside_ratios (void)
{
  enum
  {
    ID,
    TILES,
    DEAL,
    PLAYER,
    RATIO,
    PLAYS
  };
  g_autoptr (LwPack) pack = load_shared ("levels/tables.xml");
  g_autofree char *path = lw_test_shared_path ("levels/tables.tsv");

  if (pack == NULL || path == NULL)
    return;

  g_autoptr (GPtrArray) rows = lw_test_read_tsv (path);

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = g_ptr_array_index (rows, i);
      g_autoptr (LwLevel) table = lw_level_copy (get_level (pack, row[ID]));
      gboolean greedy = g_str_equal (row[PLAYER], "greedy");
      double plays = g_ascii_strtod (row[PLAYS], NULL);
      guint deal = 0;

      while (!g_str_equal (row[DEAL], deal_names[deal]))
        g_assert_nonnull (deal_names[++deal]);
      table->settings[LW_TABLE_DEAL] = deal;
      table->settings[LW_TABLE_PLAYER] = greedy ? LW_PLAYER_GREEDY : LW_PLAYER_RANDOM;
      assert_ratio (table, g_test_slow () ? 10 * plays : plays * SCALE / 40,
                    g_ascii_strtod (row[RATIO], NULL), plays);
    }
}

/* These may change only with a new release, since a seed must keep its meaning within one. */
static void
test_a_seed_keeps_its_wins (void)
{
  const guint expected[3][2] = { { 858, 899 }, { 151, 186 }, { 173, 240 } };

  for (LwDeal deal = LW_DEAL_FORWARD; deal <= LW_DEAL_BACKWARD; deal++)
    for (LwPlayer player = LW_PLAYER_RANDOM; player <= LW_PLAYER_GREEDY; player++)
      {
        g_autoptr (LwLevel) table = lw_test_table_new_pyramid (deal, player);

        g_assert_cmpuint (play (table, 1, 0, 2000).wins, ==, expected[deal][player]);
      }
}

/* The deadline passes inside the call, which would otherwise go on for long. */
static void
assert_stops (const LwLevel *table)
{
  g_autoptr (LwTableEngine) engine = new_engine (table);
  LwCancel cancel = { .deadline = g_get_monotonic_time () + 1000 };
  guint16 faces[LW_TABLE_MAX_TILES], order[LW_TABLE_MAX_TILES];
  LwTally tally = { 0 };

  g_assert_false (lw_table_engine_play (engine, 1, 0, G_MAXUINT32, &tally, &cancel));
  g_assert_cmpuint (tally.plays + tally.abandoned, ==, 0);
  g_assert_false (lw_table_engine_deal (engine, 1, 0, faces, order, &cancel));
  g_assert_cmpint (lw_table_engine_trace (engine, 1, 0, faces, order, NULL, &cancel), ==, -1);
}

static void
test_cancelling (void)
{
  g_autoptr (LwLevel) pyramid = lw_test_table_new_pyramid (LW_DEAL_FORWARD, LW_PLAYER_RANDOM);
  g_autoptr (LwLevel) one_face = lw_test_table_new (LW_DEAL_SHUFFLE, LW_PLAYER_GREEDY, 1, 2);
  g_autoptr (LwLevel) hopeless = lw_test_table_new (LW_DEAL_FORWARD, LW_PLAYER_RANDOM, 36, 4);

  for (int column = 0; column < 16; column++)
    lw_test_table_add_block (one_face, 4 * column, 0, 0, 1, 128, 1);
  /* More than half of the tiles are in one stack. */
  lw_test_table_add_block (hopeless, 0, 0, 0, 1, 1, 32);
  lw_test_table_add_block (hopeless, 4, 0, 0, 1, 30, 1);
  assert_stops (pyramid);
  assert_stops (one_face);
  assert_stops (hopeless);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-engine/traces-are-legal", test_traces_are_legal);
  g_test_add_func ("/table-engine/forward-order-is-a-solution", test_forward_order_is_a_solution);
  g_test_add_func ("/table-engine/ratios-match-a-plain-player", test_ratios_match_a_plain_player);
  g_test_add_func ("/table-engine/every-pair-is-as-likely", test_every_pair_is_as_likely);
  g_test_add_func ("/table-engine/paper-ratios", test_paper_ratios);
  g_test_add_func ("/table-engine/outside-tiny-tables", test_outside_tiny_tables);
  g_test_add_func ("/table-engine/outside-ratios", test_outside_ratios);
  g_test_add_func ("/table-engine/a-seed-keeps-its-wins", test_a_seed_keeps_its_wins);
  g_test_add_func ("/table-engine/cancelling", test_cancelling);
  return g_test_run ();
}
