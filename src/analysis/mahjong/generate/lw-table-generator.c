/* Makes a table for a target: lays out the figure, raises terraces until the ratio is near, and
 * leaves the rest to the tuner's levers. */
#include "analysis/generate/lw-pattern.h"
#include "analysis/mahjong/generate/lw-table-terraces.h"
#include "analysis/mahjong/tune/lw-table-levers.h"
#include "analysis/mahjong/tune/lw-table-meter.h"
#include "analysis/mahjong/tune/lw-table-tuner.h"
#include "rules/mahjong/lw-tray.h"

#include <glib/gi18n.h>
#include <math.h>

/* Where the limits are silent. */
#define USUAL_SIDE 20
#define USUAL_LAYERS 5
#define USUAL_MIN_TILES 48
#define LARGEST_SIDE 64

#define LEAST_COVER 0.75
/* Of the most tiles allowed: a larger footprint would leave too few for terraces. */
#define GROUND_SHARE 0.5
#define STRETCH_COST 0.35
#define SHRINK_COST 0.3
#define VARIETY 0.03

#define MAX_SKETCHES 32
#define ENOUGH_SKETCHES 4
#define SIZING_PLAYS 1536
#define LANDING_PLAYS 32768
/* What dig or a deal can be trusted to make up; and what a flaw weighs, as a miss. */
#define LEVER_REACH 0.07
#define TRAY_REACH 0.5
#define FLAW_COST 0.02
#define LANDING_MARGIN 0.006

typedef struct
{
  const LwLevel *blank;
  const LwWork *work;
  GHashTable *taken;
  LwLimits limits;
  LwTableBand band;
  LwRandom random;
  double effort;
  LwLevel *best;
  double cost, miss, cover; /* of that */
} Making;

static gboolean
is_tray (const LwLevel *blank)
{
  return blank->kind == &lw_tray_kind;
}

static LwLimits
settle_limits (const LwLevel *blank)
{
  LwLimits own = lw_limits_read (blank), limits = lw_limits_get (blank),
           usual = { own.width > 0 ? LARGEST_SIDE : USUAL_SIDE,
                     own.height > 0 ? LARGEST_SIDE : USUAL_SIDE,
                     own.layers > 0 ? blank->kind->grid->n_layers : USUAL_LAYERS, 0,
                     own.max_pieces > 0 ? LW_TABLE_MAX_TILES
                                        : MAX (LW_SET_TILES, own.min_pieces * 3 / 2) };

  /* Figures are laid out in half tiles. */
  limits.width /= blank->kind->grid->span / 2;
  limits.height /= blank->kind->grid->span / 2;
  usual.layers = MIN (usual.layers, lw_mahjong_kind.grid->n_layers);
  lw_limits_tighten (&limits, &usual);
  limits.max_pieces = MIN (limits.max_pieces, LW_TABLE_MAX_TILES);
  if (own.min_pieces == 0)
    limits.min_pieces =
        MIN (USUAL_MIN_TILES, MIN (limits.max_pieces / 2, limits.width * limits.height / 8));
  return limits;
}

/* As large and as true to the figure's proportions as may be, with a little chance. */
static void
choose_footprint (Making *self, const LwSilhouette *figure, LwFootprint *best)
{
  double aspect = (double) figure->width / figure->height,
         fill = lw_silhouette_get_cover (figure, 0, 0, 1, 1), most = -INFINITY;
  double tallest = MIN (MIN (self->limits.height, self->limits.width / aspect),
                        sqrt (4 * GROUND_SHARE * self->limits.max_pieces / (fill * aspect)));

  for (int rows = MAX ((int) (tallest * 0.35), 1);
       rows <= MAX (MIN ((int) (tallest / 2 + 0.7), self->limits.height / 2), 1); rows++)
    for (int shift = -2; shift <= 2; shift++)
      {
        int width = CLAMP ((int) lround (2 * rows * aspect) + shift, 2, self->limits.width);
        LwFootprint footprint;

        /* An odd width would leave a gap down the axis. */
        lw_footprint_init (&footprint, figure, figure->mirrors[0] ? width / 2 * 2 : width, rows);

        double stretch = footprint.width / (aspect * MAX (footprint.height, 1));
        double merit = footprint.cover -
                       STRETCH_COST * (MAX (stretch, 1 / MAX (stretch, 1e-9)) - 1) -
                       SHRINK_COST * MAX (1 - 2 * rows / tallest, 0) +
                       VARIETY * lw_random_unit (&self->random) - (footprint.cover < LEAST_COVER);

        if (merit > most)
          {
            most = merit;
            lw_footprint_clear (best);
            *best = footprint;
          }
        else
          lw_footprint_clear (&footprint);
      }
}

static LwLevel *
cut_table (const Making *self, const GArray *tiles, guint count)
{
  LwLevel *table = lw_level_copy (self->blank);

  lw_level_set_pieces (table, (const LwPiece *) (gpointer) tiles->data, count);
  for (LwPiece *tile = table->pieces; tile < table->pieces + count; tile++)
    {
      tile->x = (gint16) (tile->x * table->kind->grid->span / 2);
      tile->y = (gint16) (tile->y * table->kind->grid->span / 2);
    }
  return table;
}

static gboolean
suits (const Making *self, const GArray *tiles, guint count)
{
  g_autofree char *refusal =
      is_tray (self->blank) ? NULL
                            : lw_game_refuse_count (lw_table_get_rules (self->blank).game, count);
  g_autoptr (LwLevel) table = cut_table (self, tiles, count);
  guint64 shape = lw_grid_hash_shape (table);

  return refusal == NULL && (int) count >= self->limits.min_pieces &&
         (self->taken == NULL || !g_hash_table_contains (self->taken, &shape));
}

/* Keeps the stage if it is the best so far, and returns its ratio. */
static double
weigh (Making *self, const GArray *tiles, const LwTableStage *stage, double cover, double reach)
{
  g_autoptr (LwLevel) table = cut_table (self, tiles, stage->count);
  LwTableSample sample = { .table = table };
  double miss = 0;

  if (self->effort == 0)
    self->effort = lw_table_meter_get_effort (table, self->work->cancel);
  for (guint64 plays = (guint64) MAX (SIZING_PLAYS * self->effort, 16);
       sample.plays == 0 || (reach == 0 && miss < 0.7 / sqrt ((double) sample.plays) &&
                             (double) sample.plays < LANDING_PLAYS * self->effort);
       plays = sample.plays)
    {
      if (!lw_table_meter_play (&sample, 1, plays, lw_random_next (&self->random), self->work))
        break;
      miss =
          lw_table_band_get_miss (&self->band, lw_table_sample_get_ratio (&sample), LANDING_MARGIN);
    }

  double beyond = MAX (miss - reach, 0) +
                  (double) MAX (self->limits.min_pieces - (int) stage->count, 0) / 100,
         cost = 4 * beyond + (beyond > 0 ? 1 : miss / 4) + FLAW_COST * stage->flaws +
                2 * (cover < LEAST_COVER) + 4 * (sample.wins == 0);

  if (cost < self->cost)
    {
      g_clear_pointer (&self->best, lw_level_unref);
      self->best = g_steal_pointer (&table);
      self->cost = cost;
      self->miss = beyond;
      self->cover = cover;
    }
  return lw_table_sample_get_ratio (&sample);
}

/* One footprint in one style. The stages get harder, so the right one is found by halving. */
static void
sketch (Making *self, const LwSilhouette *figure, double reach)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (LwPiece));
  g_autoptr (GArray) stages = g_array_new (FALSE, FALSE, sizeof (LwTableStage));
  LwFootprint footprint = { 0 };
  guint n_suited = 0;

  choose_footprint (self, figure, &footprint);
  if (footprint.tiles != NULL && footprint.tiles->len > 0)
    lw_table_terraces_raise (
        &footprint, figure->mirrors, is_tray (self->blank) ? lw_tiles_get_set (self->blank) : 0,
        self->limits.layers, (guint) self->limits.max_pieces, &self->random, tiles, stages);

  LwTableStage *all = (LwTableStage *) (gpointer) stages->data;

  /* Stages with a lone tile are for when there is no other. Failing all, the largest is the
   * nearest. */
  for (guint flaws = 1; flaws < 64 && n_suited == 0; flaws *= 2)
    for (guint i = 0; i < stages->len; i++)
      if (all[i].flaws <= flaws && suits (self, tiles, all[i].count))
        all[n_suited++] = all[i];
  if (n_suited == 0 && stages->len > 0 &&
      (int) all[stages->len - 1].count < self->limits.min_pieces)
    all[n_suited++] = all[stages->len - 1];
  for (guint low = 0, high = n_suited; low < high;)
    {
      guint middle = (low + high) / 2;

      if (weigh (self, tiles, &all[middle], footprint.cover, reach) >
          (self->band.low + self->band.high) / 2)
        low = middle + 1;
      else
        high = middle;
    }
  lw_footprint_clear (&footprint);
}

static LwSilhouette *
invent_figure (Making *self)
{
  int columns = self->limits.width / 2, rows = self->limits.height / 2;

  while (columns * rows * 0.7 > GROUND_SHARE * self->limits.max_pieces && columns * rows > 1)
    *(columns > rows ? &columns : &rows) -= 1;
  columns -= columns > 6 && lw_random_below (&self->random, 3) == 0;
  rows -= rows > 6 && lw_random_below (&self->random, 3) == 0;
  return lw_pattern_new (columns, rows, &self->random);
}

static void
find_faults (const Making *self, LwTuneResult *result)
{
  LwProposal *best = result->proposals->pdata[0];
  g_autoptr (GPtrArray) problems = lw_level_validate (best->level);
  const LwProblem *broken = lw_problems_find (problems, LW_SEVERITY_LIMIT);

  if (broken == NULL && self->cover >= LEAST_COVER)
    return;
  best->reached = FALSE;
  g_free (result->advice);
  result->advice =
      broken != NULL
          ? g_strdup_printf (_ ("Within the limits, this figure holds too few tiles. %s"),
                             broken->message)
          : g_strdup_printf (
                _ ("At this size the tiles match the figure to only %.2f. Allow more room, or use a bolder picture"),
                self->cover);
}

LwTuneResult *
lw_table_generate (const LwLevel *blank, const LwSilhouette *figure, const LwTuneRequest *request,
                   GHashTable *taken, const LwWork *work)
{
  Making self = { .blank = blank,
                  .work = work,
                  .taken = taken,
                  .limits = settle_limits (blank),
                  .band = lw_table_band_new (request->target, request->min_ratio),
                  .random = lw_random_stream (work->seed, 0),
                  .cost = INFINITY };
  LwTuneRequest finish = *request;
  const LwTuner *tuner = lw_analysers_find (blank->kind)->tuner;
  guint tiles = 1U << LW_LEVER_TILES;
  guint levers = lw_tune_request_resolve_levers (request, tuner);
  double reach = (levers & tuner->get_levers (blank) & ~tiles) == 0 ? 0
                 : is_tray (blank)                                  ? TRAY_REACH
                                                                    : LEVER_REACH;

  for (guint i = 0; i < MAX_SKETCHES &&
                    (self.best == NULL || (!lw_work_cancelled (work) &&
                                           (self.miss > 0 || (reach > 0 && i < ENOUGH_SKETCHES))));
       i++)
    {
      g_autoptr (LwSilhouette) shape =
          figure != NULL ? lw_silhouette_ref (figure) : invent_figure (&self);

      sketch (&self, shape, reach);
    }

  g_autoptr (LwLevel) table = self.best;

  if (table == NULL)
    {
      LwTuneResult *none = lw_tune_result_new (NAN);

      none->advice = g_strdup (_ ("No new table of this figure fits the limits and the game"));
      return none;
    }
  /* Sizing was the tiles' turn, so they move only if the other levers fall short. */
  lw_tune_request_set_levers (&finish, tuner, levers);
  finish.keep |= LW_KEEP_OUTLINE;
  finish.seconds = 0;
  finish.brief = TRUE;
  if (levers == (tiles | 1U << LW_LEVER_DEAL))
    {
      finish.levers[0] = LW_LEVER_DEAL;
      finish.n_levers = 1;
    }

  LwTuneResult *result = lw_tune_level (table, &finish, work);

  if (result->proposals->len > 0)
    find_faults (&self, result);
  return result;
}
