/* Shows the speed targets for mahjong plays, each as a ratio measured in this one run.
 *
 *   bench-tables REFERENCE PACK
 *
 * REFERENCE is a program that takes `PACK PLAYS DEAL PLAYER`, and prints a line for each table that
 * ends in its plays per CPU second. Larger tables are made from copies of the pack's first. The two
 * sides of a ratio take turns, and the median of the turns is shown, which cancels drift. */
#include <glib/gstdio.h>
#include <math.h>

#include "analysis/lw-analyser.h"
#include "analysis/lw-rate.h"
#include "analysis/mahjong/kernels/lw-table-kernel.h"
#include "analysis/mahjong/lw-table-engine.h"
#include "io/lw-load.h"
#include "rules/lw-grid.h"

#define TURNS 5
#define THREAD_TURNS 40
#define TURN_SECONDS 0.02
#define FIRST_BATCH 64
#define MAX_KERNELS 8
#define COPIES_IN_A_ROW 4

typedef struct
{
  const char *reference;
  char *scratch; /* the file that it reads */
  const LwPack *pack;
  guint n_kernels;
} Bench;

typedef struct
{
  const char *name;
  LwTableRules rules;
  guint n_tiles; /* 0 for the pack's own tables */
} Variant;

static const LwTableRules usual_rules = {
  .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 4
};

static const Variant variants[] = {
  { "shuffled deal",
    { .deal = LW_DEAL_SHUFFLE, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 4 },
    0 },
  { "backward deal",
    { .deal = LW_DEAL_BACKWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 4 },
    0 },
  { "2 copies of 128 faces",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 128, .copies = 2 },
    0 },
  { "6 copies",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 6 },
    0 },
  { "8 copies",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 8 },
    0 },
  { "greedy player",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_GREEDY, .faces = 36, .copies = 4 },
    0 },
  { "greedy player, shuffled deal",
    { .deal = LW_DEAL_SHUFFLE, .player = LW_PLAYER_GREEDY, .faces = 36, .copies = 4 },
    0 },
  { "greedy player, 2 copies",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_GREEDY, .faces = 128, .copies = 2 },
    0 },
  { "1,440 tiles",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 4 },
    1440 },
  { "2,048 tiles",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 36, .copies = 4 },
    2048 },
  { "2,048 tiles of 1,024 faces",
    { .deal = LW_DEAL_FORWARD, .player = LW_PLAYER_RANDOM, .faces = 1024, .copies = 2 },
    2048 },
};

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median (double *values, guint n_values)
{
  qsort (values, n_values, sizeof *values, compare_numbers);
  return values[n_values / 2];
}

static void
print_at_least (const char *what, double measured, double target)
{
  g_print ("  %-34s %7.2f   at least %-4g %s\n", what, measured, target,
           measured >= target ? "met" : "MISSED");
}

/* Copies of `table` side by side; the last may be cut short. */
static LwLevel *
repeat_table (const LwLevel *table, guint n_tiles)
{
  LwLevel *large = lw_level_new (&lw_mahjong_kind, "large", "");
  LwBox bounds = lw_grid_get_bounds (table);

  for (guint i = 0; i < n_tiles; i++)
    {
      const LwPiece *tile = &table->pieces[i % table->n_pieces];
      int copy = (int) (i / table->n_pieces);

      lw_level_add_piece (large, tile->x + copy % COPIES_IN_A_ROW * (bounds.width + 2),
                          tile->y + copy / COPIES_IN_A_ROW * (bounds.height + 2), tile->z);
    }
  return large;
}

static void
write_for_reference (const Bench *self, const LwLevel *table, const LwTableRules *rules)
{
  g_autoptr (GString) xml = g_string_new ("<pack><mahjong id='table'>");
  g_autoptr (GError) error = NULL;

  g_string_append_printf (xml, "<rules faces='%u' copies='%u'/>", rules->faces, rules->copies);
  for (const LwPiece *tile = table->pieces; tile < table->pieces + table->n_pieces; tile++)
    g_string_append_printf (xml, "<tile x='%d' y='%d' z='%d'/>", tile->x, tile->y, tile->z);
  g_string_append (xml, "</mahjong></pack>");
  g_file_set_contents (self->scratch, xml->str, -1, &error);
  g_assert_no_error (error);
}

/* Seconds for a play. */
static double
time_reference (const Bench *self, const LwTableRules *rules, guint n_plays)
{
  const char *const deals[] = { "forward", "shuffle", "backward" };
  g_autofree char *plays = g_strdup_printf ("%u", n_plays), *output = NULL;
  const char *player = rules->player == LW_PLAYER_GREEDY ? "greedy" : "random";
  const char *argv[] = { self->reference, self->scratch, plays, deals[rules->deal], player, NULL };
  g_autoptr (GError) error = NULL;

  g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, NULL, &error);

  const char *last = output != NULL ? strrchr (output, '\t') : NULL;
  double speed = last != NULL ? g_ascii_strtod (last + 1, NULL) : 0;

  if (speed <= 0)
    {
      g_printerr ("%s: %s\n", self->reference, error != NULL ? error->message : "gave no speed");
      g_unlink (self->scratch);
      exit (2);
    }
  return 1 / speed;
}

/* Seconds for a play. Batches grow, as a rating's do. */
static double
time_kernel (guint kernel, const LwLevel *table, const LwTableRules *rules)
{
  LwTableBatch batch = { 1, 0, FIRST_BATCH };
  LwTablePlan plan;
  LwTableTrial game;
  guint64 wins = 0;
  double start = lw_bench_get_seconds (), seconds;

  lw_table_plan_init (&plan, table->pieces, table->n_pieces, rules);
  lw_table_trial_init (&game, &plan, NULL);
  do
    {
      lw_table_kernels_get (kernel)->play (&game, batch, &wins);
      batch.count = batch.first += batch.count;
      seconds = lw_bench_get_seconds () - start;
    }
  while (seconds < TURN_SECONDS);
  lw_table_plan_clear (&plan);
  return seconds / (double) batch.first;
}

/* How many times as fast as the reference each kernel is, from `first_kernel` on. */
static void
race (const Bench *self, const LwLevel *table, const LwTableRules *rules, guint first_kernel,
      double *ratios)
{
  double turns[MAX_KERNELS][TURNS];

  write_for_reference (self, table, rules);

  guint n_plays = (guint) ceil (TURN_SECONDS / time_reference (self, rules, 4));

  for (guint turn = 0; turn < TURNS; turn++)
    {
      double reference = time_reference (self, rules, n_plays);

      for (guint k = first_kernel; k < self->n_kernels; k++)
        turns[k][turn] = reference / time_kernel (k, table, rules);
    }
  for (guint k = first_kernel; k < self->n_kernels; k++)
    ratios[k] = get_median (turns[k], TURNS);
}

static void
show_kernels (const Bench *self)
{
  const double targets[] = { [LW_CPU_PORTABLE] = 10, [LW_CPU_AVX2] = 60, [LW_CPU_AVX512] = 90 };
  double logs[MAX_KERNELS] = { 0 }, ratios[MAX_KERNELS];

  g_print ("Times the reference, on one core\n  %-14s", "");
  for (guint k = 0; k < self->n_kernels; k++)
    g_print (" %9s", lw_table_kernels_get (k)->name);
  for (guint i = 0; i < self->pack->levels->len; i++)
    {
      const LwLevel *table = lw_pack_get_level (self->pack, i);

      race (self, table, &usual_rules, 0, ratios);
      g_print ("\n  %-14s", table->id);
      for (guint k = 0; k < self->n_kernels; k++)
        {
          g_print (" %9.1f", ratios[k]);
          logs[k] += log (ratios[k]) / self->pack->levels->len;
        }
    }
  g_print ("\n\nTheir geometric means\n");
  for (guint k = 0; k < self->n_kernels; k++)
    print_at_least (lw_table_kernels_get (k)->name, exp (logs[k]),
                    targets[lw_table_kernels_get (k)->needs]);
}

static void
show_variants (const Bench *self)
{
  guint fastest = self->n_kernels - 1;

  g_print ("\nOther rules and sizes, with %s\n", lw_table_kernels_get (fastest)->name);
  for (const Variant *variant = variants; variant < variants + G_N_ELEMENTS (variants); variant++)
    {
      guint n_tables = variant->n_tiles > 0 ? 1 : self->pack->levels->len;
      double logs = 0, ratios[MAX_KERNELS];

      for (guint i = 0; i < n_tables; i++)
        {
          const LwLevel *own = lw_pack_get_level (self->pack, i);
          g_autoptr (LwLevel) table =
              repeat_table (own, variant->n_tiles > 0 ? variant->n_tiles : own->n_pieces);

          race (self, table, &variant->rules, fastest, ratios);
          logs += log (ratios[fastest]) / n_tables;
        }
      print_at_least (variant->name, exp (logs), 8);
    }
}

static void
show_growth (const Bench *self)
{

  const LwLevel *small = lw_pack_get_level (self->pack, 0);
  g_autoptr (LwLevel) large = repeat_table (small, MIN (10 * small->n_pieces, LW_TABLE_MAX_TILES));

  g_print ("\nTime for a play as a power of the tiles, from %u to %u\n", small->n_pieces,
           large->n_pieces);
  for (guint k = 0; k <= self->n_kernels; k++)
    {
      double turns[TURNS];
      gboolean greedy = k == self->n_kernels;
      double target = greedy ? 1.5 : 1.3;
      LwTableRules rules = usual_rules;

      rules.player = greedy ? LW_PLAYER_GREEDY : LW_PLAYER_RANDOM;
      for (guint turn = 0; turn < TURNS; turn++)
        turns[turn] =
            time_kernel (k - greedy, large, &rules) / time_kernel (k - greedy, small, &rules);

      double power =
          log (get_median (turns, TURNS)) / log ((double) large->n_pieces / small->n_pieces);

      g_print ("  %-34s %7.2f   at most  %-4g %s\n",
               greedy ? "greedy player" : lw_table_kernels_get (k)->name, power, target,
               power <= target ? "met" : "MISSED");
    }
}

/* By the wall clock, so it needs two idle cores. Taking the best turn of each forgives a short
 * disturbance. */
static void
show_threads (const Bench *self)
{
  const guint n_plays = 5000000 / lw_pack_get_level (self->pack, 0)->n_pieces;
  g_autoptr (LwStudy) study = lw_study_new (lw_pack_get_level (self->pack, 0), NULL);
  gint64 best[2] = { G_MAXINT64, G_MAXINT64 };

  for (guint turn = 0; turn < 2 * THREAD_TURNS; turn++)
    {
      LwWork work = { .seed = 1, .threads = 1 + turn % 2 };
      gint64 start = g_get_monotonic_time ();

      lw_rating_unref (lw_rate_study (study, n_plays, &work));

      gint64 taken = g_get_monotonic_time () - start;

      best[turn % 2] = MIN (best[turn % 2], taken);
    }
  g_print ("\nThreads, at best %.0f plays a second on one\n", 1e6 * n_plays / (double) best[0]);
  print_at_least ("two against one", (double) best[0] / (double) best[1], 1.8);
}

static void
show_set_up (const Bench *self)
{
  const guint n_engines = 2000;
  const LwLevel *table = lw_pack_get_level (self->pack, 0);
  double start = lw_bench_get_seconds ();

  for (guint i = 0; i < n_engines; i++)
    lw_table_engine_free (lw_table_engine_new (table->pieces, table->n_pieces, &usual_rules));
  g_print ("\nMaking an engine for %s takes %.1f microseconds\n", table->id,
           1e6 * (lw_bench_get_seconds () - start) / n_engines);
}

static LwPack *
keep_tables (const LwPack *pack)
{
  LwPack *tables = lw_pack_new (pack->name);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);
      g_autoptr (LwStudy) study = lw_study_new (level, NULL);

      if (level->kind == &lw_mahjong_kind && study->status == LW_STATUS_RATED)
        lw_pack_append_level (tables, level);
    }
  return tables;
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    {
      g_printerr ("Usage: bench-tables REFERENCE PACK\n");
      return 2;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[2]);
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);
  g_autofree char *scratch = NULL;
  g_autoptr (LwPack) tables = loaded != NULL ? keep_tables (loaded->pack) : NULL;
  gboolean usable = tables != NULL && tables->levels->len > 0;
  int descriptor = usable ? g_file_open_tmp ("bench-tables-XXXXXX.xml", &scratch, &error) : -1;

  if (descriptor < 0)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "The pack must hold a playable table");
      return 2;
    }
  g_close (descriptor, NULL);

  Bench bench = { .reference = argv[1], .scratch = scratch, .pack = tables };

  while (bench.n_kernels < MAX_KERNELS && lw_table_kernels_get (bench.n_kernels) != NULL)
    bench.n_kernels++;
  show_kernels (&bench);
  show_variants (&bench);
  show_growth (&bench);
  show_threads (&bench);
  show_set_up (&bench);
  g_unlink (scratch);
  return 0;
}
