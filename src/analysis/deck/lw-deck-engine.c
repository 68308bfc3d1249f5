/* Three things make a play cheap. Only the penalty card's place is decided in advance, and the
 * other cards are shuffled as they are drawn. No rule cares which stack a card is on, so the cards
 * that show are one bit set. And in that set, all the matches are found by two shifts. */

#include "analysis/deck/lw-deck-engine.h"

#include "core/lw-random.h"

#define N_PLAIN (LW_DECK_CARDS - 1) /* all but the penalty card */
#define NO_PENALTY LW_DECK_N_SOURCES
#define UNBRANCHED 7 /* enough for the usual eight stacks */

/* Each suit has 16 bits: the ranks, then a gap of three. The two odd cards lie in the middle of a
 * gap, where they are next to nothing. */
#define SUIT_BITS 16
#define WILD_BIT (G_GUINT64_CONSTANT (1) << 62)
#define PENALTY_BIT (G_GUINT64_CONSTANT (1) << 46)

/* A probability, as a share of 2^32. */
typedef guint64 Chance;

typedef struct
{
  Chance run;
  Chance skip[2]; /* on a pass, and on a run */
} Team;

struct _LwDeckEngine
{
  LwDeckRules rules;
  Chance reposition;
  guint64 cards[N_PLAIN];
  Team *teams;
  guint n_teams;
};

typedef struct
{
  LwRandom random;
  guint64 *cards; /* the first `left` are still in the deck */
  guint left;
  guint to_penalty; /* how many cards lie above it; huge once it has gone */
  guint source;     /* an LwDeckSource, or NO_PENALTY */
} Play;

static Chance
make_chance (double probability)
{
  return (Chance) (probability * 0x1p32);
}

static inline gboolean
happens (LwRandom *random, Chance chance)
{
  return lw_random_next (random) >> 32 < chance;
}

LwDeckEngine *
lw_deck_engine_new (const LwLevel *level)
{
  LwDeckEngine *self = g_new0 (LwDeckEngine, 1);

  self->rules = lw_deck_get_rules (level);
  self->reposition = make_chance (self->rules.reposition);
  for (guint card = 0; card < LW_DECK_WILD; card++)
    self->cards[card] = G_GUINT64_CONSTANT (1)
                        << (card / LW_DECK_RANKS * SUIT_BITS + card % LW_DECK_RANKS);
  self->cards[LW_DECK_WILD] = WILD_BIT;

  self->n_teams = level->rows->len;
  self->teams = g_new (Team, self->n_teams);
  for (guint t = 0; t < self->n_teams; t++)
    {
      const double *values = lw_deck_get_team (level, t)->values;

      self->teams[t] = (Team){
        .run = make_chance (values[LW_TEAM_RUN_SHARE]),
        .skip = { make_chance (lw_deck_get_skip_chance (&self->rules, values[LW_TEAM_PASS])),
                  make_chance (lw_deck_get_skip_chance (&self->rules, values[LW_TEAM_RUN])) },
      };
    }
  return self;
}

void
lw_deck_engine_free (LwDeckEngine *self)
{
  g_free (self->teams);
  g_free (self);
}

/* One step of a Fisher-Yates shuffle. It leaves every card in the array, and the order that they
 * are left in does not bias the next play. */
static inline guint64
draw_plain (Play *play)
{
  guint chosen = lw_random_below (&play->random, play->left--);
  guint64 card = play->cards[chosen];

  play->cards[chosen] = play->cards[play->left];
  play->cards[play->left] = card;
  return card;
}

static inline guint64
draw (Play *play, LwDeckSource source)
{
  if (G_LIKELY (play->to_penalty-- != 0))
    return draw_plain (play);

  play->source = source;
  return PENALTY_BIT;
}

static inline guint64
deal (const LwDeckEngine *self, Play *play)
{
  guint stacks = self->rules.stacks;
  guint place = lw_random_below (&play->random, LW_DECK_CARDS);
  guint other = lw_random_below (&play->random, LW_DECK_CARDS - 1);
  guint moves = (place < stacks) & happens (&play->random, self->reposition);
  guint64 showing = 0;

  place += (other + (other >= place) - place) & -moves;
  play->left = N_PLAIN;
  play->to_penalty = place - stacks;
  play->source = place < stacks ? LW_DECK_INITIAL : NO_PENALTY;
  for (guint s = 1; s < stacks; s++)
    showing |= draw_plain (play);
  return showing | (G_UNLIKELY (place < stacks) ? PENALTY_BIT : draw_plain (play));
}

/* Swaps each suit with the other of its colour. */
static inline guint64
swap_suits (guint64 bits)
{
  const guint64 even_suits = G_GUINT64_CONSTANT (0x0000ffff0000ffff);

  return (bits & even_suits) << SUIT_BITS | (bits >> SUIT_BITS & even_suits);
}

static inline guint64
swap_colours (guint64 bits)
{
  return bits << 2 * SUIT_BITS | bits >> 2 * SUIT_BITS;
}

/* Spelt out, since without a target flag the compiler's own is a call into its library. */
static inline guint
count_bits (guint64 bits)
{
  bits -= bits >> 1 & G_GUINT64_CONSTANT (0x5555555555555555);
  bits = (bits & G_GUINT64_CONSTANT (0x3333333333333333)) +
         (bits >> 2 & G_GUINT64_CONSTANT (0x3333333333333333));
  bits = (bits + (bits >> 4)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  return (guint) (bits * G_GUINT64_CONSTANT (0x0101010101010101) >> 56);
}

/* The set bit that has `index` others below it. The first few steps take no branch, since a
 * mispredicted one costs more than all of them. */
static inline guint64
pick_bit (guint64 bits, guint index)
{
#pragma GCC unroll 8
  for (guint i = 0; i < UNBRANCHED; i++)
    bits &= bits - (i < index);
  for (guint i = UNBRANCHED; i < index; i++)
    bits &= bits - 1;
  return bits & -bits;
}

/* A match is named by its higher card, in one set for each suit that the lower card may have. */
typedef struct
{
  guint64 straight, crossed, with_wild;
} Matches;

static inline Matches
find_matches (guint64 showing)
{
  guint64 above_other_colour = swap_colours (showing) << 1;

  return (Matches){
    .straight = showing & above_other_colour,
    .crossed = showing & swap_suits (above_other_colour),
    .with_wild = (showing ^ WILD_BIT) & -(guint64) ((showing & WILD_BIT) != 0),
  };
}

static inline guint64
choose_match (const Matches *matches, LwRandom *random)
{
  guint n_straight = count_bits (matches->straight);
  guint n_plain = n_straight + count_bits (matches->crossed);
  guint index = lw_random_below (random, n_plain + count_bits (matches->with_wild));
  /* As masks, again to keep chance away from the branch predictor. */
  guint64 straight = -(guint64) (index < n_straight), wild = -(guint64) (index >= n_plain);
  guint64 crossed = ~(straight | wild);

  guint64 higher = pick_bit ((matches->straight & straight) | (matches->crossed & crossed) |
                                 (matches->with_wild & wild),
                             index - (guint) ((n_straight & crossed) | (n_plain & wild)));
  guint64 lower = swap_colours (higher >> 1);
  return higher | (lower & straight) | (swap_suits (lower) & crossed) | (WILD_BIT & wild);
}

static inline guint64
press_big_play (const LwDeckEngine *self, Play *play, guint64 showing, Chance skip)
{
  guint n_open = self->rules.stacks - ((showing & PENALTY_BIT) != 0);
  guint64 covered = pick_bit (showing & ~PENALTY_BIT, lw_random_below (&play->random, n_open));

  if (play->to_penalty == 0 && happens (&play->random, skip))
    play->to_penalty--;
  return (showing ^ covered) | draw (play, LW_DECK_BIG_PLAY);
}

static inline gboolean
play_once (const LwDeckEngine *self, Play *play, Chance skip)
{
  guint64 showing = deal (self, play);
  guint to_match = self->rules.goal, presses = self->rules.presses;

  for (;;)
    {
      Matches matches = find_matches (showing);

      if ((matches.straight | matches.crossed | matches.with_wild) == 0)
        {
          if (presses-- == 0)
            return FALSE;
          showing = press_big_play (self, play, showing, skip);
          continue;
        }

      if (--to_match == 0)
        return TRUE;
      showing ^= choose_match (&matches, &play->random);
      showing |= draw (play, LW_DECK_REPLACEMENT);
      showing |= draw (play, LW_DECK_REPLACEMENT);
    }
}

/* Returns the plays won. */
static guint
play_game (const LwDeckEngine *self, const Team *team, LwRandom random, guint64 *counters)
{
  guint64 cards[N_PLAIN];
  guint outcomes[2][NO_PENALTY + 1] = { 0 }; /* of passes and of runs, by source */
  Play play = { .random = random, .cards = cards };
  guint wins = 0, runs = 0;

  memcpy (cards, self->cards, sizeof cards);
  for (guint p = 0; p < self->rules.plays; p++)
    {
      gboolean run = happens (&play.random, team->run);

      wins += play_once (self, &play, team->skip[run]);
      runs += run;
      outcomes[run][play.source]++;
    }

  guint penalties = self->rules.plays - outcomes[FALSE][NO_PENALTY] - outcomes[TRUE][NO_PENALTY];
  counters[LW_DECK_COUNT_WINS] += wins;
  counters[LW_DECK_COUNT_RUNS] += runs;
  counters[LW_DECK_COUNT_GAMES + penalties]++;
  for (guint source = 0; source < LW_DECK_N_SOURCES; source++)
    {
      counters[LW_DECK_COUNT_ON_RUNS + source] += outcomes[TRUE][source];
      counters[LW_DECK_COUNT_ON_PASSES + source] += outcomes[FALSE][source];
    }
  return wins;
}

gboolean
lw_deck_engine_play (const LwDeckEngine *self, guint64 seed, guint64 first, guint64 count,
                     LwTally *tally, const LwCancel *cancel)
{
  guint stride = lw_deck_count_team_counters (&self->rules);

  for (guint64 game = first; game < first + count; game++)
    for (guint t = 0; t < self->n_teams; t++)
      {
        if (lw_cancel_requested (cancel))
          return FALSE;

        tally->wins +=
            play_game (self, &self->teams[t], lw_random_stream (lw_random_fold (seed, game), t),
                       tally->counters + t * stride);
        tally->plays += self->rules.plays;
      }
  return TRUE;
}
