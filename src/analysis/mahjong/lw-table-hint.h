/* lw-table-hint.h: advice on a game in progress. */
#pragma once

#include "analysis/lw-work.h"
#include "rules/mahjong/lw-solitaire.h"

typedef enum
{
  LW_TABLE_HINT_MOVE,     /* taking `a` and `b` leads to a win */
  LW_TABLE_HINT_WON,      /* the table is clear */
  LW_TABLE_HINT_LOST,     /* the position can no longer be won, since `losing_move` */
  LW_TABLE_HINT_BAD_DEAL, /* it never could be */
  LW_TABLE_HINT_UNKNOWN,  /* the solver's budget ran out */
} LwTableHintType;

/* Plain data: free it with g_free (). */
typedef struct
{
  LwTableHintType type;
  guint n_moves;     /* of the position that it is about, to tell a stale hint by */
  guint losing_move; /* from 1 */
  /* For LOST: the position before that move could be won, by taking `a` and `b` instead. If FALSE,
   * the solver could not tell, and an earlier move may be to blame. */
  gboolean certain;
  guint a, b;
} LwTableHint;

/* A copy of all that a hint depends on, so that the game can go on while a worker looks. */
typedef struct _LwTableQuestion LwTableQuestion;

LwTableQuestion *lw_table_question_new (const LwSolitaire *game);
void lw_table_question_free (LwTableQuestion *self);

/* Searches, so not on the main thread. NULL if cancelled. */
LwTableHint *lw_table_question_answer (const LwTableQuestion *self, const LwWork *work);

/* A translated sentence. */
char *lw_table_hint_describe (const LwTableHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTableQuestion, lw_table_question_free)
