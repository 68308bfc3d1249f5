#include "analysis/deck/lw-deck-figures.h"

#include <glib/gi18n.h>
#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define Z 1.959963984540054

/* A gap between two teams under this share of their penalties would pass unnoticed. */
#define VISIBLE_GAP 0.05
/* Penalties a game under which a team would feel that it never gets one. */
#define HARDLY_EVER 0.1
/* The share of games from which ten or more is common. */
#define COMMON 0.05

static double
divide (guint64 part, guint64 whole)
{
  return whole > 0 ? (double) part / (double) whole : NAN;
}

static void
read_histogram (LwTeamFigures *self, guint plays, guint64 games)
{
  guint64 total = 0, many = 0;
  double squares = 0;

  for (guint n = 0; n <= plays; n++)
    {
      total += n * self->histogram[n];
      many += n >= LW_DECK_MANY_PENALTIES ? self->histogram[n] : 0;
      self->n_bins = self->histogram[n] > 0 ? n + 1 : self->n_bins;
    }
  self->penalties = divide (total, games);
  self->ten_or_more = divide (many, games);

  for (guint n = 0; n < self->n_bins; n++)
    squares += (double) self->histogram[n] * (n - self->penalties) * (n - self->penalties);

  /* One game says nothing of the spread. */
  double margin = games > 1 ? Z * sqrt (squares / (double) (games - 1) / (double) games) : plays;
  self->low = MAX (self->penalties - margin, 0);
  self->high = MIN (self->penalties + margin, plays);
}

LwTeamFigures
lw_deck_get_figures (const LwLevel *level, const LwRating *rating, guint team)
{
  LwDeckRules rules = lw_deck_get_rules (level);
  guint stride = lw_deck_count_team_counters (&rules);
  LwTeamFigures self = { 0 };

  g_return_val_if_fail ((team + 1) * stride <= rating->n_counters, self);

  const guint64 *counters = rating->counters + team * stride;
  guint64 games = rating->trials, plays = games * rules.plays;
  guint64 on_runs = 0, on_passes = 0;

  for (guint s = 0; s < LW_DECK_N_SOURCES; s++)
    {
      on_runs += counters[LW_DECK_COUNT_ON_RUNS + s];
      on_passes += counters[LW_DECK_COUNT_ON_PASSES + s];
      self.by_source[s] = divide (
          counters[LW_DECK_COUNT_ON_RUNS + s] + counters[LW_DECK_COUNT_ON_PASSES + s], games);
    }
  self.ratio = divide (counters[LW_DECK_COUNT_WINS], plays);
  self.on_runs = divide (on_runs, games);
  self.on_passes = divide (on_passes, games);
  self.per_run = divide (on_runs, counters[LW_DECK_COUNT_RUNS]);
  self.per_pass = divide (on_passes, plays - counters[LW_DECK_COUNT_RUNS]);
  self.histogram = counters + LW_DECK_COUNT_GAMES;
  read_histogram (&self, rules.plays, games);
  return self;
}

static double
get_margin (const LwTeamFigures *figures)
{
  return MAX (figures->high - figures->penalties, figures->penalties - figures->low);
}

double
lw_deck_get_mean (const LwLevel *level, const LwRating *rating, double *margin)
{
  double sum = 0, squares = 0;

  for (guint t = 0; t < level->rows->len; t++)
    {
      LwTeamFigures figures = lw_deck_get_figures (level, rating, t);

      sum += figures.penalties;
      squares += get_margin (&figures) * get_margin (&figures);
    }

  if (margin != NULL)
    *margin = sqrt (squares) / level->rows->len;
  return sum / level->rows->len;
}

static double
get_rating (const LwLevel *level, guint team)
{
  return lw_deck_get_team_rating (lw_deck_get_team (level, team));
}

void
lw_deck_find_extremes (const LwLevel *level, guint *worst, guint *best)
{
  *worst = *best = 0;
  for (guint t = 1; t < level->rows->len; t++)
    {
      *worst = get_rating (level, t) < get_rating (level, *worst) ? t : *worst;
      *best = get_rating (level, t) > get_rating (level, *best) ? t : *best;
    }
}

static void
clear_verdict (gpointer data)
{
  g_free (((LwVerdict *) data)->message);
}

G_GNUC_PRINTF (3, 4)
static void
add_verdict (GArray *verdicts, LwVerdictType type, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  LwVerdict verdict = { .type = type, .message = g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (verdicts, verdict);
}

static void
judge_gap (GArray *verdicts, const LwLevel *level, const LwRating *rating, guint worst, guint best)
{
  LwTeamFigures bad = lw_deck_get_figures (level, rating, worst);
  LwTeamFigures good = lw_deck_get_figures (level, rating, best);
  g_autofree char *bad_name = lw_deck_dup_team_name (level, worst);
  g_autofree char *good_name = lw_deck_dup_team_name (level, best);
  double gap = bad.penalties - good.penalties;
  double noise = hypot (get_margin (&bad), get_margin (&good));
  double visible = VISIBLE_GAP * MAX (MAX (bad.penalties, good.penalties), HARDLY_EVER);

  if (worst == best)
    add_verdict (verdicts, LW_VERDICT_NO_DIFFERENCE,
                 _ ("Ratings make no visible difference: all teams are rated alike."));
  else if (fabs (gap) < visible && noise < visible)
    add_verdict (verdicts, LW_VERDICT_NO_DIFFERENCE,
                 _ ("Ratings make no visible difference. Move the skip chances apart, or make Big "
                    "Play more common with fewer stacks."));
  else if (fabs (gap) < MAX (visible, noise))
    return;
  else if (gap < 0)
    add_verdict (verdicts, LW_VERDICT_BACKWARDS,
                 _ ("The best team, %s, draws more penalties than the worst, %s."), good_name,
                 bad_name);
  else if (good.penalties >= HARDLY_EVER)
    add_verdict (verdicts, LW_VERDICT_RATINGS_MATTER,
                 _ ("The worst team, %s, draws %.0f%% more penalties than the best, %s."), bad_name,
                 100 * gap / good.penalties, good_name);
}

static void
judge_best (GArray *verdicts, const LwLevel *level, const LwRating *rating, guint best)
{
  LwTeamFigures figures = lw_deck_get_figures (level, rating, best);
  LwDeckRules rules = lw_deck_get_rules (level);
  g_autofree char *name = lw_deck_dup_team_name (level, best);

  if (figures.penalties == 0)
    add_verdict (verdicts, LW_VERDICT_BEST_SPARED, _ ("The best team, %s, is never penalised."),
                 name);
  else if (figures.penalties < HARDLY_EVER)
    add_verdict (verdicts, LW_VERDICT_BEST_SPARED,
                 _ ("The best team, %s, is almost never penalised: %.2f times a game."), name,
                 figures.penalties);
  else if (rules.presses > 0 && lw_deck_get_skip_chance (&rules, get_rating (level, best)) >= 1)
    add_verdict (verdicts, LW_VERDICT_BEST_SPARED_BY_BIG_PLAY,
                 _ ("The best team, %s, is never penalised on a Big Play."), name);
}

static void
judge_many (GArray *verdicts, const LwLevel *level, const LwRating *rating)
{
  double share = 0;
  guint team = 0;

  for (guint t = 0; t < level->rows->len; t++)
    {
      LwTeamFigures figures = lw_deck_get_figures (level, rating, t);

      team = figures.ten_or_more > share ? t : team;
      share = MAX (share, figures.ten_or_more);
    }

  g_autofree char *name = lw_deck_dup_team_name (level, team);
  if (share >= COMMON)
    add_verdict (verdicts, LW_VERDICT_MANY_PENALTIES,
                 _ ("Ten or more penalties are common: %.0f%% of games for %s."), 100 * share,
                 name);
}

GArray *
lw_deck_judge (const LwLevel *level, const LwRating *rating)
{
  GArray *verdicts = g_array_new (FALSE, FALSE, sizeof (LwVerdict));
  guint worst, best;

  g_array_set_clear_func (verdicts, clear_verdict);
  lw_deck_find_extremes (level, &worst, &best);
  if (level->rows->len > 1)
    judge_gap (verdicts, level, rating, worst, best);
  judge_best (verdicts, level, rating, best);
  judge_many (verdicts, level, rating);
  return verdicts;
}
