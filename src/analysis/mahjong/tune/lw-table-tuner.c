#include "analysis/mahjong/tune/lw-table-tuner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/lw-rate.h"
#include "analysis/mahjong/tune/lw-table-climb.h"
#include "rules/lw-grid.h"
#include "rules/lw-pack.h"
#include "rules/mahjong/lw-table.h"

#define TOLERANCE 0.02
/* A climb lands this far inside the band, and a table is left alone this far inside it, so that
 * another hundred thousand plays agree that it is on target. */
#define LANDING_MARGIN 0.005
#define RESTING_MARGIN 0.003

#define JUDGING_PLAYS 150000
/* After Stop, or once time is up, a figure must come quickly. */
#define HASTY_SHARE 0.1
#define MIN_JUDGING_PLAYS 100
/* Trials of other freedoms only have to show whether they help. */
#define TRIAL_EFFORT 0.4
#define WORTHWHILE_GAIN 0.01

typedef struct
{
  const LwLevel *level;
  const LwWork *work;
  LwTuneRequest request;
  double low, high; /* the band */
  double effort;
  guint64 n_seeds;
  double done, share; /* of the whole progress: before this climb, and this climb's */
  LwTuneResult *result;
} Tuning;

/* Each climb after a miss cares less for looks and plays more. */
static const struct
{
  double taste, effort;
} manners[] = { { 1, 1 }, { 0.1, 1.25 } };

static guint64
next_seed (Tuning *self)
{
  return lw_random_fold (self->work->seed, ++self->n_seeds);
}

/* How far a ratio is from being `margin` inside the band. */
static double
get_miss_within (const Tuning *self, double ratio, double margin)
{
  double low = self->low > 0 ? self->low + margin : 0;
  double high = self->high < 1 ? self->high - margin : 1;

  return isnan (ratio) ? 1 : MAX (0, MAX (low - ratio, ratio - high));
}

static double
get_miss (const Tuning *self, double ratio)
{
  return get_miss_within (self, ratio, 0);
}

static LwRating *
judge (Tuning *self, const LwLevel *table)
{
  LwWork work = lw_work_part (self->work, next_seed (self), self->work->threads);
  double plays = JUDGING_PLAYS * MIN (2 * self->effort, 1);
  LwRating *rating = lw_rate_level (table, (guint64) MAX (plays, MIN_JUDGING_PLAYS), &work);

  work.cancel = NULL;
  if (rating == NULL)
    rating = lw_rate_level (table, (guint64) MAX (plays * HASTY_SHARE, MIN_JUDGING_PLAYS), &work);
  return rating;
}

static void
report_progress (double fraction, gpointer data)
{
  Tuning *self = data;

  lw_work_progress (self->work, self->done + self->share * fraction);
}

static LwTableStand
climb (Tuning *self, const LwTuneRequest *request, double taste, double effort, GHashTable *barred,
       GHashTable *first_keys)
{
  g_autoptr (LwTableFrame) frame = lw_table_frame_new (self->level, request);
  LwWork work = lw_work_part (self->work, next_seed (self), self->work->threads);
  LwTableAim aim = {
    .frame = frame,
    .low = self->low > 0 ? self->low + LANDING_MARGIN : 0,
    .high = self->high < 1 ? self->high - LANDING_MARGIN : 1,
    .taste = taste,
    .effort = self->effort * effort,
    .barred = barred,
    .work = &work,
    .random = lw_random_stream (work.seed, 0),
  };

  work.progress = report_progress;
  work.data = self;

  LwTableStand stand = lw_table_climb (&aim, first_keys);
  self->done += self->share;
  self->share = MIN (self->share, (1 - self->done) / 2);
  return stand;
}

static gboolean
has_same_tiles (const LwLevel *a, const LwLevel *b)
{
  for (guint i = 0; i < a->n_pieces; i++)
    if (lw_grid_find_piece (b, a->pieces[i].x, a->pieces[i].y, a->pieces[i].z) < 0)
      return FALSE;
  return a->n_pieces == b->n_pieces;
}

/* Takes the stand's table. Returns whether it is new and on target. */
static gboolean
propose (Tuning *self, const LwTableStand *stand)
{
  g_autoptr (LwLevel) table = stand->sample.table;

  for (guint i = 0; i < self->result->proposals->len; i++)
    if (has_same_tiles (((LwProposal *) self->result->proposals->pdata[i])->level, table))
      return FALSE;

  g_autoptr (LwRating) rating = judge (self, table);
  gboolean reached = get_miss (self, rating->ratio) == 0;

  if (rating->status == LW_STATUS_RATED)
    lw_tune_result_add (self->result, table, rating, rating->ratio, stand->cost.changes, reached);
  return reached;
}

/* How far from a sure landing: a level at the band's very edge ranks below one well inside. */
static double
get_rank (const Tuning *self, const LwProposal *proposal)
{
  return get_miss_within (self, proposal->value, RESTING_MARGIN);
}

static int
compare_proposals (gconstpointer a, gconstpointer b, gpointer data)
{
  const LwProposal *p = *(LwProposal *const *) a, *q = *(LwProposal *const *) b;
  double difference = get_rank (data, p) - get_rank (data, q);

  return difference != 0 ? (difference > 0) - (difference < 0)
                         : (int) p->changes - (int) q->changes;
}

/* Whether a climb ran out at the band's very edge, where other plays may not find it on target. */
static gboolean
only_grazes (const Tuning *self, const LwTableStand *stand)
{
  const GPtrArray *proposals = self->result->proposals;
  double ratio = lw_table_sample_get_ratio (&stand->sample);

  return get_rank (self, proposals->pdata[proposals->len - 1]) > 0 &&
         get_miss_within (self, ratio, LANDING_MARGIN) > 0;
}

/* Later climbs may not start as an earlier one did, so that the proposals differ. */
static void
search (Tuning *self)
{
  g_autoptr (GHashTable) barred = g_hash_table_new (NULL, NULL);
  guint n_reached = 0, manner = 0;

  self->share = 0.9 / self->request.n_proposals;
  for (guint climbs = 0; climbs <= self->request.n_proposals; climbs++)
    {
      g_autoptr (GHashTable) first_keys = g_hash_table_new (NULL, NULL);
      LwTableStand stand = climb (self, &self->request, manners[manner].taste,
                                  manners[manner].effort, barred, first_keys);

      if (propose (self, &stand) && !only_grazes (self, &stand))
        {
          GHashTableIter iter;
          gpointer key;

          n_reached++;
          g_hash_table_iter_init (&iter, first_keys);
          while (g_hash_table_iter_next (&iter, &key, NULL))
            g_hash_table_add (barred, key);
        }
      else if (++manner == G_N_ELEMENTS (manners))
        break;
      if (n_reached == self->request.n_proposals || lw_work_cancelled (self->work))
        break;
    }
}

static void
keep_the_best (Tuning *self)
{
  GPtrArray *proposals = self->result->proposals;

  g_ptr_array_sort_with_data (proposals, compare_proposals, self);

  /* Nothing worse than the level itself is worth offering, nor a miss beside a hit. */
  const LwProposal *best = proposals->pdata[0];
  guint count = 1;
  while (best->changes > 0 && count < MIN (proposals->len, self->request.n_proposals) &&
         ((LwProposal *) proposals->pdata[count])->changes > 0 &&
         ((LwProposal *) proposals->pdata[count])->reached == best->reached)
    count++;
  g_ptr_array_set_size (proposals, (int) count);
}

/* The ratio that a quick climb reaches under other limits. */
static double
try_request (Tuning *self, const LwTuneRequest *request)
{
  LwTableStand stand = climb (self, request, manners[1].taste, TRIAL_EFFORT, NULL, NULL);

  lw_level_unref (stand.sample.table);
  return stand.sample.plays > 0 ? lw_table_sample_get_ratio (&stand.sample) : NAN;
}

static LwFreedom
get_usable_freedoms (const LwLevel *level)
{
  LwFreedom usable = lw_table_tuner.freedoms;

  /* New tiles would need faces, and taking some away would leave faces unpaired. */
  if (lw_table_get_rules (level).deal == LW_DEAL_FIXED)
    usable &= ~LW_FREEDOM_RESIZE;
  if (lw_table_symmetry_find (level, 1).mirrors == 0)
    usable &= ~LW_FREEDOM_ASYMMETRY;
  return usable;
}

/* Tries each freedom that is not allowed yet, and then all of them with more changes. */
static char *
advise_on_freedoms (Tuning *self, double nearest)
{
  LwFreedom unused = get_usable_freedoms (self->level) & ~self->request.allow;
  LwTuneRequest wider = self->request;
  double miss = get_miss (self, nearest), best_miss = MAX (miss - WORTHWHILE_GAIN, miss / 2);
  char *advice = NULL;

  for (guint i = 0; lw_freedom_choices[i].keyword != NULL && best_miss > 0; i++)
    {
      wider.allow = self->request.allow | 1U << i;

      double ratio = unused >> i & 1 ? try_request (self, &wider) : NAN;
      if (get_miss (self, ratio) < best_miss)
        {
          best_miss = get_miss (self, ratio);
          self->result->would_help = 1U << i;
          g_free (advice);
          /* Translators: a freedom's label, its keyword, and a win ratio. */
          advice = g_strdup_printf (_ ("Allowing “%s” (%s) would help: a trial reached %.2f."),
                                    _ (lw_freedom_choices[i].label), lw_freedom_choices[i].keyword,
                                    ratio);
        }
    }
  if (advice != NULL)
    return advice;

  wider.allow = self->request.allow | unused;
  wider.max_change = MIN (MAX (2 * self->request.max_change, LW_TUNE_DEFAULT_MAX_CHANGE), 1);

  double ratio = try_request (self, &wider);
  if (get_miss (self, ratio) >= best_miss)
    return g_strdup (_ ("No freedom brought it nearer. Redraw the table, or change its rules."));

  self->result->would_help = unused;
  return g_strdup_printf (
      _ ("Allowing every freedom, with a change limit of %.2f, would help: a trial reached %.2f."),
      wider.max_change, ratio);
}

static char *
advise (Tuning *self, double nearest)
{
  guint n_locked = 0;

  for (guint i = 0; i < self->level->n_pieces; i++)
    n_locked += self->level->pieces[i].locked != FALSE;
  if (n_locked == self->level->n_pieces)
    return g_strdup (_ ("Every tile is locked, so none can move. Unlock some."));

  g_autofree char *advice = advise_on_freedoms (self, nearest);
  if (lw_work_cancelled (self->work) && self->result->would_help == 0)
    return g_strdup (_ ("The search was cut short. More time, or more freedom, may help."));
  return g_steal_pointer (&advice);
}

static LwTuneResult *
tune (const LwLevel *level, const LwTuneRequest *request, const LwWork *work)
{
  g_autoptr (LwStudy) study = lw_study_new (level, NULL);
  Tuning self = { .level = level, .work = work, .request = *request };

  self.request.allow &= get_usable_freedoms (level);
  self.request.n_proposals = MAX (request->n_proposals, 1);
  self.effort = lw_table_meter_get_effort (study);
  lw_tune_get_band (request->target, TOLERANCE, request->min_ratio, &self.low, &self.high);

  g_autoptr (LwRating) before = judge (&self, level);
  self.result = lw_tune_result_new (before->ratio);

  gboolean reached = before->status == LW_STATUS_RATED && get_miss (&self, before->ratio) == 0;
  const LwProposal *best =
      lw_tune_result_add (self.result, level, before, before->ratio, 0, reached);
  if (reached && get_rank (&self, best) == 0)
    return self.result;

  search (&self);
  self.result->cut_short = lw_work_cancelled (work);
  keep_the_best (&self);
  best = self.result->proposals->pdata[0];
  if (!best->reached)
    self.result->advice = advise (&self, best->value);
  return self.result;
}

const LwTuner lw_table_tuner = {
  .goals = &lw_pack_target_setting,
  .n_goals = 1,
  .freedoms = LW_FREEDOM_RESIZE | LW_FREEDOM_TALLER | LW_FREEDOM_ASYMMETRY,
  .tolerance = TOLERANCE,
  .tune = tune,
};
