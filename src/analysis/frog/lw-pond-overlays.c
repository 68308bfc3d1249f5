#include <glib/gi18n.h>

#include "analysis/frog/lw-pond-analyser.h"
#include "analysis/frog/lw-pond-engine.h"
#include "analysis/frog/lw-pond-walker.h"

#define WASTE_STEPS 400000

static guint
get_cell (const LwLevel *level, guint peg)
{
  return lw_cell_from_point ((LwPoint){ level->pieces[peg].x, level->pieces[peg].y });
}

/* Adds `weight` to the cell on which each step lands. */
static void
count_landings (const LwPondPath *path, gint64 weight, gint64 *landings)
{
  for (guint i = 0; i < path->base.n_steps; i++)
    {
      const LwPose *to = &path->poses[i + 1];

      landings[lw_cell_from_point (to->feet[lw_pose_get_moved (&path->poses[i], to)])] += weight;
    }
}

static LwOverlayMap *
compute_reach (const LwStudy *study, const LwWork *work)
{
  const LwPondEngine *engine = study->engine;
  LwOverlayMap *map = lw_overlay_map_new (LW_OVERLAY_HEAT, study->level->n_pieces);

  for (guint i = 0; i < map->n_pieces && engine != NULL; i++)
    {
      int steps = engine->search->reach[get_cell (study->level, i)];

      if (steps == LW_POND_UNREACHED)
        {
          if (engine->search->complete)
            map->notes[i] = g_strdup (_ ("No foot can get here"));
          continue;
        }
      map->values[i] = (float) steps;
      map->extent = MAX (map->extent, map->values[i]);
      map->notes[i] = steps == 0
                          ? g_strdup (_ ("A foot starts here"))
                          : g_strdup_printf (ngettext ("A foot can be here after %d step",
                                                       "A foot can be here after %d steps", steps),
                                             steps);
    }
  return map;
}

static LwOverlayMap *
compute_idle (const LwStudy *study, const LwWork *work)
{
  const LwPondEngine *engine = study->engine;
  LwOverlayMap *map = lw_overlay_map_new (LW_OVERLAY_FLAG, study->level->n_pieces);

  for (guint i = 0; i < map->n_pieces && engine != NULL; i++)
    if (engine->search->reach[get_cell (study->level, i)] != LW_POND_UNREACHED)
      map->values[i] = 0;
    else if (engine->search->complete)
      {
        map->values[i] = 1;
        map->notes[i] = g_strdup (_ ("No pose that the frog can reach uses this peg"));
      }
  return map;
}

/* A key peg is on every route, so each route that is found clears all the pegs that it avoids. */
static void
clear_avoided_pegs (LwOverlayMap *map, const LwLevel *level, const LwPondPath *route)
{
  g_autofree gint64 *landings = g_new0 (gint64, LW_N_CELLS);

  count_landings (route, 1, landings);
  for (guint i = 0; i < map->n_pieces; i++)
    if (isnan (map->values[i]) && landings[get_cell (level, i)] == 0)
      map->values[i] = 0;
}

static LwOverlayMap *
compute_key (const LwStudy *study, const LwWork *work)
{
  const LwPondEngine *engine = study->engine;
  const LwLevel *level = study->level;
  g_autoptr (LwOverlayMap) map = lw_overlay_map_new (LW_OVERLAY_FLAG, level->n_pieces);

  if (study->status != LW_STATUS_RATED)
    return g_steal_pointer (&map);

  for (guint i = 0; i < map->n_pieces; i++)
    if (engine->search->reach[get_cell (level, i)] == 0)
      {
        map->values[i] = 1;
        map->notes[i] = g_strdup (_ ("A foot starts here"));
      }
  clear_avoided_pegs (map, level, engine->search->route);

  for (guint i = 0; i < map->n_pieces; i++)
    if (isnan (map->values[i]))
      {
        g_autoptr (LwPondEngine) without = NULL;
        LwBoard board = engine->space->board;

        /* A pond too large for a graph is slow enough to be worth watching. */
        if (engine->search->graph == NULL)
          lw_work_publish (work, lw_overlay_map_copy (map), (GDestroyNotify) lw_overlay_map_free);

        lw_board_toggle_peg (&board, lw_cell_to_point (get_cell (level, i)));
        without = lw_pond_engine_new (level, &board, LW_SEARCH_ROUTE, work->cancel);
        if (without == NULL)
          return NULL;
        if (lw_pond_search_is_solved (without->search))
          clear_avoided_pegs (map, level, without->search->route);
        else if (without->search->complete)
          {
            map->values[i] = 1;
            map->notes[i] = g_strdup (_ ("Without this peg the fly cannot be caught"));
          }
      }
  return g_steal_pointer (&map);
}

static LwOverlayMap *
compute_waste (const LwStudy *study, const LwWork *work)
{
  const LwPondEngine *engine = study->engine;
  g_autoptr (LwOverlayMap) map = lw_overlay_map_new (LW_OVERLAY_HEAT, study->level->n_pieces);
  g_autofree gint64 *landings = g_new0 (gint64, LW_N_CELLS);
  g_autoptr (LwPondWalker) walker = NULL;
  gint64 n_plays = 0;

  if (engine == NULL)
    return g_steal_pointer (&map);

  walker = lw_pond_walker_new (engine->space, &engine->start, engine->patience);
  for (guint steps = 0; steps < WASTE_STEPS; n_plays++)
    {
      g_autoptr (LwPondPath) path = NULL;
      gboolean won;

      if (!lw_pond_walker_play (walker, work->seed, n_plays, &won, work->cancel))
        return NULL;
      path = lw_pond_walker_get_path (walker);
      count_landings (path, 1, landings);
      steps += path->base.n_steps + 1;
      if (!won && map->example == NULL)
        map->example = lw_path_ref (&path->base);
    }
  if (study->status == LW_STATUS_RATED)
    count_landings (engine->search->route, -n_plays, landings);

  for (guint i = 0; i < map->n_pieces; i++)
    {
      map->values[i] = (float) MAX (landings[get_cell (study->level, i)], 0) / (float) n_plays;
      map->extent = MAX (map->extent, map->values[i]);
      map->notes[i] = g_strdup_printf (_ ("Steps wasted here in an average play: %.1f"),
                                       (double) map->values[i]);
    }
  return g_steal_pointer (&map);
}

const LwOverlay lw_pond_reach_overlay = {
  .id = "reach",
  .label = N_ ("Reach"),
  .help = N_ ("How many steps it takes to put a foot on each peg"),
  .low = N_ ("Soon"),
  .high = N_ ("Late"),
  .scale = LW_OVERLAY_HEAT,
  .compute = compute_reach,
};

const LwOverlay lw_pond_key_overlay = {
  .id = "key",
  .label = N_ ("Key Pegs"),
  .help = N_ ("Pegs without which the pond cannot be won"),
  .high = N_ ("Key peg"),
  .scale = LW_OVERLAY_FLAG,
  .compute = compute_key,
};

const LwOverlay lw_pond_idle_overlay = {
  .id = "idle",
  .label = N_ ("Idle Pegs"),
  .help = N_ ("Pegs that the frog can never use"),
  .high = N_ ("Idle peg"),
  .scale = LW_OVERLAY_FLAG,
  .compute = compute_idle,
};

const LwOverlay lw_pond_waste_overlay = {
  .id = "waste",
  .label = N_ ("Wasted Steps"),
  .help = N_ ("Where the simple player steps more often than the shortest route does"),
  .low = N_ ("Few"),
  .high = N_ ("Many"),
  .scale = LW_OVERLAY_HEAT,
  .compute = compute_waste,
};
