/* Times the deck engine beside a plain reference program, on one core and in CPU time.
 *
 *   bench-decks REFERENCE PACK.xml [GAMES]
 *
 * The reference is run as "REFERENCE PACK.xml GAMES". Exits with 1 if the engine misses its target.
 */

#include <sys/resource.h>

#include "analysis/lw-analyser.h"
#include "analysis/lw-rate.h"
#include "io/lw-load.h"

#define TARGET 5.0
#define ROUNDS 3
#define DEFAULT_GAMES "5000"

static double
get_children_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static double
time_reference (const char *program, const char *pack, const char *games)
{
  const char *words[] = { program, pack, games, NULL };
  g_autoptr (GError) error = NULL;
  double start = get_children_seconds ();
  int status;

  if (!g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                     NULL, &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s", error->message);
  return get_children_seconds () - start;
}

static double
time_engine (const LwPack *pack, guint64 games, guint64 *plays)
{
  double start = lw_bench_get_seconds ();

  *plays = 0;
  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (LwRating) rating =
          lw_rate_level (lw_pack_get_level (pack, i), games, &(LwWork){ .seed = 1, .threads = 1 });

      *plays += rating->plays;
    }
  return lw_bench_get_seconds () - start;
}

int
main (int argc, char **argv)
{
  const char *count = argc > 3 ? argv[3] : DEFAULT_GAMES;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = argc > 2 ? g_file_new_for_path (argv[2]) : NULL;
  g_autoptr (LwLoaded) loaded = file != NULL ? lw_load_file (file, &error) : NULL;
  double reference = G_MAXDOUBLE, engine = G_MAXDOUBLE;
  guint64 games, plays = 0;

  if (loaded == NULL || !g_ascii_string_to_unsigned (count, 10, 1, G_MAXINT, &games, &error))
    {
      g_printerr ("%s\n",
                  error != NULL ? error->message : "usage: bench-decks REFERENCE PACK.xml [GAMES]");
      return 2;
    }

  for (guint round = 0; round < ROUNDS; round++)
    {
      double theirs = time_reference (argv[1], argv[2], count);
      double ours = time_engine (loaded->pack, games, &plays);

      reference = MIN (reference, theirs);
      engine = MIN (engine, ours);
    }

  g_print ("reference %10.0f plays a second\nengine    %10.0f plays a second\n"
           "ratio     %10.1f (target %.0f)\n",
           (double) plays / reference, (double) plays / engine, reference / engine, TARGET);
  return reference / engine >= TARGET ? 0 : 1;
}
