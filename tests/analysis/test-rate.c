/* test-rate.c: how many trials a level is given. */
#include "analysis/lw-rate.h"
#include "support/lw-test-levels.h"

#define TRIALS 2000

static guint64
count_plays (double pass_mark)
{
  g_autoptr (LwLevel) always_won = lw_test_make_block ("row", 2, 1, 1);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  g_ptr_array_add (levels, always_won);

  g_autoptr (GPtrArray) ratings =
      lw_rate_levels_against (levels, TRIALS, pass_mark, &(LwWork){ .seed = 1 });
  const LwRating *rating = ratings->pdata[0];

  g_assert_cmpuint (rating->wins, ==, rating->plays);
  return rating->plays;
}

static void
test_only_a_clear_pass_is_cut_short (void)
{
  g_assert_cmpuint (count_plays (0.86), ==, 512);
  g_assert_cmpuint (count_plays (0.87), ==, TRIALS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rate/clear-pass", test_only_a_clear_pass_is_cut_short);
  return g_test_run ();
}
