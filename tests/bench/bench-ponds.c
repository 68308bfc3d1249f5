/* Measures the pond engine, beside a reference program where one is given.
 *
 *   bench-ponds PONDS.xml LAKE.xml [REFERENCE]
 *
 * REFERENCE takes a pack and a number of plays, and prints for each pond, between tabs: id, pegs,
 * poses, par, win ratio, CPU seconds of the search, and plays per CPU second. */

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "analysis/frog/lw-pond-analyser.h"
#include "analysis/frog/lw-pond-engine.h"
#include "analysis/frog/lw-pond-hint.h"
#include "analysis/lw-rate.h"
#include "analysis/lw-runner.h"
#include "support/lw-test-pond.h"

#define PLAYS 40000
#define REFERENCE_PLAYS "200"
#define FEW_PLAYS 100
#define PACK_SIZE 100
#define CANCELLATIONS 20
#define HISTORIES 40

enum
{
  COLUMN_SEARCH_SECONDS = 5,
  COLUMN_PLAYS_PER_SECOND,
};

typedef struct
{
  const LwLevel *level;
  LwCancel cancel;
  gint64 ended;
} Rival;

/* A GStrv for each pond; NULL with no reference. */
static GPtrArray *
run_reference (const char *program, const char *pack, const char *plays)
{
  const char *argv[] = { program, pack, plays, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) lines = NULL;
  GPtrArray *rows;

  if (program == NULL)
    return NULL;
  g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, NULL, &error);
  g_assert_no_error (error);

  lines = g_strsplit (g_strstrip (output), "\n", -1);
  rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  for (guint i = 0; lines[i] != NULL; i++)
    g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  return rows;
}

static double
read_cell (const GPtrArray *rows, guint row, guint column)
{
  if (rows == NULL)
    return NAN;
  g_assert_cmpuint (row, <, rows->len);
  g_assert_cmpuint (column, <, g_strv_length (g_ptr_array_index (rows, row)));
  return g_ascii_strtod (((char **) g_ptr_array_index (rows, row))[column], NULL);
}

static double
get_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static double
get_process_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
bench_plays (const LwPack *pack, const GPtrArray *reference, const LwPondKernel *kernel)
{
  double speeds = 0, ratios = 0, worst = NAN;
  guint count = 0;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (LwStudy) study = lw_study_new (lw_pack_get_level (pack, i), NULL);
      const LwPondEngine *engine = study->engine;
      double began = lw_bench_get_seconds (), speed, ratio;
      guint64 wins = 0;

      if (engine == NULL || engine->search->graph == NULL)
        continue;
      kernel->play (engine->search->graph, &(LwPondPlays){ engine->patience, 1, 0, PLAYS }, &wins,
                    NULL);
      speed = PLAYS / (lw_bench_get_seconds () - began);
      ratio = speed / read_cell (reference, i, COLUMN_PLAYS_PER_SECOND);
      speeds += log (speed);
      ratios += log (ratio);
      worst = fmin (worst, ratio);
      count++;
    }
  printf ("plays, %s: %.0f a second; %.0f times the reference (geometric means), at worst %.0f\n",
          kernel->name, exp (speeds / count), exp (ratios / count), worst);
}

static void
bench_pack (const LwPack *pack, guint plays)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (GPtrArray) ratings = NULL;
  LwWork work = { .seed = 1 };
  gint64 began = g_get_monotonic_time ();
  double cpu = get_process_seconds ();

  for (guint i = 0; i < PACK_SIZE; i++)
    g_ptr_array_add (levels, g_ptr_array_index (pack->levels, i % pack->levels->len));
  ratings = lw_rate_levels (levels, plays, &work);
  printf ("%u ponds, searched and played %u times each: %.2f s on %u threads, %.2f s of CPU\n",
          ratings->len, plays, (double) (g_get_monotonic_time () - began) / 1e6,
          lw_runner_count_threads (&work), get_process_seconds () - cpu);
}

static void
bench_lake (const LwLevel *lake, const GPtrArray *reference)
{
  double began = lw_bench_get_seconds ();
  g_autoptr (LwStudy) study = lw_study_new (lake, NULL);
  double seconds = lw_bench_get_seconds () - began, speed;
  const guint n_plays = PLAYS / 20;
  guint64 wins = 0;

  printf ("lake: %d poses, par %d, searched in %.3f s; %.0f times the reference\n",
          (int) study->facts[LW_POND_FACT_POSES], (int) study->facts[LW_POND_FACT_PAR], seconds,
          read_cell (reference, 0, COLUMN_SEARCH_SECONDS) / seconds);

  began = lw_bench_get_seconds ();
  lw_pond_engine_play (study->engine, 1, 0, n_plays, &wins, NULL);
  speed = n_plays / (lw_bench_get_seconds () - began);
  printf ("lake: %.0f plays a second; %.0f times the reference\n", speed,
          speed / read_cell (reference, 0, COLUMN_PLAYS_PER_SECOND));
}

static gpointer
search_until_cancelled (gpointer data)
{
  Rival *self = data;
  LwStudy *study;

  while ((study = lw_study_new (self->level, &self->cancel)) != NULL)
    lw_study_unref (study);
  self->ended = g_get_monotonic_time ();
  return NULL;
}

/* Edits come as in the editor: a new search starts while the old one is being cancelled. */
static void
bench_cancelling (const LwLevel *lake)
{
  gint64 slowest = 0, total = 0;

  for (guint i = 1; i <= CANCELLATIONS; i++)
    {
      Rival old = { .level = lake }, new = { .level = lake };
      GThread *threads[2];
      gint64 asked;

      threads[0] = g_thread_new ("old", search_until_cancelled, &old);
      g_usleep (i * 7 * G_TIME_SPAN_MILLISECOND);
      threads[1] = g_thread_new ("new", search_until_cancelled, &new);
      asked = g_get_monotonic_time ();
      lw_cancel_request (&old.cancel);
      g_thread_join (threads[0]);
      lw_cancel_request (&new.cancel);
      g_thread_join (threads[1]);
      slowest = MAX (slowest, old.ended - asked);
      total += old.ended - asked;
    }
  printf ("lake: cancelled in %.1f ms on average, %.1f ms at worst; peak memory %.0f MB\n",
          (double) total / CANCELLATIONS / 1000, (double) slowest / 1000, get_peak_megabytes ());
}

static void
bench_hints (const LwPack *pack, guint n_steps)
{
  guint count = 0, exact_steps = 0, extra = 0, worst = 0, optimal = 0;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (LwStudy) study = lw_study_new (lw_pack_get_level (pack, i), NULL);
      const LwPondEngine *engine = study->engine;
      LwRandom random = lw_random_stream (n_steps, i);

      for (guint k = 0; k < HISTORIES && study->status == LW_STATUS_RATED; k++)
        {
          g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (LwPose));
          guint lengths[2], more;

          g_array_append_val (history, engine->start);
          lw_test_pond_wander (&engine->space->board, history, n_steps, &random);
          for (LwHintMethod method = LW_HINT_CACHED; method <= LW_HINT_EXACT; method++)
            {
              g_autoptr (LwPondHint) hint = lw_pond_hint_new (
                  study, method, &g_array_index (history, LwPose, 0), history->len, NULL, NULL);

              lengths[method] = hint->route->base.n_steps;
            }
          more = lengths[LW_HINT_CACHED] - lengths[LW_HINT_EXACT];
          exact_steps += lengths[LW_HINT_EXACT];
          extra += more;
          worst = MAX (worst, more);
          optimal += more == 0;
          count++;
        }
    }
  printf ("hints after %u random steps: cached costs %.2f extra steps on %.1f, at worst %u; "
          "%.0f%% are shortest\n",
          n_steps, (double) extra / count, (double) exact_steps / count, worst,
          100.0 * optimal / count);
}

static void
bench_loose_rig (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_scatter (LW_POND_MAX_SIDE, LW_POND_MAX_SIDE, 100, 1);
  g_autoptr (LwStudy) study = NULL;
  double began = lw_bench_get_seconds ();

  lw_test_pond_loosen (level, 8, 90);
  study = lw_study_new (level, NULL);
  printf ("a rig too loose to search: %s after %u poses and %.1f s; peak memory %.0f MB\n",
          lw_status_get_keyword (study->status),
          ((const LwPondEngine *) study->engine)->search->n_poses, lw_bench_get_seconds () - began,
          get_peak_megabytes ());
}

int
main (int argc, char **argv)
{
  if (argc < 3 || argc > 4)
    {
      g_printerr ("Usage: %s PONDS.xml LAKE.xml [REFERENCE]\n", argv[0]);
      return 2;
    }

  g_autoptr (LwPack) ponds = lw_test_pond_load (argv[1]);
  g_autoptr (LwPack) lakes = lw_test_pond_load (argv[2]);
  g_autoptr (GPtrArray) pond_rows = run_reference (argv[3], argv[1], REFERENCE_PLAYS);
  g_autoptr (GPtrArray) lake_rows = NULL;

  for (const LwPondKernel *kernel = lw_pond_kernels_list (); kernel->name != NULL; kernel++)
    bench_plays (ponds, pond_rows, kernel);
  bench_pack (ponds, FEW_PLAYS);
  bench_pack (ponds, LW_DEFAULT_TRIALS);

  lake_rows = run_reference (argv[3], argv[2], REFERENCE_PLAYS);
  bench_lake (lw_pack_get_level (lakes, 0), lake_rows);
  bench_cancelling (lw_pack_get_level (lakes, 0));

  for (guint n_steps = 10; n_steps <= 250; n_steps *= 5)
    bench_hints (ponds, n_steps);
  bench_loose_rig ();
  return 0;
}
