/* What the tuner says besides its proposals. It promises only what it has tried. */
#include "analysis/mahjong/lw-table-study.h"
#include "analysis/mahjong/tune/lw-table-tuning.h"
#include "rules/lw-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#define WORTHWHILE_GAIN 0.01
#define SHUFFLED_DEALS 100
#define GLANCING_DEALS 25
#define SHUFFLED_ROUND 5
#define SHUFFLED_WORK 20000000
/* With this many deals, a smaller rise could be chance. */
#define FAR_MORE 0.25

static double
get_miss (const LwTableTuning *self, double ratio)
{
  return lw_table_band_get_miss (&self->band, ratio, 0);
}

/* The ratio that a quick climb reaches under other limits. It only has to show whether they help.
 */
static double
try_request (LwTableTuning *self, const LwTuneRequest *request)
{
  const LwTableManner quick = {
    .tidy = request->keep != 0, .taste = 0.4, .patience = 0.8, .zeal = LW_GREAT_ZEAL, .n_starts = 1
  };
  LwTableStand stand = lw_table_tuning_climb (self, self->level, request, &quick, NULL);

  g_autoptr (LwLevel) table = stand.sample.table;
  /* The plays that chose it flatter it. */
  g_autoptr (LwRating) rating = stand.sample.plays > 0 ? lw_table_tuning_judge (self, table) : NULL;

  return rating != NULL ? rating->ratio : NAN;
}

/* Tries more changes, each freedom that is not allowed yet, and then all of that. */
static char *
advise_on_freedoms (LwTableTuning *self, const LwProposal *nearest)
{
  const LwChoice *freedoms = lw_table_tuner.lists[LW_TUNE_FREEDOMS];
  guint unused = lw_table_get_usable_freedoms (self->level) & ~self->request.allow;
  guint singly = self->request.keep & LW_KEEP_HEIGHT ? unused & ~LW_FREEDOM_TALLER : unused;
  LwTuneRequest wider = self->request;
  double miss = get_miss (self, nearest->value),
         best_miss = MAX (miss - WORTHWHILE_GAIN - miss / 8, miss / 2);
  char *advice = NULL;
  double more = lw_tune_request_get_wider_change (&self->request);

  if (2 * nearest->changes > wider.max_change * self->level->n_pieces && more > wider.max_change)
    {
      wider.max_change = more;

      double ratio = try_request (self, &wider);

      wider.max_change = self->request.max_change;
      if (get_miss (self, ratio) < best_miss)
        {
          best_miss = get_miss (self, ratio);
          advice = g_strdup_printf (_ ("A change limit of %.2f would help: a trial reached %.2f."),
                                    more, ratio);
        }
    }
  for (guint i = 0; freedoms[i].keyword != NULL && best_miss > 0; i++)
    {
      wider.allow = self->request.allow | 1U << i;

      double ratio = singly >> i & 1 ? try_request (self, &wider) : NAN;

      if (get_miss (self, ratio) < best_miss)
        {
          best_miss = get_miss (self, ratio);
          self->result->would_help = 1U << i;
          g_free (advice);
          /* Translators: a freedom's label, its keyword, and a win ratio. */
          advice = g_strdup_printf (_ ("Allowing “%s” (%s) would help: a trial reached %.2f."),
                                    _ (freedoms[i].label), freedoms[i].keyword, ratio);
        }
    }
  if (advice != NULL && best_miss == 0)
    return advice;
  wider.allow = self->request.allow | unused;
  wider.keep = 0;
  wider.max_change = more;

  double ratio = try_request (self, &wider);

  if (advice != NULL && get_miss (self, ratio) > 0)
    return advice;
  g_free (advice);
  if (get_miss (self, ratio) >= best_miss)
    return g_strdup (_ ("No freedom brought it nearer. Redraw the table, or change its rules."));
  self->result->would_help = unused;
  self->result->would_release = self->request.keep;
  return g_strdup_printf (
      self->request.keep != 0
          ? _ ("Keeping nothing and allowing every freedom, with a change limit of %.2f, would help: a trial reached %.2f.")
          : _ ("Allowing every freedom, with a change limit of %.2f, would help: a trial reached %.2f."),
      wider.max_change, ratio);
}

/* Each is tried on the nearest table, as adding it to the request would. */
static char *
advise_on_levers (LwTableTuning *self, const LwLevel *nearest, guint asked)
{
  guint suited = lw_table_tuner.suggest_levers (self->level, NULL),
        unused = lw_table_tuner.get_levers (nearest) & ~asked;

  if (self->level->settings[LW_TABLE_DEALING] != LW_DEALING_UNSAID)
    unused &= suited;
  for (guint lever = LW_LEVER_DIG; lever <= LW_LEVER_DEAL; lever++)
    {
      double ratio = NAN;
      G_GNUC_UNUSED g_autoptr (LwLevel) pulled =
          unused >> lever & 1 ? lw_table_tuning_pull (self, nearest, lever, &ratio) : NULL;
      const LwChoice *choice = &lw_table_tuner.lists[LW_TUNE_LEVERS][lever];

      if (get_miss (self, ratio) > 0)
        continue;
      self->result->would_reach = (int) lever;
      /* Translators: a lever's label, its keyword, and a sentence on what it needs. */
      return g_strdup_printf (_ ("The lever “%s” (%s) would reach it. %s"), _ (choice->label),
                              choice->keyword, _ (lw_table_tuner.lever_needs[lever]));
    }
  return NULL;
}

/* With no time left for a trial, it can only name what has not been allowed. */
static char *
advise_in_haste (LwTableTuning *self)
{
  if (self->request.keep == 0)
    return g_strdup (_ ("The search was cut short. More time, or more freedom, may help."));
  self->result->would_release = self->request.keep;
  return g_strdup (
      _ ("The search was cut short. Letting the outline and the height change may help."));
}

static char *
advise_on_tiles (LwTableTuning *self, const LwProposal *nearest, guint asked)
{
  guint n_locked = 0;

  for (guint i = 0; i < self->level->n_pieces; i++)
    n_locked += self->level->pieces[i].locked != FALSE;
  if (n_locked == self->level->n_pieces)
    return g_strdup (_ ("Every tile is locked, so none can move. Unlock some."));
  /* A table that is being generated has no shape of its own to be freed from. */
  if (self->request.brief)
    return g_strdup (_ ("Other limits, or another roll, may bring it nearer."));
  if (self->out_of_time)
    return advise_in_haste (self);
  if (asked >> LW_LEVER_TILES & 1)
    {
      g_autofree char *advice = advise_on_freedoms (self, nearest);

      return lw_work_cancelled (self->work) && self->result->would_help == 0
                 ? advise_in_haste (self)
                 : g_steal_pointer (&advice);
    }

  double ratio = try_request (self, &self->request);

  if (get_miss (self, ratio) > 0)
    return g_strdup (_ ("Moving tiles (tiles) may bring it nearer."));
  self->result->would_reach = LW_LEVER_TILES;
  return g_strdup (_ ("Moving tiles (tiles) would reach it."));
}

void
lw_table_tuning_advise (LwTableTuning *self, const LwProposal *best)
{
  LwTuneResult *result = self->result;
  guint asked = lw_tune_request_get_levers (&self->request);
  g_autofree char *refusal = lw_tune_refuse_levers (&lw_table_tuner, self->level, &self->request);
  g_autofree char *on_levers = advise_on_levers (self, best->level, asked);
  g_autofree char *on_tiles = on_levers == NULL || (asked >> LW_LEVER_TILES & 1)
                                  ? advise_on_tiles (self, best, asked)
                                  : NULL;
  const char *parts[] = { refusal, on_levers, on_tiles };
  GString *advice = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (advice, "%s%s", advice->len > 0 ? " " : "", parts[i]);
  result->advice = g_string_free (advice, FALSE);
}

/* The perfect player's verdicts on a table's first shuffled deals. */
typedef struct
{
  const LwLevel *table;
  guint n_deals;
  LwTableVerdicts verdicts;
} Shuffles;

/* Judges more, and returns the share of them all that are proved lost; NaN if it cannot be told. */
static double
count_lost (Shuffles *self, guint wanted, const LwWork *work)
{
  g_autoptr (LwStudy) study = lw_study_new (self->table, work->cancel);

  if (study == NULL || study->status != LW_STATUS_RATED)
    return NAN;

  g_autoptr (LwTableEngine) dealer =
      lw_table_study_make_engine (study->engine, LW_DEAL_SHUFFLE, LW_PLAYER_PERFECT);

  for (; self->n_deals < wanted && self->verdicts.work < SHUFFLED_WORK;
       self->n_deals += SHUFFLED_ROUND)
    if (!lw_table_study_judge (study->engine, dealer, work->seed, self->n_deals, SHUFFLED_ROUND,
                               &self->verdicts, work->cancel))
      return NAN;
  return self->n_deals >= GLANCING_DEALS ? (double) self->verdicts.impossible / self->n_deals : NAN;
}

void
lw_table_tuning_warn (LwTableTuning *self, LwProposal *proposal)
{
  Shuffles original = { .table = self->level }, tuned = { .table = proposal->level };
  double before = NAN, after = NAN;
  LwCancel grace = { .deadline = g_get_monotonic_time () + LW_TUNING_GRACE };
  LwWork work = *self->work;
  g_autoptr (GPtrArray) broken = lw_problems_new ();

  work.cancel = lw_work_cancelled (self->work) ? &grace : work.cancel;
  lw_limits_check (proposal->level, broken);
  if (broken->len > 0 && proposal->levers != 0)
    {
      proposal->warning = g_strdup (((const LwProblem *) broken->pdata[0])->message);
      return;
    }
  if (proposal->changes == 0 || !(proposal->value < self->result->before))
    return;
  /* A glance settles most tables. */
  for (guint deals = GLANCING_DEALS; deals <= SHUFFLED_DEALS;
       deals *= SHUFFLED_DEALS / GLANCING_DEALS)
    {
      double rise = deals == SHUFFLED_DEALS ? FAR_MORE : FAR_MORE / 2;

      after = count_lost (&tuned, deals, &work);
      before = after >= rise ? count_lost (&original, deals, &work) : NAN;
      if (!(after - before >= rise))
        return;
    }
  proposal->warning =
      g_strdup_printf (_ ("If it is shuffled, about %.0f%% of deals cannot be won, up from %.0f%%"),
                       100 * after, 100 * before);
}
