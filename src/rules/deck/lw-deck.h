/* lw-deck.h: the penalty deck kind. Its settings are the rules of a play; its rows are teams. */
#pragma once

#include "rules/lw-kind.h"

/* A standard card is LW_DECK_RANKS * suit + rank, aces first. Suits 0 and 1 are red. */
#define LW_DECK_RANKS 13
#define LW_DECK_WILD 52
#define LW_DECK_PENALTY 53
#define LW_DECK_CARDS 54

#define LW_DECK_WORST_RATING 1
#define LW_DECK_BEST_RATING 10

/* Indexes into a deck's settings. */
typedef enum
{
  LW_DECK_STACKS,
  LW_DECK_GOAL,
  LW_DECK_PRESSES,
  LW_DECK_PLAYS,
  LW_DECK_REPOSITION,
  LW_DECK_SKIP_WORST,
  LW_DECK_SKIP_BEST,
  LW_DECK_N_SETTINGS,
} LwDeckSetting;

/* Indexes into a team's values. The first two are also the two types of play. */
typedef enum
{
  LW_TEAM_RUN,
  LW_TEAM_PASS,
  LW_TEAM_RUN_SHARE,
  LW_TEAM_N_VALUES,
} LwTeamValue;

typedef struct
{
  guint stacks, goal, presses, plays;
  double reposition, skip_worst, skip_best;
} LwDeckRules;

extern const LwKind lw_deck_kind;

LwDeckRules lw_deck_get_rules (const LwLevel *level);
/* The chance that Big Play passes over the penalty card, for a play of that rating. */
double lw_deck_get_skip_chance (const LwDeckRules *rules, double rating);

static inline const LwRow *
lw_deck_get_team (const LwLevel *level, guint index)
{
  return &g_array_index (level->rows, LwRow, index);
}

/* The team's name, or "Team 3" where it has none. */
char *lw_deck_dup_team_name (const LwLevel *level, guint index);
/* The rating of the team's average play: its run and pass ratings, weighed by its run share. */
double lw_deck_get_team_rating (const LwRow *team);

gboolean lw_deck_card_is_red (guint card);
/* Whether two different cards may be taken together. */
gboolean lw_deck_cards_match (guint a, guint b);
