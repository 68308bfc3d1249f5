/* Chooses the deals that an exported table carries. */
#include "analysis/mahjong/lw-table-study.h"

#include "analysis/lw-runner.h"
#include "analysis/mahjong/tray/lw-tray-analyser.h"
#include "analysis/mahjong/tray/lw-tray-solver.h"
#include "analysis/mahjong/tune/lw-table-levers.h"
#include "core/lw-error.h"
#include "core/lw-number.h"
#include "core/lw-random.h"
#include "rules/mahjong/lw-table-faces.h"

#include <glib/gi18n.h>
#include <math.h>

/* How many winnable deals are screened: so many for each that is wanted, and some more. */
#define CANDIDATES_PER_DEAL 4
#define SPARE_CANDIDATES 20
/* The search for them ends after so many deals, or so much of the solver's work, for each. */
#define TRIES_PER_CANDIDATE 32
#define WORK_PER_CANDIDATE 1000000
#define SCREENING_PLAYS 512
#define FINAL_PLAYS 4096
#define AIMING_ROUNDS 4
#define AIMED_PLAYS 65536

/* Seeds are derived for each purpose, so that the plays that rate a deal did not choose it. */
enum
{
  SEED_SCREENING = 1,
  SEED_FINAL,
  SEED_AIM,
};

typedef struct
{
  LwTablePath *path;
  double distance; /* from the table's ratio */
} Candidate;

typedef struct
{
  const LwLevel *level;
  const LwTableStudy *table; /* or NULL, and then: */
  const LwTrayEngine *tray;
  const LwWork *work;
  GArray *candidates;
  GHashTable *seen; /* GBytes of faces */
} Baker;

static void
clear_candidate (gpointer candidate)
{
  lw_table_path_unref (((Candidate *) candidate)->path);
}

static void
add_candidate (Baker *self, const LwTablePath *path)
{
  if (path == NULL || path->base.status != LW_PATH_SOLVED)
    return;

  Candidate candidate = { (LwTablePath *) lw_path_ref (&path->base), 0 };

  g_array_append_val (self->candidates, candidate);
}

static void
gather (Baker *self, const LwTableEngine *dealer, gboolean forward, guint n_wanted)
{
  const LwTableShape *shape = self->table->shape;
  const LwCancel *cancel = self->work->cancel;
  guint n_tiles = shape->board->n_tiles;

  g_autoptr (LwTableSolver) solver = lw_table_solver_new (shape);
  guint64 work = 0;

  for (guint64 index = 0; index < (guint64) n_wanted * TRIES_PER_CANDIDATE; index++)
    {
      g_autoptr (LwTablePath) path = lw_table_path_new (LW_PATH_SOLVED, n_tiles);

      if (self->candidates->len >= n_wanted || work >= (guint64) n_wanted * WORK_PER_CANDIDATE ||
          lw_cancel_requested (cancel) ||
          !lw_table_engine_deal (dealer, self->work->seed, index, path->faces, path->order, cancel))
        return;
      if (!g_hash_table_add (self->seen, g_bytes_new (path->faces, n_tiles * sizeof (guint16))))
        continue;

      path->base.n_steps = n_tiles / 2;
      if (!forward)
        {
          path->base.status =
              lw_table_solver_decide (solver, path->faces, WORK_PER_CANDIDATE, cancel);
          path->base.n_steps = lw_table_solver_get_line (solver, path->order);
          work += lw_table_solver_get_work (solver);
        }
      add_candidate (self, path);
    }
}

/* Where hardly any shuffled deal can be won, forward deals make up the number. */
static void
gather_for_tray (Baker *self, guint n_deals, guint n_wanted)
{
  LwTrayEngine dealer = *self->tray;

  for (guint index = 0; index < 2 * n_wanted && !lw_work_cancelled (self->work) &&
                        self->candidates->len < (index < n_wanted ? n_wanted : n_deals);
       index++)
    {
      dealer.deal = index < n_wanted ? dealer.deal : LW_TRAY_FORWARD;

      g_autoptr (LwTablePath) path = lw_tray_solve_deal (&dealer, self->work->seed, index,
                                                         LW_TRAY_BUDGET_PLAY, self->work->cancel);

      if (g_hash_table_add (self->seen,
                            g_bytes_new (path->faces, path->n_tiles * sizeof (guint16))))
        add_candidate (self, path);
    }
}

static double
rate_tray_deal (const Baker *self, const LwTablePath *path, guint64 seed, guint plays)
{
  g_autoptr (LwLevel) frozen = lw_table_freeze (self->level, path->faces);
  g_autoptr (LwTrayEngine) engine = lw_tray_engine_new (frozen);
  LwTally tally = { 0 };

  if (frozen->settings[LW_TRAY_PLAYER] == LW_TRAY_PERFECT)
    return 1;
  lw_tray_engine_play (engine, seed, 0, plays, &tally, self->work->cancel);
  return (double) tally.wins / plays;
}

/* The share of plays of this one deal that the level's player wins. */
static double
rate_deal (const Baker *self, const LwTablePath *path, guint purpose, guint plays)
{
  if (self->table == NULL)
    return rate_tray_deal (self, path, lw_random_fold (self->work->seed, purpose), plays);

  LwTableRules rules = self->table->rules;

  if (rules.player == LW_PLAYER_PERFECT)
    return 1;

  g_autofree LwPiece *tiles =
      g_memdup2 (self->table->shape->board->tiles, path->n_tiles * sizeof *tiles);

  for (guint tile = 0; tile < path->n_tiles; tile++)
    tiles[tile].face = path->faces[tile];
  rules.game = LW_GAME_OWN;
  rules.deal = LW_DEAL_FIXED;

  g_autoptr (LwTableEngine) engine = lw_table_engine_new (tiles, path->n_tiles, &rules);
  LwTally tally = { 0 };

  lw_table_engine_play (engine, lw_random_fold (self->work->seed, purpose), 0, plays, &tally,
                        self->work->cancel);
  return (double) tally.wins / plays;
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  double first = ((const Candidate *) a)->distance, second = ((const Candidate *) b)->distance;

  return (first > second) - (first < second);
}

static void
choose_deals (Baker *self, guint n_deals, double ratio)
{
  gboolean forward = self->table == NULL || lw_table_deals_forward (&self->table->rules);
  guint n_wanted = MIN (n_deals, G_MAXUINT16) * CANDIDATES_PER_DEAL + SPARE_CANDIDATES;

  if (self->table == NULL)
    gather_for_tray (self, n_deals, n_wanted);
  else
    gather (self, self->table->engine, forward, n_wanted);
  /* Where hardly any deal can be won, forward deals of the same tiles make up the number. */
  if (!forward && self->candidates->len < n_deals)
    {
      g_autoptr (LwTableEngine) dealer =
          lw_table_study_make_engine (self->table, LW_DEAL_FORWARD, LW_PLAYER_RANDOM);

      gather (self, dealer, TRUE, n_deals);
    }
  for (guint i = 0; i < self->candidates->len && !lw_work_cancelled (self->work); i++)
    {
      Candidate *candidate = &g_array_index (self->candidates, Candidate, i);

      candidate->distance =
          fabs (rate_deal (self, candidate->path, SEED_SCREENING, SCREENING_PLAYS) - ratio);
    }
  g_array_sort (self->candidates, compare_distances);
}

typedef struct
{
  const LwLevel *table;
  LwTableBand band;
  LwTablePath **deals;
  guint round;
} Aiming;

static void
aim_deal (guint index, const LwWork *work, gpointer data)
{
  Aiming *aiming = data;

  if (aiming->deals[index] != NULL)
    return;

  guint64 number = (guint64) aiming->round << 32 | index;
  LwWork own =
      lw_work_part (work, lw_random_fold (lw_random_fold (work->seed, SEED_AIM), number), 1);
  double ratio;
  g_autoptr (LwTablePath) deal = lw_table_find_deal (aiming->table, &aiming->band, &own, &ratio);

  if (ratio >= aiming->band.low && ratio <= aiming->band.high)
    aiming->deals[index] = g_steal_pointer (&deal);
}

/* Each search starts from a deal of its own, so they are unrelated. */
static void
aim_deals (Baker *self, const LwLevel *table, const LwBaking *baking)
{
  g_autofree LwTablePath **deals = g_new0 (LwTablePath *, baking->n_deals);
  Aiming aiming = { table, lw_table_band_new (table->target, baking->min_ratio), .deals = deals };

  /* Where some searches succeed, the others are worth another try. */
  for (guint n_found = 1; aiming.round < AIMING_ROUNDS && n_found > 0; aiming.round++)
    {
      lw_runner_share (self->work, baking->n_deals, aim_deal, &aiming);
      n_found = 0;
      for (guint i = 0; i < baking->n_deals; i++)
        n_found += deals[i] != NULL;
    }
  for (guint i = 0; i < baking->n_deals; i++)
    {
      add_candidate (self, deals[i]);
      g_clear_pointer (&deals[i], lw_table_path_unref);
    }
}

gboolean
lw_table_bake (const LwStudy *study, const LwRating *rating, const LwBaking *baking,
               const LwWork *work, GPtrArray *parts, GError **error)
{
  guint n_deals = baking->n_deals;
  gboolean aims = baking->aim && study->level->target != LW_NO_TARGET &&
                  study->analyser->can_aim (study->level);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  gboolean is_tray = study->level->kind == &lw_tray_kind;
  Baker self = {
    study->level, is_tray ? NULL : study->engine, study->engine, work, candidates, seen
  };
  const LwTablePath *fixed = is_tray ? self.tray->fixed : self.table->fixed;

  if (n_deals == 0)
    return TRUE;

  g_array_set_clear_func (candidates, clear_candidate);
  if (fixed != NULL)
    add_candidate (&self, fixed);
  else if (aims)
    aim_deals (&self, study->level, baking);
  else
    choose_deals (&self, n_deals, rating->ratio);

  for (guint i = 0; i < MIN (n_deals, candidates->len) && !lw_work_cancelled (work); i++)
    {
      const LwTablePath *path = g_array_index (candidates, Candidate, i).path;

      lw_table_path_bake (
          path,
          fixed != NULL ? rating->ratio
                        : rate_deal (&self, path, SEED_FINAL, aims ? AIMED_PLAYS : FINAL_PLAYS),
          parts);
    }

  if (lw_work_cancelled (work))
    g_set_error_literal (error, LW_ERROR, LW_ERROR_CANCELLED, _ ("The export was cancelled"));
  else if (aims && candidates->len < n_deals)
    g_set_error (error, LW_ERROR, LW_ERROR_REFUSED,
                 _ ("Deals found on its target of %g: only %u of %u"), study->level->target,
                 candidates->len, n_deals);
  else if (candidates->len == 0)
    g_set_error_literal (error, LW_ERROR, LW_ERROR_REFUSED,
                         _ ("No deal was found that is known to be winnable"));
  else
    return TRUE;
  return FALSE;
}
