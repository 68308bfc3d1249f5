/* How soon each limit is refused, and how loading grows with the pack. Each load runs in a process
 * of its own, under a 512 MB cap on address space, and is timed in CPU seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "io/lw-load.h"
#include "support/lw-test-files.h"
#include "support/lw-test-levels.h"
#include "support/lw-test-oversize.h"

#define CAP_BYTES ((rlim_t) 512 * 1024 * 1024)
#define FILE_NAME "f"

typedef struct
{
  double seconds, megabytes;
} Cost;

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* From /proc, since getrusage () would count what the parent held when it forked. */
static double
get_peak_megabytes (void)
{
  g_autofree char *status = lw_test_folder_read ("/proc/self", "status");

  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

/* The child's part: prints its cost, then the error. */
static int
load_under_cap (const char *folder)
{
  g_assert_no_errno (chdir (folder));
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ CAP_BYTES, CAP_BYTES }));

  g_autoptr (GFile) file = g_file_new_for_path (FILE_NAME);
  g_autoptr (GError) error = NULL;
  Cost before = { get_cpu_seconds (), get_peak_megabytes () };
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);

  printf ("%f %f %s", get_cpu_seconds () - before.seconds, get_peak_megabytes () - before.megabytes,
          loaded != NULL ? "loaded" : error->message);
  return EXIT_SUCCESS;
}

static Cost
measure (const char *name, const char *text, const char *outcome)
{
  g_autoptr (LwTestFolder) folder = lw_test_folder_new ();
  char *arguments[] = { "/proc/self/exe", "--load", folder, NULL };
  g_autofree char *output = NULL;
  char *rest;
  int status;
  Cost cost;

  lw_test_folder_put (folder, FILE_NAME, text);
  g_assert_true (g_spawn_sync (NULL, arguments, NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  cost.seconds = g_ascii_strtod (output, &rest);
  cost.megabytes = g_ascii_strtod (rest, &rest);
  lw_test_assert_matches (rest + 1, outcome);
  g_print ("%-26s %6.1f MB file %7.3f s %6.1f MB of memory\n", name, strlen (text) / 1048576.0,
           cost.seconds, cost.megabytes);
  return cost;
}

static Cost
measure_tables (guint n_levels, const char *outcome)
{
  g_autoptr (LwPack) pack = lw_pack_new ("");
  g_autofree char *name = g_strdup_printf ("%u tables of 144", n_levels);

  for (guint i = 0; i < n_levels; i++)
    {
      g_autofree char *id = g_strdup_printf ("table-%u", i);
      g_autoptr (LwLevel) level = lw_test_make_block (id, 8, 6, 3);

      lw_pack_append_level (pack, level);
    }

  double start = get_cpu_seconds ();
  g_autofree char *text = lw_test_save_text (pack);
  double saving = get_cpu_seconds () - start;
  Cost cost = measure (name, text, outcome);

  g_print ("%-41s %7.3f s\n", "  and writing them", saving);
  return cost;
}

/* The worst case: nothing is wrong until the last tile of the largest file. */
static Cost
measure_late_fault (void)
{
  const LwTestOversize tiles = { "",  "<mahjong>\n",  "    <tile x=\"10\" y=\"10\" z=\"0\"/>\n",
                                 220, "</mahjong>\n", "" };
  g_autofree char *table = lw_test_make_oversize (&tiles, FALSE);
  const LwTestOversize tables = { "",
                                  "<pack>",
                                  table,
                                  LW_MAX_FILE_BYTES / strlen (table) - 1,
                                  "<mahjong><tile x='0' y='0' z='32'/></mahjong></pack>",
                                  "" };
  g_autofree char *text = lw_test_make_oversize (&tables, FALSE);

  return measure ("z, on the last line", text, "*z *0 to 31");
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--load"))
    return load_under_cap (argv[2]);

  g_print ("Loading\n");
  Cost small = measure_tables (500, "loaded"), large = measure_tables (5000, "loaded");
  g_print ("10 times the levels: %.1f times the time, %.1f times the memory\n\n",
           large.seconds / small.seconds, large.megabytes / small.megabytes);

  g_print ("Refusing\n");
  double slowest = measure_tables (LW_MAX_LEVELS + 1, "*levels*10000").seconds;
  for (const LwTestOversize *file = lw_test_list_oversize (); file->name != NULL; file++)
    {
      g_autofree char *text = lw_test_make_oversize (file, TRUE);
      Cost cost = measure (file->name, text, file->message);

      slowest = MAX (slowest, cost.seconds);
    }
  g_print ("The slowest of those took %.3f s\n", slowest);
  measure_late_fault ();
  return EXIT_SUCCESS;
}
