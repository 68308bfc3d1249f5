/* Shows the perfect player's targets on shuffled deals, with speed as a ratio in this one run.
 *
 *   bench-solver REFERENCE PACK [DEALS]
 *
 * REFERENCE is a program that takes `PACK PLAYS`, and prints a line for each table that ends in its
 * plays per CPU second. The pack's first table should be Turtle, which gets DEALS deals (100,000)
 * in turns with the reference. Any other gets a hundredth as many. */
#include <math.h>

#include "analysis/lw-rating.h"
#include "analysis/mahjong/lw-table-study.h"
#include "io/lw-load.h"

#define DEFAULT_DEALS 100000
#define OTHERS_SHARE 100
#define TURNS 10
#define REFERENCE_PLAYS "400"
#define PREPARATIONS 20
#define PUBLISHED_SHARE 0.0295
#define MAX_UNDECIDED_SHARE 0.0001
#define MAX_PLAYS_PER_DEAL 3

typedef struct
{
  LwTableVerdicts verdicts;
  guint64 deals;
  double seconds;
} Sample;

/* Seconds for a play of the pack's first table. */
static double
time_reference (const char *program, const char *pack)
{
  const char *argv[] = { program, pack, REFERENCE_PLAYS, NULL };
  g_autofree char *output = NULL;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL))
    return NAN;

  const char *speed = strrchr (g_strdelimit (output, "\n", '\0'), '\t');

  return speed != NULL ? 1 / g_ascii_strtod (speed + 1, NULL) : NAN;
}

static void
solve_more (const LwStudy *study, guint64 count, Sample *sample)
{
  g_autoptr (LwTableEngine) dealer =
      lw_table_study_make_engine (study->engine, LW_DEAL_SHUFFLE, LW_PLAYER_PERFECT);
  double start = lw_bench_get_seconds ();

  lw_table_study_judge (study->engine, dealer, 1, sample->deals, count, &sample->verdicts, NULL);
  sample->seconds += lw_bench_get_seconds () - start;
  sample->deals += count;
}

static double
get_share (const Sample *sample, guint64 count)
{
  return (double) count / (double) sample->deals;
}

static void
print_sample (const LwLevel *table, const Sample *sample)
{
  double start = lw_bench_get_seconds ();

  for (guint i = 0; i < PREPARATIONS; i++)
    lw_study_unref (lw_study_new (table, NULL));
  g_print ("%-12s %5u %8u %9.3f%% %9.3f%% %9.0f %11.2f\n", table->id, table->n_pieces,
           (guint) sample->deals, 100 * get_share (sample, sample->verdicts.impossible),
           100 * get_share (sample, sample->verdicts.undecided),
           (double) sample->deals / sample->seconds,
           1e3 * (lw_bench_get_seconds () - start) / PREPARATIONS);
}

static const char *
judge (gboolean met)
{
  return met ? "met" : "MISSED";
}

static void
print_targets (const Sample *sample, double seconds_per_play)
{
  double lost = get_share (sample, sample->verdicts.impossible);
  double undecided = get_share (sample, sample->verdicts.undecided);
  double error = sqrt (PUBLISHED_SHARE * (1 - PUBLISHED_SHARE) / (double) sample->deals);
  double plays = sample->seconds / (double) sample->deals / (1 - undecided) / seconds_per_play;

  g_print ("\nCannot be won: %.3f%%, %.1f standard errors from %.2f%%: %s\n", 100 * lost,
           fabs (lost - PUBLISHED_SHARE) / error, 100 * PUBLISHED_SHARE,
           judge (fabs (lost - PUBLISHED_SHARE) <= 4 * error));
  g_print ("Undecided: %.3f%%, under %.2f%%: %s\n", 100 * undecided, 100 * MAX_UNDECIDED_SHARE,
           judge (undecided < MAX_UNDECIDED_SHARE));
  g_print ("A deal is decided in the time of %.2f reference plays, at most %d: %s\n", plays,
           MAX_PLAYS_PER_DEAL, judge (plays <= MAX_PLAYS_PER_DEAL));
}

static int
fail (const char *subject, const char *message)
{
  g_printerr ("%s: %s\n", subject, message);
  return 2;
}

int
main (int argc, char **argv)
{
  guint64 n_deals = argc > 3 ? g_ascii_strtoull (argv[3], NULL, 10) : DEFAULT_DEALS;

  if (argc < 3 || argc > 4 || n_deals < OTHERS_SHARE)
    return fail ("Usage", "bench-solver REFERENCE PACK [DEALS, from 100]");

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[2]);
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);
  Sample first = { 0 };
  double seconds_per_play = 0;

  if (loaded == NULL || loaded->pack->levels->len == 0)
    return fail (argv[2], error != NULL ? error->message : "holds no table");

  g_print ("table        tiles    deals       lost  undecided   deals/s  prepare, ms\n");
  for (guint i = 0; i < loaded->pack->levels->len; i++)
    {
      const LwLevel *table = lw_pack_get_level (loaded->pack, i);
      g_autoptr (LwStudy) study = lw_study_new (table, NULL);
      Sample other = { 0 };

      if (table->kind != &lw_mahjong_kind || study->status != LW_STATUS_RATED)
        return fail (table->id, "is not a playable table");
      for (guint turn = 0; i == 0 && turn < TURNS; turn++)
        {
          seconds_per_play += time_reference (argv[1], argv[2]) / TURNS;
          if (!isfinite (seconds_per_play))
            return fail (argv[1], "gave no speed");
          solve_more (study, n_deals / TURNS, &first);
        }
      if (i > 0)
        solve_more (study, n_deals / OTHERS_SHARE, &other);
      print_sample (table, i == 0 ? &first : &other);
    }
  print_targets (&first, seconds_per_play);
  return 0;
}
