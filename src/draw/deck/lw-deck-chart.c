#include "draw/deck/lw-deck-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/lw-label.h"
#include "draw/lw-shape.h"

/* In pixels, at a text scale of 1. */
#define TEXT_SIZE 11.5
#define NAME_SIZE 13
#define LINE_HEIGHT 20
#define ROW_HEIGHT 24
#define MAX_ROW_HEIGHT 40
#define MIN_NAMED_ROW 13
#define VALUE_WIDTH 84
#define AXIS_WIDTH 34
#define TICK_PITCH 36 /* at the least */

/* Past this many teams the bars get thinner instead of the chart taller. */
#define MAX_FULL_ROWS 40
/* The histogram ends where less than this share of games lies beyond. */
#define NEGLIGIBLE 0.0005

static const LwColour violet = LW_RGB (0x9a6bd6);

/* From 0 to `top`, with a tick at each `step`. */
typedef struct
{
  double top, step;
} Scale;

typedef struct
{
  const char *name;
  LwColour colour;
  double value;
} Part;

static Scale
make_scale (double largest, double pixels)
{
  static const double factors[] = { 2, 2.5, 2 };
  double most_ticks = CLAMP (floor (pixels / TICK_PITCH), 2, 6), step = 0.01;

  for (guint i = 0; largest > step * most_ticks; i++)
    step *= factors[i % G_N_ELEMENTS (factors)];
  return (Scale){ MAX (ceil (largest / step), 1) * step, step };
}

static guint
count_ticks (Scale scale)
{
  return (guint) round (scale.top / scale.step) + 1;
}

static LwTeamFigures
get_figures (const LwDeckChart *self, guint team)
{
  return lw_deck_get_figures (self->level, self->rating, team);
}

static double
get_highest (const LwDeckChart *self)
{
  double highest = 0;

  for (guint t = 0; t < self->level->rows->len; t++)
    highest = fmax (highest, get_figures (self, t).high);
  return highest;
}

static double
get_line (const LwDeckChart *self)
{
  return LINE_HEIGHT * self->text_scale;
}

G_GNUC_PRINTF (6, 7)
static double
paint_note (const LwDeckChart *self, cairo_t *cr, LwAlign align, double x, double y,
            const char *format, ...)
{
  const LwLabel label = { .size = TEXT_SIZE * self->text_scale, .align = align };
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  lw_colour_set_source (cr, self->palette->ink, self->palette->high_contrast ? 1 : 0.72);
  return lw_label_paint (cr, &label, x, y, text);
}

/* On whole pixels, so that it is sharp. */
static void
paint_guide (const LwDeckChart *self, cairo_t *cr, double x, double y, double width, double height)
{
  cairo_rectangle (cr, floor (x), floor (y), MAX (width, 1), MAX (height, 1));
  lw_colour_set_source (cr, self->palette->faint, 0.7);
  cairo_fill (cr);
}

static guint
split (const LwDeckChart *self, const LwTeamFigures *figures, Part parts[LW_DECK_N_SOURCES])
{
  const LwPalette *palette = self->palette;

  if (self->by_play)
    {
      parts[0] = (Part){ _ ("On runs"), palette->good, figures->on_runs };
      parts[1] = (Part){ _ ("On passes"), violet, figures->on_passes };
      return 2;
    }

  parts[0] = (Part){ _ ("Initial deal"), palette->accent, figures->by_source[LW_DECK_INITIAL] };
  parts[1] = (Part){ _ ("Replacement"), lw_colour_mix (palette->background, palette->ink, 0.36),
                     figures->by_source[LW_DECK_REPLACEMENT] };
  parts[2] = (Part){ _ ("Big Play"), palette->warning, figures->by_source[LW_DECK_BIG_PLAY] };
  return LW_DECK_N_SOURCES;
}

void
lw_deck_chart_paint_legend (const LwDeckChart *self, cairo_t *cr)
{
  LwTeamFigures figures = get_figures (self, self->team);
  Part parts[LW_DECK_N_SOURCES];
  guint n_parts = split (self, &figures, parts);
  double x = 6, y = self->height - get_line (self) / 2;

  for (guint p = 0; p < n_parts; p++)
    {
      lw_shape_rounded_rectangle (cr, x, y - 5, 10, 10, 2.5);
      lw_colour_set_source (cr, parts[p].colour, 1);
      cairo_fill (cr);
      x += 32 + paint_note (self, cr, LW_ALIGN_LEFT, x + 15, y, "%s %.2f", parts[p].name,
                            parts[p].value);
    }
}

double
lw_deck_chart_measure_teams (guint n_teams, double text_scale)
{
  return (MIN (n_teams, MAX_FULL_ROWS) * ROW_HEIGHT + LINE_HEIGHT) * text_scale;
}

double
lw_deck_chart_measure_legend (double text_scale)
{
  return LINE_HEIGHT * text_scale;
}

static double
get_row_height (const LwDeckChart *self)
{
  return CLAMP ((self->height - get_line (self)) / self->level->rows->len, 0.1,
                MAX_ROW_HEIGHT * self->text_scale);
}

int
lw_deck_chart_find_bar (const LwDeckChart *self, double y)
{
  double row = floor (y / get_row_height (self));

  return row >= 0 && row < self->level->rows->len ? (int) row : -1;
}

void
lw_deck_chart_locate_bar (const LwDeckChart *self, double *top, double *bottom)
{
  *top = self->team * get_row_height (self);
  *bottom = *top + get_row_height (self);
}

static gboolean
is_named (const LwDeckChart *self, guint team)
{
  return team == self->team || get_row_height (self) >= MIN_NAMED_ROW * self->text_scale;
}

static LwLabel
get_name_label (const LwDeckChart *self, gboolean bold)
{
  return (LwLabel){ .size = NAME_SIZE * self->text_scale,
                    .bold = bold,
                    .max_width = MAX (0.32 * self->width, 1) };
}

static double
measure_names (const LwDeckChart *self, cairo_t *cr)
{
  LwLabel label = get_name_label (self, TRUE);
  double widest = 0;

  for (guint t = 0; t < self->level->rows->len; t++)
    if (is_named (self, t))
      {
        g_autofree char *name = lw_deck_dup_team_name (self->level, t);

        widest = fmax (widest, lw_label_measure (cr, &label, name));
      }
  return widest;
}

static void
paint_bar_texts (const LwDeckChart *self, cairo_t *cr, guint team, const LwTeamFigures *figures,
                 double y)
{
  LwLabel label = get_name_label (self, team == self->team);
  g_autofree char *name = lw_deck_dup_team_name (self->level, team);
  g_autofree char *value = g_strdup_printf ("%.2f", figures->penalties);
  double x = self->width - 0.5 * VALUE_WIDTH * self->text_scale;

  lw_colour_set_source (cr, self->palette->ink, 1);
  lw_label_paint (cr, &label, 6, y, name);
  label.align = LW_ALIGN_RIGHT;
  label.bold = TRUE;
  lw_label_paint (cr, &label, x, y, value);
  paint_note (self, cr, LW_ALIGN_LEFT, x + 4, y + 0.5, "±%.2f", figures->high - figures->penalties);
}

static void
paint_bar (const LwDeckChart *self, cairo_t *cr, guint team, double left, double unit)
{
  LwTeamFigures figures = get_figures (self, team);
  Part parts[LW_DECK_N_SOURCES];
  guint n_parts = split (self, &figures, parts);
  double row = get_row_height (self), y = (team + 0.5) * row, half = 0.3 * row, x = left;

  if (team == self->team)
    {
      lw_shape_rounded_rectangle (cr, 0, y - row / 2, self->width, row, 6);
      lw_colour_set_source (cr, self->palette->accent, 0.12);
      cairo_fill (cr);
    }

  for (guint p = 0; p < n_parts; p++)
    {
      /* A sliver between parts tells them apart without colour. */
      lw_shape_rounded_rectangle (cr, x, y - half, MAX (parts[p].value * unit - 1, 0), 2 * half, 2);
      lw_colour_set_source (cr, parts[p].colour, 1);
      cairo_fill (cr);
      x += parts[p].value * unit;
    }

  double low = left + figures.low * unit, high = left + figures.high * unit;
  lw_shape_line (cr, low, y, high, y);
  lw_shape_line (cr, low, y - half / 2, low, y + half / 2);
  lw_shape_line (cr, high, y - half / 2, high, y + half / 2);
  lw_colour_set_source (cr, self->palette->ink, 0.9);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  if (is_named (self, team))
    paint_bar_texts (self, cr, team, &figures, y);
}

void
lw_deck_chart_paint_teams (const LwDeckChart *self, cairo_t *cr)
{
  double left = round (measure_names (self, cr)) + 16;
  double width = MAX (self->width - left - VALUE_WIDTH * self->text_scale - 6, 1);
  double bottom = get_row_height (self) * self->level->rows->len;
  Scale scale = make_scale (get_highest (self), width);

  for (guint tick = 0; tick < count_ticks (scale); tick++)
    {
      double x = left + width * tick * scale.step / scale.top;

      paint_guide (self, cr, x, 0, 0, bottom);
      paint_note (self, cr, LW_ALIGN_CENTRE, x, bottom + get_line (self) / 2, "%g",
                  tick * scale.step);
    }
  for (guint t = 0; t < self->level->rows->len; t++)
    paint_bar (self, cr, t, left, width / scale.top);
}

/* Leaves a line above for a remark, and two below for the ticks and the axis's name. */
static cairo_rectangle_t
get_plot (const LwDeckChart *self)
{
  double left = AXIS_WIDTH * self->text_scale, top = get_line (self);

  return (cairo_rectangle_t){ left, top, MAX (self->width - left - 8, 1),
                              MAX (self->height - top - 1.7 * get_line (self), 1) };
}

static void
paint_axes (const LwDeckChart *self, cairo_t *cr, const cairo_rectangle_t *plot, Scale scale,
            gboolean percent, const char *across)
{
  for (guint tick = 0; tick < count_ticks (scale); tick++)
    {
      double value = tick * scale.step, y = plot->y + plot->height * (1 - value / scale.top);

      paint_guide (self, cr, plot->x, y, plot->width, 0);
      paint_note (self, cr, LW_ALIGN_RIGHT, plot->x - 6, y, percent ? "%g%%" : "%g",
                  percent ? 100 * value : value);
    }
  paint_note (self, cr, LW_ALIGN_CENTRE, plot->x + plot->width / 2,
              self->height - 0.42 * get_line (self), "%s", across);
}

static void
paint_tick (const LwDeckChart *self, cairo_t *cr, const cairo_rectangle_t *plot, double x,
            guint value)
{
  paint_note (self, cr, LW_ALIGN_CENTRE, x, plot->y + plot->height + get_line (self) / 2, "%u",
              value);
}

/* Wide enough for every team, so that picking another does not move the axis. */
static guint
count_bins (const LwDeckChart *self)
{
  guint n_bins = LW_DECK_MANY_PENALTIES + 4;

  for (guint t = 0; t < self->level->rows->len; t++)
    {
      LwTeamFigures figures = get_figures (self, t);
      double beyond = 0;

      for (guint n = figures.n_bins; n > n_bins; n--)
        {
          beyond += (double) figures.histogram[n - 1] / (double) self->rating->trials;
          n_bins = beyond > NEGLIGIBLE ? n : n_bins;
        }
    }
  return n_bins;
}

static void
mark_many (const LwDeckChart *self, cairo_t *cr, const cairo_rectangle_t *plot, double x,
           double share)
{
  const LwLabel label = { .size = TEXT_SIZE * self->text_scale,
                          .align = LW_ALIGN_RIGHT,
                          .bold = TRUE };
  g_autofree char *text = g_strdup_printf (_ ("Ten or more: %.1f%%"), 100 * share);

  cairo_rectangle (cr, x, plot->y, plot->x + plot->width - x, plot->height);
  lw_colour_set_source (cr, self->palette->error, 0.1);
  cairo_fill (cr);
  cairo_rectangle (cr, floor (x), plot->y, 1, plot->height);
  lw_colour_set_source (cr, self->palette->error, 1);
  cairo_fill (cr);
  lw_label_paint (cr, &label, plot->x + plot->width, plot->y / 2, text);
}

void
lw_deck_chart_paint_histogram (const LwDeckChart *self, cairo_t *cr)
{
  LwTeamFigures figures = get_figures (self, self->team);
  cairo_rectangle_t plot = get_plot (self);
  guint n_bins = count_bins (self);
  double pitch = plot.width / n_bins, games = (double) self->rating->trials, tallest = 0;
  guint every = (guint) MAX (make_scale (n_bins, plot.width).step, 1);

  for (guint n = 0; n < figures.n_bins; n++)
    tallest = MAX (tallest, (double) figures.histogram[n] / games);

  Scale scale = make_scale (tallest, plot.height);
  paint_axes (self, cr, &plot, scale, TRUE, _ ("Penalties in a game"));
  mark_many (self, cr, &plot, plot.x + LW_DECK_MANY_PENALTIES * pitch, figures.ten_or_more);
  for (guint n = 0; n < n_bins; n++)
    {
      double share = n < figures.n_bins ? (double) figures.histogram[n] / games : 0;
      double height = plot.height * share / scale.top;

      lw_shape_rounded_rectangle (cr, plot.x + (n + 0.1) * pitch, plot.y + plot.height - height,
                                  0.8 * pitch, height, 2);
      lw_colour_set_source (
          cr, n < LW_DECK_MANY_PENALTIES ? self->palette->accent : self->palette->error, 1);
      cairo_fill (cr);
      if (n % every == 0)
        paint_tick (self, cr, &plot, plot.x + (n + 0.5) * pitch, n);
    }
}

static double
get_rating_x (const cairo_rectangle_t *plot, double rating)
{
  return plot->x + plot->width * (rating - LW_DECK_WORST_RATING + 0.5) /
                       (LW_DECK_BEST_RATING - LW_DECK_WORST_RATING + 1);
}

static void
paint_dot (const LwDeckChart *self, cairo_t *cr, const cairo_rectangle_t *plot, Scale scale,
           guint team)
{
  LwTeamFigures figures = get_figures (self, team);
  double x = get_rating_x (plot, lw_deck_get_team_rating (lw_deck_get_team (self->level, team)));
  double bottom = plot->y + plot->height, unit = plot->height / scale.top;

  lw_colour_set_source (cr, self->palette->accent, 1);
  cairo_set_line_width (cr, 1.5);
  lw_shape_line (cr, x, bottom - figures.low * unit, x, bottom - figures.high * unit);
  if (team == self->team)
    lw_shape_circle (cr, x, bottom - figures.penalties * unit, 7);
  cairo_stroke (cr);
  lw_shape_circle (cr, x, bottom - figures.penalties * unit, 4);
  cairo_fill (cr);
}

void
lw_deck_chart_paint_ratings (const LwDeckChart *self, cairo_t *cr)
{
  cairo_rectangle_t plot = get_plot (self);
  Scale scale = make_scale (get_highest (self), 1.5 * plot.height);

  paint_axes (self, cr, &plot, scale, FALSE, _ ("Rating of the average play"));
  for (guint rating = LW_DECK_WORST_RATING; rating <= LW_DECK_BEST_RATING; rating++)
    paint_tick (self, cr, &plot, get_rating_x (&plot, rating), rating);
  for (guint t = 0; t < self->level->rows->len; t++)
    paint_dot (self, cr, &plot, scale, t);
}
