/* lw-table-plan.h: a table and its rules, worked out once for the kernels. Constant once made. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-graph.h"

/* Kernels number the faces in use from 0, whatever the level calls them. */
typedef struct
{
  LwDeal deal;
  gboolean greedy;
  guint n_tiles, n_faces;
  LwTableGraph removal;
  LwTableGraph placement; /* for a backward deal only */

  /* The faces to hand out: one for each pair in a forward or backward deal, else for each tile. */
  guint16 *stock;
  guint16 *face_names;  /* the level's number for each face */
  guint16 *face_starts; /* how many tiles have an earlier face */
  guint max_copies;     /* of any one face */
  guint max_moves;      /* legal pairs, were every tile free */
} LwTablePlan;

void lw_table_plan_init (LwTablePlan *self, const LwPiece *tiles, guint n_tiles,
                         const LwTableRules *rules);
void lw_table_plan_clear (LwTablePlan *self);

static inline gboolean
lw_table_plan_deals_pairs (const LwTablePlan *self)
{
  return self->deal == LW_DEAL_FORWARD || self->deal == LW_DEAL_BACKWARD;
}

/* The graph that a deal in pairs follows. */
static inline const LwTableGraph *
lw_table_plan_get_deal_graph (const LwTablePlan *self)
{
  return self->deal == LW_DEAL_BACKWARD ? &self->placement : &self->removal;
}

static inline guint
lw_count_pairs_among (guint n_tiles)
{
  return n_tiles * (n_tiles - 1) / 2;
}
