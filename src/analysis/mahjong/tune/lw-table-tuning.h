/* lw-table-tuning.h: one run of the tuner, shared by its search and its advice. */
#pragma once

#include "analysis/mahjong/tune/lw-table-climb.h"
#include "analysis/mahjong/tune/lw-table-levers.h"

#define LW_TUNING_GRACE (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const LwLevel *level;
  const LwWork *work;
  LwTuneRequest request;
  LwTableBand band;
  double effort;
  guint64 n_seeds;
  double done, share;   /* of the whole progress: before this step, and this step's */
  LwCancel grace;       /* after Stop, or once time is up, figures may take until this */
  gboolean out_of_time; /* but for what is held back for the advice */
  LwTuneResult *result;
} LwTableTuning;

/* lw-table-tuning.c */

/* For the next step: a seed of its own, and its share of the progress. */
LwWork lw_table_tuning_begin_step (LwTableTuning *self);
/* From fresh plays. NULL only if there was no time left for any. */
LwRating *lw_table_tuning_judge (LwTableTuning *self, const LwLevel *table);
/* `barred` is as for a frame. */
LwTableStand lw_table_tuning_climb (LwTableTuning *self, const LwLevel *table,
                                    const LwTuneRequest *request, const LwTableManner *manner,
                                    GHashTable *barred);
/* The table as dig or deal leaves it, with its figure. */
LwLevel *lw_table_tuning_pull (LwTableTuning *self, const LwLevel *table, guint lever,
                               double *ratio);

/* lw-table-advice.c */

/* After a miss: tries other levers and freedoms, and fills in the result's advice. */
void lw_table_tuning_advise (LwTableTuning *self, const LwProposal *best);
/* Sets the proposal's warning, if it is outside its limits, or far more of its shuffled deals
 * cannot be won. */
void lw_table_tuning_warn (LwTableTuning *self, LwProposal *proposal);
