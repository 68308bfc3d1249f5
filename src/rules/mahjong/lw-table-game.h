/* lw-table-game.h: one deal, played a pair at a time. A game belongs to one thread. */
#pragma once

#include "rules/mahjong/lw-table-board.h"

/* For reading; only the functions below change it. Tiles are numbered as on the board. */
typedef struct
{
  const LwTableBoard *board;
  guint16 *faces;
  guint n_moves;
  guint16 *order; /* move m took order[2 * m] and order[2 * m + 1] */
  guint8 *taken;  /* of each tile */
  guint16 *blockers;
} LwTableGame;

/* Copies the faces. The board must outlive the game. */
LwTableGame *lw_table_game_new (const LwTableBoard *board, const guint16 *faces);
void lw_table_game_free (LwTableGame *self);

/* FALSE for a tile that has been taken. */
gboolean lw_table_game_is_free (const LwTableGame *self, guint tile);
/* Whether it lies on or beside a tile that is still there and is not free. */
gboolean lw_table_game_holds_back (const LwTableGame *self, guint tile);
gboolean lw_table_game_is_won (const LwTableGame *self);
gboolean lw_table_game_can_take (const LwTableGame *self, guint a, guint b);
/* How many legal pairs there are. With none, a game that is not won is lost. */
guint lw_table_game_count_pairs (const LwTableGame *self);
/* Gives one legal pair, or returns FALSE. */
gboolean lw_table_game_find_pair (const LwTableGame *self, guint *a, guint *b);

/* Each returns FALSE, and changes nothing, if it is not possible. */
gboolean lw_table_game_take (LwTableGame *self, guint a, guint b);
gboolean lw_table_game_undo (LwTableGame *self);
/* Takes `n_moves` pairs from `order`. Stops at an illegal one, and then returns FALSE. */
gboolean lw_table_game_replay (LwTableGame *self, const guint16 *order, guint n_moves);
void lw_table_game_restart (LwTableGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTableGame, lw_table_game_free)
