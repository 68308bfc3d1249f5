/* The pointer, the wheel and the keys: what zooms or pans is done here, and the rest handed on. */
#include <math.h>

#include "editor/canvas/lw-canvas-private.h"

#define WHEEL_ZOOM 1.15
/* What a click of the wheel is worth, in pixels. */
#define WHEEL_PIXELS 48

static graphene_point_t
to_window (LwCanvas *self, double x, double y)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  graphene_point_t point = { (float) x, (float) y }, found;

  return window != NULL && gtk_widget_compute_point (GTK_WIDGET (self), window, &point, &found)
             ? found
             : point;
}

static const LwCanvasEvent *
note_pointer (LwCanvas *self, gpointer controller, double x, double y)
{
  self->pointer.x = x;
  self->pointer.y = y;
  self->in_window = to_window (self, x, y);
  self->pointer.aim = lw_viewport_get_aim (&self->viewport, x, y);
  if (controller != NULL)
    self->pointer.modifiers = gtk_event_controller_get_current_event_state (controller);
  return &self->pointer;
}

static void
send_move (LwCanvas *self, gpointer controller, double x, double y)
{
  note_pointer (self, controller, x, y);
  if (self->handler->move != NULL && !self->panning && !self->space_held)
    self->handler->move (&self->pointer, self->handler_data);
}

static void
send_leave (LwCanvas *self)
{
  if (self->handler->leave != NULL && self->pointer.button == 0)
    self->handler->leave (self->handler_data);
}

static void
show_grab (LwCanvas *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->panning      ? "grabbing"
                                                      : self->space_held ? "grab"
                                                                         : NULL);
}

/* The picture has moved under a pointer that has not. */
static void
follow_viewport (LwCanvas *self)
{
  lw_canvas_move_viewport (self, FALSE);
  if (self->hovered)
    send_move (self, NULL, self->pointer.x, self->pointer.y);
}

void
lw_canvas_cancel_press (LwCanvas *self)
{
  if (self->pointer.button == 0)
    return;
  self->pointer.button = 0;
  if (self->handler->cancel != NULL)
    self->handler->cancel (self->handler_data);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, LwCanvas *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  note_pointer (self, drag, x, y);
  if (button == GDK_BUTTON_MIDDLE || self->space_held)
    {
      self->panning = TRUE;
      send_leave (self);
      show_grab (self);
    }
  else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    {
      self->pointer.button = button;
      if (self->handler->press != NULL)
        self->handler->press (&self->pointer, self->handler_data);
    }
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, LwCanvas *self)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (self->panning)
    {
      self->viewport.x += round (x + dx) - round (self->pointer.x);
      self->viewport.y += round (y + dy) - round (self->pointer.y);
      lw_canvas_move_viewport (self, FALSE);
    }
  if (self->panning || self->pointer.button != 0)
    send_move (self, drag, x + dx, y + dy);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, LwCanvas *self)
{
  LwCanvasEvent event;

  on_drag_update (drag, dx, dy, self);
  event = self->pointer;
  self->pointer.button = 0;
  if (self->panning)
    {
      self->panning = FALSE;
      show_grab (self);
    }
  if (event.button != 0 && self->handler->release != NULL)
    self->handler->release (&event, self->handler_data);
  if (!gtk_widget_contains (GTK_WIDGET (self), event.x, event.y))
    send_leave (self);
}

static void
on_motion (GtkEventControllerMotion *motion, double x, double y, LwCanvas *self)
{
  /* GTK repeats the last position when the layout changes, which must not oust the keyboard. The
   * canvas may have moved, or only now have appeared under the pointer. */
  graphene_point_t place = to_window (self, x, y);
  gboolean still = !self->hovered || graphene_point_near (&place, &self->in_window, 1);

  self->hovered = TRUE;
  if (self->pointer.button != 0 || self->panning)
    return;
  if (still)
    note_pointer (self, motion, x, y);
  else
    send_move (self, motion, x, y);
}

static void
on_leave (LwCanvas *self)
{
  self->hovered = FALSE;
  send_leave (self);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, LwCanvas *self)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  gboolean sideways = wheel && (modifiers & GDK_SHIFT_MASK);
  double pixels = wheel ? WHEEL_PIXELS : 1;
  LwViewport *viewport = &self->viewport;

  if (modifiers & GDK_CONTROL_MASK)
    lw_viewport_zoom_at (
        viewport, lw_viewport_get_zoom (viewport) * pow (WHEEL_ZOOM, -dy * pixels / WHEEL_PIXELS),
        self->pointer.x, self->pointer.y);
  else
    {
      viewport->x -= round ((sideways ? dy : dx) * pixels);
      viewport->y -= round ((sideways ? dx : dy) * pixels);
    }
  follow_viewport (self);
  return TRUE;
}

static void
on_pinch_begin (LwCanvas *self)
{
  lw_canvas_cancel_press (self);
  self->pinch_zoom = lw_viewport_get_zoom (&self->viewport);
}

static void
on_pinch (GtkGestureZoom *pinch, double scale, LwCanvas *self)
{
  double x = self->pointer.x, y = self->pointer.y;

  gtk_gesture_get_bounding_box_center (GTK_GESTURE (pinch), &x, &y);
  lw_viewport_zoom_at (&self->viewport, self->pinch_zoom * scale, x, y);
  follow_viewport (self);
}

static void
hold_space (LwCanvas *self, gboolean held)
{
  if (held == self->space_held)
    return;
  self->space_held = held;
  if (held)
    send_leave (self);
  show_grab (self);
}

static gboolean
on_key_pressed (GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType modifiers,
                LwCanvas *self)
{
  if (keyval == GDK_KEY_space && self->pointer.button == 0)
    {
      hold_space (self, TRUE);
      return TRUE;
    }
  return self->handler->key != NULL &&
         self->handler->key (keyval, modifiers & gtk_accelerator_get_default_mod_mask (),
                             self->handler_data);
}

static void
on_key_released (GtkEventControllerKey *keys, guint keyval, guint keycode,
                 GdkModifierType modifiers, LwCanvas *self)
{
  if (keyval == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_lost (LwCanvas *self)
{
  hold_space (self, FALSE);
}

void
lw_canvas_add_controllers (LwCanvas *self)
{
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  gpointer all[] = { drag, pinch, motion, scroll, keys, focus };

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (lw_canvas_cancel_press), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_lost), self);
  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), all[i]);
}
