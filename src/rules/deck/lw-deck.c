#include "rules/deck/lw-deck.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

#define MAX_PLAYS 500
#define MAX_TEAMS 500

static const LwSetting settings[LW_DECK_N_SETTINGS] = {
  [LW_DECK_STACKS] = { .element = "rules",
                       .name = "stacks",
                       .label = N_ ("Stacks"),
                       .help = N_ ("How many cards lie face up."),
                       .type = LW_SETTING_WHOLE,
                       .minimum = 2,
                       .maximum = LW_DECK_CARDS - 1,
                       .fallback = 8 },
  [LW_DECK_GOAL] = { .element = "rules",
                     .name = "goal",
                     .label = N_ ("Matches to win"),
                     .help = N_ ("A play is won at this many matches."),
                     .type = LW_SETTING_WHOLE,
                     .minimum = 1,
                     .maximum = 26,
                     .fallback = 3 },
  [LW_DECK_PRESSES] = { .element = "rules",
                        .name = "presses",
                        .label = N_ ("Big Plays"),
                        .help = N_ ("How often a player with no match may ask for a card."),
                        .type = LW_SETTING_WHOLE,
                        .minimum = 0,
                        .maximum = LW_DECK_CARDS - 3,
                        .fallback = 4 },
  [LW_DECK_PLAYS] = { .element = "rules",
                      .name = "plays",
                      .label = N_ ("Plays a game"),
                      .help = N_ ("Each play starts with a fresh shuffle."),
                      .type = LW_SETTING_WHOLE,
                      .minimum = 1,
                      .maximum = MAX_PLAYS,
                      .fallback = 30 },
  [LW_DECK_REPOSITION] = { .element = "penalty",
                           .name = "reposition",
                           /* Translators: a noun; moving the penalty card after a shuffle. */
                           .label = N_ ("Reposition"),
                           .help = N_ ("The chance that a penalty card in the initial deal is "
                                       "swapped with another card."),
                           .type = LW_SETTING_RATIO,
                           .minimum = 0,
                           .maximum = 1,
                           .fallback = 0.8 },
  [LW_DECK_SKIP_WORST] = { .element = "penalty",
                           .name = "skip-worst",
                           .label = N_ ("Skip (worst)"),
                           .help = N_ ("The chance that Big Play passes over the penalty card, "
                                       "at rating 1."),
                           .type = LW_SETTING_RATIO,
                           .minimum = 0,
                           .maximum = 1,
                           .fallback = 0.1 },
  [LW_DECK_SKIP_BEST] = { .element = "penalty",
                          .name = "skip-best",
                          .label = N_ ("Skip (best)"),
                          .help = N_ ("The chance that Big Play passes over the penalty card, "
                                      "at rating 10."),
                          .type = LW_SETTING_RATIO,
                          .minimum = 0,
                          .maximum = 1,
                          .fallback = 0.9 },
};

static const LwSetting team_values[LW_TEAM_N_VALUES] = {
  [LW_TEAM_RUN] = { .name = "run",
                    /* Translators: a running play in American football. */
                    .label = N_ ("Run"),
                    .help = N_ ("The rating of the team’s runs, from 1, the worst, to 10."),
                    .type = LW_SETTING_NUMBER,
                    .minimum = LW_DECK_WORST_RATING,
                    .maximum = LW_DECK_BEST_RATING,
                    .fallback = 5 },
  [LW_TEAM_PASS] = { .name = "pass",
                     /* Translators: a passing play in American football. */
                     .label = N_ ("Pass"),
                     .help = N_ ("The rating of the team’s passes, from 1, the worst, to 10."),
                     .type = LW_SETTING_NUMBER,
                     .minimum = LW_DECK_WORST_RATING,
                     .maximum = LW_DECK_BEST_RATING,
                     .fallback = 5 },
  [LW_TEAM_RUN_SHARE] = { .name = "run-share",
                          .label = N_ ("Run share"),
                          .help = N_ ("The share of the team’s plays that are runs."),
                          .type = LW_SETTING_RATIO,
                          .minimum = 0,
                          .maximum = 1,
                          .fallback = 0.5 },
};

static const LwRowsInfo teams = {
  .element = "team",
  .values = team_values,
  .n_values = LW_TEAM_N_VALUES,
  .max_rows = MAX_TEAMS,
};

LwDeckRules
lw_deck_get_rules (const LwLevel *level)
{
  return (LwDeckRules){
    .stacks = (guint) level->settings[LW_DECK_STACKS],
    .goal = (guint) level->settings[LW_DECK_GOAL],
    .presses = (guint) level->settings[LW_DECK_PRESSES],
    .plays = (guint) level->settings[LW_DECK_PLAYS],
    .reposition = level->settings[LW_DECK_REPOSITION],
    .skip_worst = level->settings[LW_DECK_SKIP_WORST],
    .skip_best = level->settings[LW_DECK_SKIP_BEST],
  };
}

double
lw_deck_get_skip_chance (const LwDeckRules *rules, double rating)
{
  double along = (rating - LW_DECK_WORST_RATING) / (LW_DECK_BEST_RATING - LW_DECK_WORST_RATING);

  /* In this form both ends are exact, so a chance of 1 never fails. */
  return rules->skip_worst * (1 - along) + rules->skip_best * along;
}

char *
lw_deck_dup_team_name (const LwLevel *level, guint index)
{
  const char *name = lw_deck_get_team (level, index)->name;

  return name[0] != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Team %u"), index + 1);
}

double
lw_deck_get_team_rating (const LwRow *team)
{
  double pass = team->values[LW_TEAM_PASS];

  return pass + (team->values[LW_TEAM_RUN] - pass) * team->values[LW_TEAM_RUN_SHARE];
}

gboolean
lw_deck_card_is_red (guint card)
{
  return card < 2 * LW_DECK_RANKS;
}

gboolean
lw_deck_cards_match (guint a, guint b)
{
  if (a == LW_DECK_WILD || b == LW_DECK_WILD)
    return TRUE;
  if (a == LW_DECK_PENALTY || b == LW_DECK_PENALTY)
    return FALSE;

  int apart = (int) (a % LW_DECK_RANKS) - (int) (b % LW_DECK_RANKS);
  return lw_deck_card_is_red (a) != lw_deck_card_is_red (b) && ABS (apart) == 1;
}

static void
add_team (LwLevel *level, const char *name, double rating)
{
  LwRow *team = lw_level_add_row (level, name);

  team->values[LW_TEAM_RUN] = rating;
  team->values[LW_TEAM_PASS] = rating;
}

static void
furnish (LwLevel *level)
{
  /* Translators: these three name the teams of a new deck. */
  add_team (level, _ ("Underdogs"), LW_DECK_WORST_RATING);
  add_team (level, _ ("Contenders"), team_values[LW_TEAM_RUN].fallback);
  add_team (level, _ ("Champions"), LW_DECK_BEST_RATING);
}

static gboolean
check_settings (const LwLevel *level, GError **error)
{
  LwDeckRules rules = lw_deck_get_rules (level);
  /* The last match is not replaced, and a skip uses up one card more. */
  guint needed = rules.stacks + 2 * (rules.goal - 1) + rules.presses + 1;

  if (needed <= LW_DECK_CARDS)
    return TRUE;

  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               /* Translators: keep stacks, goal and presses, which are names in the file. */
               _ ("A play could run out of cards: stacks %u, goal %u and presses %u need up to %u, "
                  "and the deck has %u"),
               rules.stacks, rules.goal, rules.presses, needed, LW_DECK_CARDS);
  return FALSE;
}

static void
validate (const LwLevel *level, GPtrArray *problems)
{
  g_autoptr (GError) error = NULL;

  if (!check_settings (level, &error))
    lw_problems_add (problems, LW_SEVERITY_ERROR, "%s", error->message);
  if (level->rows->len == 0)
    lw_problems_add (problems, LW_SEVERITY_ERROR, _ ("The deck has no team: add one"));
  if (level->settings[LW_DECK_SKIP_BEST] < level->settings[LW_DECK_SKIP_WORST])
    lw_problems_add (problems, LW_SEVERITY_NOTICE,
                     _ ("Good teams skip the penalty card less often than bad ones"));
}

static const char *const baked[] = { NULL };

const LwKind lw_deck_kind = {
  .name = "deck",
  .label = N_ ("Penalty Deck"),
  .new_name = N_ ("Deck"),
  .settings = settings,
  .n_settings = LW_DECK_N_SETTINGS,
  .rows = &teams,
  .baked = baked,
  .furnish = furnish,
  .check_settings = check_settings,
  .validate = validate,
};
