/* lw-deck-path.h: one play of a deck with every card in its place, by the simple player or by
 * hand. A move gives a new path, so to undo one is to go back to the old path. */
#pragma once

#include "analysis/lw-path.h"
#include "core/lw-cancel.h"
#include "core/lw-random.h"
#include "rules/deck/lw-deck.h"

#define LW_DECK_NONE 255 /* for a card or a stack */
/* The rule against running out of cards keeps a play shorter than this. */
#define LW_DECK_MAX_FRAMES 64

typedef enum
{
  LW_DECK_SHUFFLED,
  LW_DECK_REPOSITIONED, /* the penalty card was swapped away from `swapped` */
  LW_DECK_LEFT_ALONE,   /* it could have been */
  LW_DECK_DEALT,
  LW_DECK_MATCHED, /* the pair is still showing */
  LW_DECK_REPLACED,
  LW_DECK_SKIPPED,
  LW_DECK_PRESSED,
  LW_DECK_LOST,
} LwDeckEvent;

/* The table just after an event. */
typedef struct
{
  LwDeckEvent event;
  guint8 order[LW_DECK_CARDS];   /* the deck, from the top */
  guint8 next;                   /* how many of those are used */
  guint8 showing[LW_DECK_CARDS]; /* on each stack */
  guint8 heights[LW_DECK_CARDS]; /* cards on each stack */
  guint8 touched[2];             /* the stacks that the event is about */
  guint8 swapped;                /* a place in `order` */
  guint8 matches, presses;       /* so far */
  gboolean penalty;              /* this event dealt the penalty card */
} LwDeckFrame;

typedef struct
{
  LwPath base; /* solved once the play is won */
  LwDeckRules rules;
  guint team;
  gboolean is_run;
  double rating;
  LwRandom random;
  LwDeckFrame frames[LW_DECK_MAX_FRAMES]; /* n_steps + 1 */
} LwDeckPath;

/* What a play should show. */
typedef enum
{
  LW_DECK_WANT_ANY,
  LW_DECK_WANT_PENALTY,
  LW_DECK_WANT_REPOSITION,
  LW_DECK_WANT_BIG_PLAY,
  LW_DECK_WANT_SKIP,
  LW_DECK_WANT_WIN,
  LW_DECK_WANT_LOSS,
} LwDeckWish;

/* Both are for a deck that is no draft. */

/* Shuffled and dealt, and waiting for a move. */
LwDeckPath *lw_deck_path_start (const LwLevel *level, guint team, guint64 seed);
/* The first whole play of `seed` that shows what is wished. NULL if cancelled, or if none of many
 * thousands does. */
LwDeckPath *lw_deck_path_find (const LwLevel *level, guint team, guint64 seed, LwDeckWish wish,
                               const LwCancel *cancel);

static inline const LwDeckFrame *
lw_deck_path_get_last (const LwDeckPath *self)
{
  return &self->frames[self->base.n_steps];
}

gboolean lw_deck_path_is_over (const LwDeckPath *self);
/* The stacks of one legal pair; FALSE if there is none, or the play is over. */
gboolean lw_deck_path_get_hint (const LwDeckPath *self, guint *a, guint *b);

/* Each gives the path one move longer, or NULL with LW_ERROR_REFUSED and the rule. */
LwDeckPath *lw_deck_path_match (const LwDeckPath *self, guint a, guint b, GError **error);
LwDeckPath *lw_deck_path_press (const LwDeckPath *self, GError **error);

static inline void
lw_deck_path_unref (LwDeckPath *self)
{
  lw_path_unref (&self->base);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDeckPath, lw_deck_path_unref)
