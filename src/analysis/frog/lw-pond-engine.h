/* lw-pond-engine.h: a pond that has been searched and can be played. Constant once made. */
#pragma once

#include "analysis/frog/lw-pond-kernel.h"
#include "analysis/frog/lw-pond-search.h"

typedef struct
{
  LwPondSpace *space;
  LwPondSearch *search;
  LwPose start;
  guint patience;
} LwPondEngine;

/* The level is no draft. `board` is NULL for its own pegs; other pegs must still carry the start.
 * NULL if cancelled. */
LwPondEngine *lw_pond_engine_new (const LwLevel *level, const LwBoard *board, LwSearchScope scope,
                                  const LwCancel *cancel);
void lw_pond_engine_free (LwPondEngine *self);

/* Adds the wins among plays first to first + count - 1. FALSE if cancelled. */
gboolean lw_pond_engine_play (const LwPondEngine *self, guint64 seed, guint64 first, guint64 count,
                              guint64 *wins, const LwCancel *cancel);

/* About what one play, and the search, cost, in steps on a stored graph. For work budgets. */
guint64 lw_pond_engine_get_play_cost (const LwPondEngine *self);
guint64 lw_pond_engine_get_search_cost (const LwPondEngine *self);

/* -1 if no route is known. */
static inline int
lw_pond_engine_get_par (const LwPondEngine *self)
{
  return lw_pond_search_is_solved (self->search) ? (int) self->search->route->base.n_steps : -1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondEngine, lw_pond_engine_free)
