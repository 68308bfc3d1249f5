#include "editor/canvas/lw-canvas-private.h"
#include "editor/lw-view.h"

#define MIN_SIDE 160
/* Between the note and what it is about, and the edge, in pixels. */
#define NOTE_OFFSET 22
#define NOTE_MARGIN 6
#define NOTE_MAX_CHARS 44
/* More ghosts than this are plain blocks, which cost next to nothing. */
#define MAX_PAINTED_GHOSTS 24
#define BLOCK_OPACITY 0.45
#define BLOCK_INSET 0.06
/* How far a ghost may reach past the top of its piece, as a share of its width. */
#define GHOST_SPILL 0.5

G_DEFINE_FINAL_TYPE (LwCanvas, lw_canvas, GTK_TYPE_WIDGET)

void
lw_canvas_move_viewport (LwCanvas *self, gboolean fitted)
{
  self->fitted = fitted;
  lw_backdrop_set_viewport (self->backdrop, &self->viewport);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "viewport-changed");
}

static void
allocate_note (LwCanvas *self, int width, int height)
{
  GtkAllocation box = { .y = NOTE_MARGIN };
  int least;

  gtk_widget_measure (self->note, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX (least, MIN (box.width, width - 2 * NOTE_MARGIN));
  gtk_widget_measure (self->note, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL,
                      NULL);
  box.x = (width - box.width) / 2;
  if (self->note_is_anchored)
    {
      box.x = MIN (self->note_anchor.x + NOTE_OFFSET, width - box.width - NOTE_MARGIN);
      box.y = self->note_anchor.y + NOTE_OFFSET;
      if (box.y + box.height > height - NOTE_MARGIN)
        box.y = MIN (self->note_anchor.y, height) - NOTE_OFFSET - box.height;
    }
  box.x = MAX (box.x, NOTE_MARGIN);
  box.y = MAX (box.y, NOTE_MARGIN);
  gtk_widget_size_allocate (self->note, &box, -1);
}

static void
lw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwCanvas *self = LW_CANVAS (widget);

  if (width != self->viewport.width || height != self->viewport.height)
    {
      self->viewport.width = width;
      self->viewport.height = height;
      /* Under a held button, the level must stay where the hand expects it. */
      if (self->fitted && self->pointer.button == 0)
        lw_viewport_fit (&self->viewport, &self->frame);
      lw_canvas_move_viewport (self, self->fitted);
    }
  if (gtk_widget_get_visible (self->note))
    allocate_note (self, width, height);
}

static void
lw_canvas_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIDE;
}

static void
lw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwCanvas *self = LW_CANVAS (widget);

  lw_backdrop_snapshot (self->backdrop, snapshot);
  if (self->handler->snapshot != NULL && lw_canvas_get_scene (self) != NULL)
    self->handler->snapshot (snapshot, self->handler_data);
  gtk_widget_snapshot_child (widget, self->note, snapshot);
}

static void
on_style_changed (LwCanvas *self)
{
  lw_canvas_set_scene (self, lw_canvas_get_scene (self));
}

static void
on_scale_factor_changed (LwCanvas *self)
{
  lw_backdrop_set_viewport (self->backdrop, &self->viewport);
}

static void
lw_canvas_dispose (GObject *object)
{
  LwCanvas *self = LW_CANVAS (object);

  self->pointer.button = 0;
  lw_canvas_set_handler (self, NULL, NULL);
  g_clear_pointer (&self->note, gtk_widget_unparent);
  G_OBJECT_CLASS (lw_canvas_parent_class)->dispose (object);
}

static void
lw_canvas_finalize (GObject *object)
{
  lw_backdrop_free (LW_CANVAS (object)->backdrop);
  G_OBJECT_CLASS (lw_canvas_parent_class)->finalize (object);
}

static void
lw_canvas_class_init (LwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_canvas_finalize;
  widget_class->measure = lw_canvas_measure;
  widget_class->size_allocate = lw_canvas_size_allocate;
  widget_class->snapshot = lw_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "lw-canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_signal_new ("viewport-changed", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lw_canvas_init (LwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->backdrop = lw_backdrop_new (widget);
  self->note = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE,
                             "max-width-chars", NOTE_MAX_CHARS, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (self->note, "lw-note");
  gtk_widget_set_parent (self->note, widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  /* Scripts find it by this name, so it is the same in every language. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, "Canvas",
                                  -1);
  lw_canvas_set_handler (self, NULL, NULL);
  lw_canvas_add_controllers (self);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (on_scale_factor_changed), NULL);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (on_style_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (on_style_changed), self,
                           G_CONNECT_SWAPPED);
}

void
lw_canvas_set_painter (LwCanvas *self, const LwPainter *painter)
{
  self->viewport.painter = painter;
  self->viewport.scale = painter->unit_pixels;
}

void
lw_canvas_set_handler (LwCanvas *self, const LwCanvasHandler *handler, gpointer data)
{
  static const LwCanvasHandler deaf = { 0 };

  lw_canvas_cancel_press (self);
  self->handler = handler != NULL ? handler : &deaf;
  self->handler_data = data;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_canvas_set_scene (LwCanvas *self, const LwScene *scene)
{
  LwScene styled;

  if (scene != NULL)
    {
      styled = *scene;
      styled.palette = lw_view_get_palette ();
    }
  lw_backdrop_set_scene (self->backdrop, scene != NULL ? &styled : NULL);
}

const LwScene *
lw_canvas_get_scene (LwCanvas *self)
{
  return lw_backdrop_get_scene (self->backdrop);
}

void
lw_canvas_set_note (LwCanvas *self, const char *text, const graphene_point_t *near)
{
  gtk_widget_set_visible (self->note, text != NULL);
  if (g_strcmp0 (text != NULL ? text : "", gtk_label_get_text (GTK_LABEL (self->note))) != 0)
    gtk_label_set_text (GTK_LABEL (self->note), text != NULL ? text : "");
  if (text == NULL)
    return;
  self->note_is_anchored = near != NULL;
  if (near != NULL)
    self->note_anchor = *near;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

const LwViewport *
lw_canvas_get_viewport (LwCanvas *self)
{
  return &self->viewport;
}

void
lw_canvas_fit (LwCanvas *self)
{
  const LwScene *scene = lw_canvas_get_scene (self);

  if (scene == NULL)
    return;
  self->frame = lw_viewport_frame_level (&self->viewport, scene->level);
  lw_viewport_fit (&self->viewport, &self->frame);
  lw_canvas_move_viewport (self, TRUE);
}

void
lw_canvas_refit (LwCanvas *self)
{
  const LwScene *scene = lw_canvas_get_scene (self);
  cairo_rectangle_t frame;

  if (scene == NULL || !self->fitted)
    return;
  frame = lw_viewport_frame_level (&self->viewport, scene->level);
  if (!lw_viewport_shows (&self->viewport, &frame))
    lw_canvas_fit (self);
}

void
lw_canvas_set_zoom (LwCanvas *self, double zoom)
{
  lw_viewport_zoom_at (&self->viewport, zoom, self->viewport.width / 2.0,
                       self->viewport.height / 2.0);
  lw_canvas_move_viewport (self, FALSE);
}

void
lw_canvas_reveal (LwCanvas *self, const LwPiece *piece)
{
  cairo_rectangle_t box = self->viewport.painter->locate (piece->x, piece->y, piece->z);

  if (lw_viewport_shows (&self->viewport, &box))
    return;
  lw_viewport_reveal (&self->viewport, &box);
  lw_canvas_move_viewport (self, FALSE);
}

cairo_t *
lw_canvas_begin_paint (LwCanvas *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, self->viewport.width, self->viewport.height);
  cairo_t *cr;

  if (bounds != NULL)
    graphene_rect_intersection (&area, bounds, &area);
  /* Whole pixels, or a renderer that goes through a texture would blur it. */
  graphene_rect_round_extents (&area, &area);
  cr = gtk_snapshot_append_cairo (snapshot, &area);
  lw_viewport_apply (&self->viewport, cr);
  return cr;
}

void
lw_canvas_paint_ghosts (LwCanvas *self, GtkSnapshot *snapshot, const LwPiece *pieces,
                        guint n_pieces, LwGhost ghost)
{
  const LwPalette *palette = lw_view_get_palette ();
  GdkRGBA block =
      lw_canvas_make_rgba (ghost == LW_GHOST_ADD ? palette->accent : palette->error, BLOCK_OPACITY);

  for (guint i = 0; i < n_pieces; i++)
    {
      graphene_rect_t box = lw_viewport_locate (&self->viewport, &pieces[i]);
      float inset = box.size.width * (n_pieces > MAX_PAINTED_GHOSTS ? BLOCK_INSET : -GHOST_SPILL);
      cairo_t *cr;

      graphene_rect_inset (&box, inset, inset);
      if (n_pieces > MAX_PAINTED_GHOSTS)
        {
          gtk_snapshot_append_color (snapshot, &block, &box);
          continue;
        }
      cr = lw_canvas_begin_paint (self, snapshot, &box);
      self->viewport.painter->paint_ghost (cr, palette, &pieces[i], ghost);
      cairo_destroy (cr);
    }
}
