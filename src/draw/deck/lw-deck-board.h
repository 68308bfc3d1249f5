/* lw-deck-board.h: one play on drawn cards: the deck as a strip, the stacks, and the score.
 * It is drawn in pixels, in a box at the origin. */
#pragma once

#include "analysis/deck/lw-deck-path.h"
#include "draw/lw-palette.h"

typedef struct
{
  const LwDeckPath *path;
  double position; /* from 0 to n_steps; a fraction is mid-step */
  const LwPalette *palette;
  double width, height;
  double text_scale;
  gboolean secret;       /* a player is looking, so the strip does not give the penalty card away */
  guint64 selected, lit; /* a bit for each stack */
} LwDeckBoard;

void lw_deck_board_paint (const LwDeckBoard *self, cairo_t *cr);
/* Where a stack's top card lies. */
cairo_rectangle_t lw_deck_board_locate (const LwDeckBoard *self, guint stack);
guint lw_deck_board_count_columns (const LwDeckBoard *self);
