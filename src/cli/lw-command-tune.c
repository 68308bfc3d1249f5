#include <glib/gi18n.h>
#include <math.h>

#include "analysis/lw-analyser.h"
#include "cli/lw-cli.h"

#define DEFAULT_SECONDS 60
#define MAX_SECONDS (24 * 60 * 60)

static const LwSetting seconds_setting = {
  .name = "seconds",
  .help = N_ ("The time limit for each level; 0 for none (default: 60)"),
  .type = LW_SETTING_NUMBER,
  .maximum = MAX_SECONDS,
  .fallback = DEFAULT_SECONDS,
};

static const LwSetting max_change_setting = {
  .name = "max-change",
  .help = N_ ("The share of pieces that may change (default: 0.25)"),
  .type = LW_SETTING_RATIO,
  .maximum = 1,
  .fallback = LW_TUNE_DEFAULT_MAX_CHANGE,
};

/* The goal options of all the tuners. */
static GPtrArray *
list_goals (void)
{
  GPtrArray *goals = g_ptr_array_new ();

  for (const LwKind *const *kind = lw_kinds_list (); *kind != NULL; kind++)
    {
      const LwTuner *tuner = lw_analysers_find (*kind)->tuner;

      for (guint g = 0; tuner != NULL && g < tuner->n_goals; g++)
        g_ptr_array_add (goals, (gpointer) &tuner->goals[g]);
    }
  return goals;
}

static void
declare (LwOptions *options)
{
  g_autoptr (GPtrArray) goals = list_goals ();
  g_autofree char *freedoms = lw_options_list_choices (lw_freedom_choices);
  g_autofree char *help =
      g_strdup_printf (_ ("Shape rules that may be broken: %s"), g_strdelimit (freedoms, "|", ','));

  for (guint g = 0; g < goals->len; g++)
    lw_options_add_setting (options, goals->pdata[g]);
  lw_options_add_setting (options, &seconds_setting);
  lw_options_add_setting (options, &max_change_setting);
  lw_options_add_text (options, "allow", 0, _ ("LIST"), help);
}

static gboolean
read_freedoms (const LwOptions *options, LwFreedom *allow, GError **error)
{
  const char *const *lists = lw_options_get_all (options, "allow");
  g_autofree char *joined = lists != NULL ? g_strjoinv (",", (char **) lists) : g_strdup ("");
  g_auto (GStrv) words = g_strsplit_set (joined, ", ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const LwChoice *choice = lw_freedom_choices;

      while (choice->keyword != NULL && g_ascii_strcasecmp (choice->keyword, *word) != 0)
        choice++;
      if (choice->keyword != NULL)
        *allow |= 1U << (choice - lw_freedom_choices);
      else if (**word != '\0')
        {
          g_autofree char *freedoms = lw_options_list_choices (lw_freedom_choices);

          lw_cli_refuse (error, _ ("--allow takes any of %s, not “%s”"),
                         g_strdelimit (freedoms, "|", ','), *word);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
has_goal_option (const LwOptions *options)
{
  g_autoptr (GPtrArray) goals = list_goals ();

  for (guint g = 0; g < goals->len; g++)
    if (lw_options_has (options, ((const LwSetting *) goals->pdata[g])->name))
      return TRUE;
  return FALSE;
}

/* Fills in the request's goal and target; FALSE if nothing is asked of this level. Of two goals the
 * less usual one wins, so that --target with --par suits a pack of tables and ponds. */
static gboolean
aim (const LwOptions *options, const LwLevel *level, LwTuneRequest *request)
{
  const LwTuner *tuner = lw_analysers_find (level->kind)->tuner;
  gboolean own_target = level->target != LW_NO_TARGET && !has_goal_option (options);

  for (guint g = tuner != NULL ? tuner->n_goals : 0; g-- > 0;)
    {
      const LwSetting *goal = &tuner->goals[g];

      request->goal = g;
      request->target = own_target ? level->target : lw_options_get_value (options, goal);
      if (own_target ? (int) g == lw_tuner_find_ratio_goal (tuner)
                     : lw_options_has (options, goal->name))
        return TRUE;
    }
  return FALSE;
}

static void
refuse_aimless (const LwLevel *level, GError **error)
{
  const LwTuner *tuner = lw_analysers_find (level->kind)->tuner;
  g_autoptr (GString) goals = g_string_new (NULL);

  for (guint g = 0; tuner != NULL && g < tuner->n_goals; g++)
    g_string_append_printf (goals, "%s--%s", g > 0 ? ", " : "", tuner->goals[g].name);

  if (tuner == NULL)
    lw_cli_refuse (error, _ ("“%s” is of a kind that cannot be tuned"), level->id);
  else
    lw_cli_refuse (error, _ ("There is nothing to tune “%s” to; it takes %s"), level->id,
                   goals->str);
}

/* Counts the levels to tune. It is wrong usage if there are none, or one named has no goal. */
static guint
count_aimed (const LwCli *cli, GError **error)
{
  const LwLevel *aimless = NULL;
  guint count = 0;

  for (guint i = 0; i < cli->chosen->levels->len; i++)
    if (aim (cli->options, lw_pack_get_level (cli->chosen, i), &(LwTuneRequest){ 0 }))
      count++;
    else if (aimless == NULL)
      aimless = lw_pack_get_level (cli->chosen, i);

  if (count > 0 && (aimless == NULL || !lw_options_has (cli->options, "level")))
    return count;

  if (aimless != NULL)
    refuse_aimless (aimless, error);
  else
    lw_cli_refuse (error, _ ("The pack has no level to tune"));
  return 0;
}

static void
describe_result (GPtrArray *records, const LwLevel *level, const LwTuneRequest *request,
                 const LwTuneResult *result, const LwProposal *best)
{
  const LwSetting *goal = &lw_analysers_find (level->kind)->tuner->goals[request->goal];
  g_autoptr (GString) would_help = g_string_new (NULL);
  GVariantBuilder fields;

  for (guint f = 0; lw_freedom_choices[f].keyword != NULL; f++)
    if (result->would_help & (1U << f))
      g_string_append_printf (would_help, "%s%s", would_help->len > 0 ? "," : "",
                              lw_freedom_choices[f].keyword);

  lw_report_begin (&fields, level);
  lw_report_add_text (&fields, "goal", goal->name);
  lw_report_add_number (&fields, "target", request->target);
  lw_report_add_number (&fields, "before", result->before);
  lw_report_add_number (&fields, "after", best != NULL ? best->value : NAN);
  lw_report_add_count (&fields, "changes", best != NULL ? best->changes : 0);
  lw_report_add_flag (&fields, "reached", best != NULL && best->reached);
  lw_report_add_flag (&fields, "cut_short", result->cut_short);
  lw_report_add_text (&fields, "would_help", would_help->len > 0 ? would_help->str : NULL);
  lw_report_add_text (&fields, "advice", result->advice);
  lw_report_end (records, &fields);
}

static LwExit
run (LwCli *cli, GError **error)
{
  LwTuneRequest request = {
    .min_ratio = cli->pack->min_ratio,
    .max_change = lw_options_get_value (cli->options, &max_change_setting),
    .seconds = lw_options_get_value (cli->options, &seconds_setting),
    .n_proposals = 1,
  };

  if (!read_freedoms (cli->options, &request.allow, error))
    return LW_EXIT_TROUBLE;

  guint n_aimed = count_aimed (cli, error);
  if (n_aimed == 0)
    return LW_EXIT_TROUBLE;

  g_autoptr (LwPack) tuned = lw_pack_copy (cli->pack);
  g_autoptr (GPtrArray) records = lw_report_new ();
  LwExit status = LW_EXIT_DONE;
  for (guint i = 0; i < cli->chosen->levels->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (cli->chosen, i);

      if (!aim (cli->options, level, &request))
        continue;

      lw_progress_set_part (&cli->progress, records->len, n_aimed);
      g_autoptr (LwTuneResult) result = lw_tune_level (level, &request, &cli->work);
      const LwProposal *best = result->proposals->len > 0 ? result->proposals->pdata[0] : NULL;

      if (best != NULL)
        lw_pack_replace_level (tuned, lw_cli_get_place (cli, i), best->level);
      if (best == NULL || !best->reached)
        status = LW_EXIT_FAILED;
      describe_result (records, level, &request, result, best);
    }

  if (!lw_cli_write_pack (cli, tuned, NULL, error))
    return LW_EXIT_TROUBLE;
  return lw_cli_report (cli, records, status, error);
}

const LwCommand lw_command_tune = {
  .name = "tune",
  .summary = N_ ("Bring levels to a target with the smallest change"),
  .details = N_ ("Writes the whole pack, with each chosen level tuned to the goal that suits its\n"
                 "kind. With no goal given, each level is tuned to its own target, if it has one.\n"
                 "If a target is missed, it writes the nearest found and exits with 1."),
  .product = LW_PRODUCT_PACK,
  .declare = declare,
  .run = run,
};
