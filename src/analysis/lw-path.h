/* lw-path.h: a way through a level, step by step. Each kind's path starts with this struct. */
#pragma once

#include <glib.h>

typedef enum
{
  LW_PATH_SOLVED,
  LW_PATH_IMPOSSIBLE, /* proved; any steps show how far one can get */
  LW_PATH_UNKNOWN,    /* the budget ran out */
  LW_PATH_DRAFT,
  LW_PATH_PLAYED, /* not a solver's answer: a lost play, or a person's play so far */
} LwPathStatus;

typedef struct _LwPath LwPath;

/* Constant once shared. */
struct _LwPath
{
  LwPathStatus status;
  guint n_steps;

  /*< private >*/
  gint references;
  void (*clear) (LwPath *self);
};

/* Zeroed memory for a kind's path of `size` bytes. `clear`, if any, frees what it points to. */
gpointer lw_path_alloc (gsize size, LwPathStatus status, void (*clear) (LwPath *self));
LwPath *lw_path_ref (const LwPath *self);
void lw_path_unref (LwPath *self);

/* "solved", "impossible", "unknown", "draft" or "played". */
const char *lw_path_status_get_keyword (LwPathStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPath, lw_path_unref)
