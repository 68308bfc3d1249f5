/* lw-pond-path.h: the poses that a frog goes through. */
#pragma once

#include "analysis/lw-path.h"
#include "rules/frog/lw-pond.h"

typedef struct
{
  LwPath base;
  LwPose *poses;  /* n_steps + 1, from the first on */
  gboolean *core; /* core[s]: the step from poses[s] to poses[s + 1] is a core move */
} LwPondPath;

/* Copies `n_poses` poses, at least one, and marks the core moves if the path is solved. */
LwPondPath *lw_pond_path_new (LwPathStatus status, const LwPose *poses, guint n_poses);
/* For a report: a list of poses, each a list of feet. Empty for NULL. */
GVariant *lw_pond_path_describe (const LwPondPath *self);

static inline void
lw_pond_path_unref (LwPondPath *self)
{
  lw_path_unref (&self->base);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondPath, lw_pond_path_unref)
