#include <glib/gi18n.h>

#include "analysis/lw-export.h"
#include "cli/lw-cli.h"
#include "core/lw-error.h"

#define MAX_DEALS 10000

static const LwSetting deals_setting = {
  .name = "deals",
  .help = N_ ("Winnable deals to bake into each table (default: 1)"), .type = LW_SETTING_WHOLE,
              .maximum = MAX_DEALS, .fallback = 1,
  };

static void
declare (LwOptions *options)
{
  lw_options_add_setting (options, &deals_setting);
  lw_options_add_setting (options, &lw_cli_plays_setting);
}

/* Returns how many levels are refused. */
static guint
tell_findings (const LwPack *pack, const GArray *findings)
{
  guint n_refused = 0;

  for (guint f = 0; f < findings->len; f++)
    {
      const LwFinding *finding = &g_array_index (findings, LwFinding, f);
      const LwLevel *level = lw_pack_get_level (pack, finding->level);
      g_autofree char *line =
          g_strdup_printf ("%s (%s): %s", lw_level_get_title (level), level->id, finding->message);

      if (finding->type == LW_FINDING_UNDER_MINIMUM)
        lw_terminal_warn ("%s", line);
      else if (finding->type == LW_FINDING_NOT_RATED)
        {
          lw_terminal_say ("%s", line);
          n_refused++;
        }
    }
  return n_refused;
}

static gboolean
write_baked (LwCli *cli, const GPtrArray *chosen, GError **error)
{
  g_autoptr (GPtrArray) nothing = lw_baked_list_new ();
  g_autoptr (GPtrArray) baked = g_ptr_array_new ();
  guint n_plain = cli->pack->levels->len - chosen->len;

  for (guint i = 0; i < cli->pack->levels->len; i++)
    g_ptr_array_add (baked, nothing);
  for (guint i = 0; i < chosen->len; i++)
    baked->pdata[lw_cli_get_place (cli, i)] = chosen->pdata[i];

  if (n_plain > 0)
    lw_terminal_warn (ngettext ("%u level that --level leaves out is written unchecked and unbaked",
                                "%u levels that --level leaves out are written unchecked and "
                                "unbaked",
                                n_plain),
                      n_plain);
  return lw_cli_write_pack (cli, cli->pack, baked, error);
}

static LwExit
run (LwCli *cli, GError **error)
{
  guint64 trials = (guint64) lw_options_get_value (cli->options, &lw_cli_plays_setting);
  guint n_deals = (guint) lw_options_get_value (cli->options, &deals_setting);
  g_autoptr (LwExport) export = lw_export_prepare (cli->chosen, trials, n_deals, &cli->work);

  lw_progress_hide (&cli->progress);
  guint n_refused = tell_findings (cli->chosen, export->findings);
  if (export->baked == NULL)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_REFUSED,
                   ngettext ("Nothing was exported, as %u level was refused",
                             "Nothing was exported, as %u levels were refused", n_refused),
                   n_refused);
      return LW_EXIT_FAILED;
    }

  if (!write_baked (cli, export->baked, error))
    return LW_EXIT_TROUBLE;

  g_autoptr (GPtrArray) records = lw_report_ratings (cli->chosen, export->ratings);
  return lw_cli_report (cli, records, LW_EXIT_DONE, error);
}

const LwCommand lw_command_export = {
  .name = "export",
  .summary = N_ ("Write a pack with all that a game needs at run time"),
      .details =
          N_ ("Writes the pack with ratings, winnable deals and solutions baked in. If a level\n"
                 "is not rated, it writes nothing and exits with 1. With --level, the whole pack\n"
                 "is written and only those levels are baked."),
              .product = LW_PRODUCT_DERIVED, .declare = declare, .run = run,
      };
