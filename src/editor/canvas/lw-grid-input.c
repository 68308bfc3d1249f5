/* Feeds the canvas's pointer and keys to the drawing, and drags the mirror axes. */
#include <math.h>

#include "editor/canvas/lw-grid-view-private.h"

/* An axis is held by its ends, so that pieces can still be drawn on it. In pixels. */
#define GRIP_LENGTH 26
#define GRIP_REACH 12

static LwDrawingFlags
get_flags (GdkModifierType modifiers, guint button)
{
  return (modifiers & GDK_SHIFT_MASK ? LW_DRAWING_EXTEND : 0) |
         (button == GDK_BUTTON_SECONDARY ? LW_DRAWING_ERASE : 0);
}

static LwAxis
find_axis (LwGridView *self, const LwCanvasEvent *event)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const LwViewport *viewport = lw_canvas_get_viewport (priv->canvas);

  if (lw_drawing_get_gesture (priv->drawing) != NULL)
    return LW_NO_AXIS;
  for (LwAxis axis = 0; axis < LW_N_AXES; axis++)
    {
      double across = axis == LW_AXIS_X ? event->x : event->y;
      double to_end = axis == LW_AXIS_X ? MIN (event->y, viewport->height - event->y)
                                        : MIN (event->x, viewport->width - event->x);

      if (lw_drawing_get_pen (priv->drawing)->mirrors[axis] && to_end <= GRIP_LENGTH &&
          fabs (across - lw_grid_scene_locate_axis (self, axis)) <= GRIP_REACH)
        return axis;
    }
  return LW_NO_AXIS;
}

static void
set_axis (LwGridViewPrivate *priv, LwAxis axis, int half_cells)
{
  const LwGrid *grid = priv->kind->grid;
  LwPen pen = *lw_drawing_get_pen (priv->drawing);

  pen.axes[axis] = CLAMP (half_cells, 2 * grid->minimum, 2 * (grid->maximum + grid->span));
  lw_drawing_set_pen (priv->drawing, &pen);
}

/* In half cells: an axis runs along the edges or through the middles of the pen's steps. */
static int
get_axis_step (LwGridViewPrivate *priv)
{
  return lw_pen_get_step (lw_drawing_get_pen (priv->drawing), priv->kind->grid);
}

static void
show_cursor (LwGridView *self, LwAxis axis)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const LwGesture *gesture = lw_drawing_get_gesture (priv->drawing);
  const LwGesture *prospect = lw_drawing_get_prospect (priv->drawing);
  GdkCursor *shown = gtk_widget_get_cursor (GTK_WIDGET (priv->canvas));
  const char *name = NULL;

  if (axis != LW_NO_AXIS)
    name = axis == LW_AXIS_X ? "col-resize" : "row-resize";
  else if (gesture != NULL && gesture->marker >= 0)
    name = "grabbing";
  else if (prospect != NULL && prospect->marker >= 0)
    name = "grab";
  if (g_strcmp0 (name, shown != NULL ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (priv->canvas), name);
}

static void
on_press (const LwCanvasEvent *event, gpointer self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  lw_grid_path_return_to_edit (self);
  priv->held_axis = find_axis (self, event);
  if (priv->held_axis != LW_NO_AXIS)
    priv->axis_before = lw_drawing_get_pen (priv->drawing)->axes[priv->held_axis];
  else
    lw_drawing_press (priv->drawing, &event->aim, get_flags (event->modifiers, event->button));
  show_cursor (self, priv->held_axis);
}

static void
on_move (const LwCanvasEvent *event, gpointer self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  LwAxis axis = priv->held_axis != LW_NO_AXIS ? priv->held_axis : find_axis (self, event);

  if (priv->held_axis != LW_NO_AXIS)
    {
      int step = get_axis_step (priv);

      set_axis (priv, axis,
                step * (int) lround (2 * (axis == LW_AXIS_X ? event->aim.x : event->aim.y) / step));
    }
  else if (axis != LW_NO_AXIS)
    lw_drawing_leave (priv->drawing);
  else
    lw_drawing_move (priv->drawing, &event->aim, get_flags (event->modifiers, 0));
  show_cursor (self, axis);
}

static void
on_release (const LwCanvasEvent *event, gpointer self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  priv->held_axis = LW_NO_AXIS;
  lw_drawing_release (priv->drawing);
  show_cursor (self, find_axis (self, event));
}

static void
on_cancel (gpointer self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  if (priv->held_axis != LW_NO_AXIS)
    set_axis (priv, priv->held_axis, priv->axis_before);
  priv->held_axis = LW_NO_AXIS;
  lw_drawing_cancel (priv->drawing);
}

static void
on_leave (gpointer self)
{
  lw_drawing_leave (lw_grid_view_get_drawing (self));
}

/* Each press undoes one thing: a gesture, then a path on show, then the selection. */
static gboolean
escape (LwGridView *self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  if (priv->held_axis != LW_NO_AXIS || lw_drawing_get_gesture (priv->drawing) != NULL)
    on_cancel (self);
  else if (lw_grid_path_return_to_edit (self))
    return TRUE;
  else if (g_hash_table_size (lw_drawing_get_selection (priv->drawing)) > 0)
    lw_drawing_set_selection (priv->drawing, NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
step (LwGridView *self, int dx, int dy, GdkModifierType modifiers)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const LwPen *pen = lw_drawing_get_pen (priv->drawing);
  LwAxis axis = dx != 0 ? LW_AXIS_X : LW_AXIS_Y;
  LwPiece cursor;

  if (modifiers == GDK_CONTROL_MASK && pen->mirrors[axis])
    set_axis (priv, axis, pen->axes[axis] + (dx + dy) * get_axis_step (priv));
  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return modifiers == GDK_CONTROL_MASK;

  lw_grid_path_return_to_edit (self);
  lw_drawing_step (priv->drawing, dx, dy, get_flags (modifiers, 0));
  if (lw_drawing_uses_keyboard (priv->drawing) && lw_drawing_get_cursor (priv->drawing, &cursor))
    lw_canvas_reveal (priv->canvas, &cursor);
  return TRUE;
}

static gboolean
on_key (guint keyval, GdkModifierType modifiers, gpointer self)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return step (self, -1, 0, modifiers);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return step (self, 1, 0, modifiers);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return step (self, 0, -1, modifiers);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step (self, 0, 1, modifiers);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      lw_grid_path_return_to_edit (self);
      lw_drawing_activate (lw_grid_view_get_drawing (self), get_flags (modifiers, 0));
      return TRUE;
    case GDK_KEY_Escape:
      return escape (self);
    default:
      return FALSE;
    }
}

const LwCanvasHandler lw_grid_input = {
  .press = on_press,
  .move = on_move,
  .release = on_release,
  .cancel = on_cancel,
  .leave = on_leave,
  .key = on_key,
  .snapshot = lw_grid_scene_snapshot,
};
