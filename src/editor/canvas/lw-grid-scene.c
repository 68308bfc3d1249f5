/* Turns the view's state into what is seen: the scene, what goes over it, the note and the status
 * line. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/lw-grid-view-private.h"
#include "editor/widgets/lw-widgets.h"
#include "rules/lw-limits.h"

/* In pixels. */
#define DASH 7
#define GRIP_LENGTH 20
#define GRIP_WIDTH 12
#define BAND_OPACITY 0.15

static void
mark_drawing (const LwGridViewPrivate *priv, guint8 *marks)
{
  const LwPen *pen = lw_drawing_get_pen (priv->drawing);
  const LwGesture *gesture = lw_drawing_get_gesture (priv->drawing);
  LwPlaces *selection = lw_drawing_get_selection (priv->drawing);

  for (guint i = 0; i < priv->level->n_pieces; i++)
    {
      const LwPiece *piece = &priv->level->pieces[i];

      if (!lw_pen_shows_layer (pen, piece->z))
        marks[i] |= LW_MARK_HIDDEN;
      /* The layers above a chosen one always fade, or it could not be seen. */
      if (pen->dims ? piece->z != pen->layer : !pen->stacks && piece->z > pen->layer)
        marks[i] |= LW_MARK_DIMMED;
      if (lw_places_has (selection, piece))
        marks[i] |= LW_MARK_SELECTED;
      if (gesture != NULL && gesture->lit != NULL && lw_places_has (gesture->lit, piece))
        marks[i] |= LW_MARK_LIT;
    }
}

static void
mark_problems (const GPtrArray *problems, LwScene *scene, guint8 *marks)
{
  for (guint p = 0; p < problems->len; p++)
    {
      const LwProblem *problem = g_ptr_array_index (problems, p);

      scene->blamed_markers |= problem->markers;
      for (guint i = 0; i < problem->pieces->len; i++)
        marks[g_array_index (problem->pieces, guint, i)] |=
            problem->severity != LW_SEVERITY_NOTICE ? LW_MARK_ERROR : LW_MARK_NOTICE;
    }
}

static void
mark_spotlight (const LwGridViewPrivate *priv, LwScene *scene, guint8 *marks)
{
  const LwProblem *problem = g_ptr_array_index (priv->spotlight, 0);

  mark_problems (priv->spotlight, scene, marks);
  for (guint i = 0; problem->pieces->len > 0 && i < priv->level->n_pieces; i++)
    if (marks[i] == 0)
      marks[i] = LW_MARK_DIMMED;
}

static void
mark_proposal (const LwGridViewPrivate *priv, guint8 *marks)
{
  for (guint i = 0; i < priv->proposal->n_pieces; i++)
    if (i >= priv->level->n_pieces)
      marks[i] = LW_MARK_ARRIVING;
    else if (!lw_places_has (priv->proposal_keeps, &priv->proposal->pieces[i]))
      marks[i] = LW_MARK_LEAVING;
}

static gboolean
is_scrubbed (const LwGridViewPrivate *priv)
{
  return priv->replay != NULL || lw_path_bar_get_position (priv->path_bar) > 0;
}

/* Pieces that stack are left plain while a hand is at work on them, or a proposal is on view, so
 * that heights can be read. */
static gboolean
is_being_shaped (LwGridView *self)
{
  const LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  return priv->kind->grid->n_layers > 1 &&
         (lw_drawing_get_gesture (priv->drawing) != NULL ||
          lw_document_is_previewing (lw_view_get_document (LW_VIEW (self))) ||
          g_hash_table_size (lw_drawing_get_selection (priv->drawing)) > 0);
}

static void
choose_path (LwGridView *self, LwScene *scene)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  if (is_scrubbed (priv))
    scene->path = lw_grid_view_get_shown_path (self);
  else if (priv->overlay == NULL && !is_being_shaped (self))
    scene->path = priv->numbered ? lw_grid_view_get_shown_path (self) : priv->abridged;
  if (scene->path == NULL)
    return;
  scene->position = lw_path_bar_get_position (priv->path_bar);
  scene->numbered = priv->numbered || priv->abridged != NULL;
}

void
lw_grid_scene_update (LwGridView *self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  LwScene scene = { .level = priv->proposal != NULL ? priv->proposal : priv->level };
  g_autofree guint8 *marks = g_new0 (guint8, scene.level->n_pieces + 1);

  scene.marks = marks;
  scene.underlay = priv->underlay;
  scene.underlay_box = priv->underlay_box;
  scene.tilt = priv->tilt;
  scene.turn = priv->turn;
  if (priv->proposal != NULL)
    mark_proposal (priv, marks);
  else if (priv->spotlight != NULL && !is_scrubbed (priv))
    mark_spotlight (priv, &scene, marks);
  else
    {
      mark_problems (priv->problems, &scene, marks);
      if (!is_scrubbed (priv))
        {
          mark_drawing (priv, marks);
          scene.overlay = lw_grid_view_get_map (self);
        }
      choose_path (self, &scene);
    }
  if (LW_GRID_VIEW_GET_CLASS (self)->adjust_scene != NULL)
    LW_GRID_VIEW_GET_CLASS (self)->adjust_scene (self, &scene, marks);
  lw_canvas_set_scene (priv->canvas, &scene);
  gtk_widget_queue_draw (GTK_WIDGET (priv->canvas));
}

static gboolean
blames (const LwProblem *problem, int piece, int marker)
{
  for (guint i = 0; i < problem->pieces->len; i++)
    if ((int) g_array_index (problem->pieces, guint, i) == piece)
      return TRUE;
  return marker >= 0 && (problem->markers >> marker & 1);
}

/* What there is to know about the place under the pointer. */
static void
add_hover_lines (LwGridView *self, const LwAim *aim, GStrvBuilder *lines)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const LwOverlayMap *map = lw_grid_view_get_map (self);
  int piece = lw_pen_pick (lw_drawing_get_pen (priv->drawing), priv->level, aim);
  int marker = lw_pen_pick_marker (priv->level, aim);
  g_autofree char *forecast = lw_forecast_describe (priv->forecast);

  for (guint i = 0; i < priv->problems->len; i++)
    {
      const LwProblem *problem = g_ptr_array_index (priv->problems, i);

      if (blames (problem, piece, marker))
        g_strv_builder_add (lines, problem->message);
    }
  /* A forecast is about another edit than an overlay's note is, and the two would be confused. */
  if (map != NULL && piece >= 0 && map->notes[piece] != NULL)
    g_strv_builder_add (lines, map->notes[piece]);
  else if (forecast != NULL)
    g_strv_builder_add (lines, forecast);
}

void
lw_grid_scene_update_note (LwGridView *self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const LwViewport *viewport = lw_canvas_get_viewport (priv->canvas);
  const LwSketch *refusal = lw_drawing_get_refusal (priv->drawing);
  const LwAim *aim = lw_drawing_get_aim (priv->drawing);
  const LwGesture *gesture = lw_drawing_get_gesture (priv->drawing);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;
  g_autofree char *text = NULL;
  graphene_point_t near;

  if (priv->spotlight != NULL)
    {
      g_strv_builder_add (builder, ((LwProblem *) g_ptr_array_index (priv->spotlight, 0))->message);
      aim = NULL;
    }
  else if (refusal != NULL)
    g_strv_builder_add (builder, refusal->refusal);
  else if (gesture != NULL && gesture->columns * gesture->rows > 1)
    {
      g_autofree char *size = g_strdup_printf ("%d × %d", gesture->columns, gesture->rows);

      g_strv_builder_add (builder, size);
    }
  else if (aim != NULL && gesture == NULL && !is_scrubbed (priv) && priv->proposal == NULL)
    add_hover_lines (self, aim, builder);

  lines = g_strv_builder_end (builder);
  if (lines[0] != NULL)
    text = g_strjoinv ("\n", lines);
  if (aim != NULL)
    near = lw_viewport_locate_aim (viewport, aim);
  lw_canvas_set_note (priv->canvas, text, aim != NULL ? &near : NULL);
}

static char *
describe_layer (const LwGridViewPrivate *priv)
{
  const LwPen *pen = lw_drawing_get_pen (priv->drawing);
  const LwGesture *gesture = lw_drawing_get_gesture (priv->drawing);
  int layer = pen->layer, top = 0;
  LwPiece cursor;

  if (gesture == NULL)
    gesture = lw_drawing_get_prospect (priv->drawing);
  if (gesture != NULL && gesture->sketch->added->len > 0)
    layer = g_array_index (gesture->sketch->added, LwPiece, 0).z;
  else if (lw_drawing_get_cursor (priv->drawing, &cursor))
    layer = cursor.z;
  for (guint i = 0; i < priv->level->n_pieces; i++)
    top = MAX (top, priv->level->pieces[i].z);
  return g_strdup_printf (_ ("layer %d of %d"), layer + 1, MAX (top, layer) + 1);
}

void
lw_grid_scene_update_status (LwGridView *self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  guint n_selected = g_hash_table_size (lw_drawing_get_selection (priv->drawing));
  g_autofree char *text = NULL;
  LwPiece cursor;

  if (priv->kind->grid->n_layers > 1 && !priv->taken_over)
    g_ptr_array_add (parts, describe_layer (priv));
  g_ptr_array_add (parts, priv->kind->grid->count_pieces (priv->level->n_pieces));
  if (priv->kind->grid->get_limits != NULL && priv->level->n_pieces > 0 && !priv->taken_over)
    g_ptr_array_add (parts, lw_limits_describe_size (priv->level));
  if (LW_GRID_VIEW_GET_CLASS (self)->describe != NULL)
    LW_GRID_VIEW_GET_CLASS (self)->describe (self, priv->level, parts);
  if (n_selected > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u selected", "%u selected", n_selected), n_selected));
  if (lw_drawing_get_cursor (priv->drawing, &cursor))
    g_ptr_array_add (parts, g_strdup_printf ("%d, %d", cursor.x, cursor.y));
  g_ptr_array_add (parts, NULL);

  text = g_strjoinv (" · ", (char **) parts->pdata);
  if (!g_str_equal (text, gtk_label_get_text (priv->status)))
    gtk_label_set_text (priv->status, text);
  gtk_widget_set_visible (priv->invitation, priv->level->n_pieces == 0 && priv->underlay == NULL);
}

void
lw_grid_view_refresh (LwGridView *self)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);

  if (priv->level == NULL)
    return;
  lw_grid_scene_update_status (self);
  if (priv->taken_over)
    return;
  lw_grid_scene_update (self);
  lw_grid_scene_update_note (self);
  lw_widget_set_description (priv->canvas, lw_drawing_uses_keyboard (priv->drawing)
                                               ? gtk_label_get_text (priv->status)
                                               : "");
}

double
lw_grid_scene_locate_axis (LwGridView *self, LwAxis axis)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (self);
  const int *axes = lw_drawing_get_pen (priv->drawing)->axes;
  LwAim aim = { .x = axes[LW_AXIS_X] / 2.0, .y = axes[LW_AXIS_Y] / 2.0 };
  graphene_point_t point = lw_viewport_locate_aim (lw_canvas_get_viewport (priv->canvas), &aim);

  return round (axis == LW_AXIS_X ? point.x : point.y);
}

/* A stretch of an axis. */
static graphene_rect_t
make_bar (LwAxis axis, double across, double width, double start, double length)
{
  return axis == LW_AXIS_X ? GRAPHENE_RECT_INIT (across - width / 2, start, width, length)
                           : GRAPHENE_RECT_INIT (start, across - width / 2, length, width);
}

static void
snapshot_axis (LwGridView *self, GtkSnapshot *snapshot, LwAxis axis)
{
  const LwViewport *viewport = lw_canvas_get_viewport (lw_grid_view_get_canvas (self));
  GdkRGBA colour = lw_canvas_make_rgba (lw_view_get_palette ()->accent, 1);
  double across = lw_grid_scene_locate_axis (self, axis);
  int length = axis == LW_AXIS_X ? viewport->height : viewport->width;

  for (int start = 0; start < length; start += 2 * DASH)
    {
      graphene_rect_t dash = make_bar (axis, across, 2, start, DASH);

      gtk_snapshot_append_color (snapshot, &colour, &dash);
    }
  for (int end = 0; end < 2; end++)
    {
      graphene_rect_t box =
          make_bar (axis, across, GRIP_WIDTH, end * length - GRIP_LENGTH, 2 * GRIP_LENGTH);
      GskRoundedRect grip;

      gtk_snapshot_push_rounded_clip (
          snapshot, gsk_rounded_rect_init_from_rect (&grip, &box, GRIP_WIDTH / 2.0));
      gtk_snapshot_append_color (snapshot, &colour, &box);
      gtk_snapshot_pop (snapshot);
    }
}

static void
snapshot_band (LwCanvas *canvas, GtkSnapshot *snapshot, const LwGesture *gesture)
{
  graphene_point_t a = lw_viewport_locate_aim (lw_canvas_get_viewport (canvas), &gesture->start);
  graphene_point_t b = lw_viewport_locate_aim (lw_canvas_get_viewport (canvas), &gesture->aim);
  GdkRGBA edge = lw_canvas_make_rgba (lw_view_get_palette ()->accent, 1);
  GdkRGBA fill = lw_canvas_make_rgba (lw_view_get_palette ()->accent, BAND_OPACITY);
  graphene_rect_t box = GRAPHENE_RECT_INIT (a.x, a.y, b.x - a.x, b.y - a.y);
  GskRoundedRect outline;

  graphene_rect_round_extents (&box, &box);
  gtk_snapshot_append_color (snapshot, &fill, &box);
  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &box, 0),
                              (float[]){ 1, 1, 1, 1 }, (GdkRGBA[]){ edge, edge, edge, edge });
}

static void
snapshot_ghosts (LwCanvas *canvas, GtkSnapshot *snapshot, const GArray *pieces, LwGhost ghost)
{
  lw_canvas_paint_ghosts (canvas, snapshot, (const LwPiece *) (gpointer) pieces->data, pieces->len,
                          ghost);
}

void
lw_grid_scene_snapshot (GtkSnapshot *snapshot, gpointer view)
{
  LwGridViewPrivate *priv = lw_grid_view_get_private (view);
  const LwGesture *gesture = lw_drawing_get_gesture (priv->drawing);
  const LwGesture *prospect = lw_drawing_get_prospect (priv->drawing);
  const LwSketch *refusal = lw_drawing_get_refusal (priv->drawing);
  gboolean picks = prospect != NULL && prospect->selection != NULL && !prospect->banding;
  LwPiece cursor;

  if (is_scrubbed (priv))
    return;
  for (LwAxis axis = 0; axis < LW_N_AXES; axis++)
    if (lw_drawing_get_pen (priv->drawing)->mirrors[axis])
      snapshot_axis (view, snapshot, axis);
  if (prospect != NULL)
    {
      snapshot_ghosts (priv->canvas, snapshot, prospect->sketch->added, LW_GHOST_ADD);
      snapshot_ghosts (priv->canvas, snapshot, prospect->sketch->removed, LW_GHOST_REMOVE);
      /* On one layer the brush is refused by every piece, which needs no saying. */
      if (refusal == NULL && priv->kind->grid->n_layers > 1)
        refusal = prospect->sketch;
    }
  if (refusal != NULL)
    snapshot_ghosts (priv->canvas, snapshot, refusal->refused, LW_GHOST_REFUSED);
  if (gesture != NULL && gesture->banding)
    snapshot_band (priv->canvas, snapshot, gesture);

  if (lw_drawing_uses_keyboard (priv->drawing) && lw_drawing_get_cursor (priv->drawing, &cursor))
    lw_canvas_paint_ghosts (priv->canvas, snapshot, &cursor, 1, LW_GHOST_CURSOR);
  else if (picks)
    {
      cursor = lw_spot_to_piece (&prospect->origin);
      lw_canvas_paint_ghosts (priv->canvas, snapshot, &cursor, 1, LW_GHOST_CURSOR);
    }
}
