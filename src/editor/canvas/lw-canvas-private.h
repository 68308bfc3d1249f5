/* lw-canvas-private.h: shared by the canvas and its input. */
#pragma once

#include "editor/canvas/lw-backdrop.h"
#include "editor/canvas/lw-canvas.h"

struct _LwCanvas
{
  GtkWidget parent_instance;

  LwViewport viewport;
  gboolean fitted;
  cairo_rectangle_t frame; /* what is fitted */
  LwBackdrop *backdrop;

  GtkWidget *note;
  gboolean note_is_anchored;
  graphene_point_t note_anchor;

  const LwCanvasHandler *handler;
  gpointer handler_data;
  LwCanvasEvent pointer;      /* the latest */
  graphene_point_t in_window; /* its place, which stays when the canvas moves */
  gboolean hovered, space_held, panning;
  double pinch_zoom; /* when the pinch began */
};

void lw_canvas_add_controllers (LwCanvas *self);
void lw_canvas_cancel_press (LwCanvas *self);
/* After any change to `viewport`. */
void lw_canvas_move_viewport (LwCanvas *self, gboolean fitted);
