/* lw-frog-view.c: the view of a pond. */
#include "analysis/frog/lw-pond-path.h"
#include "editor/canvas/lw-grid-view.h"

#define LW_TYPE_FROG_VIEW (lw_frog_view_get_type ())
G_DECLARE_FINAL_TYPE (LwFrogView, lw_frog_view, LW, FROG_VIEW, LwGridView)

struct _LwFrogView
{
  LwGridView parent_instance;
};

G_DEFINE_FINAL_TYPE (LwFrogView, lw_frog_view, LW_TYPE_GRID_VIEW)

static void
lw_frog_view_path_changed (LwGridView *view, const LwPath *path)
{
  for (guint step = 0; path != NULL && step < path->n_steps; step++)
    if (((const LwPondPath *) path)->core[step])
      lw_path_bar_add_mark (lw_grid_view_get_path_bar (view), step + 1);
}

static void
lw_frog_view_class_init (LwFrogViewClass *klass)
{
  LW_GRID_VIEW_CLASS (klass)->kind = &lw_frog_kind;
  LW_GRID_VIEW_CLASS (klass)->path_changed = lw_frog_view_path_changed;
}

static void
lw_frog_view_init (LwFrogView *self)
{
}
