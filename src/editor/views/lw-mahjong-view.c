/* lw-mahjong-view.c: the view of a table. */
#include <glib/gi18n.h>

#include "editor/canvas/lw-grid-view.h"
#include "rules/mahjong/lw-table-board.h"

#define LW_TYPE_MAHJONG_VIEW (lw_mahjong_view_get_type ())
G_DECLARE_FINAL_TYPE (LwMahjongView, lw_mahjong_view, LW, MAHJONG_VIEW, LwGridView)

struct _LwMahjongView
{
  LwGridView parent_instance;

  /* The status line follows the pointer, so the count is kept for as long as the content is. */
  guint64 counted_hash;
  guint n_free;
};

G_DEFINE_FINAL_TYPE (LwMahjongView, lw_mahjong_view, LW_TYPE_GRID_VIEW)

static guint
count_free (const LwLevel *level)
{
  guint n_free = 0;

  for (guint i = 0; i < level->n_pieces; i++)
    n_free += lw_table_starts_free (level->pieces, level->n_pieces, i);
  return n_free;
}

static void
lw_mahjong_view_describe (LwGridView *view, const LwLevel *level, GPtrArray *parts)
{
  LwMahjongView *self = LW_MAHJONG_VIEW (view);
  guint64 hash = lw_level_hash (level);

  if (hash != self->counted_hash)
    self->n_free = count_free (level);
  self->counted_hash = hash;
  /* Translators: how many tiles can be taken. */
  g_ptr_array_add (parts,
                   g_strdup_printf (ngettext ("%u free", "%u free", self->n_free), self->n_free));
}

static void
lw_mahjong_view_constructed (GObject *object)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("media-playlist-shuffle-symbolic");

  G_OBJECT_CLASS (lw_mahjong_view_parent_class)->constructed (object);
  gtk_widget_set_tooltip_text (button, _ ("New Deal"));
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("New Deal"), -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "view.reseed");
  lw_path_bar_add_widget (lw_grid_view_get_path_bar (LW_GRID_VIEW (object)), button);
}

static void
lw_mahjong_view_class_init (LwMahjongViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = lw_mahjong_view_constructed;
  LW_GRID_VIEW_CLASS (klass)->kind = &lw_mahjong_kind;
  LW_GRID_VIEW_CLASS (klass)->describe = lw_mahjong_view_describe;
}

static void
lw_mahjong_view_init (LwMahjongView *self)
{
}
