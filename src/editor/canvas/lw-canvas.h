/* lw-canvas.h: shows a scene, zooms and pans, and passes all other input to a handler. It knows
 * nothing of documents, so drawing and playing are just two handlers.
 *
 * Signal: "viewport-changed", without arguments. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/lw-viewport.h"

#define LW_TYPE_CANVAS (lw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LwCanvas, lw_canvas, LW, CANVAS, GtkWidget)

typedef struct
{
  double x, y;  /* in the widget */
  LwAim aim;    /* for lw_pen_pick () and the like */
  guint button; /* the one that is held, or 0 */
  GdkModifierType modifiers;
} LwCanvasEvent;

/* Every hook is optional. The middle button, Space and the wheel stay with the canvas. */
typedef struct
{
  void (*press) (const LwCanvasEvent *event, gpointer data);
  /* Also with no button held. */
  void (*move) (const LwCanvasEvent *event, gpointer data);
  /* Every press is followed by one of these two. */
  void (*release) (const LwCanvasEvent *event, gpointer data);
  void (*cancel) (gpointer data);
  void (*leave) (gpointer data);
  /* Returns whether it used the key. */
  gboolean (*key) (guint keyval, GdkModifierType modifiers, gpointer data);
  /* Draws over the scene, in the widget's pixels, on the main thread: keep it light. Ask for it
   * with gtk_widget_queue_draw (). */
  void (*snapshot) (GtkSnapshot *snapshot, gpointer data);
} LwCanvasHandler;

/* Once, before anything else. */
void lw_canvas_set_painter (LwCanvas *self, const LwPainter *painter);
/* Cancels a press that is under way. `handler` must last; NULL ignores input. */
void lw_canvas_set_handler (LwCanvas *self, const LwCanvasHandler *handler, gpointer data);

/* Copies the marks and the overlay and takes references to the rest, which must stay constant: a
 * worker paints it. The canvas supplies the palette. NULL shows nothing. */
void lw_canvas_set_scene (LwCanvas *self, const LwScene *scene);
const LwScene *lw_canvas_get_scene (LwCanvas *self);

/* Shows a line or two beside a point of the widget, or at the top if `near` is NULL. NULL hides it.
 */
void lw_canvas_set_note (LwCanvas *self, const char *text, const graphene_point_t *near);

const LwViewport *lw_canvas_get_viewport (LwCanvas *self);
/* Fits the scene's level, and goes on doing so as the widget is resized, until a zoom or a pan. */
void lw_canvas_fit (LwCanvas *self);
/* If it is fitted and the level has outgrown the view, fits it again. */
void lw_canvas_refit (LwCanvas *self);
/* About the middle; 1 is 100%. */
void lw_canvas_set_zoom (LwCanvas *self, double zoom);
/* Pans as little as brings the piece into view. */
void lw_canvas_reveal (LwCanvas *self, const LwPiece *piece);

/* For a handler's `snapshot`. A cairo context in picture units, for the caller to destroy; `bounds`
 * is what it may touch, in the widget, or NULL for all of it. */
cairo_t *lw_canvas_begin_paint (LwCanvas *self, GtkSnapshot *snapshot,
                                const graphene_rect_t *bounds);
void lw_canvas_paint_ghosts (LwCanvas *self, GtkSnapshot *snapshot, const LwPiece *pieces,
                             guint n_pieces, LwGhost ghost);

static inline GdkRGBA
lw_canvas_make_rgba (LwColour colour, double opacity)
{
  return (GdkRGBA){ colour.red, colour.green, colour.blue, colour.alpha * opacity };
}
