/* lw-tune.h: looks for the smallest change that brings a level to a target. */
#pragma once

#include "analysis/lw-rating.h"

#define LW_TUNE_DEFAULT_MAX_CHANGE 0.25

/* Shape rules that the designer lets the tuner break. */
typedef enum
{
  LW_FREEDOM_RESIZE = 1 << 0,
  LW_FREEDOM_TALLER = 1 << 1,
  LW_FREEDOM_ASYMMETRY = 1 << 2,
} LwFreedom;

/* Choice i names the freedom 1 << i. */
extern const LwChoice lw_freedom_choices[];

typedef struct
{
  guint goal; /* an index into the tuner's goals */
  double target;
  double min_ratio;  /* a ratio under it is never on target */
  double max_change; /* the share of pieces that may change */
  LwFreedom allow;
  double seconds;    /* a safety net: the search counts work, not time. 0 for no limit */
  guint n_proposals; /* at most; 1 or more */
} LwTuneRequest;

typedef struct
{
  LwLevel *level;
  LwRating *rating; /* from fresh plays, not those that chose it */
  double value;     /* the goal's figure; NaN if it has none */
  guint changes;
  gboolean reached;
} LwProposal;

typedef struct
{
  double before; /* the goal's figure; NaN if it has none */
  /* LwProposal, different from each other, best first. The best is the level itself, with no
   * changes, if it is on target or nothing came nearer. Empty only for a level that cannot be
   * tuned at all, such as a draft. */
  GPtrArray *proposals;
  gboolean cut_short; /* by the time limit or by cancelling; the best so far is still given */
  char *advice;       /* translated: why the target was missed and what would help; or NULL */
  LwFreedom would_help;
} LwTuneResult;

typedef struct
{
  /* What can be aimed at. Each name is an option of `levelwright-cli tune`: "target" for the win
   * ratio, "par", "penalties". The first is the usual one. */
  const LwSetting *goals;
  guint n_goals;
  LwFreedom freedoms; /* those that it understands */
  double tolerance;   /* of the first goal: a level this near is on target */

  /* The level is no draft. Never NULL. `work` is cancelled when request->seconds have passed. */
  LwTuneResult *(*tune) (const LwLevel *level, const LwTuneRequest *request, const LwWork *work);
} LwTuner;

/* The goal that a level's own `target` stands for, or -1. `tuner` may be NULL. */
int lw_tuner_find_ratio_goal (const LwTuner *tuner);

/* Never NULL. Reports progress, and on cancelling returns the best so far. */
LwTuneResult *lw_tune_level (const LwLevel *level, const LwTuneRequest *request,
                             const LwWork *work);

/* The ratios that count as on target: 0.15 within 0.02, with a minimum of 0.15, is 0.15 to 0.17.
 * A target too far under the minimum to leave such a band is itself the floor, though
 * lw_tune_level () does not call a level under the minimum reached. */
void lw_tune_get_band (double target, double tolerance, double min_ratio, double *low,
                       double *high);

LwTuneResult *lw_tune_result_new (double before);
/* Takes its own references. */
LwProposal *lw_tune_result_add (LwTuneResult *self, const LwLevel *level, const LwRating *rating,
                                double value, guint changes, gboolean reached);
void lw_tune_result_free (LwTuneResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTuneResult, lw_tune_result_free)
