/* Every kernel that this CPU can run must win exactly the games that the plain one wins. */
#include "analysis/lw-analyser.h"
#include "analysis/mahjong/kernels/lw-table-kernel.h"
#include "analysis/mahjong/lw-table-engine.h"
#include "support/lw-test-referee.h"

#ifdef __SANITIZE_ADDRESS__
#define SCALE 1
#else
#define SCALE 4
#endif

/* Returns the wins, or -1 if a deal was given up. */
static gint64
compare_kernels (const LwLevel *table, LwTableBatch batch)
{
  LwTableRules rules = lw_table_get_rules (table);
  const LwTableKernel *kernel;
  LwTablePlan plan;
  gint64 expected = 0;

  g_assert_nonnull (lw_table_kernels_get (1));
  lw_table_plan_init (&plan, table->pieces, table->n_pieces, &rules);
  for (guint i = 0; (kernel = lw_table_kernels_get (i)) != NULL; i++)
    {
      LwTableTrial game;
      guint64 wins = 0;

      lw_table_trial_init (&game, &plan, NULL);

      gint64 result = kernel->play (&game, batch, &wins) == LW_TRIAL_DONE ? (gint64) wins : -1;

      if (i == 0)
        expected = result;
      else if (result != expected)
        g_error ("%s wins %d and plain %d, with %u tiles, deal %u and seed %u", kernel->name,
                 (int) result, (int) expected, table->n_pieces, rules.deal, (guint) batch.seed);
    }
  lw_table_plan_clear (&plan);
  return expected;
}

/* A heap, with its half steps, bridges and floating tiles, beside a few stacks of the same height.
 */
static LwLevel *
new_random_table (LwRandom *random, LwDeal deal)
{
  guint n_heaped = 2 + 2 * lw_random_below (random, 100), width = 12 + lw_random_below (random, 20);
  LwLevel *table = lw_test_table_new_heap (random, n_heaped, width, 4 + n_heaped / 12);

  lw_test_table_add_block (table, -8, -8, 0, 1, 4, 1 + lw_random_below (random, 8));
  table->settings[LW_TABLE_DEAL] = deal;
  table->settings[LW_TABLE_FACES] = 1 + lw_random_below (random, deal == LW_DEAL_FORWARD ? 48 : 16);
  table->settings[LW_TABLE_COPIES] = 2 + 2 * lw_random_below (random, 4);
  table->settings[LW_TABLE_COVER] = lw_random_below (random, 2);
  if (lw_random_below (random, 3) == 0)
    table->settings[LW_TABLE_DIG] = ((int) lw_random_below (random, 9) - 4) / 4.0;
  if (lw_random_below (random, 4) == 0)
    table->settings[LW_TABLE_RESHUFFLES] = 1 + lw_random_below (random, 2);
  if (deal == LW_DEAL_FIXED)
    {
      guint n_faces = 1 + lw_random_below (random, 12);

      /* Uneven numbers of each, in an order that is far from the tiles'. */
      for (guint i = 0; i < table->n_pieces / 2; i++)
        table->pieces[i].face = table->pieces[table->n_pieces - 1 - i].face =
            77 * lw_random_below (random, 1 + lw_random_below (random, n_faces));
    }
  return table;
}

static void
test_random_tables (void)
{
  guint n_tables = 250 * SCALE * (g_test_slow () ? 50 : 1), n_mixed = 0;

  for (guint i = 0; i < n_tables; i++)
    {
      LwRandom random = lw_random_stream (1, i);
      g_autoptr (LwLevel) table = new_random_table (&random, i % 4);
      LwTableBatch batch = { .seed = i, .first = lw_random_next (&random) };

      batch.count = lw_random_below (&random, 100);

      gint64 wins = compare_kernels (table, batch);

      n_mixed += wins > 0 && (guint64) wins < batch.count;
    }
  /* Tables that are always won, or never, would hide a difference. */
  g_assert_cmpuint (n_mixed, >, n_tables / 2);
}

/* On each side of every limit past which the lanes hand a table to the plain kernel. */
static void
test_large_tables (void)
{
  const struct
  {
    guint n_tiles, faces, copies;
  } sizes[] = {
    { 1440, 36, 4 }, { 1536, 36, 4 },  { 1568, 36, 4 },  { 2048, 36, 4 },   { 2048, 64, 32 },
    { 2016, 63, 2 }, { 2048, 128, 2 }, { 2040, 255, 8 }, { 1024, 256, 4 },  { 1028, 257, 4 },
    { 256, 1, 2 },   { 260, 1, 2 },    { 2048, 1, 2 },   { 2048, 1024, 2 }, { 384, 36, 4 },
    { 388, 36, 4 },  { 384, 192, 2 },  { 512, 4, 2 },    { 516, 4, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (LwDeal deal = LW_DEAL_FORWARD; deal <= LW_DEAL_BACKWARD; deal++)
      {
        g_autoptr (LwLevel) table =
            lw_test_table_new (deal, LW_PLAYER_RANDOM, sizes[i].faces, sizes[i].copies);
        /* Loose tiles fill the bags, and stacks make games that can be lost. */
        guint height = deal == LW_DEAL_SHUFFLE ? 1 : 4;

        for (guint k = 0; k < sizes[i].n_tiles / height; k++)
          lw_test_table_add_block (table, -256 + 4 * (int) (k % 128), -256 + 32 * (int) (k / 128),
                                   0, 1, 1, height);

        const gint64 n_plays = 10 * SCALE;
        gint64 wins = compare_kernels (table, (LwTableBatch){ i, 0, n_plays });

        g_assert_cmpint (wins, >=, height == 1 ? n_plays : 0);
      }
}

/* A tall stack must be drawn on at almost every move, so most attempts at a deal fail. The
 * highest needs thousands, and leaves the lanes on the way. */
static void
test_dead_ends (void)
{
  for (int height = 4; height <= 12; height += 4)
    {
      g_autoptr (LwLevel) table = lw_test_table_new (LW_DEAL_FORWARD, LW_PLAYER_RANDOM, 36, 2);

      lw_test_table_add_block (table, 0, 0, 0, 1, 1, height);
      lw_test_table_add_block (table, 4, 0, 0, 2, 1, height / 2);
      g_assert_cmpint (compare_kernels (table, (LwTableBatch){ 1, 0, 70 }), ==, 70);
      lw_test_table_add_block (table, 8, 0, 0, 1, 2, 1);
      table->settings[LW_TABLE_COPIES] = 4;
      g_assert_cmpint (compare_kernels (table, (LwTableBatch){ 1, 0, 200 }), >, 0);
    }

  g_autoptr (LwLevel) hopeless = lw_test_table_new (LW_DEAL_BACKWARD, LW_PLAYER_RANDOM, 36, 4);

  lw_test_table_add_block (hopeless, 0, 0, 0, 1, 1, 4);
  g_assert_cmpint (compare_kernels (hopeless, (LwTableBatch){ 1, 0, 100 }), ==, -1);
}

/* Several rounds of the widest slices, with dead ends that wait for the next. */
static void
test_long_batches (void)
{
  for (guint i = 0; i < 6 * SCALE; i++)
    {
      LwRandom random = lw_random_stream (2, i);
      g_autoptr (LwLevel) table =
          new_random_table (&random, i % 3 == 0 ? LW_DEAL_BACKWARD : LW_DEAL_FORWARD);

      table->settings[LW_TABLE_DIG] = 0;
      g_assert_cmpint (
          compare_kernels (table, (LwTableBatch){ i, 5, 500 + lw_random_below (&random, 700) }), >=,
          0);
    }
}

static void
test_batches_add_up (void)
{
  g_autoptr (LwLevel) table = lw_test_table_new_pyramid (LW_DEAL_FORWARD, LW_PLAYER_RANDOM);
  LwTableBatch part = { .seed = 7 };
  gint64 wins = 0;

  for (; part.count < 70; part.first += part.count++)
    wins += compare_kernels (table, part);
  g_assert_cmpint (compare_kernels (table, (LwTableBatch){ 7, 0, part.first }), ==, wins);
}

static void
test_variable_forces_a_kernel (void)
{
  const LwTableKernel *fastest = NULL;

  for (guint i = 0; lw_table_kernels_get (i) != NULL; i++)
    {
      fastest = lw_table_kernels_get (i);
      g_setenv (LW_TABLE_KERNEL_VARIABLE, fastest->name, TRUE);
      g_assert_true (lw_table_kernels_choose () == fastest);
    }
  g_setenv (LW_TABLE_KERNEL_VARIABLE, "Portable", TRUE);
  g_assert_cmpstr (lw_table_kernels_choose ()->name, ==, "portable");

  g_setenv (LW_TABLE_KERNEL_VARIABLE, "abacus", TRUE);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "*abacus*plain, portable*");
  g_assert_true (lw_table_kernels_choose () == fastest);
  g_test_assert_expected_messages ();

  g_unsetenv (LW_TABLE_KERNEL_VARIABLE);
  g_assert_true (lw_table_kernels_choose () == fastest);
}

static void
test_bench_signatures_agree (void)
{
  g_autoptr (LwLevel) table = lw_test_table_new (LW_DEAL_FORWARD, LW_PLAYER_RANDOM, 36, 4);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (LwBenchRow));
  LwTableRules rules = lw_table_get_rules (table);

  lw_test_table_add_block (table, 0, 0, 0, 3, 1, 2);
  for (guint seed = 1; seed <= 2; seed++)
    lw_table_engine_bench (table->pieces, table->n_pieces, &rules, seed, rows);

  const LwBenchRow *first = &g_array_index (rows, LwBenchRow, 0), *second = first + rows->len / 2;

  g_assert_null (lw_table_kernels_get (rows->len / 2));
  g_assert_cmpuint (first->signature, !=, second->signature);
  for (guint i = 0; i < rows->len / 2; i++)
    {
      g_assert_cmpstr (first[i].kernel, ==, lw_table_kernels_get (i)->name);
      g_assert_cmpuint (first[i].signature, ==, first->signature);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-kernels/random-tables", test_random_tables);
  g_test_add_func ("/table-kernels/large-tables", test_large_tables);
  g_test_add_func ("/table-kernels/dead-ends", test_dead_ends);
  g_test_add_func ("/table-kernels/long-batches", test_long_batches);
  g_test_add_func ("/table-kernels/batches-add-up", test_batches_add_up);
  g_test_add_func ("/table-kernels/variable-forces-a-kernel", test_variable_forces_a_kernel);
  g_test_add_func ("/table-kernels/bench-signatures-agree", test_bench_signatures_agree);
  return g_test_run ();
}
