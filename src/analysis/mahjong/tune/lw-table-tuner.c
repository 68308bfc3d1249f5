/* Pulls the levers in turn, and gathers the proposals. */
#include "analysis/mahjong/tune/lw-table-tuning.h"
#include "core/lw-number.h"
#include "rules/lw-pack.h"

#include <glib/gi18n.h>
#include <math.h>

/* A table this far inside the band is left alone. */
#define RESTING_MARGIN 0.003
/* Of the time limit, when another lever waits behind the tiles. */
#define TILES_SHARE 0.7
/* And when none does, so that the other levers can still be tried for the advice. */
#define LAST_SHARE 0.75
#define MOST_HELD_BACK G_TIME_SPAN_SECOND
/* One in this many of a proposal's new places is barred to the next. */
#define BARRING_STEP 8

/* Each is tried after the one before has missed. The first takes only the moves that come cheap,
 * and is for when another lever follows. The last may leave stray tiles. */
static const LwTableManner manners[] = {
  { .taste = 1, .tidy = TRUE, .zeal = 1.5, .patience = 1, .n_starts = 1 },
  { .taste = 1, .tidy = TRUE, .zeal = LW_GREAT_ZEAL, .patience = 1, .n_starts = 4 },
  { .taste = 0.4, .tidy = FALSE, .zeal = LW_GREAT_ZEAL, .patience = 1, .n_starts = 6 },
};

static guint
get_levers (const LwLevel *level)
{
  return 1U << LW_LEVER_TILES | (guint) lw_table_can_dig (level) << LW_LEVER_DIG |
         (guint) lw_table_can_choose_deal (level) << LW_LEVER_DEAL;
}

static guint
suggest_levers (const LwLevel *level, guint *preferred)
{
  LwDealing dealing = (LwDealing) level->settings[LW_TABLE_DEALING];
  guint tiles = 1U << LW_LEVER_TILES;
  guint suited =
      get_levers (level) & (tiles | (guint) (dealing >= LW_DEALING_RECIPE) << LW_LEVER_DIG |
                            (guint) (dealing == LW_DEALING_BAKED) << LW_LEVER_DEAL);

  /* A deal reaches nearly any target, so with one the shape can stay. */
  if (preferred != NULL)
    *preferred = suited >> LW_LEVER_DEAL & 1 ? suited & ~tiles : suited;
  return suited;
}

/* How far from a sure landing: a level at the band's very edge ranks below one well inside. */
static double
get_rank (const LwTableTuning *self, double ratio)
{
  return lw_table_band_get_miss (&self->band, ratio, RESTING_MARGIN);
}

static gboolean
is_alike (const LwLevel *a, const LwLevel *b)
{
  for (guint i = 0; i < a->n_pieces; i++)
    {
      int other = lw_grid_find_piece (b, a->pieces[i].x, a->pieces[i].y, a->pieces[i].z);

      if (other < 0 || b->pieces[other].face != a->pieces[i].face)
        return FALSE;
    }
  return a->n_pieces == b->n_pieces && a->settings[LW_TABLE_DIG] == b->settings[LW_TABLE_DIG];
}

/* A table on its way through the levers. */
typedef struct
{
  LwLevel *table;
  double ratio;
  guint changes, levers;
} Attempt;

static char *
describe_means (const Attempt *attempt)
{
  g_autofree char *dig = lw_number_format (attempt->table->settings[LW_TABLE_DIG]);

  if (attempt->levers >> LW_LEVER_DEAL & 1)
    return g_strdup (_ ("a fixed deal"));
  /* Translators: the setting "Dig" and its value, as the means of a proposal. */
  return attempt->levers >> LW_LEVER_DIG & 1 ? g_strdup_printf (_ ("dig %s"), dig) : NULL;
}

/* Returns whether it is new and lands. */
static gboolean
propose (LwTableTuning *self, const Attempt *attempt)
{
  for (guint i = 0; i < self->result->proposals->len; i++)
    if (is_alike (((LwProposal *) self->result->proposals->pdata[i])->level, attempt->table))
      return FALSE;

  g_autoptr (LwRating) rating = lw_table_tuning_judge (self, attempt->table);

  if (rating == NULL || rating->status != LW_STATUS_RATED)
    return FALSE;

  LwProposal *proposal =
      lw_tune_result_add (self->result, attempt->table, rating, rating->ratio, attempt->changes,
                          lw_table_band_get_miss (&self->band, rating->ratio, 0) == 0);

  proposal->levers =
      attempt->levers & (attempt->levers >> LW_LEVER_DEAL & 1 ? ~(1U << LW_LEVER_DIG) : ~0U);
  proposal->means = describe_means (attempt);
  /* At the band's very edge, other plays may not find it on target. */
  return proposal->reached &&
         MIN (get_rank (self, rating->ratio), get_rank (self, attempt->ratio)) == 0;
}

static void
move_tiles (LwTableTuning *self, Attempt *attempt, const LwTableManner *manner, gboolean last,
            GHashTable *barred)
{
  const LwWork *whole = self->work;
  LwCancel limit = { .parent = whole->cancel };
  LwWork limited = *whole;
  gint64 now = g_get_monotonic_time ();
  gint64 left = whole->cancel != NULL ? whole->cancel->deadline - now : 0;

  if (left > 0)
    limit.deadline =
        now + (last ? MAX ((gint64) (LAST_SHARE * (double) left), left - MOST_HELD_BACK)
                    : (gint64) (TILES_SHARE * (double) left));
  limited.cancel = &limit;
  self->work = &limited;

  LwTableStand stand = lw_table_tuning_climb (self, attempt->table, &self->request, manner, barred);

  self->work = whole;
  self->result->cut_short |= lw_cancel_requested (&limit);
  self->out_of_time = last && lw_cancel_requested (&limit);
  lw_level_unref (attempt->table);
  *attempt = (Attempt){ stand.sample.table,
                        stand.sample.plays > 0 ? lw_table_sample_get_ratio (&stand.sample)
                                               : attempt->ratio,
                        stand.cost.changes,
                        attempt->levers | (guint) (stand.cost.changes > 0) << LW_LEVER_TILES };
}

/* Each lever starts from what the earlier left. */
static void
pull_levers (LwTableTuning *self, Attempt *attempt, const LwTableManner *manner, GHashTable *barred)
{
  for (guint i = 0; i < self->request.n_levers && get_rank (self, attempt->ratio) > 0; i++)
    {
      guint lever = self->request.levers[i];
      double ratio;

      if (!(get_levers (attempt->table) >> lever & 1))
        continue;
      if (lever == LW_LEVER_TILES)
        {
          move_tiles (self, attempt, manner, i + 1 == self->request.n_levers, barred);
          continue;
        }

      g_autoptr (LwLevel) pulled = lw_table_tuning_pull (self, attempt->table, lever, &ratio);

      if (get_rank (self, ratio) >= get_rank (self, attempt->ratio) ||
          is_alike (pulled, attempt->table))
        continue;
      lw_level_unref (attempt->table);
      *attempt = (Attempt){ g_steal_pointer (&pulled), ratio, attempt->changes,
                            attempt->levers | 1U << lever };
    }
}

/* Later climbs may not use some of an earlier one's new places, so that the proposals differ. */
static void
bar_places (const LwLevel *level, const LwLevel *tuned, GHashTable *barred)
{
  guint n_new = 0;

  for (const LwPiece *tile = tuned->pieces; tile < tuned->pieces + tuned->n_pieces; tile++)
    if (lw_grid_find_piece (level, tile->x, tile->y, tile->z) < 0 && n_new++ % BARRING_STEP == 0)
      g_hash_table_add (barred, GUINT_TO_POINTER (lw_table_position_key (tile)));
}

static void
search (LwTableTuning *self)
{
  g_autoptr (GHashTable) barred = g_hash_table_new (NULL, NULL);
  guint n_reached = 0, manner = self->request.levers[self->request.n_levers - 1] == LW_LEVER_TILES;

  /* A designer who keeps the shape would rather miss than have it spoilt. */
  guint n_manners = G_N_ELEMENTS (manners) - (self->request.keep != 0 && !self->request.brief);

  self->share = 0.8 / self->request.n_proposals;
  for (guint tries = 0; tries + 1 < self->request.n_proposals + n_manners; tries++)
    {
      Attempt attempt = { .table = lw_level_ref (self->level), .ratio = self->result->before };

      pull_levers (self, &attempt, &manners[manner], barred);

      /* Where the shape matters, a miss that spoils it is the worst of both. */
      gboolean lands = (manners[manner].tidy || self->request.keep == 0 ||
                        lw_table_band_get_miss (&self->band, attempt.ratio, 0) == 0) &&
                       propose (self, &attempt);

      if (lands)
        bar_places (self->level, attempt.table, barred);
      lw_level_unref (attempt.table);
      n_reached += lands;
      manner += !lands;
      /* One number has only one answer. */
      if (n_reached == self->request.n_proposals || manner == n_manners || self->out_of_time ||
          (lands && attempt.levers == 1U << LW_LEVER_DIG) || lw_work_cancelled (self->work))
        break;
    }
}

static int
compare_proposals (gconstpointer a, gconstpointer b, gpointer data)
{
  const LwProposal *p = *(LwProposal *const *) a, *q = *(LwProposal *const *) b;
  double difference = get_rank (data, p->value) - get_rank (data, q->value);

  return difference != 0 ? (difference > 0) - (difference < 0)
                         : (int) p->changes - (int) q->changes;
}

static void
keep_the_best (LwTableTuning *self)
{
  GPtrArray *proposals = self->result->proposals;

  g_ptr_array_sort_with_data (proposals, compare_proposals, self);

  /* Nothing worse than the level itself is worth offering, nor a miss beside a hit. */
  LwProposal **sorted = (LwProposal **) proposals->pdata;
  guint count = 1;

  while (sorted[0]->levers != 0 && count < MIN (proposals->len, self->request.n_proposals) &&
         sorted[count]->levers != 0 && sorted[count]->reached == sorted[0]->reached)
    count++;
  g_ptr_array_set_size (proposals, (int) count);
  for (guint i = 0; i < count; i++)
    lw_table_tuning_warn (self, proposals->pdata[i]);
}

static LwTuneResult *
tune (const LwLevel *level, const LwTuneRequest *request, const LwWork *work)
{
  LwTableTuning self = {
    .level = level,
    .work = work,
    .request = *request,
    .band = lw_table_band_new (request->target, request->min_ratio),
    .effort = lw_table_meter_get_effort (level, work->cancel),
  };

  self.request.n_proposals = MAX (request->n_proposals, 1);
  if (request->n_levers == 0)
    self.request.levers[self.request.n_levers++] = LW_LEVER_TILES;

  g_autoptr (LwRating) before = lw_table_tuning_judge (&self, level);
  double ratio = before != NULL ? before->ratio : NAN;
  gboolean reached = before != NULL && before->status == LW_STATUS_RATED &&
                     lw_table_band_get_miss (&self.band, ratio, 0) == 0;

  self.result = lw_tune_result_new (ratio);
  lw_tune_result_add (self.result, level, before, ratio, 0, reached);
  if (reached && get_rank (&self, ratio) == 0)
    return self.result;
  search (&self);
  self.result->cut_short |= lw_work_cancelled (work);
  keep_the_best (&self);

  const LwProposal *best = self.result->proposals->pdata[0];

  if (!best->reached)
    lw_table_tuning_advise (&self, best);
  return self.result;
}

const LwChoice lw_table_freedoms[] = {
  { "resize", N_ ("Add or remove tiles") },
  { "taller", N_ ("Build taller") },
  { "asymmetry", N_ ("Break the symmetry") },
  { NULL, NULL },
};

const LwChoice lw_table_keeps[] = {
  { "outline", N_ ("Keep the outline") },
  { "height", N_ ("Keep the height") },
  { NULL, NULL },
};

const LwChoice lw_table_levers[] = {
  [LW_LEVER_TILES] = { "tiles", N_ ("Move tiles") },
  [LW_LEVER_DIG] = { "dig", N_ ("Lean the deal") },
  [LW_LEVER_DEAL] = { "deal", N_ ("Fix one deal") },
  { NULL, NULL },
};

const char *const lw_table_lever_needs[] = {
  [LW_LEVER_TILES] = N_ ("It needs nothing from the game."),
  [LW_LEVER_DIG] = N_ ("The game must deal by our recipe, or ship exported deals."),
  [LW_LEVER_DEAL] = N_ ("The game must take each tile’s face from the pack."),
};

const guint lw_table_lever_order[] = { LW_LEVER_DIG, LW_LEVER_TILES, LW_LEVER_DEAL };

const LwTuner lw_table_tuner = {
  .goals = &lw_pack_target_setting,
  .n_goals = 1,
  .lists = { [LW_TUNE_FREEDOMS] = lw_table_freedoms,
             [LW_TUNE_KEEPS] = lw_table_keeps,
             [LW_TUNE_LEVERS] = lw_table_levers },
  .lever_needs = lw_table_lever_needs,
  .get_levers = get_levers,
  .suggest_levers = suggest_levers,
  .question = LW_TABLE_DEALING,
  .lever_order = lw_table_lever_order,
  .tolerance = LW_TABLE_TOLERANCE,
  .tune = tune,
};
