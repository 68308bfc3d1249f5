/* lw-label.h: one line of text in a drawing, in cairo's source, at any scale. Text is never read as
 * markup. Any thread may call these. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum
{
  LW_ALIGN_LEFT,
  LW_ALIGN_CENTRE,
  LW_ALIGN_RIGHT,
} LwAlign;

/* Lengths are in user space. */
typedef struct
{
  double size; /* of the font's em */
  LwAlign align;
  gboolean bold;
  double max_width; /* longer text ends in an ellipsis; 0 for no limit */
} LwLabel;

/* `x` is the text's left end, middle or right end, and `y` the middle of the line. Returns the
 * width drawn. */
double lw_label_paint (cairo_t *cr, const LwLabel *label, double x, double y, const char *text);
/* The width that lw_label_paint () would draw. */
double lw_label_measure (cairo_t *cr, const LwLabel *label, const char *text);
