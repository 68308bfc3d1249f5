/* A path keeps every card and follows the rules to the letter, so it is also the engine's twin. */

#include "analysis/deck/lw-deck-figures.h"
#include "analysis/deck/lw-deck-story.h"
#include "support/lw-test-deck.h"
#include "support/lw-test-files.h"
#include "support/lw-test.h"

#ifdef __SANITIZE_ADDRESS__
#define PLAYS 3000
#else
#define PLAYS 30000
#endif

static const char *const rule_sets[] = {
  "<team run='9' pass='2' run-share='0.7'/>",
  "<rules stacks='2' goal='2' presses='49'/><penalty reposition='0.3'/><team run='1'/>",
  "<rules stacks='3' goal='6' presses='40'/><team run='10' pass='10'/>",
  "<rules stacks='5' goal='4' presses='0'/><team/>",
  "<rules stacks='13' goal='18' presses='6'/><penalty reposition='1'/><team/>",
};

static void
test_matching (void)
{
  const guint red_ace = 0, red_king = 12, other_red_two = 14, black_ace = 26, black_two = 40;

  g_assert_true (lw_deck_cards_match (red_ace, black_two));
  g_assert_true (lw_deck_cards_match (other_red_two, black_ace));
  g_assert_true (lw_deck_cards_match (LW_DECK_PENALTY, LW_DECK_WILD));
  g_assert_false (lw_deck_cards_match (red_ace, other_red_two));
  g_assert_false (lw_deck_cards_match (red_ace, black_ace));
  g_assert_false (lw_deck_cards_match (red_king, black_ace));
  g_assert_false (lw_deck_cards_match (LW_DECK_PENALTY, red_ace));
}

static gboolean
has_match (const LwDeckPath *path, const LwDeckFrame *frame)
{
  for (guint a = 0; a < path->rules.stacks; a++)
    for (guint b = 0; b < a; b++)
      if (lw_deck_cards_match (frame->showing[a], frame->showing[b]))
        return TRUE;
  return FALSE;
}

static void
check_step (const LwDeckPath *path, const LwDeckFrame *before, const LwDeckFrame *frame)
{
  g_assert_cmpuint (frame->next, <=, LW_DECK_CARDS);
  if (frame->event == LW_DECK_MATCHED)
    g_assert_true (lw_deck_cards_match (before->showing[frame->touched[0]],
                                        before->showing[frame->touched[1]]));
  if (frame->event == LW_DECK_PRESSED || frame->event == LW_DECK_LOST)
    g_assert_false (has_match (path, before));
  if (frame->event == LW_DECK_PRESSED)
    {
      g_assert_cmpuint (before->showing[frame->touched[0]], !=, LW_DECK_PENALTY);
      g_assert_cmpuint (frame->showing[frame->touched[0]], ==, before->order[before->next]);
    }
  if (frame->event == LW_DECK_SKIPPED)
    g_assert_cmpuint (before->order[before->next], ==, LW_DECK_PENALTY);
}

static void
test_paths_are_legal_and_agree_with_the_engine (gconstpointer content)
{
  g_autoptr (LwLevel) deck = lw_test_deck_new (content);
  g_autoptr (LwRating) rating = lw_test_deck_rate (deck, PLAYS / 5);
  LwTeamFigures figures = lw_deck_get_figures (deck, rating, 0);
  double wins = 0, penalties[LW_DECK_N_SOURCES] = { 0 };

  for (guint seed = 0; seed < PLAYS; seed++)
    {
      g_autoptr (LwDeckPath) path = lw_deck_path_find (deck, 0, seed, LW_DECK_WANT_ANY, NULL);
      const LwDeckFrame *last = lw_deck_path_get_last (path);
      gboolean won = path->base.status == LW_PATH_SOLVED;

      g_assert_cmpuint (path->base.n_steps, <, LW_DECK_MAX_FRAMES);
      g_assert_true (won ? last->matches == path->rules.goal
                         : last->presses == path->rules.presses);
      wins += won;
      for (const LwDeckFrame *frame = &path->frames[1]; frame <= last; frame++)
        {
          check_step (path, frame - 1, frame);
          penalties[LW_DECK_INITIAL] += frame->penalty && frame->event == LW_DECK_DEALT;
          penalties[LW_DECK_REPLACEMENT] += frame->penalty && frame->event == LW_DECK_REPLACED;
          penalties[LW_DECK_BIG_PLAY] += frame->penalty && frame->event == LW_DECK_PRESSED;
        }
    }

  lw_test_assert_ratios_agree ("wins", wins / PLAYS, PLAYS, figures.ratio, (double) rating->plays);
  for (guint s = 0; s < LW_DECK_N_SOURCES; s++)
    lw_test_assert_ratios_agree ("penalties", penalties[s] / PLAYS, PLAYS,
                                 figures.by_source[s] / deck->settings[LW_DECK_PLAYS],
                                 (double) rating->plays);
}

static void
test_a_wished_play_tells_of_it (void)
{
  static const char *const patterns[] = {
    [LW_DECK_WANT_ANY] = "*The shuffle puts*dealt a card*",
    [LW_DECK_WANT_PENALTY] = "*Penalty! Stack ? is blocked*",
    [LW_DECK_WANT_REPOSITION] = "*swapped from place ? to *",
    [LW_DECK_WANT_BIG_PLAY] = "*Big Play 1 of 4*",
    [LW_DECK_WANT_SKIP] = "*skips the penalty card, at a chance of 90% for rating 10*",
    [LW_DECK_WANT_WIN] = "*Match 3 of 3*is won.",
    [LW_DECK_WANT_LOSS] = "*is lost.",
  };
  g_autoptr (LwLevel) deck = lw_test_deck_new (LW_TEST_TWO_TEAMS);

  for (LwDeckWish wish = 0; wish < G_N_ELEMENTS (patterns); wish++)
    {
      g_autoptr (LwDeckPath) path = lw_deck_path_find (deck, 1, 1, wish, NULL);
      g_autoptr (GString) story = g_string_new (NULL);

      for (guint step = 0; step <= path->base.n_steps; step++)
        {
          g_autofree char *sentence = lw_deck_story_tell (path, step);

          g_string_append (story, sentence);
        }
      lw_test_assert_matches (story->str, patterns[wish]);
    }

  deck->settings[LW_DECK_REPOSITION] = 0;
  g_assert_null (lw_deck_path_find (deck, 0, 1, LW_DECK_WANT_REPOSITION, NULL));
}

static LwDeckPath *
move_by_hand (const LwDeckPath *path)
{
  guint a, b, before = path->base.n_steps;
  gboolean can_match = lw_deck_path_get_hint (path, &a, &b);

  g_assert_null (can_match ? lw_deck_path_press (path, NULL)
                           : lw_deck_path_match (path, 0, 1, NULL));
  LwDeckPath *next =
      can_match ? lw_deck_path_match (path, b, a, NULL) : lw_deck_path_press (path, NULL);
  g_assert_cmpuint (path->base.n_steps, ==, before);
  for (guint step = before + 1; step <= next->base.n_steps; step++)
    check_step (next, &next->frames[step - 1], &next->frames[step]);
  return next;
}

static void
test_by_hand (void)
{
  g_autoptr (LwLevel) deck = lw_test_deck_new (LW_TEST_TWO_TEAMS);
  guint wins = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (LwDeckPath) path = lw_deck_path_start (deck, 0, seed);

      while (!lw_deck_path_is_over (path))
        {
          g_autoptr (LwDeckPath) old = g_steal_pointer (&path);
          /* To undo and move again must not buy another draw. */
          g_autoptr (LwDeckPath) undone = move_by_hand (old);

          path = move_by_hand (old);
          g_assert_cmpmem (lw_deck_path_get_last (path)->showing, LW_DECK_CARDS,
                           lw_deck_path_get_last (undone)->showing, LW_DECK_CARDS);
        }
      g_assert_null (lw_deck_path_press (path, NULL));
      wins += path->base.status == LW_PATH_SOLVED;
    }
  g_assert_cmpuint (wins, >, 250);
  g_assert_cmpuint (wins, <, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck/matching", test_matching);
  for (guint i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    {
      g_autofree char *name = g_strdup_printf ("/deck/path/twin/%u", i);

      g_test_add_data_func (name, rule_sets[i], test_paths_are_legal_and_agree_with_the_engine);
    }
  g_test_add_func ("/deck/path/wishes", test_a_wished_play_tells_of_it);
  g_test_add_func ("/deck/path/by-hand", test_by_hand);
  return g_test_run ();
}
