/* lw-sign.c */
#include "draw/lw-sign.h"

#include "draw/lw-outline.h"
#include "draw/lw-shape.h"

static const LwColour lit = LW_RGB (0xffc414);

/* clang-format off */
static const gint8 *const strokes[] = {
  [LW_SIGN_PLUS] = LW_OUTLINE (LW_MOVE (-48, 0), LW_LINE (48, 0), LW_MOVE (0, -48), LW_LINE (0, 48)),
  [LW_SIGN_MINUS] = LW_OUTLINE (LW_MOVE (-48, 0), LW_LINE (48, 0)),
  [LW_SIGN_CROSS] = LW_OUTLINE (LW_MOVE (-36, -36), LW_LINE (36, 36),
                                LW_MOVE (36, -36), LW_LINE (-36, 36)),
  [LW_SIGN_ERROR] = LW_OUTLINE (LW_MOVE (0, -50), LW_LINE (0, 8), LW_MOVE (0, 48), LW_LINE (0, 52)),
  [LW_SIGN_NOTICE] = LW_OUTLINE (LW_MOVE (0, 50), LW_LINE (0, -8),
                                 LW_MOVE (0, -48), LW_LINE (0, -52)),
};
/* clang-format on */

LwLook
lw_look_for_marks (const LwPalette *palette, guint marks)
{
  LwLook look = { palette->accent, LW_SIGN_NONE, FALSE };

  if (marks & LW_MARK_LEAVING)
    return (LwLook){ palette->error, LW_SIGN_MINUS, TRUE };
  if (marks & LW_MARK_ARRIVING)
    return (LwLook){ palette->good, LW_SIGN_PLUS, TRUE };

  if (marks & LW_MARK_ERROR)
    look = (LwLook){ palette->error, LW_SIGN_ERROR, FALSE };
  else if (marks & LW_MARK_LIT)
    look.colour = lit;
  else if (marks & LW_MARK_NOTICE)
    look = (LwLook){ palette->warning, LW_SIGN_NOTICE, FALSE };

  /* A selected piece at fault keeps the sign, so that both show. */
  if (marks & LW_MARK_SELECTED)
    look.colour = palette->accent;
  return look;
}

LwLook
lw_look_for_ghost (const LwPalette *palette, LwGhost ghost)
{
  switch (ghost)
    {
    case LW_GHOST_ADD:
      return (LwLook){ palette->accent, LW_SIGN_PLUS, TRUE };
    case LW_GHOST_REMOVE:
      return (LwLook){ palette->error, LW_SIGN_MINUS, TRUE };
    case LW_GHOST_REFUSED:
      return (LwLook){ palette->error, LW_SIGN_CROSS, FALSE };
    case LW_GHOST_CURSOR:
    default:
      return (LwLook){ palette->accent, LW_SIGN_NONE, FALSE };
    }
}

void
lw_look_stroke (cairo_t *cr, const LwLook *look, double width)
{
  double dashes[] = { 2.6 * width, 1.6 * width };

  cairo_save (cr);
  if (look->dashed)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, width);
  lw_colour_set_source (cr, look->colour, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
lw_sign_paint (cairo_t *cr, LwSign sign, LwColour colour, double x, double y, double radius)
{
  if (sign == LW_SIGN_NONE)
    return;

  cairo_save (cr);
  lw_shape_circle (cr, x, y, radius);
  lw_colour_set_source (cr, colour, 1);
  cairo_fill (cr);

  lw_colour_set_source (cr, lw_colour_get_legible (colour), 1);
  if (sign == LW_SIGN_LOCK)
    {
      lw_shape_padlock (cr, x, y - 0.06 * radius, 1.2 * radius);
      cairo_fill (cr);
    }
  else
    {
      lw_outline_trace (cr, strokes[sign], x, y, radius);
      cairo_set_line_width (cr, 0.28 * radius);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
