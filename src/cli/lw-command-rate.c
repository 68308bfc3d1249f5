#include <glib/gi18n.h>

#include "cli/lw-cli.h"

static void
declare (LwOptions *options)
{
  lw_options_add_setting (options, &lw_cli_plays_setting);
  lw_options_add_override (options, "deal");
  lw_options_add_override (options, "player");
}

static LwExit
run (LwCli *cli, GError **error)
{
  g_autoptr (GPtrArray) ratings = lw_cli_rate (cli);
  g_autoptr (GPtrArray) records = lw_report_ratings (cli->chosen, ratings);

  return lw_cli_report (cli, records, LW_EXIT_DONE, error);
}

const LwCommand lw_command_rate = {
  .name = "rate",
  .summary = N_ ("Play each level and report its win ratio"),
  /* xgettext:no-c-format */
  .details = N_ ("Plays each level and reports its win ratio, with a 95% interval.\n"
                 "A level that cannot be played or won is listed with the reason."),
  .outlasts_bad_files = TRUE,
  .declare = declare,
  .run = run,
};
