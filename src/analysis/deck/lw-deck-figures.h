/* lw-deck-figures.h: what a deck's rating says of each team, in numbers and in words. In all of
 * these, `rating` is a rating of `level` with the status "rated". */
#pragma once

#include "analysis/deck/lw-deck-engine.h"

/* A game with this many penalties or more should be rare. */
#define LW_DECK_MANY_PENALTIES 10

typedef struct
{
  double ratio;                        /* of a play */
  double penalties, low, high;         /* a game, with its 95% interval */
  double by_source[LW_DECK_N_SOURCES]; /* a game */
  double on_runs, on_passes;           /* a game */
  double per_run, per_pass;            /* a play; NaN if there was no such play */
  double ten_or_more;                  /* the share of games */
  const guint64 *histogram;            /* games by their penalties; the rating owns it */
  guint n_bins;                        /* up to the last that is not empty */
} LwTeamFigures;

LwTeamFigures lw_deck_get_figures (const LwLevel *level, const LwRating *rating, guint team);
/* Penalties a game, as a plain mean over the teams. `margin`, if given, is half its interval. */
double lw_deck_get_mean (const LwLevel *level, const LwRating *rating, double *margin);
/* The teams with the lowest and the highest rating; of equals, the first. */
void lw_deck_find_extremes (const LwLevel *level, guint *worst, guint *best);

typedef enum
{
  LW_VERDICT_RATINGS_MATTER, /* the only one that is good news */
  LW_VERDICT_NO_DIFFERENCE,
  LW_VERDICT_BACKWARDS,
  LW_VERDICT_BEST_SPARED,
  LW_VERDICT_BEST_SPARED_BY_BIG_PLAY,
  LW_VERDICT_MANY_PENALTIES,
} LwVerdictType;

typedef struct
{
  LwVerdictType type;
  char *message; /* translated */
} LwVerdict;

/* An array of LwVerdict. It leaves out what too few games have been played to tell. */
GArray *lw_deck_judge (const LwLevel *level, const LwRating *rating);
