/* lw-deck-chart.h: a deck's penalties as charts, each drawn in pixels, in a box at the origin. */
#pragma once

#include "analysis/deck/lw-deck-figures.h"
#include "draw/lw-palette.h"

typedef struct
{
  const LwLevel *level;
  const LwRating *rating; /* of that level, and rated */
  const LwPalette *palette;
  double width, height;
  double text_scale;
  guint team;       /* the one picked out */
  gboolean by_play; /* bars are split by run and pass, not by source */
} LwDeckChart;

/* A bar for each team: its penalties a game, split, with their interval. */
void lw_deck_chart_paint_teams (const LwDeckChart *self, cairo_t *cr);
/* What the bars' colours mean, with the picked team's split, along the bottom of the box. */
void lw_deck_chart_paint_legend (const LwDeckChart *self, cairo_t *cr);
/* How the picked team's games are spread over numbers of penalties. */
void lw_deck_chart_paint_histogram (const LwDeckChart *self, cairo_t *cr);
/* Each team's penalties against its rating. */
void lw_deck_chart_paint_ratings (const LwDeckChart *self, cairo_t *cr);

/* The height that suits the bars of that many teams. */
double lw_deck_chart_measure_teams (guint n_teams, double text_scale);
double lw_deck_chart_measure_legend (double text_scale);
/* The heights between which the picked team's bar lies. */
void lw_deck_chart_locate_bar (const LwDeckChart *self, double *top, double *bottom);
/* The team whose bar is at that height, or -1. */
int lw_deck_chart_find_bar (const LwDeckChart *self, double y);
