#include "analysis/mahjong/tune/lw-table-beliefs.h"

#include "analysis/mahjong/tune/lw-table-traits.h"
#include "core/lw-random.h"

#define USUAL_TILES 144.0
#define USUAL_EFFECT 0.005
/* Standard deviations, in usual effects: of a place, and for each change of what a table does
 * beyond the sum of its terms. Under a fixed deal, faces matter far more than the shape. */
#define PLACE_DOUBT 0.4
#define OWN_DOUBT 1.0
#define FIXED_PLACE_DOUBT 4.0
#define FIXED_OWN_DOUBT 6.0
/* The share of its doubt by which a guess strays. */
#define DARING 0.5
/* The weights may all be too strong or too weak, by this share. */
#define STRENGTH_DOUBT 0.35
/* A table that is won, or lost, less often than this tells nothing of how far it is from the
 * others. */
#define FLAT_RATIO 0.01
#define FLAT_DOUBT 0.3

#define FIRST_TRAIT 1
#define FIRST_KEYED (FIRST_TRAIT + LW_N_TRAITS)
/* In a very long climb, some places and tables have to share a term. */
#define MAX_TERMS 512

/* Where the weights start, in usual effects: a least-squares fit to 2,800 tuned forms of 65 tables.
 */
static const struct
{
  double weight, doubt;
} usual[LW_N_TRAITS] = {
  { 0.14, 0.1 }, { 0.2, 0.2 },   { 1.92, 0.4 }, { -0.32, 0.3 }, { 1.22, 0.4 },
  { 0.23, 0.4 }, { -0.91, 0.4 }, { -0.5, 0.4 }, { 0.26, 0.4 },  { 0.26, 0.4 },
};

typedef struct
{
  guint term;
  double factor;
} Term;

struct _LwTableBeliefs
{
  const LwTableFrame *frame;
  LwTableRules rules;
  double effect, place_doubt, own_doubt;
  double traits[LW_N_TRAITS]; /* the original's */
  GHashTable *places;         /* the term of each position key */
  GArray *hashes;             /* of the tables met */
  GPtrArray *sums;            /* for each of them, its figure as an array of Terms */
  guint n_keyed, n_terms;
  double means[MAX_TERMS], doubts[MAX_TERMS][MAX_TERMS]; /* term 0 is the original's figure */
};

static double
square (double value)
{
  return value * value;
}

static void
measure_traits (const LwTableBeliefs *self, const LwPiece *tiles, guint n_tiles, double *traits)
{
  lw_table_measure_traits (tiles, n_tiles, self->rules.cover, self->frame->original->n_pieces,
                           traits);
}

LwTableBeliefs *
lw_table_beliefs_new (const LwTableFrame *frame)
{
  LwTableBeliefs *self = g_new0 (LwTableBeliefs, 1);
  double smallness = USUAL_TILES / frame->original->n_pieces;

  self->frame = frame;
  self->rules = lw_table_get_rules (frame->original);
  self->effect = USUAL_EFFECT * smallness * sqrt (smallness);
  self->place_doubt =
      self->effect * (self->rules.deal == LW_DEAL_FIXED ? FIXED_PLACE_DOUBT : PLACE_DOUBT);
  self->own_doubt =
      self->effect * (self->rules.deal == LW_DEAL_FIXED ? FIXED_OWN_DOUBT : OWN_DOUBT);
  self->places = g_hash_table_new (NULL, NULL);
  self->hashes = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->sums = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->n_terms = FIRST_KEYED;
  self->doubts[0][0] = 1;
  measure_traits (self, frame->original->pieces, frame->original->n_pieces, self->traits);
  for (guint i = 0; i < LW_N_TRAITS; i++)
    {
      double *doubts = &self->doubts[FIRST_TRAIT + i][FIRST_TRAIT];

      self->means[FIRST_TRAIT + i] = usual[i].weight * self->effect;
      for (guint k = 0; k < LW_N_TRAITS; k++)
        doubts[k] = square (STRENGTH_DOUBT * self->effect) * usual[i].weight * usual[k].weight;
      doubts[i] += square (usual[i].doubt * self->effect);
    }
  return self;
}

void
lw_table_beliefs_free (LwTableBeliefs *self)
{
  g_hash_table_unref (self->places);
  g_array_unref (self->hashes);
  g_ptr_array_unref (self->sums);
  g_free (self);
}

double
lw_table_beliefs_get_usual_effect (const LwTableBeliefs *self)
{
  return self->effect;
}

double
lw_table_beliefs_weigh_traits (const LwTableBeliefs *self, const LwTableSketch *sketch)
{
  double traits[LW_N_TRAITS], sum = 0;

  measure_traits (self, (const LwPiece *) sketch->tiles->data, sketch->tiles->len, traits);
  for (guint i = 0; i < LW_N_TRAITS; i++)
    sum += self->means[FIRST_TRAIT + i] * traits[i];
  return sum;
}

/* Mirror twins have one term between them. */
static gpointer
get_key (const LwTableBeliefs *self, const LwPiece *tile)
{
  return GUINT_TO_POINTER (lw_table_symmetry_get_key (&self->frame->seen, tile));
}

/* Near enough to a standard normal. */
static double
make_normal (guint64 bits)
{
  guint sum = 0;

  for (int i = 0; i < 4; i++, bits >>= 16)
    sum += bits & 0xffff;
  return (sum / 65535.0 - 2) * sqrt (3);
}

double
lw_table_beliefs_guess_place (const LwTableBeliefs *self, const LwPiece *tile, guint64 whim)
{
  gpointer key = get_key (self, tile);
  guint term = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, key));
  double stray = DARING * make_normal (lw_random_fold (whim, GPOINTER_TO_UINT (key)));

  return term != 0 ? self->means[term] + stray * sqrt (MAX (self->doubts[term][term], 0))
                   : stray * self->place_doubt;
}

static guint
open_term (LwTableBeliefs *self, double variance)
{
  guint term = FIRST_KEYED + self->n_keyed++ % (MAX_TERMS - FIRST_KEYED);

  self->n_terms = MAX (self->n_terms, term + 1);
  self->doubts[term][term] += variance;
  return term;
}

static void
add_places (LwTableBeliefs *self, GArray *sum, const GArray *tiles, double factor)
{
  for (guint i = 0; i < tiles->len; i++)
    {
      const LwPiece *tile = &g_array_index (tiles, LwPiece, i);
      Term term = { GPOINTER_TO_UINT (g_hash_table_lookup (self->places, get_key (self, tile))),
                    factor };

      if (term.term == 0)
        term.term = open_term (self, square (self->place_doubt));
      g_hash_table_insert (self->places, get_key (self, tile), GUINT_TO_POINTER (term.term));
      g_array_append_val (sum, term);
    }
}

guint
lw_table_beliefs_meet (LwTableBeliefs *self, const LwTableSketch *sketch)
{
  for (guint i = 0; i < self->hashes->len; i++)
    if (g_array_index (self->hashes, guint64, i) == sketch->hash)
      return i;

  GArray *sum = g_array_new (FALSE, FALSE, sizeof (Term));
  guint changes = lw_table_sketch_get_cost (sketch).changes;
  const Term own[] = { { 0, 1 }, { open_term (self, square (self->own_doubt) * changes), 1 } };
  double traits[LW_N_TRAITS];

  g_array_append_vals (sum, own, G_N_ELEMENTS (own));
  measure_traits (self, (const LwPiece *) sketch->tiles->data, sketch->tiles->len, traits);
  for (guint i = 0; i < LW_N_TRAITS; i++)
    g_array_append_vals (sum, &(Term){ FIRST_TRAIT + i, traits[i] - self->traits[i] }, 1);
  add_places (self, sum, sketch->gained, 1);
  add_places (self, sum, sketch->lost, -1);
  g_array_append_val (self->hashes, sketch->hash);
  g_ptr_array_add (self->sums, sum);
  return self->sums->len - 1;
}

static double
add_up (const GArray *sum, const double *values)
{
  double total = 0;

  for (guint i = 0; i < sum->len; i++)
    total += g_array_index (sum, Term, i).factor * values[g_array_index (sum, Term, i).term];
  return total;
}

double
lw_table_beliefs_get_figure (const LwTableBeliefs *self, guint number)
{
  return add_up (self->sums->pdata[number], self->means);
}

void
lw_table_beliefs_learn (LwTableBeliefs *self, guint number, const LwTableSample *sample)
{
  const GArray *sum = self->sums->pdata[number];
  double ratio = lw_table_sample_get_ratio (sample);
  double pull[MAX_TERMS]; /* each term's covariance with the sum */

  if (MIN (ratio, 1 - ratio) < FLAT_RATIO)
    self->doubts[0][0] += square (FLAT_DOUBT);
  for (guint i = 0; i < self->n_terms; i++)
    pull[i] = add_up (sum, self->doubts[i]);

  double surprise = lw_table_steady (ratio) - add_up (sum, self->means);
  double variance = add_up (sum, pull) + 0.45 / (double) sample->plays;

  for (guint i = 0; i < self->n_terms; i++)
    {
      double gain = pull[i] / variance;

      self->means[i] += gain * surprise;
      for (guint k = 0; k < self->n_terms; k++)
        self->doubts[i][k] -= gain * pull[k];
    }
}
