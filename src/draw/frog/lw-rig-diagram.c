/* lw-rig-diagram.c */
#include "draw/frog/lw-rig-diagram.h"

#include <glib/gi18n.h>

#include "draw/frog/lw-frog-art.h"
#include "draw/lw-label.h"
#include "draw/lw-shape.h"

#define MAX_LENGTH 4.5 /* longer ones are drawn this long, and labelled truly */
#define CAPTION_HEIGHT 24.0
#define TEXT_SIZE 11.0
#define GAP 0.55 /* from the feet to a measuring line */
#define RADIANS (G_PI / 180)

/* The frog faces up, with its shoulders on the origin. */
typedef struct
{
  cairo_t *cr;
  const LwPalette *palette;
  const LwRig *rig;
  int picked;
  LwFrog frog;
  double body, tongue; /* as drawn */
  double pixel;        /* in grid units */
} Diagram;

static const LwVector origin = { 0, 0 };

static double
get_value (const LwRig *rig, LwPondSetting setting)
{
  const double values[LW_POND_N_SETTINGS] = {
    [LW_POND_ARM_SPAN] = rig->arm_span, [LW_POND_LEG_SPAN] = rig->leg_span,
    [LW_POND_SIDE] = rig->side,         [LW_POND_BODY_MIN] = rig->body_min,
    [LW_POND_BODY_MAX] = rig->body_max, [LW_POND_TWIST] = rig->twist,
    [LW_POND_TONGUE] = rig->tongue,     [LW_POND_CONE] = rig->cone,
  };

  return values[setting];
}

static char *
format_value (const LwRig *rig, LwPondSetting setting)
{
  gboolean angle = setting == LW_POND_TWIST || setting == LW_POND_CONE;

  return g_strdup_printf (angle ? "%.4g°" : "%.4g", get_value (rig, setting));
}

static gboolean
is_shown (const Diagram *self, int setting)
{
  return self->picked == setting || self->picked == LW_RIG_DIAGRAM_ALL;
}

static void
pose_frog (Diagram *self)
{
  const LwRig *rig = self->rig;
  double arms = MIN (rig->arm_span, is_shown (self, LW_POND_ARM_SPAN) ? MAX_LENGTH : 1.8) / 2;
  double legs = MIN (rig->leg_span, is_shown (self, LW_POND_LEG_SPAN) ? MAX_LENGTH : 1.8) / 2;
  double twist = self->picked == LW_POND_TWIST ? rig->twist * RADIANS : 0;
  double body = MAX (MIN (2, rig->body_max), rig->body_min);

  if (self->picked == LW_POND_BODY_MIN || self->picked == LW_POND_BODY_MAX)
    body = get_value (rig, self->picked);
  else if (is_shown (self, LW_POND_SIDE))
    body = sqrt (MAX (rig->side * rig->side - (legs - arms) * (legs - arms), 0));
  self->body = MIN (body, MAX_LENGTH);
  self->tongue = MIN (rig->tongue, MAX_LENGTH);

  self->frog.feet[LW_FOOT_FRONT_LEFT] = (LwVector){ -arms * cos (twist), arms * sin (twist) };
  self->frog.feet[LW_FOOT_FRONT_RIGHT] = (LwVector){ arms * cos (twist), -arms * sin (twist) };
  self->frog.feet[LW_FOOT_BACK_LEFT] = (LwVector){ -legs, self->body };
  self->frog.feet[LW_FOOT_BACK_RIGHT] = (LwVector){ legs, self->body };
  self->frog.prey = (LwVector){ 0, -self->tongue };
  self->frog.tongue = self->picked == LW_POND_TONGUE ? 1 : 0;
}

static void
stroke (const Diagram *self, double pixels, double opacity)
{
  cairo_set_line_width (self->cr, pixels * self->pixel);
  lw_colour_set_source (self->cr, self->palette->accent, opacity);
  cairo_stroke (self->cr);
}

static void
paint_value (const Diagram *self, LwPondSetting setting, LwVector place)
{
  g_autofree char *text = format_value (self->rig, setting);
  LwLabel label = { .size = TEXT_SIZE * self->pixel, .align = LW_ALIGN_CENTRE, .bold = TRUE };
  double width = lw_label_measure (self->cr, &label, text) + label.size, height = 1.5 * label.size;

  lw_shape_rounded_rectangle (self->cr, place.x - width / 2, place.y - height / 2, width, height,
                              height);
  lw_colour_set_source (self->cr, self->palette->accent, 1);
  cairo_fill (self->cr);
  lw_colour_set_source (self->cr, lw_colour_get_legible (self->palette->accent), 1);
  lw_label_paint (self->cr, &label, place.x, place.y, text);
}

/* A measuring line, `offset` to the right of the way from one point to the other. */
static void
paint_length (const Diagram *self, LwPondSetting setting, LwVector from, LwVector to, double offset)
{
  LwVector across = lw_vector_right (lw_vector_toward (from, to));
  LwVector a = lw_vector_move (from, across, offset), b = lw_vector_move (to, across, offset);

  lw_shape_line (self->cr, from.x, from.y, a.x, a.y);
  lw_shape_line (self->cr, to.x, to.y, b.x, b.y);
  stroke (self, 1, 0.7);
  lw_shape_line (self->cr, a.x, a.y, b.x, b.y);
  lw_shape_circle (self->cr, from.x, from.y, 1.5 * self->pixel);
  lw_shape_circle (self->cr, to.x, to.y, 1.5 * self->pixel);
  stroke (self, 2, 1);
  paint_value (self, setting, lw_vector_mix (a, b, 0.5));
}

static void
paint_sector (const Diagram *self, double radius, double from, double to, double strength)
{
  cairo_move_to (self->cr, 0, 0);
  cairo_arc (self->cr, 0, 0, radius, from, to);
  cairo_close_path (self->cr);
  lw_colour_set_source (self->cr, self->palette->accent, 0.2 * strength);
  cairo_fill_preserve (self->cr);
  stroke (self, 1.5, strength);
}

static LwVector
locate_on_arc (double radius, double angle)
{
  return (LwVector){ radius * cos (angle), radius * sin (angle) };
}

static void
paint_measures (const Diagram *self)
{
  const LwVector *feet = self->frog.feet;
  double cone = self->rig->cone * RADIANS, twist = self->rig->twist * RADIANS;
  double beside = MAX (feet[LW_FOOT_FRONT_RIGHT].x, feet[LW_FOOT_BACK_RIGHT].x) + GAP;
  gboolean all = self->picked == LW_RIG_DIAGRAM_ALL;

  if (is_shown (self, LW_POND_ARM_SPAN))
    paint_length (self, LW_POND_ARM_SPAN, feet[LW_FOOT_FRONT_LEFT], feet[LW_FOOT_FRONT_RIGHT],
                  -GAP);
  if (is_shown (self, LW_POND_LEG_SPAN))
    paint_length (self, LW_POND_LEG_SPAN, feet[LW_FOOT_BACK_LEFT], feet[LW_FOOT_BACK_RIGHT], GAP);
  if (is_shown (self, LW_POND_SIDE))
    paint_length (self, LW_POND_SIDE, feet[LW_FOOT_FRONT_LEFT], feet[LW_FOOT_BACK_LEFT], 1.4 * GAP);
  if (self->picked == LW_POND_BODY_MIN || self->picked == LW_POND_BODY_MAX)
    paint_length (self, self->picked, origin, (LwVector){ 0, self->body }, -beside - GAP / 2);
  if (is_shown (self, LW_POND_TONGUE))
    paint_length (self, LW_POND_TONGUE, origin, self->frog.prey, all ? beside : 2.6 * GAP);
  if (self->picked == LW_POND_CONE)
    {
      paint_sector (self, self->tongue, -G_PI_2, cone - G_PI_2, 1);
      paint_value (self, LW_POND_CONE, locate_on_arc (self->tongue + 0.3, cone * 0.7 - G_PI_2));
    }
  if (self->picked == LW_POND_TWIST)
    {
      lw_shape_line (self->cr, feet[LW_FOOT_FRONT_LEFT].x, feet[LW_FOOT_FRONT_LEFT].y, 0, 0);
      stroke (self, 1.5, 1);
      paint_sector (self, 1.5, -twist, 0, 1);
      paint_value (self, LW_POND_TWIST, locate_on_arc (1.5, -twist / 2));
    }
}

/* A dot for each grid position, to give the lengths a scale. */
static void
paint_dots (const Diagram *self, double half_width, double top, double bottom)
{
  for (int y = (int) ceil (top); y <= bottom; y++)
    for (int x = (int) ceil (-half_width); x <= half_width; x++)
      lw_shape_circle (self->cr, x, y, 1.3 * self->pixel);
  lw_colour_set_source (self->cr, self->palette->faint, 1);
  cairo_fill (self->cr);
}

static void
paint_caption (const Diagram *self, double width, double height)
{
  LwLabel label = { .size = TEXT_SIZE + 1, .align = LW_ALIGN_CENTRE, .max_width = width };
  const char *text = self->picked == LW_RIG_DIAGRAM_ALL
                         ? _ ("The frog at full stretch")
                         : _ (lw_frog_kind.settings[self->picked].label);

  label.bold = self->picked != LW_RIG_DIAGRAM_ALL;
  lw_colour_set_source (self->cr, self->palette->ink, label.bold ? 1 : 0.7);
  lw_label_paint (self->cr, &label, width / 2, height - CAPTION_HEIGHT / 2, text);
}

void
lw_rig_diagram_paint (cairo_t *cr, const LwPalette *palette, const LwRig *rig, int picked,
                      double width, double height)
{
  gboolean of_rig = picked >= LW_POND_ARM_SPAN && picked <= LW_POND_CONE;
  Diagram self = {
    .cr = cr, .palette = palette, .rig = rig, .picked = of_rig ? picked : LW_RIG_DIAGRAM_ALL
  };

  if (width < CAPTION_HEIGHT || height < 2 * CAPTION_HEIGHT)
    return;

  pose_frog (&self);
  double cone = rig->cone * RADIANS;
  double top = -MAX (self.tongue, 1.2) - GAP;
  double bottom = MAX (MAX (self.body, 2), -self.tongue * cos (cone)) + 1.7 * GAP;
  double feet = MAX (self.frog.feet[LW_FOOT_FRONT_RIGHT].x, self.frog.feet[LW_FOOT_BACK_RIGHT].x);
  double half_width = MAX (feet + 2.4 * GAP, self.tongue + GAP);
  double scale = MIN (width / (2 * half_width), (height - CAPTION_HEIGHT) / (bottom - top));

  self.pixel = 1 / scale;
  cairo_save (cr);
  cairo_new_path (cr);
  paint_caption (&self, width, height);
  cairo_translate (cr, width / 2, (height - CAPTION_HEIGHT) / 2 - scale * (top + bottom) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_dots (&self, width / 2 / scale - 0.1, top, bottom);
  paint_sector (&self, self.tongue, -G_PI_2 - cone, -G_PI_2 + cone, 0.4);
  lw_frog_paint_glow (cr, self.frog.prey);
  lw_frog_paint_fly (cr, palette, self.frog.prey);
  lw_frog_paint (cr, palette, &self.frog, LW_FROG_SOLID);
  paint_measures (&self);
  cairo_restore (cr);
}
