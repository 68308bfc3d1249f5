/* lw-pond-hint.h: a route to the fly for a player who is stuck, and the pose on it to show.
 * A history is the poses from the start to now, as the player's undo stack holds them. */
#pragma once

#include "analysis/frog/lw-pond-path.h"
#include "analysis/lw-study.h"

typedef enum
{
  LW_HINT_CACHED, /* from the stored solution, the history and a search two steps deep */
  LW_HINT_EXACT,  /* a shortest route */
} LwHintMethod;

typedef struct
{
  LwPondPath *route; /* from the current pose to the first that catches the fly */
  guint goal;        /* indexes the route's poses; 0 only if the fly is caught already */
} LwPondHint;

/* For a pond that is no draft. Fails with LW_ERROR_INVALID unless the history begins at the start
 * and takes legal steps. `culprit` is then the index of the first pose at fault (0 for an empty
 * history); the message gives the cause, and the caller adds the place. */
gboolean lw_pond_history_check (const LwLevel *level, const LwPose *history, guint n_poses,
                                guint *culprit, GError **error);

/* For a history that has passed the check. Fails with LW_ERROR_REFUSED if the pond has no known
 * solution, or LW_ERROR_CANCELLED. The exact method searches, so not on the main thread. */
LwPondHint *lw_pond_hint_new (const LwStudy *study, LwHintMethod method, const LwPose *history,
                              guint n_poses, const LwCancel *cancel, GError **error);
/* The cached method as a game runs it, given the level's solved path. Quick, and never NULL. */
LwPondHint *lw_pond_hint_new_cached (const LwLevel *level, const LwPondPath *solution,
                                     const LwPose *history, guint n_poses);
void lw_pond_hint_free (LwPondHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondHint, lw_pond_hint_free)
