/* `reposition` only decides which of two shuffles a play gets, so the mean is exactly linear in it.
 * Its two ends give both the range that can be reached and the value that meets a target. */

#include "analysis/deck/lw-deck-tuner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/deck/lw-deck-figures.h"
#include "analysis/lw-rate.h"
#include "core/lw-random.h"

#define TOLERANCE 0.05
/* Of a measured mean, in penalties a game. */
#define STANDARD_ERROR (TOLERANCE / 6)
#define MAX_PLAYS_A_MEASURE 1e8
#define PLAYS_OF_A_GLANCE 1e4
/* The level as it is, both ends, and the answer. */
#define N_MEASURES 4

static const LwSetting goals[] = {
  { .name = "penalties",
    .label = N_ ("Penalties a game"),
    .help = N_ ("A deck’s penalties a game, as a mean over its teams."),
    .type = LW_SETTING_NUMBER,
    .minimum = 0,
    .maximum = 500,
    .fallback = 4 },
};

typedef struct
{
  LwLevel *level;
  LwRating *rating; /* NULL if it was cancelled */
  double mean;
} Measure;

typedef struct
{
  const LwLevel *level;
  const LwWork *work;
  guint64 games;
  guint n_measured;
} Search;

static void
clear_measure (Measure *self)
{
  g_clear_pointer (&self->level, lw_level_unref);
  g_clear_pointer (&self->rating, lw_rating_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Measure, clear_measure)

static guint64
count_games (const LwLevel *level, double plays)
{
  return (guint64) ceil (plays / level->settings[LW_DECK_PLAYS] / level->rows->len);
}

/* A game's penalties have a variance of at most a quarter of its plays. */
static guint64
choose_games (const LwLevel *level)
{
  double plays = level->settings[LW_DECK_PLAYS];
  double needed = plays * plays / 4 / (STANDARD_ERROR * STANDARD_ERROR);

  return count_games (level, MIN (needed, MAX_PLAYS_A_MEASURE));
}

static Measure
measure (const LwLevel *level, double reposition, guint64 games, const LwWork *work)
{
  Measure self = { .level = lw_level_copy (level) };

  self.level->settings[LW_DECK_REPOSITION] = reposition;
  self.rating = lw_rate_level (self.level, games, work);
  self.mean = self.rating != NULL ? lw_deck_get_mean (self.level, self.rating, NULL) : NAN;
  return self;
}

/* Each measure plays games of its own. */
static Measure
measure_next (Search *search, double reposition)
{
  const LwWork *work = search->work;
  LwWork part = lw_work_part (work, lw_random_fold (work->seed, search->n_measured), work->threads);

  lw_work_progress (work, (double) search->n_measured++ / N_MEASURES);
  return measure (search->level, reposition, search->games, &part);
}

/* In hundredths where those are fine enough, as a designer would type it. */
static double
interpolate (double at_0, double at_1, double target)
{
  double steps = fabs (at_1 - at_0) / 100 <= TOLERANCE ? 100 : 10000;
  double exact = at_1 != at_0 ? (target - at_0) / (at_1 - at_0) : 0;

  return round (CLAMP (exact, 0, 1) * steps) / steps;
}

static char *
advise (double at_0, double at_1, double target)
{
  double low = MIN (at_0, at_1), high = MAX (at_0, at_1);

  if (target < low)
    return g_strdup_printf (_ ("Reposition can reach %.2f to %.2f penalties a game. To go lower, "
                               "raise the skip chances, or ask for fewer matches or plays."),
                            low, high);
  if (target > high)
    return g_strdup_printf (_ ("Reposition can reach %.2f to %.2f penalties a game. To go higher, "
                               "lower the skip chances, or ask for more matches or plays."),
                            low, high);
  return g_strdup_printf (_ ("Reposition can reach %.2f to %.2f penalties a game, but games this "
                             "long vary too much to confirm the target."),
                          low, high);
}

static gboolean
is_on_target (const Measure *measured, double target)
{
  return fabs (measured->mean - target) <= TOLERANCE;
}

static void
propose (LwTuneResult *result, const Measure *measured, guint changes, double target)
{
  lw_tune_result_add (result, measured->level, measured->rating, measured->mean, changes,
                      is_on_target (measured, target));
}

/* For work that was stopped before it measured anything: too few games to claim a target by. */
static LwTuneResult *
glance (const LwLevel *level, const LwWork *work)
{
  LwWork quick = { .seed = work->seed, .threads = 1 };
  g_auto (Measure) now = measure (level, level->settings[LW_DECK_REPOSITION],
                                  count_games (level, PLAYS_OF_A_GLANCE), &quick);
  LwTuneResult *result = lw_tune_result_new (now.mean);

  lw_tune_result_add (result, level, now.rating, now.mean, 0, FALSE);
  result->cut_short = TRUE;
  return result;
}

static LwTuneResult *
tune (const LwLevel *level, const LwTuneRequest *request, const LwWork *work)
{
  Search search = { .level = level, .work = work, .games = choose_games (level) };
  double target = request->target, reposition = level->settings[LW_DECK_REPOSITION];
  g_auto (Measure) now = measure_next (&search, reposition);

  if (now.rating == NULL)
    return glance (level, work);

  LwTuneResult *result = lw_tune_result_new (now.mean);
  /* Nearer the edge than this, the true mean might lie outside the tolerance. */
  if (fabs (now.mean - target) <= TOLERANCE / 2)
    {
      propose (result, &now, 0, target);
      return result;
    }

  g_auto (Measure) at_0 = measure_next (&search, 0);
  g_auto (Measure) at_1 = measure_next (&search, 1);
  double answer = at_1.rating != NULL ? interpolate (at_0.mean, at_1.mean, target) : reposition;
  g_auto (Measure) tuned = measure_next (&search, answer);
  gboolean better = answer != reposition && fabs (tuned.mean - target) < fabs (now.mean - target);

  propose (result, better ? &tuned : &now, better ? 1 : 0, target);
  result->cut_short = tuned.rating == NULL;
  if (!result->cut_short && !is_on_target (better ? &tuned : &now, target))
    result->advice = advise (at_0.mean, at_1.mean, target);
  return result;
}

const LwTuner lw_deck_tuner = {
  .goals = goals,
  .n_goals = G_N_ELEMENTS (goals),
  .tolerance = TOLERANCE,
  .tune = tune,
};
