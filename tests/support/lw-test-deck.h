/* lw-test-deck.h: decks for tests. */
#pragma once

#include "analysis/lw-rating.h"
#include "rules/deck/lw-deck.h"

/* For what a deck holds: a team of the worst rating and one of the best. */
#define LW_TEST_TWO_TEAMS                                                                          \
  "<team name='Worst' run='1' pass='1'/><team name='Best' run='10' pass='10'/>"

/* From what goes between <deck> and </deck>. */
LwLevel *lw_test_deck_new (const char *content);
LwRating *lw_test_deck_rate (const LwLevel *deck, guint64 games);
