#include "analysis/lw-tune.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/lw-analyser.h"
#include "core/lw-number.h"
#include "rules/lw-pack.h"

/* Longer limits are as good as none, and would overflow the clock. */
#define MAX_SECONDS 1e9

char *
lw_tune_name_choices (const LwChoice *choices, guint mask)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; choices != NULL && choices[i].keyword != NULL; i++)
    if (mask >> i & 1)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", choices[i].keyword);
  return names->len > 0 ? g_strdup (names->str) : NULL;
}

guint
lw_tune_request_get_levers (const LwTuneRequest *self)
{
  guint mask = 0;

  for (guint i = 0; i < self->n_levers; i++)
    mask |= 1U << self->levers[i];
  return mask;
}

char *
lw_tune_refuse_levers (const LwTuner *tuner, const LwLevel *level, const LwTuneRequest *request)
{
  g_autofree char *idle =
      lw_tune_name_choices (tuner->lists[LW_TUNE_LEVERS],
                            lw_tune_request_get_levers (request) & ~tuner->get_levers (level));

  return idle != NULL
             ? g_strdup_printf (
                   _ ("Under this table’s game, deal and player, “%s” does not apply."), idle)
             : NULL;
}

guint
lw_tune_request_resolve_levers (const LwTuneRequest *self, const LwTuner *tuner)
{
  return self->n_levers > 0 ? lw_tune_request_get_levers (self) : 1U << tuner->usual_lever;
}

double
lw_tune_request_get_wider_change (const LwTuneRequest *self)
{
  return CLAMP (2 * self->max_change, LW_TUNE_DEFAULT_MAX_CHANGE, 1);
}

void
lw_tune_request_set_levers (LwTuneRequest *self, const LwTuner *tuner, guint mask)
{
  self->n_levers = 0;
  for (guint i = 0; mask != 0 && i < LW_TUNE_MAX_LEVERS; i++)
    if (mask >> tuner->lever_order[i] & 1)
      self->levers[self->n_levers++] = tuner->lever_order[i];
}

gboolean
lw_tune_request_equal (const LwTuneRequest *a, const LwTuneRequest *b)
{
  return a->goal == b->goal && a->target == b->target && a->also_ratio == b->also_ratio &&
         a->max_change == b->max_change && a->allow == b->allow && a->keep == b->keep &&
         a->n_levers == b->n_levers &&
         memcmp (a->levers, b->levers, a->n_levers * sizeof *a->levers) == 0;
}

int
lw_tuner_find_goal (const LwTuner *tuner, const char *name)
{
  for (guint i = 0; tuner != NULL && i < tuner->n_goals; i++)
    if (g_str_equal (tuner->goals[i].name, name))
      return (int) i;
  return -1;
}

int
lw_tuner_find_ratio_goal (const LwTuner *tuner)
{
  return lw_tuner_find_goal (tuner, lw_pack_target_setting.name);
}

static LwTuneResult *
refuse (const char *reason)
{
  LwTuneResult *result = lw_tune_result_new (NAN);

  result->advice = g_strdup (reason);
  return result;
}

/* The search goes where it is sent, but `check` would fail what it found there. */
static void
deny_under_minimum (LwTuneResult *result, double min_ratio)
{
  g_autofree char *minimum = lw_number_format (min_ratio);

  for (guint i = 0; i < result->proposals->len; i++)
    {
      LwProposal *proposal = g_ptr_array_index (result->proposals, i);

      if (!proposal->reached || proposal->value >= min_ratio)
        continue;
      proposal->reached = FALSE;
      if (result->advice == NULL)
        result->advice = g_strdup_printf (
            _ ("The target is under the pack’s minimum of %s. Lower the minimum to accept it"),
            minimum);
    }
}

LwTuneResult *
lw_tune_level (const LwLevel *level, const LwTuneRequest *request, const LwWork *work)
{
  const LwTuner *tuner = lw_analysers_find (level->kind)->tuner;
  g_autoptr (GPtrArray) problems = lw_level_validate (level);
  const LwProblem *problem = lw_problems_first_error (problems);

  if (tuner == NULL)
    return refuse (_ ("This kind of level cannot be tuned"));
  if (problem != NULL)
    return refuse (problem->message);

  g_return_val_if_fail (request->goal < tuner->n_goals, lw_tune_result_new (NAN));

  LwCancel limit = { .parent = work->cancel };
  LwWork limited = *work;

  if (request->seconds > 0 && request->seconds < MAX_SECONDS)
    limit.deadline = g_get_monotonic_time () + (gint64) (request->seconds * G_USEC_PER_SEC);
  limited.cancel = &limit;

  LwTuneResult *result = tuner->tune (level, request, &limited);
  if ((int) request->goal == lw_tuner_find_ratio_goal (tuner))
    deny_under_minimum (result, request->min_ratio);
  return result;
}

void
lw_tune_get_band (double target, double tolerance, double min_ratio, double *low, double *high)
{
  *high = MIN (target + tolerance, 1);
  *low = MAX (target - tolerance, min_ratio < target + tolerance / 2 ? min_ratio : target);
}

static void
free_proposal (gpointer data)
{
  LwProposal *self = data;

  lw_level_unref (self->level);
  lw_rating_unref (self->rating);
  g_free (self->means);
  g_free (self->warning);
  g_free (self);
}

LwTuneResult *
lw_tune_result_new (double before)
{
  LwTuneResult *self = g_new0 (LwTuneResult, 1);

  self->before = before;
  self->would_reach = LW_NO_LEVER;
  self->proposals = g_ptr_array_new_with_free_func (free_proposal);
  return self;
}

LwProposal *
lw_tune_result_add (LwTuneResult *self, const LwLevel *level, const LwRating *rating, double value,
                    guint changes, gboolean reached)
{
  LwProposal *proposal = g_new0 (LwProposal, 1);

  proposal->level = lw_level_ref (level);
  proposal->rating = rating != NULL ? lw_rating_ref (rating) : NULL;
  proposal->value = value;
  proposal->changes = changes;
  proposal->levers = changes > 0;
  proposal->reached = reached;
  g_ptr_array_add (self->proposals, proposal);
  return proposal;
}

char *
lw_proposal_describe_means (const LwProposal *self)
{
  g_autofree char *changes =
      g_strdup_printf (ngettext ("%u change", "%u changes", self->changes), self->changes);

  if (self->means == NULL || self->changes == 0)
    return g_strdup (self->means != NULL ? self->means : changes);
  /* Translators: two means of a proposal, such as "6 changes" and "dig 0.4". */
  return g_strdup_printf (_ ("%s and %s"), changes, self->means);
}

void
lw_tune_result_free (LwTuneResult *self)
{
  g_ptr_array_unref (self->proposals);
  g_free (self->advice);
  g_free (self);
}
