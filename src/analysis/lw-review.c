#include "analysis/lw-review.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/lw-analyser.h"
#include "analysis/players/lw-people.h"
#include "rules/lw-grid.h"

/* A jump is a change between neighbours that is large both as a factor and in itself, so that
 * neither 0.9 to 0.7 nor 0.02 to 0.01 is one. */
#define JUMP_FACTOR 1.6
#define JUMP_DIFFERENCE 0.12

static void
clear_finding (gpointer data)
{
  g_free (((LwFinding *) data)->message);
}

static void
take_finding (GArray *findings, LwFindingType type, guint level, char *message)
{
  LwFinding finding = { type, level, message };

  g_array_append_val (findings, finding);
}

static char *
describe_unrated (const LwRating *rating)
{
  const char *problem = lw_rating_get_problem (rating);

  if (rating->status == LW_STATUS_DRAFT)
    return g_strdup_printf (_ ("It is a draft. %s"), problem);
  if (g_strcmp0 (problem, _ ("This deal cannot be won")) == 0)
    return g_strdup (problem);
  if (rating->status == LW_STATUS_UNWINNABLE)
    return g_strdup_printf (_ ("It cannot be won. %s"), problem);
  /* One that was played lacks something else, such as deals to export. */
  return rating->plays > 0 ? g_strdup (problem)
                           : g_strdup_printf (_ ("Its ratio is unknown. %s"), problem);
}

static gboolean
drops_suddenly (const LwRating *from, const LwRating *to)
{
  return from->low - to->high > JUMP_DIFFERENCE && from->low > to->high * JUMP_FACTOR;
}

static char *
describe_jump (const LwRating *before, const LwRating *rating)
{
  if (drops_suddenly (before, rating))
    return g_strdup_printf (_ ("Much harder than the level before: %.2f after %.2f"), rating->ratio,
                            before->ratio);
  if (drops_suddenly (rating, before))
    return g_strdup_printf (_ ("Much easier than the level before: %.2f after %.2f"), rating->ratio,
                            before->ratio);
  return NULL;
}

static gboolean
is_off_target (const LwPack *pack, const LwLevel *level, const LwRating *rating)
{
  const LwTuner *tuner = lw_analysers_find (level->kind)->tuner;
  double low, high;

  if (level->target == LW_NO_TARGET || tuner == NULL)
    return FALSE;
  lw_tune_get_band (level->target, tuner->tolerance, pack->min_ratio, &low, &high);
  return rating->high < low || rating->low > high;
}

/* Of a rated level on the curve. Returns whether it stands where a target says. */
static gboolean
review_ratio (GArray *findings, const LwPack *pack, guint index, const LwRating *rating)
{
  const LwLevel *level = lw_pack_get_level (pack, index);
  const LwProblem *broken = lw_problems_find (rating->problems, LW_SEVERITY_LIMIT);

  if (broken != NULL)
    take_finding (findings, LW_FINDING_OUTSIDE_LIMITS, index, g_strdup (broken->message));
  if (rating->high < pack->min_ratio)
    take_finding (findings, LW_FINDING_UNDER_MINIMUM, index,
                  g_strdup_printf (_ ("Its win ratio, %.3f, is under the minimum of %.3f"),
                                   rating->ratio, pack->min_ratio));
  else if (is_off_target (pack, level, rating))
    take_finding (findings, LW_FINDING_OFF_TARGET, index,
                  g_strdup_printf (_ ("Its win ratio, %.3f, misses its target of %g"),
                                   rating->ratio, level->target));
  else
    return level->target != LW_NO_TARGET;
  return FALSE;
}

/* `shapes` maps each shape met so far to its first level. */
static void
review_shape (GArray *findings, const LwLevel *level, guint index, GHashTable *shapes)
{
  if (level->n_pieces == 0)
    return;

  guint64 shape = lw_grid_hash_shape (level);
  const LwLevel *twin = g_hash_table_lookup (shapes, &shape);

  if (twin == NULL)
    g_hash_table_insert (shapes, g_memdup2 (&shape, sizeof shape), (gpointer) level);
  else
    take_finding (findings, LW_FINDING_TWIN, index,
                  g_strdup_printf (_ ("It is the same as “%s”, but for a shift or a flip"),
                                   lw_level_get_title (twin)));
}

/* `models` maps a kind to its first level, or to NULL once a difference has been told. */
static void
review_rules (GArray *findings, const LwLevel *level, guint index, GHashTable *models)
{
  gpointer model = NULL;

  if (!g_hash_table_lookup_extended (models, level->kind, NULL, &model))
    g_hash_table_insert (models, (gpointer) level->kind, (gpointer) level);

  int rule = model != NULL ? lw_level_find_other_rule (level, model) : -1;

  if (rule < 0)
    return;
  g_hash_table_insert (models, (gpointer) level->kind, NULL);
  take_finding (findings, LW_FINDING_MIXED_RULES, index,
                g_strdup_printf (
                    /* Translators: the name of a rule, such as "game", and of a level. */
                    _ ("The pack mixes rules: “%s” is not the same here as in “%s”"),
                    level->kind->settings[rule].name, lw_level_get_title (model)));
}

GArray *
lw_review_pack (const LwPack *pack, const GPtrArray *ratings)
{
  g_return_val_if_fail (ratings->len == pack->levels->len, NULL);

  GArray *findings = g_array_new (FALSE, FALSE, sizeof (LwFinding));
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) models = g_hash_table_new (NULL, NULL);
  const LwRating *before = NULL;
  gboolean before_is_planned = FALSE;

  g_array_set_clear_func (findings, clear_finding);
  for (guint i = 0; i < ratings->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);
      const LwRating *rating = g_ptr_array_index (ratings, i);

      if (rating != NULL && rating->status != LW_STATUS_RATED)
        {
          take_finding (findings, LW_FINDING_NOT_RATED, i, describe_unrated (rating));
          continue;
        }
      if (!level->kind->on_curve)
        continue;

      gboolean planned = rating != NULL && review_ratio (findings, pack, i, rating);
      char *jump = rating != NULL && before != NULL && !(planned && before_is_planned)
                       ? describe_jump (before, rating)
                       : NULL;

      review_shape (findings, level, i, shapes);
      review_rules (findings, level, i, models);
      if (jump != NULL)
        take_finding (findings, LW_FINDING_JUMP, i, jump);
      before = rating;
      before_is_planned = planned;
    }
  return findings;
}

void
lw_review_search (GArray *findings, const LwPack *pack, const GPtrArray *ratings,
                  const LwCancel *cancel)
{
  for (guint i = 0; i < ratings->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);
      const LwAnalyser *analyser = lw_analysers_find (level->kind);
      const LwRating *rating = ratings->pdata[i];
      char *lost =
          analyser->check_pins != NULL && rating != NULL && rating->status == LW_STATUS_RATED
              ? analyser->check_pins (level, cancel)
              : NULL;

      if (lost != NULL)
        take_finding (findings, LW_FINDING_LOST_PIN, i, lost);
    }
}

static int
compare_easier_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const GPtrArray *ratings = data;
  const LwRating *p = g_ptr_array_index (ratings, *(const guint *) a);
  const LwRating *q = g_ptr_array_index (ratings, *(const guint *) b);

  return (p->ratio < q->ratio) - (p->ratio > q->ratio);
}

static int
compare_lower_par_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const gint64 *pars = data;

  return (int) (pars[*(const guint *) a] - pars[*(const guint *) b]);
}

gint64
lw_review_get_par (const LwLevel *level, const LwRating *rating)
{
  const LwAnalyser *analyser = lw_analysers_find (level->kind);

  return rating != NULL && analyser->get_par != NULL ? analyser->get_par (rating) : LW_NO_FACT;
}

LwPack *
lw_review_order (const LwPack *pack, const GPtrArray *ratings, gboolean by_par)
{
  g_return_val_if_fail (ratings->len == pack->levels->len, NULL);

  g_autofree guint *order = g_new (guint, ratings->len);
  g_autofree gint64 *pars = g_new (gint64, ratings->len);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < ratings->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);
      const LwRating *rating = g_ptr_array_index (ratings, i);

      order[i] = i;
      pars[i] = lw_review_get_par (level, rating);
      if (level->kind->on_curve && !(by_par && pars[i] == LW_NO_FACT) && !level->pinned &&
          rating != NULL && rating->status == LW_STATUS_RATED)
        g_array_append_val (places, i);
    }

  /* GLib's sort is stable. */
  g_autoptr (GArray) sorted = g_array_copy (places);
  g_array_sort_with_data (sorted, by_par ? compare_lower_par_first : compare_easier_first,
                          by_par ? (gpointer) pars : (gpointer) ratings);
  for (guint i = 0; i < places->len; i++)
    order[g_array_index (places, guint, i)] = g_array_index (sorted, guint, i);

  LwPack *ordered = lw_pack_copy (pack);
  lw_pack_reorder (ordered, order);
  return ordered;
}

double
lw_review_badge_cost (const LwPack *pack, const GPtrArray *ratings, guint index)
{
  g_return_val_if_fail (index < pack->badges->len && ratings->len == pack->levels->len, NAN);

  int last = lw_pack_find_level (pack, g_array_index (pack->badges, LwBadge, index).after);
  double cost = last >= 0 ? 0 : NAN;

  for (int i = 0; i <= last; i++)
    cost += lw_people_get_tries (pack, lw_pack_get_level (pack, i), ratings->pdata[i]);
  return cost;
}
