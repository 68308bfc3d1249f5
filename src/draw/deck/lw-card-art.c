#include "draw/deck/lw-card-art.h"

#include <glib/gi18n.h>

#include "analysis/deck/lw-deck-story.h"
#include "draw/lw-label.h"
#include "draw/lw-shape.h"

/* A card narrower than this many pixels has no room for words. */
#define WORDS_PIXELS 44

const LwColour lw_card_penalty_colour = LW_RGB (0xf8cb2e);

/* Cards are paper in any theme. */
static const LwColour paper = LW_RGB (0xfffefa), red = LW_RGB (0xc8262f), black = LW_RGB (0x22262c),
                      wild = LW_RGB (0x7a4cc2);

void
lw_card_outline (cairo_t *cr, double margin)
{
  lw_shape_rounded_rectangle (cr, -margin, -margin, 1 + 2 * margin, LW_CARD_HEIGHT + 2 * margin,
                              LW_CARD_RADIUS + margin);
}

static void
paint_body (cairo_t *cr, LwColour colour)
{
  cairo_save (cr);
  cairo_translate (cr, 0, 0.022);
  lw_card_outline (cr, 0.012);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.16);
  cairo_fill (cr);
  cairo_restore (cr);

  lw_card_outline (cr, 0);
  lw_colour_set_source (cr, colour, 1);
  cairo_fill_preserve (cr);
  lw_colour_set_source (cr, black, 0.35);
  cairo_set_line_width (cr, MAX (0.01, 0.8 / lw_shape_get_pixels (cr)));
  cairo_stroke (cr);
}

void
lw_card_paint_blank (cairo_t *cr)
{
  paint_body (cr, paper);
}

/* The suits lie within a unit square about the origin. `down` is -1 for a heart on its head. */
static void
outline_heart (cairo_t *cr, double down, double lobes)
{
  double tip = 0.5 * down, notch = tip - 0.74 * down * lobes, top = tip - down * lobes;

  cairo_move_to (cr, 0, tip);
  cairo_curve_to (cr, -0.16, tip - 0.24 * down, -0.5, tip - 0.42 * down, -0.5, notch);
  cairo_curve_to (cr, -0.5, top - 0.06 * down, -0.07, top - 0.08 * down, 0, notch);
  cairo_curve_to (cr, 0.07, top - 0.08 * down, 0.5, top - 0.06 * down, 0.5, notch);
  cairo_curve_to (cr, 0.5, tip - 0.42 * down, 0.16, tip - 0.24 * down, 0, tip);
  cairo_close_path (cr);
}

static void
outline_diamond (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.54);
  cairo_curve_to (cr, 0.12, -0.34, 0.26, -0.16, 0.42, 0);
  cairo_curve_to (cr, 0.26, 0.16, 0.12, 0.34, 0, 0.54);
  cairo_curve_to (cr, -0.12, 0.34, -0.26, 0.16, -0.42, 0);
  cairo_curve_to (cr, -0.26, -0.16, -0.12, -0.34, 0, -0.54);
  cairo_close_path (cr);
}

static void
fill_stem (cairo_t *cr)
{
  cairo_move_to (cr, -0.04, 0);
  cairo_curve_to (cr, -0.03, 0.3, -0.08, 0.44, -0.19, 0.54);
  cairo_line_to (cr, 0.19, 0.54);
  cairo_curve_to (cr, 0.08, 0.44, 0.03, 0.3, 0.04, 0);
  cairo_fill (cr);
}

static void
paint_suit (cairo_t *cr, guint suit, double x, double y, double size)
{
  enum
  {
    HEARTS,
    DIAMONDS,
    CLUBS,
    SPADES
  };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  if (suit == CLUBS || suit == SPADES)
    fill_stem (cr);

  if (suit == DIAMONDS)
    outline_diamond (cr);
  else if (suit == CLUBS)
    {
      lw_shape_circle (cr, 0, -0.27, 0.24);
      lw_shape_circle (cr, -0.27, 0.1, 0.24);
      lw_shape_circle (cr, 0.27, 0.1, 0.24);
      lw_shape_circle (cr, 0, 0, 0.13);
    }
  else
    outline_heart (cr, suit == HEARTS ? 1 : -1, suit == HEARTS ? 1 : 0.84);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_word (cairo_t *cr, const char *word)
{
  LwLabel label = { .size = 0.18, .align = LW_ALIGN_CENTRE, .bold = TRUE };

  if (lw_shape_get_pixels (cr) < WORDS_PIXELS)
    return;

  label.size *= MIN (1, 0.84 / lw_label_measure (cr, &label, word));
  lw_label_paint (cr, &label, 0.5, 1.17, word);
}

static void
paint_flag (cairo_t *cr)
{
  lw_shape_rounded_rectangle (cr, 0.25, 0.24, 0.06, 0.72, 0.03);
  cairo_fill (cr);
  cairo_move_to (cr, 0.34, 0.3);
  cairo_curve_to (cr, 0.5, 0.19, 0.62, 0.4, 0.8, 0.3);
  cairo_line_to (cr, 0.8, 0.64);
  cairo_curve_to (cr, 0.62, 0.74, 0.5, 0.53, 0.34, 0.64);
  cairo_fill (cr);
}

void
lw_card_paint (cairo_t *cr, guint card)
{
  if (card == LW_DECK_PENALTY)
    {
      paint_body (cr, lw_card_penalty_colour);
      lw_colour_set_source (cr, black, 1);
      paint_flag (cr);
      paint_word (cr, C_ ("on a card", "Penalty"));
    }
  else if (card == LW_DECK_WILD)
    {
      paint_body (cr, wild);
      lw_colour_set_source (cr, paper, 1);
      lw_shape_star (cr, 0.5, 0.62, 5, 0.35, 0.15);
      cairo_fill (cr);
      paint_word (cr, C_ ("on a card", "Wild"));
    }
  else
    {
      paint_body (cr, paper);
      lw_colour_set_source (cr, lw_deck_card_is_red (card) ? red : black, 1);
      lw_label_paint (cr, &(LwLabel){ .size = 0.42, .bold = TRUE }, 0.09, 0.29,
                      lw_deck_card_get_rank_name (card));
      paint_suit (cr, card / LW_DECK_RANKS, 0.58, 0.93, 0.56);
    }
}
