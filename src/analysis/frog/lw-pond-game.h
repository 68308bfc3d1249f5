/* lw-pond-game.h: a person's play of a pond. All of it is quick enough for the main thread.
 *
 * Par and hints come from the level's solved path, which the caller has from the analyser; until it
 * is given, the game can be played but offers no hints. */
#pragma once

#include "analysis/frog/lw-pond-hint.h"

typedef struct _LwPondGame LwPondGame;

typedef struct
{
  guint depth; /* steps on the undo stack: the length of the route so far */
  guint steps; /* every step taken, those undone and those before a reset too */
  guint resets;
  guint hints; /* how many were shown; a win with any is marked */
  gboolean won;
} LwPondScore;

/* NULL for a draft. */
LwPondGame *lw_pond_game_new (const LwLevel *level);
void lw_pond_game_free (LwPondGame *self);
/* A path of the same level. One that is not solved, or NULL, takes hints away. */
void lw_pond_game_set_solution (LwPondGame *self, const LwPath *solution);

LwPose lw_pond_game_get_pose (const LwPondGame *self);
LwPondScore lw_pond_game_get_score (const LwPondGame *self);
/* From the start to now, as LW_PATH_PLAYED. Its poses are a history for lw_pond_hint_new (). */
LwPondPath *lw_pond_game_get_path (const LwPondGame *self);

/* The LwPoints that `foot` may step to, by y and then x; none once the game is won. */
GArray *lw_pond_game_list_targets (const LwPondGame *self, LwFoot foot);
/* NULL if the step may be taken, else why not, translated. */
char *lw_pond_game_refuse_step (const LwPondGame *self, LwFoot foot, LwPoint to);
/* Fails with LW_ERROR_REFUSED and that reason. */
gboolean lw_pond_game_step (LwPondGame *self, LwFoot foot, LwPoint to, GError **error);
/* Both return FALSE, and count nothing, when the frog has not left the start. Resetting a game that
 * is won begins a new one, with a clean score. */
gboolean lw_pond_game_undo (LwPondGame *self);
gboolean lw_pond_game_reset (LwPondGame *self);

/* Whether to show the hint button: there is a hint to give, and the player has reset `resets` times
 * or taken three times par in steps. lw_pond_find_corner () says where it goes. */
gboolean lw_pond_game_is_struggling (const LwPondGame *self);
/* By the cached method, whether or not the player struggles, and counted in the score. NULL if the
 * game is won or has no solution. The ghost is hint->route->poses[hint->goal]. */
LwPondHint *lw_pond_game_take_hint (LwPondGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPondGame, lw_pond_game_free)
