/* lw-table-plan.h: a table and its rules, worked out once for the kernels. Constant once made. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-graph.h"

/* A game that deals from whole sets may stock more faces than there are tiles. */
#define LW_TABLE_MAX_STOCK (LW_TABLE_MAX_TILES + LW_SET_TILES)
/* Past this, a pass over every tile for each pair of a deal costs more than vectors save. */
#define LW_TABLE_MAX_SLICED_TILES 384
/* Chances are rolled against this. */
#define LW_TABLE_CERTAIN 32768

typedef struct _LwTablePlan LwTablePlan;
typedef struct _LwTableTrial LwTableTrial;

typedef enum
{
  LW_TRIAL_DONE,
  LW_TRIAL_ABANDONED,
  LW_TRIAL_CANCELLED,
} LwTrialEnd;

/* What the vector kernels can do in a dealer's place, roll for roll. Without that, they have it
 * deal each trial, and still play them side by side. */
typedef enum
{
  LW_LANES_NONE,
  LW_LANES_PAIRS,
  LW_LANES_PAIRS_FIRST, /* the same, but a dead end is left to the dealer, which may get out of it
                         */
  LW_LANES_SINGLY,
} LwLanesDeal;

/* A way of dealing. Hooks are called once for a plan or a deal, never for a tile. */
typedef struct
{
  /* Optional: works out what `attempt` needs, as one block for g_free (). */
  gpointer (*prepare) (LwTablePlan *plan, const LwPiece *tiles);
  /* Gives every tile of the trial a face, with the trial's dice. FALSE at a dead end. */
  gboolean (*attempt) (LwTableTrial *trial);
  guint tiles_per_item; /* of the stock: 2 if it hands out pairs, else 1 */
  gboolean whole_sets;  /* the stock is made up to whole sets */
  /* The dead ends in a row after which the real game gives up; 0 if it is our own. */
  guint attempts;
  /* The dead ends in a row after which a game that has never dealt the table is taken not to. */
  guint patience;
  LwLanesDeal lanes;
} LwDealer;

/* A simulated player. */
typedef struct
{
  gpointer (*prepare) (const LwTablePlan *plan); /* optional; as a dealer's */
  /* Plays the trial's deal, and records the tiles that it takes. */
  LwTrialEnd (*play) (LwTableTrial *trial);
  gboolean in_lanes; /* the vector kernels play just as it does */
} LwTablePlayer;

/* Kernels number the faces in use from 0, whatever the level calls them. */
struct _LwTablePlan
{
  LwTableRules rules;
  const LwDealer *dealer;
  const LwTablePlayer *player;
  gpointer dealer_data, player_data;
  guint n_tiles, n_faces;
  LwTableGraph removal;
  LwTableGraph placement; /* for a backward deal only */
  guint dig_chance;       /* the size of rules.dig, out of LW_TABLE_CERTAIN */
  gboolean sliced;        /* a deal in pairs ranks the free tiles in the table's order */

  guint16 *stock; /* the faces to hand out */
  guint n_stocked;
  guint16 *face_names;  /* the level's number for each face */
  guint16 *face_starts; /* how many tiles of the stock have an earlier face */
  guint max_copies;     /* of any one face */
};

void lw_table_plan_init (LwTablePlan *self, const LwPiece *tiles, guint n_tiles,
                         const LwTableRules *rules);
void lw_table_plan_clear (LwTablePlan *self);

/* One for each LwDeal, for each real LwGame, and for the players that need no solver. */
extern const LwDealer lw_dealer_forward, lw_dealer_shuffle, lw_dealer_backward, lw_dealer_fixed,
    lw_dealer_kmahjongg, lw_dealer_gnome, lw_dealer_mah, lw_dealer_pysol, lw_dealer_xmahjongg;
extern const LwTablePlayer lw_player_random, lw_player_greedy;

/* The graph that a deal in pairs follows. */
static inline const LwTableGraph *
lw_table_plan_get_deal_graph (const LwTablePlan *self)
{
  return self->placement.n_tiles > 0 ? &self->placement : &self->removal;
}

static inline guint
lw_count_pairs_among (guint n_tiles)
{
  return n_tiles * (n_tiles - 1) / 2;
}

/* The key of a tile that came free before @pair was dealt.  Digging prefers
 * the highest key, and no key is 0. */
static inline guint
lw_table_plan_get_dig_key (const LwTablePlan *self, guint pair)
{
  return self->rules.dig > 0 ? 1 + pair : LW_TABLE_MAX_TILES - pair;
}
