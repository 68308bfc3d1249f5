#include "analysis/deck/lw-deck-path.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

#define MAX_ATTEMPTS 50000

static LwDeckFrame *
add_frame (LwDeckPath *self, LwDeckEvent event)
{
  LwDeckFrame *frame = &self->frames[self->base.n_steps + 1];

  *frame = self->frames[self->base.n_steps++];
  frame->event = event;
  frame->touched[0] = frame->touched[1] = frame->swapped = LW_DECK_NONE;
  frame->penalty = FALSE;
  return frame;
}

static void
swap_cards (guint8 *order, guint a, guint b)
{
  guint8 card = order[a];

  order[a] = order[b];
  order[b] = card;
}

static void
deal_onto (LwDeckFrame *frame, guint stack)
{
  frame->showing[stack] = frame->order[frame->next++];
  frame->heights[stack]++;
  frame->penalty |= frame->showing[stack] == LW_DECK_PENALTY;
}

/* Counts the legal pairs, and gives the stacks of pair number `wanted`, if there is one. */
static guint
list_pairs (const LwDeckPath *self, guint wanted, guint *a, guint *b)
{
  const guint8 *showing = lw_deck_path_get_last (self)->showing;
  guint count = 0;

  for (guint left = 0; left < self->rules.stacks; left++)
    for (guint right = left + 1; right < self->rules.stacks; right++)
      if (lw_deck_cards_match (showing[left], showing[right]) && count++ == wanted)
        {
          *a = left;
          *b = right;
        }
  return count;
}

static guint
count_pairs (const LwDeckPath *self)
{
  guint a, b;

  return list_pairs (self, 0, &a, &b);
}

static void
end_if_stuck (LwDeckPath *self)
{
  if (lw_deck_path_get_last (self)->presses == self->rules.presses && count_pairs (self) == 0)
    add_frame (self, LW_DECK_LOST);
}

static void
shuffle (LwDeckPath *self)
{
  LwDeckFrame *frame = &self->frames[0];

  *frame = (LwDeckFrame){ .event = LW_DECK_SHUFFLED,
                          .touched = { LW_DECK_NONE, LW_DECK_NONE },
                          .swapped = LW_DECK_NONE };
  memset (frame->showing, LW_DECK_NONE, sizeof frame->showing);
  for (guint card = 0; card < LW_DECK_CARDS; card++)
    {
      frame->order[card] = card;
      swap_cards (frame->order, card, lw_random_below (&self->random, card + 1));
    }
}

static void
reposition (LwDeckPath *self)
{
  const guint8 *found = memchr (self->frames[0].order, LW_DECK_PENALTY, self->rules.stacks);

  if (found == NULL)
    return;
  if (lw_random_unit (&self->random) >= self->rules.reposition)
    {
      add_frame (self, LW_DECK_LEFT_ALONE);
      return;
    }

  LwDeckFrame *frame = add_frame (self, LW_DECK_REPOSITIONED);
  guint distance = 1 + lw_random_below (&self->random, LW_DECK_CARDS - 1);
  frame->swapped = found - self->frames[0].order;
  swap_cards (frame->order, frame->swapped, (frame->swapped + distance) % LW_DECK_CARDS);
}

/* Begins again in place, on a path that is not shared. */
static void
restart (LwDeckPath *self, const LwLevel *level, guint team, LwRandom random)
{
  const double *values = lw_deck_get_team (level, team)->values;

  self->base.status = LW_PATH_PLAYED;
  self->base.n_steps = 0;
  self->rules = lw_deck_get_rules (level);
  self->team = team;
  self->random = random;
  self->is_run = lw_random_unit (&self->random) < values[LW_TEAM_RUN_SHARE];
  self->rating = values[self->is_run ? LW_TEAM_RUN : LW_TEAM_PASS];
  shuffle (self);
  reposition (self);

  LwDeckFrame *frame = add_frame (self, LW_DECK_DEALT);
  for (guint stack = 0; stack < self->rules.stacks; stack++)
    deal_onto (frame, stack);
  end_if_stuck (self);
}

static void
match (LwDeckPath *self, guint a, guint b)
{
  LwDeckFrame *frame = add_frame (self, LW_DECK_MATCHED);

  frame->touched[0] = a;
  frame->touched[1] = b;
  if (++frame->matches == self->rules.goal)
    {
      self->base.status = LW_PATH_SOLVED;
      return;
    }

  frame = add_frame (self, LW_DECK_REPLACED);
  frame->touched[0] = a;
  frame->touched[1] = b;
  frame->heights[a]--;
  frame->heights[b]--;
  deal_onto (frame, a);
  deal_onto (frame, b);
  end_if_stuck (self);
}

static void
press (LwDeckPath *self)
{
  const LwDeckFrame *before = lw_deck_path_get_last (self);

  if (before->order[before->next] == LW_DECK_PENALTY &&
      lw_random_unit (&self->random) < lw_deck_get_skip_chance (&self->rules, self->rating))
    add_frame (self, LW_DECK_SKIPPED)->next++;

  LwDeckFrame *frame = add_frame (self, LW_DECK_PRESSED);
  do
    frame->touched[0] = lw_random_below (&self->random, self->rules.stacks);
  while (frame->showing[frame->touched[0]] == LW_DECK_PENALTY);
  frame->presses++;
  deal_onto (frame, frame->touched[0]);
  end_if_stuck (self);
}

static void
finish (LwDeckPath *self)
{
  while (!lw_deck_path_is_over (self))
    {
      guint n_pairs = count_pairs (self), a = 0, b = 0;

      if (n_pairs == 0)
        press (self);
      else
        {
          list_pairs (self, lw_random_below (&self->random, n_pairs), &a, &b);
          match (self, a, b);
        }
    }
}

static gboolean
grants (const LwDeckPath *self, LwDeckWish wish)
{
  guint granted = 1U << LW_DECK_WANT_ANY;

  granted |= (self->base.status == LW_PATH_SOLVED) << LW_DECK_WANT_WIN;
  for (guint s = 0; s <= self->base.n_steps; s++)
    {
      const LwDeckFrame *frame = &self->frames[s];

      granted |= frame->penalty << LW_DECK_WANT_PENALTY;
      granted |= (frame->event == LW_DECK_REPOSITIONED) << LW_DECK_WANT_REPOSITION;
      granted |= (frame->event == LW_DECK_PRESSED) << LW_DECK_WANT_BIG_PLAY;
      granted |= (frame->event == LW_DECK_SKIPPED) << LW_DECK_WANT_SKIP;
      granted |= (frame->event == LW_DECK_LOST) << LW_DECK_WANT_LOSS;
    }
  return (granted >> wish & 1) != 0;
}

static LwDeckPath *
allocate (void)
{
  return lw_path_alloc (sizeof (LwDeckPath), LW_PATH_PLAYED, NULL);
}

LwDeckPath *
lw_deck_path_start (const LwLevel *level, guint team, guint64 seed)
{
  g_return_val_if_fail (team < level->rows->len, NULL);

  LwDeckPath *self = allocate ();
  restart (self, level, team, lw_random_stream (seed, 0));
  return self;
}

LwDeckPath *
lw_deck_path_find (const LwLevel *level, guint team, guint64 seed, LwDeckWish wish,
                   const LwCancel *cancel)
{
  g_return_val_if_fail (team < level->rows->len, NULL);

  g_autoptr (LwDeckPath) self = allocate ();
  for (guint attempt = 0; attempt < MAX_ATTEMPTS && !lw_cancel_requested (cancel); attempt++)
    {
      restart (self, level, team, lw_random_stream (seed, attempt));
      finish (self);
      if (grants (self, wish))
        return g_steal_pointer (&self);
    }
  return NULL;
}

gboolean
lw_deck_path_is_over (const LwDeckPath *self)
{
  return self->base.status == LW_PATH_SOLVED || lw_deck_path_get_last (self)->event == LW_DECK_LOST;
}

gboolean
lw_deck_path_get_hint (const LwDeckPath *self, guint *a, guint *b)
{
  return !lw_deck_path_is_over (self) && list_pairs (self, 0, a, b) > 0;
}

static LwDeckPath *
copy (const LwDeckPath *self)
{
  LwDeckPath *longer = allocate ();
  LwPath base = longer->base;

  *longer = *self;
  longer->base = base;
  longer->base.n_steps = self->base.n_steps;
  return longer;
}

static LwDeckPath *
refuse (GError **error, const char *rule)
{
  g_set_error_literal (error, LW_ERROR, LW_ERROR_REFUSED, rule);
  return NULL;
}

LwDeckPath *
lw_deck_path_match (const LwDeckPath *self, guint a, guint b, GError **error)
{
  g_return_val_if_fail (a != b && MAX (a, b) < self->rules.stacks, NULL);

  const guint8 *showing = lw_deck_path_get_last (self)->showing;
  if (lw_deck_path_is_over (self))
    return refuse (error, _ ("The play is over."));
  if (!lw_deck_cards_match (showing[a], showing[b]))
    return refuse (error, showing[a] == LW_DECK_PENALTY || showing[b] == LW_DECK_PENALTY
                              ? _ ("Only the wild card matches the penalty card.")
                              : _ ("A match is a red and a black card, one rank apart."));

  LwDeckPath *longer = copy (self);
  match (longer, a, b);
  return longer;
}

LwDeckPath *
lw_deck_path_press (const LwDeckPath *self, GError **error)
{
  if (lw_deck_path_is_over (self))
    return refuse (error, _ ("The play is over."));
  if (count_pairs (self) > 0)
    return refuse (error, _ ("Big Play is only for when there is no match."));

  LwDeckPath *longer = copy (self);
  press (longer);
  return longer;
}
