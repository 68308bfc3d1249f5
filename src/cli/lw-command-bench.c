#include <glib/gi18n.h>
#include <math.h>

#include "analysis/lw-analyser.h"
#include "cli/lw-bench-levels.h"
#include "cli/lw-cli.h"
#include "core/lw-random.h"

static void
declare (LwOptions *options)
{
  lw_options_add_override (options, "deal");
  lw_options_add_override (options, "player");
}

static void
add_signature (GVariantBuilder *fields, guint64 signature)
{
  g_autofree char *text = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", signature);

  lw_report_add_text (fields, "signature", text);
}

static GVariant *
describe_rows (const GArray *rows)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE ("av"));
  for (guint r = 0; r < rows->len; r++)
    {
      const LwBenchRow *row = &g_array_index (rows, LwBenchRow, r);
      GVariantBuilder fields;

      g_variant_builder_init (&fields, G_VARIANT_TYPE_VARDICT);
      lw_report_add_text (&fields, "task", row->task);
      lw_report_add_text (&fields, "kernel", row->kernel);
      lw_report_add_count (&fields, "count", row->count);
      lw_report_add_number (&fields, "seconds", row->seconds);
      lw_report_add_number (&fields, "per_second", round ((double) row->count / row->seconds));
      add_signature (&fields, row->signature);
      g_variant_builder_add (&list, "v", g_variant_builder_end (&fields));
    }
  return g_variant_builder_end (&list);
}

/* Takes each task's first kernel only, so that it does not depend on which kernels a CPU has. */
static guint64
sign_rows (const GArray *rows)
{
  g_autoptr (GHashTable) tasks = g_hash_table_new (g_str_hash, g_str_equal);
  guint64 signature = 0;

  for (guint r = 0; r < rows->len; r++)
    {
      const LwBenchRow *row = &g_array_index (rows, LwBenchRow, r);

      if (g_hash_table_add (tasks, (gpointer) row->task))
        signature = lw_random_fold (signature, row->signature);
    }
  return signature;
}

static gboolean
bench_level (GPtrArray *records, const LwLevel *level, const LwWork *work)
{
  g_autoptr (LwStudy) study = lw_study_new (level, NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, TRUE, sizeof (LwBenchRow));
  const LwProblem *problem = lw_problems_first_error (study->problems);
  GVariantBuilder fields;

  lw_report_begin (&fields, level);
  lw_report_add_text (&fields, "status", lw_status_get_keyword (study->status));
  lw_report_add_text (&fields, "problem", problem != NULL ? problem->message : NULL);
  if (study->status == LW_STATUS_RATED)
    {
      study->analyser->bench (study, work, rows);
      add_signature (&fields, sign_rows (rows));
    }
  else
    lw_report_add_text (&fields, "signature", NULL);
  g_variant_builder_add (&fields, "{sv}", "kernels", describe_rows (rows));
  lw_report_end (records, &fields);
  return study->status == LW_STATUS_RATED;
}

static LwExit
run (LwCli *cli, GError **error)
{
  g_autoptr (GPtrArray) records = lw_report_new ();
  LwExit status = LW_EXIT_DONE;

  if (cli->pack == NULL)
    {
      cli->pack = lw_bench_levels_new ();
      if (!lw_cli_choose (cli, error))
        return LW_EXIT_TROUBLE;
    }

  for (guint i = 0; i < cli->chosen->levels->len; i++)
    {
      lw_progress_set_part (&cli->progress, i, cli->chosen->levels->len);
      if (!bench_level (records, lw_pack_get_level (cli->chosen, i), &cli->work))
        status = LW_EXIT_FAILED;
    }
  return lw_cli_report (cli, records, status, error);
}

const LwCommand lw_command_bench = {
  .name = "bench",
  .summary = N_ ("Time each kernel, with a signature of its results"),
  .details = N_ ("Times each kernel that this processor can run, on one core. The signature\n"
                 "covers the results, and is the same on every machine. With no file, it plays\n"
                 "a built-in table, pond and deck."),
  .needs_no_file = TRUE,
  .outlasts_bad_files = TRUE,
  .declare = declare,
  .run = run,
};
