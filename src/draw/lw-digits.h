/* lw-digits.h: whole numbers drawn as pen strokes, which need no font and cost far less than text.
 * All are centred on (x, y), in user space. */
#pragma once

#include "draw/lw-palette.h"

double lw_digits_measure (guint number, double height);
/* In cairo's source. */
void lw_digits_paint (cairo_t *cr, guint number, double x, double y, double height);
/* On a pill of that colour and height, with a pale rim that parts it from what lies behind. */
void lw_digits_paint_pill (cairo_t *cr, guint number, double x, double y, double height,
                           LwColour colour);
