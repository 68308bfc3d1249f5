/* lw-deck-painter.h: pictures a deck by a play if it has a path, else by its figures, and as a fan
 * of cards where it has none or is too small for them. */
#pragma once

#include "draw/lw-painter.h"

extern const LwPainter lw_deck_painter;
