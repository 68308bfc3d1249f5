/* lw-pond-walker.h: the simple player without a stored graph. It suits a pond of any size and any
 * rig, and keeps a record of its last play. A walker belongs to one thread. */
#pragma once

#include "analysis/frog/lw-pond-path.h"
#include "analysis/frog/lw-pond-space.h"

typedef struct _LwPondWalker LwPondWalker;

/* `space` must outlive it. */
LwPondWalker *lw_pond_walker_new (const LwPondSpace *space, const LwPose *start, guint patience);
void lw_pond_walker_free (LwPondWalker *self);

/* Play `index` of `seed`. FALSE if cancelled. */
gboolean lw_pond_walker_play (LwPondWalker *self, guint64 seed, guint64 index, gboolean *won,
                              const LwCancel *cancel);
/* Every step of the last play, undoing included. */
LwPondPath *lw_pond_walker_get_path (const LwPondWalker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondWalker, lw_pond_walker_free)
