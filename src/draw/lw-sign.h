/* lw-sign.h: how marks and ghosts look on any kind of piece. Each has a sign as well as a colour,
 * so that no meaning rests on colour alone. */
#pragma once

#include "draw/lw-painter.h"

/* The marks that colour a piece, as against hiding or dimming it. */
#define LW_MARKS_COLOURED                                                                          \
  (LW_MARK_SELECTED | LW_MARK_ERROR | LW_MARK_NOTICE | LW_MARK_LIT | LW_MARK_LEAVING |             \
   LW_MARK_ARRIVING)

typedef enum
{
  LW_SIGN_NONE,
  LW_SIGN_PLUS,
  LW_SIGN_MINUS,
  LW_SIGN_CROSS,
  LW_SIGN_ERROR,
  LW_SIGN_NOTICE,
  LW_SIGN_LOCK,
} LwSign;

typedef struct
{
  LwColour colour;
  LwSign sign;
  gboolean dashed; /* the piece is not there yet, or soon will not be */
} LwLook;

/* The look of the most pressing of the LwMark bits; with none, that of a selection. */
LwLook lw_look_for_marks (const LwPalette *palette, guint marks);
LwLook lw_look_for_ghost (const LwPalette *palette, LwGhost ghost);
/* Strokes cairo's path in that look, and clears it. */
void lw_look_stroke (cairo_t *cr, const LwLook *look, double width);

/* The sign on a disc of that colour. */
void lw_sign_paint (cairo_t *cr, LwSign sign, LwColour colour, double x, double y, double radius);
