#include "draw/deck/lw-deck-board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/deck/lw-card-art.h"
#include "draw/lw-label.h"
#include "draw/lw-shape.h"

/* In pixels. */
#define MARGIN 16
#define TEXT_SIZE 12.5
#define LINE_HEIGHT 20
#define STRIP_HEIGHT 26
#define ARROW_ROOM 22
#define MAX_CARD_WIDTH 128
#define PIP_RADIUS 5
#define PIP_PITCH 15

/* In card widths. */
#define GAP 0.24
#define PILE_STEP 0.05
#define DROP 0.3 /* how far a card falls as it is dealt */

#define MAX_PILE_SHOWN 2
#define MAX_PIPS 8

static double
get_line_height (const LwDeckBoard *self)
{
  return LINE_HEIGHT * self->text_scale;
}

static cairo_rectangle_t
get_stacks_area (const LwDeckBoard *self)
{
  double top = get_line_height (self) + STRIP_HEIGHT + ARROW_ROOM + MARGIN / 2.0;

  return (cairo_rectangle_t){ MARGIN, top, MAX (self->width - 2 * MARGIN, 1),
                              MAX (self->height - top - get_line_height (self) - MARGIN, 1) };
}

static guint
count_rows (const LwDeckBoard *self, guint columns)
{
  return (self->path->rules.stacks + columns - 1) / columns;
}

static double
get_card_width (const LwDeckBoard *self, guint columns)
{
  cairo_rectangle_t area = get_stacks_area (self);
  double across = area.width / (columns * (1 + GAP));
  double down = area.height / (count_rows (self, columns) * (LW_CARD_HEIGHT + GAP));

  return MIN (MIN (across, down), MAX_CARD_WIDTH);
}

/* As many as give the largest cards, with the rows then evened out. */
guint
lw_deck_board_count_columns (const LwDeckBoard *self)
{
  guint stacks = self->path->rules.stacks, best = 1;

  for (guint columns = 2; columns <= stacks; columns++)
    if (get_card_width (self, columns) >= get_card_width (self, best))
      best = columns;
  return (stacks + count_rows (self, best) - 1) / count_rows (self, best);
}

cairo_rectangle_t
lw_deck_board_locate (const LwDeckBoard *self, guint stack)
{
  cairo_rectangle_t area = get_stacks_area (self);
  guint columns = lw_deck_board_count_columns (self), row = stack / columns;
  guint in_row = MIN (columns, self->path->rules.stacks - row * columns);
  double width = get_card_width (self, columns);
  double across = (stack % columns - in_row / 2.0) * (1 + GAP) + GAP / 2;
  double down = (row - count_rows (self, columns) / 2.0) * (LW_CARD_HEIGHT + GAP) + GAP / 2;

  return (cairo_rectangle_t){ area.x + area.width / 2 + across * width,
                              area.y + area.height / 2 + down * width, width,
                              width * LW_CARD_HEIGHT };
}

static double
paint_text (const LwDeckBoard *self, cairo_t *cr, LwAlign align, double x, double y,
            const char *text)
{
  const LwLabel label = { .size = TEXT_SIZE * self->text_scale, .align = align };

  lw_colour_set_source (cr, self->palette->ink, self->palette->high_contrast ? 1 : 0.75);
  return lw_label_paint (cr, &label, x, y, text);
}

static double
get_strip_x (const LwDeckBoard *self, double place)
{
  return MARGIN + (self->width - 2 * MARGIN) * place / LW_DECK_CARDS;
}

static void
paint_swap (const LwDeckBoard *self, cairo_t *cr, guint from, guint to)
{
  double x1 = get_strip_x (self, from + 0.5), x2 = get_strip_x (self, to + 0.5);
  double y = get_line_height (self) + STRIP_HEIGHT + 3, low = y + ARROW_ROOM;

  lw_colour_set_source (cr, self->palette->accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_move_to (cr, x1, y);
  cairo_curve_to (cr, x1, low, x2, low + 4, x2, y + 6);
  cairo_stroke (cr);
  lw_shape_star (cr, x2, y + 5, 3, 6, 3);
  cairo_fill (cr);
}

static void
paint_strip (const LwDeckBoard *self, cairo_t *cr, const LwDeckFrame *frame)
{
  const LwPalette *palette = self->palette;
  double top = get_line_height (self), pitch = get_strip_x (self, 1) - MARGIN;
  guint left = LW_DECK_CARDS - frame->next;
  g_autofree char *count = g_strdup_printf (ngettext ("%u card left", "%u cards left", left), left);

  lw_shape_rounded_rectangle (cr, MARGIN - 2, top - 3, pitch * self->path->rules.stacks + 4,
                              STRIP_HEIGHT + 6, 4);
  lw_colour_set_source (cr, palette->accent, 0.2);
  cairo_fill (cr);
  paint_text (self, cr, LW_ALIGN_LEFT, MARGIN, top / 2 - 2, _ ("Initial deal"));
  paint_text (self, cr, LW_ALIGN_RIGHT, self->width - MARGIN, top / 2 - 2, count);

  for (guint place = 0; place < LW_DECK_CARDS; place++)
    {
      gboolean used = place < frame->next;
      gboolean penalty = frame->order[place] == LW_DECK_PENALTY && (used || !self->secret);

      lw_shape_rounded_rectangle (cr, get_strip_x (self, place + 0.12), top, pitch * 0.76,
                                  STRIP_HEIGHT, 2);
      lw_colour_set_source (cr, penalty ? lw_card_penalty_colour : palette->ink,
                            penalty ? 1 : (used ? 0.1 : 0.42));
      cairo_fill_preserve (cr);
      lw_colour_set_source (cr, palette->ink, penalty ? 0.9 : 0);
      cairo_set_line_width (cr, 1.2);
      cairo_stroke (cr);

      if (penalty && frame->event == LW_DECK_REPOSITIONED)
        paint_swap (self, cr, frame->swapped, place);
      if (penalty && frame->event == LW_DECK_SKIPPED)
        paint_swap (self, cr, place - 1, place + 1);
    }
}

static void
paint_ring (cairo_t *cr, LwColour colour, double opacity)
{
  lw_card_outline (cr, 0.05);
  lw_colour_set_source (cr, colour, opacity);
  cairo_set_line_width (cr, 0.045);
  cairo_stroke (cr);
}

static void
paint_padlock (cairo_t *cr, const LwPalette *palette)
{
  lw_shape_circle (cr, 0.93, 0.07, 0.16);
  lw_colour_set_source (cr, palette->error, 1);
  cairo_fill (cr);
  lw_shape_padlock (cr, 0.93, 0.06, 0.19);
  lw_colour_set_source (cr, lw_colour_get_legible (palette->error), 1);
  cairo_fill (cr);
}

static void
paint_pile (cairo_t *cr, const LwPalette *palette, const LwDeckFrame *frame, guint stack)
{
  guint card = frame->showing[stack];

  if (card == LW_DECK_NONE)
    {
      lw_card_outline (cr, 0);
      lw_colour_set_source (cr, palette->faint, 0.3);
      cairo_fill_preserve (cr);
      lw_colour_set_source (cr, palette->faint, 1);
      cairo_set_line_width (cr, 0.015);
      cairo_stroke (cr);
      return;
    }

  for (guint below = MIN (frame->heights[stack] - 1U, MAX_PILE_SHOWN); below > 0; below--)
    {
      cairo_save (cr);
      cairo_translate (cr, below * PILE_STEP, below * PILE_STEP);
      lw_card_paint_blank (cr);
      cairo_restore (cr);
    }
  lw_card_paint (cr, card);
  if (card == LW_DECK_PENALTY)
    paint_padlock (cr, palette);
}

/* `arrived` runs from 0 to 1 while the frame takes over from the one `before` it. */
static void
paint_stack (const LwDeckBoard *self, cairo_t *cr, const LwDeckFrame *before,
             const LwDeckFrame *frame, double arrived, guint stack)
{
  const LwPalette *palette = self->palette;
  cairo_rectangle_t box = lw_deck_board_locate (self, stack);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width, box.width);
  if (arrived < 1 && before->showing[stack] != frame->showing[stack])
    {
      paint_pile (cr, palette, before, stack);
      cairo_push_group (cr);
      cairo_translate (cr, 0, -DROP * (1 - arrived));
      paint_pile (cr, palette, frame, stack);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, arrived);
    }
  else
    paint_pile (cr, palette, frame, stack);

  if (self->selected >> stack & 1)
    paint_ring (cr, palette->accent, 1);
  else if (self->lit >> stack & 1)
    paint_ring (cr, palette->good, 1);
  else if (!self->secret && (frame->touched[0] == stack || frame->touched[1] == stack))
    paint_ring (cr, frame->event == LW_DECK_MATCHED ? palette->good : palette->accent, arrived);
  cairo_restore (cr);
}

/* A name and then a pip for each of `total`, from the left margin or back from the right one. */
static void
paint_score (const LwDeckBoard *self, cairo_t *cr, LwAlign side, const char *name, guint done,
             guint total)
{
  double y = self->height - get_line_height (self) / 2 - MARGIN / 4.0;
  double x = side == LW_ALIGN_LEFT ? MARGIN : self->width - MARGIN;

  if (total > MAX_PIPS)
    {
      g_autofree char *text = g_strdup_printf ("%s  %u / %u", name, done, total);

      paint_text (self, cr, side, x, y, text);
      return;
    }

  x -= side == LW_ALIGN_LEFT ? 0 : total * PIP_PITCH + PIP_RADIUS;
  double width = paint_text (self, cr, side, x, y, name);
  x += (side == LW_ALIGN_LEFT ? width : 0) + PIP_PITCH - PIP_RADIUS / 2.0;
  for (guint pip = 0; pip < total; pip++)
    {
      lw_shape_circle (cr, x + pip * PIP_PITCH, y, PIP_RADIUS);
      lw_colour_set_source (cr, side == LW_ALIGN_LEFT ? self->palette->good : self->palette->accent,
                            1);
      if (pip < done)
        cairo_fill_preserve (cr);
      cairo_set_line_width (cr, 1.5);
      cairo_stroke (cr);
    }
}

void
lw_deck_board_paint (const LwDeckBoard *self, cairo_t *cr)
{
  const LwDeckPath *path = self->path;
  double position = CLAMP (self->position, 0, path->base.n_steps);
  const LwDeckFrame *before = &path->frames[(guint) floor (position)];
  const LwDeckFrame *frame = &path->frames[(guint) ceil (position)];

  cairo_save (cr);
  paint_strip (self, cr, frame);
  for (guint stack = 0; stack < path->rules.stacks; stack++)
    paint_stack (self, cr, before, frame, 1 - (ceil (position) - position), stack);
  paint_score (self, cr, LW_ALIGN_LEFT, _ ("Matches"), frame->matches, path->rules.goal);
  if (path->rules.presses > 0)
    paint_score (self, cr, LW_ALIGN_RIGHT, _ ("Big Plays"), frame->presses, path->rules.presses);
  cairo_restore (cr);
}
