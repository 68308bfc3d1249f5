/* lw-stamps.h: paints a drawing once and copies it wherever it repeats.
 *
 * A set lives for one painting, with one matrix. It only stamps on an image surface; anywhere else
 * it draws each time, so that SVG and PDF stay vector. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct _LwStamps LwStamps;

/* Draws around the origin. The same `key` must always give the same drawing. */
typedef void (*LwStampFunc) (cairo_t *cr, guint key, gconstpointer data);

/* Every drawing must stay inside `box`. `cr` and `data` must outlive the set. */
LwStamps *lw_stamps_new (cairo_t *cr, cairo_rectangle_t box, LwStampFunc draw, gconstpointer data);
void lw_stamps_free (LwStamps *self);

/* Whether drawings are stamped, and so land on whole pixels. */
gboolean lw_stamps_are_snapped (const LwStamps *self);
/* Moves a point to where lw_stamps_paint () would put the origin. */
void lw_stamps_snap (const LwStamps *self, double *x, double *y);
void lw_stamps_paint (LwStamps *self, guint key, double x, double y, double opacity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwStamps, lw_stamps_free)
