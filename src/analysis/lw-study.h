/* lw-study.h: a level made ready for playing: validated, searched and compiled for its simulator.
 * It is constant once made, so any number of threads may play it at once. */
#pragma once

#include "analysis/lw-work.h"
#include "rules/lw-kind.h"

#define LW_MAX_FACTS 4
#define LW_NO_FACT (-1)

typedef struct _LwAnalyser LwAnalyser;

typedef enum
{
  LW_STATUS_RATED,
  LW_STATUS_DRAFT,      /* it breaks a rule */
  LW_STATUS_UNWINNABLE, /* proved, not just unlucky */
  LW_STATUS_UNKNOWN,    /* a search ran out of budget */
} LwStatus;

typedef struct
{
  LwLevel *level;
  const LwAnalyser *analyser;
  LwStatus status;
  GPtrArray *problems;        /* LwProblem: from validation, then from the search */
  gint64 facts[LW_MAX_FACTS]; /* the kind's exact figures, such as par; or LW_NO_FACT */
  guint n_counters;           /* how many a tally of this level has */
  gpointer engine;            /* the kind's own; NULL for a draft */

  /*< private >*/
  gint references;
} LwStudy;

/* May take a while, so not on the main thread. NULL if cancelled. */
LwStudy *lw_study_new (const LwLevel *level, const LwCancel *cancel);
LwStudy *lw_study_ref (const LwStudy *self);
void lw_study_unref (LwStudy *self);

/* "rated", "draft", "unwinnable" or "unknown". */
const char *lw_status_get_keyword (LwStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwStudy, lw_study_unref)
