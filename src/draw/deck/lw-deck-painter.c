#include "draw/deck/lw-deck-painter.h"

#include <glib/gi18n.h>

#include "draw/deck/lw-card-art.h"
#include "draw/deck/lw-deck-board.h"
#include "draw/deck/lw-deck-chart.h"
#include "draw/lw-label.h"
#include "draw/lw-shape.h"

/* The picture is laid out in its pixels at 100%. */
#define UNIT_PIXELS 20.0
#define WIDTH 720
#define HEIGHT 560
#define MARGIN 16
#define HEADING_HEIGHT 30
#define LOWER_HEIGHT 190

/* Shown at less than this share of its size, no chart could be read. */
#define MIN_CHART_SCALE 0.4

static cairo_rectangle_t
get_extent (const LwLevel *level)
{
  return (cairo_rectangle_t){ 0, 0, WIDTH / UNIT_PIXELS, HEIGHT / UNIT_PIXELS };
}

static void
paint_fan (cairo_t *cr)
{
  static const guint cards[] = { 3 * LW_DECK_RANKS + 6, 7, LW_DECK_PENALTY };
  const double card_width = 0.55 * HEIGHT, turn = 0.3, pivot = 2.1;

  cairo_translate (cr, WIDTH / 2.0, 0.08 * HEIGHT + pivot * card_width);
  cairo_scale (cr, card_width, card_width);
  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, turn * (i - 1.0));
      cairo_translate (cr, -0.5, -pivot);
      lw_card_paint (cr, cards[i]);
      cairo_restore (cr);
    }
}

static void
paint_chart (cairo_t *cr, LwDeckChart chart, const char *heading, cairo_rectangle_t box,
             void (*draw) (const LwDeckChart *chart, cairo_t *cr))
{
  const LwLabel label = { .size = 15, .bold = TRUE, .max_width = box.width };

  chart.width = box.width;
  chart.height = box.height - HEADING_HEIGHT;
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y + HEADING_HEIGHT);
  lw_colour_set_source (cr, chart.palette->ink, 1);
  lw_label_paint (cr, &label, 6, -HEADING_HEIGHT / 2.0, heading);
  draw (&chart, cr);
  cairo_restore (cr);
}

static void
paint_teams_and_legend (const LwDeckChart *chart, cairo_t *cr)
{
  LwDeckChart bars = *chart;

  bars.height -= lw_deck_chart_measure_legend (chart->text_scale);
  lw_deck_chart_paint_teams (&bars, cr);
  lw_deck_chart_paint_legend (chart, cr);
}

static void
paint_figures (cairo_t *cr, const LwScene *scene)
{
  LwDeckChart chart = {
    .level = scene->level, .rating = scene->rating, .palette = scene->palette, .text_scale = 1
  };
  double inner = WIDTH - 2 * MARGIN, half = (inner - MARGIN) / 2;
  /* A small league leaves its spare room to the lower charts. */
  double upper = MIN (lw_deck_chart_measure_teams (scene->level->rows->len, 1.25) +
                          lw_deck_chart_measure_legend (1.25) + HEADING_HEIGHT,
                      HEIGHT - LOWER_HEIGHT - 3 * MARGIN);
  double top = upper + 2 * MARGIN, lower = HEIGHT - top - MARGIN;
  guint best;

  lw_deck_find_extremes (scene->level, &chart.team, &best);
  g_autofree char *name = lw_deck_dup_team_name (scene->level, chart.team);
  g_autofree char *title =
      g_strdup_printf (_ ("%s: penalties a game"), lw_level_get_title (scene->level));
  /* Translators: %s is a team. */
  g_autofree char *games = g_strdup_printf (_ ("Games of %s"), name);

  paint_chart (cr, chart, title, (cairo_rectangle_t){ MARGIN, MARGIN, inner, upper },
               paint_teams_and_legend);
  paint_chart (cr, chart, games, (cairo_rectangle_t){ MARGIN, top, half, lower },
               lw_deck_chart_paint_histogram);
  paint_chart (cr, chart, _ ("Penalties by rating"),
               (cairo_rectangle_t){ half + 2 * MARGIN, top, half, lower },
               lw_deck_chart_paint_ratings);
}

static void
paint_play (cairo_t *cr, const LwScene *scene)
{
  const LwDeckBoard board = { .path = (const LwDeckPath *) scene->path,
                              .position = scene->position,
                              .palette = scene->palette,
                              .width = WIDTH,
                              .height = HEIGHT - 2 * MARGIN,
                              .text_scale = 1 };

  cairo_translate (cr, 0, MARGIN);
  lw_deck_board_paint (&board, cr);
}

static void
paint (cairo_t *cr, const LwScene *scene)
{
  cairo_save (cr);
  cairo_scale (cr, 1 / UNIT_PIXELS, 1 / UNIT_PIXELS);
  if (scene->path != NULL)
    paint_play (cr, scene);
  else if (scene->rating != NULL && scene->rating->status == LW_STATUS_RATED &&
           lw_shape_get_pixels (cr) >= MIN_CHART_SCALE)
    paint_figures (cr, scene);
  else
    paint_fan (cr);
  cairo_restore (cr);
}

const LwPainter lw_deck_painter = {
  .kind = &lw_deck_kind,
  .unit_pixels = UNIT_PIXELS,
  .get_extent = get_extent,
  .paint = paint,
};
