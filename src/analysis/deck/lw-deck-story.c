#include "analysis/deck/lw-deck-story.h"

#include <glib/gi18n.h>

static const char *const rank_keywords[LW_DECK_RANKS] = {
  "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
};

const char *
lw_deck_card_get_rank_name (guint card)
{
  switch (card % LW_DECK_RANKS)
    {
    case 0:
      return C_ ("the letter on an ace", "A");
    case 10:
      return C_ ("the letter on a jack", "J");
    case 11:
      return C_ ("the letter on a queen", "Q");
    case 12:
      return C_ ("the letter on a king", "K");
    default:
      return rank_keywords[card % LW_DECK_RANKS];
    }
}

char *
lw_deck_card_dup_name (guint card)
{
  static const char *const suits[] = { "♥", "♦", "♣", "♠" };

  if (card >= LW_DECK_WILD)
    return g_strdup (card == LW_DECK_WILD ? _ ("wild card") : _ ("penalty card"));
  return g_strconcat (lw_deck_card_get_rank_name (card), suits[card / LW_DECK_RANKS], NULL);
}

/* Counted from 1. */
static guint
find_penalty (const guint8 *cards)
{
  return (guint) ((const guint8 *) memchr (cards, LW_DECK_PENALTY, LW_DECK_CARDS) - cards) + 1;
}

static char *
name_touched (const LwDeckFrame *frame, guint index)
{
  guint stack = frame->touched[index];

  return stack != LW_DECK_NONE ? lw_deck_card_dup_name (frame->showing[stack]) : NULL;
}

static char *
tell_event (const LwDeckPath *path, const LwDeckFrame *frame)
{
  g_autofree char *first = name_touched (frame, 0);
  g_autofree char *second = name_touched (frame, 1);
  guint place = find_penalty (frame->order);

  switch (frame->event)
    {
    case LW_DECK_SHUFFLED:
      return g_strdup_printf (
          path->is_run ? _ ("A run, at rating %g. The shuffle puts the penalty card at place %u.")
                       : _ ("A pass, at rating %g. The shuffle puts the penalty card at place %u."),
          path->rating, place);
    case LW_DECK_REPOSITIONED:
      return g_strdup_printf (_ ("Reposition: the penalty card is swapped from place %u to %u."),
                              frame->swapped + 1U, place);
    case LW_DECK_LEFT_ALONE:
      return g_strdup_printf (_ ("No reposition this time, at a chance of %.0f%%."),
                              100 * path->rules.reposition);
    case LW_DECK_DEALT:
      return g_strdup (_ ("Each stack is dealt a card."));
    case LW_DECK_MATCHED:
      return g_strdup_printf (frame->matches == path->rules.goal
                                  ? _ ("Match %u of %u: %s and %s. The play is won.")
                                  : _ ("Match %u of %u: %s and %s."),
                              (guint) frame->matches, path->rules.goal, first, second);
    case LW_DECK_REPLACED:
      return g_strdup_printf (_ ("Replacements: %s and %s."), first, second);
    case LW_DECK_SKIPPED:
      return g_strdup_printf (
          _ ("Big Play skips the penalty card, at a chance of %.0f%% for rating %g."),
          100 * lw_deck_get_skip_chance (&path->rules, path->rating), path->rating);
    case LW_DECK_PRESSED:
      return g_strdup_printf (_ ("Big Play %u of %u: %s onto stack %u."), (guint) frame->presses,
                              path->rules.presses, first, frame->touched[0] + 1U);
    default:
      return g_strdup (_ ("No match, and no Big Play left. The play is lost."));
    }
}

char *
lw_deck_story_tell (const LwDeckPath *path, guint step)
{
  g_return_val_if_fail (step <= path->base.n_steps, NULL);

  const LwDeckFrame *frame = &path->frames[step];
  g_autofree char *event = tell_event (path, frame);
  if (!frame->penalty)
    return g_steal_pointer (&event);

  /* Translators: %s is a sentence that tells how the penalty card was dealt. */
  return g_strdup_printf (_ ("%s Penalty! Stack %u is blocked."), event,
                          find_penalty (frame->showing));
}

static void
append_keyword (GString *cards, guint card)
{
  if (card == LW_DECK_NONE)
    return;

  g_string_append (cards, cards->len > 0 ? " " : "");
  if (card >= LW_DECK_WILD)
    g_string_append (cards, card == LW_DECK_WILD ? "wild" : "penalty");
  else
    g_string_append_printf (cards, "%s%c", rank_keywords[card % LW_DECK_RANKS],
                            "HDCS"[card / LW_DECK_RANKS]);
}

static GVariant *
describe_frame (const LwDeckPath *path, const LwDeckFrame *frame)
{
  static const char *const events[] = {
    [LW_DECK_SHUFFLED] = "shuffle",
    [LW_DECK_REPOSITIONED] = "reposition",
    [LW_DECK_LEFT_ALONE] = "no-reposition",
    [LW_DECK_DEALT] = "deal",
    [LW_DECK_MATCHED] = "match",
    [LW_DECK_REPLACED] = "replace",
    [LW_DECK_SKIPPED] = "skip",
    [LW_DECK_PRESSED] = "big-play",
    [LW_DECK_LOST] = "lose",
  };
  g_autoptr (GString) cards = g_string_new (NULL);
  g_autoptr (GString) showing = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (frame->touched) && frame->touched[i] != LW_DECK_NONE; i++)
    append_keyword (cards, frame->showing[frame->touched[i]]);
  for (guint stack = 0; stack < path->rules.stacks; stack++)
    append_keyword (showing, frame->showing[stack]);
  return g_variant_new_parsed ("{'event': <%s>, 'cards': <%s>, 'showing': <%s>}",
                               events[frame->event], cards->str, showing->str);
}

GVariant *
lw_deck_story_describe (const LwDeckPath *path)
{
  GVariantBuilder frames;

  g_variant_builder_init (&frames, G_VARIANT_TYPE ("av"));
  for (guint step = 0; path != NULL && step <= path->base.n_steps; step++)
    g_variant_builder_add (&frames, "v", describe_frame (path, &path->frames[step]));
  return g_variant_builder_end (&frames);
}
