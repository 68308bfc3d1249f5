#include "analysis/mahjong/tune/lw-table-step.h"

#include <math.h>
#include <string.h>

/* Variances, on the scale of steady (), for each tile of a stroke. */
#define PRIOR_VARIANCE (0.02 * 0.02)
#define DRIFT_VARIANCE (0.005 * 0.005)
/* Of what a move does beyond the sum of its strokes. */
#define INTERPLAY_VARIANCE (0.008 * 0.008)
/* A move that re-moves tiles adds no change, but still is not free. */
#define LEAST_PRICE 0.5
#define MIN_PLAYS 16

#define SCREEN_PLAYS 512
#define SCREEN_MOVES 48
#define MAX_SURVEY_MOVES 1200
#define SURVEY_MOVES_PER_STROKE 3
#define FINALISTS 16
#define FINALIST_DRAWS 1500
#define FINAL_PLAYS 1024

typedef struct
{
  LwTableMove move;
  LwTableCost cost;
} Candidate;

typedef struct
{
  LwTableAim *aim;
  const LwTableStand *stand;
  GArray *strokes;
  double start;       /* the stand's ratio, steadied */
  GArray *candidates; /* Candidate */
  GArray *samples;    /* one for each candidate */
} Step;

/* Stretches both ends of the ratio, so that n plays have a variance of about 0.45 / n anywhere, and
 * the effects of strokes nearly add up. Square roots round alike on every CPU. */
static double
steady (double ratio)
{
  return sqrt (ratio) - sqrt (1 - ratio);
}

static double
noise_variance (guint64 plays)
{
  return 0.45 / (double) plays;
}

static double
steadied_distance (const LwTableAim *aim, double value)
{
  return MAX (0, MAX (steady (aim->low) - value, value - steady (aim->high)));
}

double
lw_table_aim_get_distance (const LwTableAim *self, double ratio)
{
  return steadied_distance (self, steady (ratio));
}

guint64
lw_table_aim_scale (const LwTableAim *self, guint64 plays)
{
  return MAX ((guint64) ((double) plays * self->effort), MIN_PLAYS);
}

static gboolean
is_barred (const LwTableAim *aim, const LwTableStroke *stroke)
{
  for (guint i = 0; aim->barred != NULL && i < stroke->size; i++)
    if (g_hash_table_contains (aim->barred,
                               GUINT_TO_POINTER (lw_table_position_key (&stroke->tiles[i]))))
      return TRUE;
  return FALSE;
}

GArray *
lw_table_step_list_strokes (const LwTableAim *aim, const LwTableStand *stand, const GArray *earlier)
{
  GArray *strokes = lw_table_strokes_list (aim->frame, stand->sample.table, &stand->cost, aim->work);

  for (guint i = strokes->len; i-- > 0;)
    {
      LwTableStroke *stroke = &g_array_index (strokes, LwTableStroke, i);
      guint index;

      stroke->variance = PRIOR_VARIANCE * stroke->size;
      if (is_barred (aim, stroke))
        g_array_remove_index (strokes, i);
      else if (earlier != NULL &&
               g_array_binary_search ((GArray *) earlier, stroke, lw_table_stroke_compare, &index))
        {
          const LwTableStroke *known = &g_array_index (earlier, LwTableStroke, index);

          stroke->mean = known->mean;
          stroke->variance = MIN (stroke->variance, known->variance + DRIFT_VARIANCE * stroke->size);
        }
    }
  return strokes;
}

/* Progress for the price, if a move had that effect and that cost. */
static double
score (const Step *self, double effect, const LwTableCost *cost)
{
  const LwTableCost *now = &self->stand->cost;
  double progress = steadied_distance (self->aim, self->start) -
                    steadied_distance (self->aim, self->start + effect);
  double price = (double) cost->changes - now->changes;

  price += self->aim->taste * (cost->blemish - now->blemish);
  return progress > 0 ? progress / (MAX (price, 0) + LEAST_PRICE) : progress;
}

static LwTableCost
guess_cost (const Step *self, const LwTableMove *move)
{
  const LwLevel *table = self->stand->sample.table;
  LwTableCost cost = self->stand->cost;
  int original = (int) self->aim->frame->original->n_pieces, count = (int) table->n_pieces;
  int n_foreign = (int) cost.changes - MAX (original - count, 0);

  for (guint i = 0; i < move->n_strokes; i++)
    {
      const LwTableStroke *stroke = lw_table_move_get_stroke (move, self->strokes, i);

      count += stroke->adds ? (int) stroke->size : -(int) stroke->size;
      n_foreign += stroke->n_foreign;
      cost.blemish += stroke->blemish;
    }
  cost.changes = (guint) MAX (n_foreign + MAX (original - count, 0), 0);
  return cost;
}

/* Near enough to a standard normal, from one draw. */
static double
draw_normal (LwRandom *random)
{
  guint64 bits = lw_random_next (random);
  guint sum = 0;

  for (int i = 0; i < 4; i++, bits >>= 16)
    sum += bits & 0xffff;
  return (sum / 65535.0 - 2) * sqrt (3);
}

static gboolean
is_candidate (const Step *self, const LwTableMove *move)
{
  for (guint i = 0; i < self->candidates->len; i++)
    if (memcmp (&g_array_index (self->candidates, Candidate, i).move, move, sizeof *move) == 0)
      return TRUE;
  return FALSE;
}

/* Adds the best of `draws` random moves, judged on one guess at each stroke's effect. The guesses
 * stray from the beliefs by `daring` times their doubt. */
static void
add_candidate (Step *self, guint draws, double daring)
{
  const LwTableFrame *frame = self->aim->frame;
  g_autofree double *guesses = g_new (double, self->strokes->len);
  Candidate best = { 0 };
  double best_score = -INFINITY;

  for (guint i = 0; i < self->strokes->len; i++)
    {
      const LwTableStroke *stroke = &g_array_index (self->strokes, LwTableStroke, i);

      guesses[i] = stroke->mean + daring * sqrt (stroke->variance) * draw_normal (&self->aim->random);
    }
  for (guint draw = 0; draw < draws; draw++)
    {
      LwTableMove move;
      double effect = 0;

      if (!lw_table_move_draw (&move, self->strokes, (frame->allow & LW_FREEDOM_RESIZE) != 0,
                               &self->aim->random))
        continue;
      for (guint i = 0; i < move.n_strokes; i++)
        effect += guesses[move.strokes[i]];

      LwTableCost cost = guess_cost (self, &move);
      double merit = score (self, effect, &cost);
      if (cost.changes <= frame->max_changes && merit > best_score && !is_candidate (self, &move))
        {
          best_score = merit;
          best.move = move;
        }
    }
  if (best.move.n_strokes == 0)
    return;

  /* A move that breaks a rule stays on the list, with no table, so as not to be drawn again. */
  LwLevel *table = lw_table_move_make (&best.move, self->strokes, self->stand->sample.table);
  if (table != NULL && !lw_table_frame_judge (frame, table, &best.cost))
    g_clear_pointer (&table, lw_level_unref);
  g_array_append_val (self->candidates, best);
  lw_table_samples_take (self->samples, table);
}

static void
choose_candidates (Step *self, guint count, guint draws, double daring)
{
  g_array_set_size (self->candidates, 0);
  g_array_set_size (self->samples, 0);
  for (guint i = 0; i < count && !lw_work_cancelled (self->aim->work); i++)
    add_candidate (self, draws, daring);
}

static LwTableSample *
get_sample (const Step *self, guint index)
{
  return &g_array_index (self->samples, LwTableSample, index);
}

static double
measure_effect (const Step *self, guint index)
{
  return steady (lw_table_sample_get_ratio (get_sample (self, index))) - self->start;
}

static gboolean
play (Step *self, guint64 plays)
{
  return lw_table_meter_play ((LwTableSample *) self->samples->data, self->samples->len,
                              lw_table_aim_scale (self->aim, plays),
                              lw_random_next (&self->aim->random), self->aim->work);
}

/* Shares the surprise in a result among the move's strokes, by how much each was in doubt. */
static void
learn_from (Step *self, guint index)
{
  const LwTableMove *move = &g_array_index (self->candidates, Candidate, index).move;
  double surprise = measure_effect (self, index);
  double doubt = noise_variance (get_sample (self, index)->plays) + INTERPLAY_VARIANCE;

  for (guint i = 0; i < move->n_strokes; i++)
    {
      surprise -= lw_table_move_get_stroke (move, self->strokes, i)->mean;
      doubt += lw_table_move_get_stroke (move, self->strokes, i)->variance;
    }
  for (guint i = 0; i < move->n_strokes; i++)
    {
      LwTableStroke *stroke = lw_table_move_get_stroke (move, self->strokes, i);
      double share = stroke->variance / doubt;

      stroke->mean += share * surprise;
      stroke->variance *= 1 - share;
    }
}

static gboolean
screen (Step *self, guint count, guint draws)
{
  choose_candidates (self, count, draws, 1);
  if (!play (self, SCREEN_PLAYS))
    return FALSE;

  for (guint i = 0; i < self->samples->len; i++)
    if (get_sample (self, i)->table != NULL)
      learn_from (self, i);
  return TRUE;
}

static guint
count_untried (const GArray *strokes)
{
  guint count = 0;

  for (guint i = 0; i < strokes->len; i++)
    {
      const LwTableStroke *stroke = &g_array_index (strokes, LwTableStroke, i);

      count += stroke->variance >= PRIOR_VARIANCE * stroke->size;
    }
  return count;
}

/* Drops the worst finalists, learning from them, until `keep` are left. Returns the best. */
static int
thin_out (Step *self, guint keep)
{
  for (;;)
    {
      int best = -1, worst = -1;
      double best_score = -INFINITY, worst_score = INFINITY;
      guint count = 0;

      for (guint i = 0; i < self->samples->len; i++)
        {
          if (get_sample (self, i)->table == NULL)
            continue;

          double merit = score (self, measure_effect (self, i),
                                &g_array_index (self->candidates, Candidate, i).cost);
          count++;
          best = merit > best_score ? (int) i : best;
          worst = merit <= worst_score ? (int) i : worst;
          best_score = MAX (best_score, merit);
          worst_score = MIN (worst_score, merit);
        }
      if (count <= keep)
        return best;

      learn_from (self, (guint) worst);
      g_clear_pointer (&get_sample (self, (guint) worst)->table, lw_level_unref);
    }
}

/* Each round halves the field and doubles the plays. Returns the winner, or -1. */
static int
hold_final (Step *self)
{
  int best = -1;

  choose_candidates (self, FINALISTS, FINALIST_DRAWS, 0.5);
  for (guint keep = FINALISTS / 2, plays = FINAL_PLAYS; keep > 0; keep /= 2, plays *= 2)
    {
      if (!play (self, plays))
        return -1;
      best = thin_out (self, keep);
    }
  return best;
}

gboolean
lw_table_step_find (LwTableAim *aim, const LwTableStand *stand, GArray *strokes, LwTableStand *next)
{
  static const guint draws[] = { 24, 96, 400 };
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) samples = lw_table_samples_new ();
  double start = steady (lw_table_sample_get_ratio (&stand->sample));
  Step step = { aim, stand, strokes, start, candidates, samples };
  guint n_untried = count_untried (strokes);

  if (n_untried > SCREEN_MOVES &&
      !screen (&step, MIN (n_untried * SURVEY_MOVES_PER_STROKE, MAX_SURVEY_MOVES), 2))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (draws); i++)
    if (!screen (&step, SCREEN_MOVES, draws[i]))
      return FALSE;

  int best = hold_final (&step);
  if (best < 0)
    return FALSE;

  LwTableSample *winner = get_sample (&step, (guint) best);
  double left = steadied_distance (aim, start + measure_effect (&step, (guint) best));

  learn_from (&step, (guint) best);
  if (left > 0 && steadied_distance (aim, start) - left < sqrt (noise_variance (winner->plays)))
    return FALSE;

  next->cost = g_array_index (candidates, Candidate, best).cost;
  next->sample = *winner;
  winner->table = NULL;
  return TRUE;
}
