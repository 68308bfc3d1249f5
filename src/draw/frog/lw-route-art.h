/* lw-route-art.h: a frog's route over its pond. */
#pragma once

#include "draw/lw-painter.h"
#include "draw/lw-vector.h"

/* The scene must have a path. The trail and the arrows go under the frog, and the numbers over. */
void lw_route_art_paint_trail (cairo_t *cr, const LwScene *scene);
void lw_route_art_paint_numbers (cairo_t *cr, const LwScene *scene);

/* A foot's way from the middle of one peg to that of another. */
void lw_route_art_paint_arrow (cairo_t *cr, LwVector from, LwVector to, LwColour colour);
