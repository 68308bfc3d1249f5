/* lw-card-art.h: playing cards. Each is one unit wide, with its top left corner at the origin. */
#pragma once

#include "draw/lw-palette.h"

#define LW_CARD_HEIGHT 1.4
#define LW_CARD_RADIUS 0.1

/* The colour that stands for the penalty card wherever it is shown. */
extern const LwColour lw_card_penalty_colour;

/* Adds the outline to cairo's path, grown all round by `margin`. */
void lw_card_outline (cairo_t *cr, double margin);
/* `card` is as in lw-deck.h. */
void lw_card_paint (cairo_t *cr, guint card);
/* A card of which only the edge will show. */
void lw_card_paint_blank (cairo_t *cr);
