#include "analysis/lw-review.h"

#include <glib/gi18n.h>
#include <math.h>

/* A jump is a change between neighbours that is large both as a factor and in itself, so that
 * neither 0.9 to 0.7 nor 0.02 to 0.01 is one. */
#define JUMP_FACTOR 1.6
#define JUMP_DIFFERENCE 0.12
/* Targets are rounded to what a designer would type. */
#define TARGET_STEPS 1000.0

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
  if (rating->status == LW_STATUS_UNWINNABLE)
    return g_strdup_printf (_ ("It cannot be won. %s"), problem);
  return g_strdup_printf (_ ("Its ratio is unknown. %s"), problem);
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

GArray *
lw_review_pack (const LwPack *pack, const GPtrArray *ratings)
{
  g_return_val_if_fail (ratings->len == pack->levels->len, NULL);

  GArray *findings = g_array_new (FALSE, FALSE, sizeof (LwFinding));
  const LwRating *before = NULL;

  g_array_set_clear_func (findings, clear_finding);
  for (guint i = 0; i < ratings->len; i++)
    {
      const LwRating *rating = g_ptr_array_index (ratings, i);

      if (rating != NULL && rating->status != LW_STATUS_RATED)
        {
          take_finding (findings, LW_FINDING_NOT_RATED, i, describe_unrated (rating));
          continue;
        }
      if (!lw_pack_get_level (pack, i)->kind->on_curve)
        continue;

      if (rating != NULL && rating->high < pack->min_ratio)
        take_finding (findings, LW_FINDING_UNDER_MINIMUM, i,
                      g_strdup_printf (_ ("Its win ratio, %.3f, is under the minimum of %.3f"),
                                       rating->ratio, pack->min_ratio));

      char *jump = rating != NULL && before != NULL ? describe_jump (before, rating) : NULL;
      if (jump != NULL)
        take_finding (findings, LW_FINDING_JUMP, i, jump);
      before = rating;
    }
  return findings;
}

static int
compare_easier_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const GPtrArray *ratings = data;
  const LwRating *p = g_ptr_array_index (ratings, *(const guint *) a);
  const LwRating *q = g_ptr_array_index (ratings, *(const guint *) b);

  return (p->ratio < q->ratio) - (p->ratio > q->ratio);
}

LwPack *
lw_review_order (const LwPack *pack, const GPtrArray *ratings)
{
  g_return_val_if_fail (ratings->len == pack->levels->len, NULL);

  g_autofree guint *order = g_new (guint, ratings->len);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < ratings->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);
      const LwRating *rating = g_ptr_array_index (ratings, i);

      order[i] = i;
      if (level->kind->on_curve && !level->pinned && rating != NULL &&
          rating->status == LW_STATUS_RATED)
        g_array_append_val (places, i);
    }

  /* GLib's sort is stable. */
  g_autoptr (GArray) sorted = g_array_copy (places);
  g_array_sort_with_data (sorted, compare_easier_first, (gpointer) ratings);
  for (guint i = 0; i < places->len; i++)
    order[g_array_index (places, guint, i)] = g_array_index (sorted, guint, i);

  LwPack *ordered = lw_pack_copy (pack);
  lw_pack_reorder (ordered, order);
  return ordered;
}

LwPack *
lw_review_fit_curve (const LwPack *pack, double first, double last)
{
  LwPack *fitted = lw_pack_copy (pack);
  guint count = 0, place = 0;

  first = CLAMP (first, 1 / TARGET_STEPS, 1);
  last = CLAMP (last, 1 / TARGET_STEPS, 1);
  for (guint i = 0; i < pack->levels->len; i++)
    count += lw_pack_get_level (pack, i)->kind->on_curve;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      if (!lw_pack_get_level (pack, i)->kind->on_curve)
        continue;

      g_autoptr (LwLevel) level = lw_level_copy (lw_pack_get_level (pack, i));
      double along = count > 1 ? (double) place++ / (count - 1) : 1;

      level->target = round (first * pow (last / first, along) * TARGET_STEPS) / TARGET_STEPS;
      lw_pack_replace_level (fitted, i, level);
    }
  return fitted;
}

double
lw_review_badge_cost (const LwPack *pack, const GPtrArray *ratings, guint index)
{
  g_return_val_if_fail (index < pack->badges->len && ratings->len == pack->levels->len, NAN);

  int last = lw_pack_find_level (pack, g_array_index (pack->badges, LwBadge, index).after);
  double cost = last >= 0 ? 0 : NAN;

  for (int i = 0; i <= last; i++)
    {
      const LwRating *rating = g_ptr_array_index (ratings, i);

      cost += rating != NULL ? lw_rating_get_tries (rating, pack->human_factor) : NAN;
    }
  return cost;
}
