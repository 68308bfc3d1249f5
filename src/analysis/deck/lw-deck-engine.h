/* lw-deck-engine.h: plays a deck's games as fast as it can, keeping only the counts.
 * An engine is constant once made, so threads may share it. */
#pragma once

#include "analysis/lw-rating.h"
#include "rules/deck/lw-deck.h"

/* How the penalty card came to be dealt. */
typedef enum
{
  LW_DECK_INITIAL,
  LW_DECK_REPLACEMENT,
  LW_DECK_BIG_PLAY,
  LW_DECK_N_SOURCES,
} LwDeckSource;

/* A tally holds these for each team in turn. */
enum
{
  LW_DECK_COUNT_WINS,
  LW_DECK_COUNT_RUNS,
  LW_DECK_COUNT_ON_RUNS, /* penalties, for each source */
  LW_DECK_COUNT_ON_PASSES = LW_DECK_COUNT_ON_RUNS + LW_DECK_N_SOURCES,
  /* Games with 0, 1, 2... penalties. A play deals the card at most once, which bounds the list. */
  LW_DECK_COUNT_GAMES = LW_DECK_COUNT_ON_PASSES + LW_DECK_N_SOURCES,
};

static inline guint
lw_deck_count_team_counters (const LwDeckRules *rules)
{
  return LW_DECK_COUNT_GAMES + rules->plays + 1;
}

typedef struct _LwDeckEngine LwDeckEngine;

/* For a deck that is no draft. */
LwDeckEngine *lw_deck_engine_new (const LwLevel *level);
void lw_deck_engine_free (LwDeckEngine *self);

/* As LwAnalyser.play. */
gboolean lw_deck_engine_play (const LwDeckEngine *self, guint64 seed, guint64 first, guint64 count,
                              LwTally *tally, const LwCancel *cancel);
