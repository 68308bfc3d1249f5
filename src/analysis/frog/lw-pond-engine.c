#include "analysis/frog/lw-pond-engine.h"

#include "analysis/frog/lw-pond-walker.h"

#define COST_OF_A_POSE 20
#define COST_OF_A_WALKED_STEP 12
#define COST_OF_A_LOOSE_STEP 80

LwPondEngine *
lw_pond_engine_new (const LwLevel *level, const LwBoard *board, LwSearchScope scope,
                    const LwCancel *cancel)
{
  g_autoptr (LwPondEngine) self = g_new0 (LwPondEngine, 1);
  LwBoard own;

  if (board == NULL)
    {
      lw_board_init (&own, level);
      board = &own;
    }
  lw_pond_get_start (level, &self->start);
  self->patience = (guint) level->settings[LW_POND_PATIENCE];

  self->space = lw_pond_space_new (board, cancel);
  if (self->space != NULL)
    self->search = lw_pond_search_run (self->space, &self->start, scope, LW_POND_MAX_POSES, cancel);
  return self->search != NULL ? g_steal_pointer (&self) : NULL;
}

void
lw_pond_engine_free (LwPondEngine *self)
{
  g_clear_pointer (&self->space, lw_pond_space_free);
  g_clear_pointer (&self->search, lw_pond_search_free);
  g_free (self);
}

gboolean
lw_pond_engine_play (const LwPondEngine *self, guint64 seed, guint64 first, guint64 count,
                     guint64 *wins, const LwCancel *cancel)
{
  LwPondPlays plays = { self->patience, seed, first, count };
  g_autoptr (LwPondWalker) walker = NULL;
  int par = lw_pond_engine_get_par (self);

  if (par < 0 || (guint) par > self->patience)
    return TRUE;
  if (self->search->graph != NULL)
    return lw_pond_kernels_choose ()->play (self->search->graph, &plays, wins, cancel);

  walker = lw_pond_walker_new (self->space, &self->start, self->patience);
  for (guint64 i = 0; i < count; i++)
    {
      gboolean won;

      if (!lw_pond_walker_play (walker, seed, first + i, &won, cancel))
        return FALSE;
      *wins += won;
    }
  return TRUE;
}

guint64
lw_pond_engine_get_play_cost (const LwPondEngine *self)
{
  if (self->search->graph != NULL)
    return MIN (self->patience, self->search->n_poses);
  return (guint64) self->patience *
         (self->space->table != NULL ? COST_OF_A_WALKED_STEP : COST_OF_A_LOOSE_STEP);
}

guint64
lw_pond_engine_get_search_cost (const LwPondEngine *self)
{
  return (guint64) self->search->n_poses * COST_OF_A_POSE * (self->space->table != NULL ? 1 : 4);
}
