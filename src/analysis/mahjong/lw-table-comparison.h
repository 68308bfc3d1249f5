/* lw-table-comparison.h: one table's win ratio under every deal and player. */
#pragma once

#include "analysis/lw-study.h"
#include "rules/mahjong/lw-table.h"

#define LW_TABLE_N_DEALS (LW_DEAL_FIXED + 1)
#define LW_TABLE_N_PLAYERS (LW_PLAYER_PERFECT + 1)

typedef enum
{
  LW_SHARE_ABSENT,  /* there is no such figure: a draft, or the fixed deal of a table without one */
  LW_SHARE_PENDING, /* not worked out yet */
  LW_SHARE_SAMPLED, /* `count` of `trials` */
  LW_SHARE_EXACT,   /* known without sampling */
  LW_SHARE_UNKNOWN, /* no deal was found, or the solver could not tell */
} LwShareState;

typedef struct
{
  LwShareState state;
  guint64 count, trials;
  double ratio, low, high; /* with the 95% interval; NaN unless it is sampled or exact */
} LwShare;

typedef struct
{
  LwShare wins[LW_TABLE_N_PLAYERS]; /* by LwPlayer */
  LwShare unwinnable;               /* deals that are proved lost before the first move */
  guint64 undecided; /* of its trials: neither won by the perfect player nor proved lost */
} LwTableComparisonRow;

/* Plain data: free it with g_free (). */
typedef struct
{
  LwTableComparisonRow rows[LW_TABLE_N_DEALS]; /* by LwDeal */
} LwTableComparison;

/* For any study of a table. Publishes a copy whenever a figure has sharpened, and ends after a
 * bounded amount of work: a few seconds of one core. NULL if cancelled. */
LwTableComparison *lw_table_compare (const LwStudy *study, const LwWork *work);
