/* lw-pond-graph.h: a small pond's poses, stored so that the simple player can walk them quickly.
 *
 * Poses that share three planted feet form a stance, and are all one step from each other. Each
 * pose is in four stances, so a bit set of sixteen for each foot says where it can step, and four
 * small words say where a play has yet to go. Pose 0 is the start. */
#pragma once

#include "analysis/frog/lw-pond-space.h"

#define LW_GRAPH_MAX_POSES 100000
#define LW_GRAPH_STANCE_SIZE 16
/* A link is a pose's number, and above it the fewest steps from there to the fly, or as many of
 * them as fit. */
#define LW_GRAPH_POSE_BITS 17
#define LW_GRAPH_POSE_MASK ((1u << LW_GRAPH_POSE_BITS) - 1)

/* How much likelier the simple player is to take a step that brings its foot nearer the fly. */
#define LW_NEARER_WEIGHT 4

/* What a search notes down for the graph. Stance 0 stands for all that have only one pose. */
typedef struct
{
  guint32 *members; /* LW_GRAPH_STANCE_SIZE pose numbers for each stance */
  struct LwStanceNote *notes;
  guint n_stances, capacity;
  GArray *catching; /* guint: the poses that catch the fly */
} LwStanceLog;

typedef struct
{
  guint32 stances[LW_N_FEET];
  guint64 steps;  /* the other poses of its stances */
  guint64 nearer; /* those of them that bring their foot nearer the fly */
} LwGraphPose;

/* Constant once made. */
typedef struct
{
  LwGraphPose *poses;
  guint32 *links;   /* LW_GRAPH_STANCE_SIZE for each stance */
  guint16 *members; /* for each stance, a bit for each of its poses */
  guint n_poses, n_stances;
  guint32 start; /* a link */
} LwPondGraph;

LwStanceLog *lw_stance_log_new (void);
void lw_stance_log_free (LwStanceLog *self);
/* Returns where to write the numbers of the poses, or NULL if there are too many for a graph. */
guint32 *lw_stance_log_add (LwStanceLog *self, const LwStep *steps, guint count, LwPoint fly);

/* For a pond that can be solved. Empties the log. */
LwPondGraph *lw_pond_graph_new (LwStanceLog *log, guint n_poses);
void lw_pond_graph_free (LwPondGraph *self);

/* How many poses lie on any shortest route. The fewer, the nearer par is to rising. */
guint lw_pond_graph_count_route_poses (const LwPondGraph *self);

/* Where the link for bit `step` of a pose's steps is. */
static inline guint
lw_graph_pose_find_link (const LwGraphPose *self, guint step)
{
  return self->stances[step / LW_GRAPH_STANCE_SIZE] * LW_GRAPH_STANCE_SIZE +
         step % LW_GRAPH_STANCE_SIZE;
}
