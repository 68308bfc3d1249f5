/* lw-tune.h: looks for the smallest change that brings a level to a target. */
#pragma once

#include "analysis/lw-rating.h"

#define LW_TUNE_DEFAULT_MAX_CHANGE 0.25

#define LW_TUNE_MAX_LEVERS 3
#define LW_NO_LEVER (-1)
#define LW_NO_QUESTION G_MAXUINT

/* The sorts of choice that a tuner offers. */
typedef enum
{
  LW_TUNE_FREEDOMS, /* shape rules that may be broken */
  LW_TUNE_KEEPS,    /* what must stay as it is; these win over the freedoms */
  LW_TUNE_LEVERS,   /* what may be changed; tuners that have these share one list */
  LW_TUNE_N_LISTS,
} LwTuneList;

typedef struct
{
  guint goal; /* an index into the tuner's goals */
  double target;
  double also_ratio; /* a win ratio to reach as well, where the goal is another; or 0 */
  guint trick;       /* for generating: one of the analyser's */
  double min_ratio;  /* a ratio under it is never on target */
  double max_change; /* the share of pieces that may change */
  guint allow, keep; /* bit i for the tuner's freedom i, and its keep i */
  guint levers[LW_TUNE_MAX_LEVERS], n_levers; /* tried in this order; none for the usual one */
  double seconds;    /* a safety net: the search counts work, not time. 0 for no limit */
  gboolean brief;    /* the first result on target will do */
  guint n_proposals; /* at most; 1 or more */
} LwTuneRequest;

typedef struct
{
  LwLevel *level;
  LwRating *rating; /* from fresh plays, not those that chose it */
  double value;     /* the goal's figure; NaN if it has none */
  guint changes;    /* pieces or values */
  guint levers;     /* a bit for each that was used; 0 for the level itself */
  gboolean reached;
  char *means;   /* translated: what was done besides those changes, such as "dig 0.4"; or NULL */
  char *warning; /* translated; or NULL */
} LwProposal;

typedef struct
{
  double before; /* the goal's figure; NaN if it has none */
  /* LwProposal, different from each other, best first. The best is the level itself, with no
   * changes, if it is on target or nothing came nearer. Empty only for a level that cannot be
   * tuned at all, such as a draft. */
  GPtrArray *proposals;
  gboolean cut_short;  /* by the time limit or by cancelling; the best so far is still given */
  char *advice;        /* translated: why the target was missed and what would help; or NULL */
  guint would_help;    /* freedoms */
  guint would_release; /* keeps that stand in the way */
  int would_reach;     /* a lever, or LW_NO_LEVER */
} LwTuneResult;

typedef struct
{
  /* What can be aimed at. Each name is an option of `levelwright-cli tune`: "target" for the win
   * ratio, "par", "penalties". The first is the usual one. */
  const LwSetting *goals;
  guint n_goals;
  const LwChoice *lists[LW_TUNE_N_LISTS]; /* each may be NULL */
  /* With levers: what each needs from the game, marked with N_ (); those that can work on a level;
   * and those that suit its game, by the setting `question`, with the ones to start with. */
  const char *const *lever_needs;
  guint (*get_levers) (const LwLevel *level);
  guint (*suggest_levers) (const LwLevel *level, guint *preferred);
  guint question; /* or LW_NO_QUESTION */
  guint usual_lever;
  const guint *lever_order; /* from the one that changes least */
  double tolerance;         /* of the first goal: a level this near is on target */

  /* The level is no draft. Never NULL. `work` is cancelled when request->seconds have passed. */
  LwTuneResult *(*tune) (const LwLevel *level, const LwTuneRequest *request, const LwWork *work);
} LwTuner;

/* The goal that a level's own `target` stands for, or -1. `tuner` may be NULL. */
int lw_tuner_find_ratio_goal (const LwTuner *tuner);

int lw_tuner_find_goal (const LwTuner *tuner, const char *name);
/* The keywords of the choices in `mask`, with commas between; NULL if there are none. */
char *lw_tune_name_choices (const LwChoice *choices, guint mask);
/* A bit for each lever that it names. */
guint lw_tune_request_get_levers (const LwTuneRequest *self);
/* The same, but the tuner's usual one if it names none. */
guint lw_tune_request_resolve_levers (const LwTuneRequest *self, const LwTuner *tuner);
/* The change limit to try after a miss. */
double lw_tune_request_get_wider_change (const LwTuneRequest *self);
/* A sentence on those of them that cannot work on the level; NULL if all can. */
char *lw_tune_refuse_levers (const LwTuner *tuner, const LwLevel *level,
                             const LwTuneRequest *request);
/* Asks for the levers in `mask`, in the tuner's own order. */
void lw_tune_request_set_levers (LwTuneRequest *self, const LwTuner *tuner, guint mask);
/* Whether two requests ask the same of a level. */
gboolean lw_tune_request_equal (const LwTuneRequest *a, const LwTuneRequest *b);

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
/* "6 changes", "dig 0.4", or both; translated. */
char *lw_proposal_describe_means (const LwProposal *self);
void lw_tune_result_free (LwTuneResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTuneResult, lw_tune_result_free)
