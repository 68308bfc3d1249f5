/* lw-route-art.h: a frog's route over its pond. */
#pragma once

#include "draw/lw-painter.h"

/* The scene must have a path. The trail and the arrows go under the frog, and the numbers over. */
void lw_route_art_paint_trail (cairo_t *cr, const LwScene *scene);
void lw_route_art_paint_numbers (cairo_t *cr, const LwScene *scene);
