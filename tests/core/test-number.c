#include <math.h>

#include "core/lw-number.h"
#include "core/lw-random.h"

static void
test_ratios_as_people_type_them (void)
{
  static const char *const spellings[] = { "0.143",  "0,143",  " .143\t",           "14.3%",
                                           "14,3 %", "+0.143", "14,3\u00a0%\u00a0", "1.43e-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      double value = 0;

      g_assert_true (lw_number_parse_ratio (spellings[i], &value));
      g_assert_cmpfloat (value, ==, 0.143);
    }
}

static void
test_what_cannot_be_meant_is_refused (void)
{
  static const char *const texts[] = { "",    " ",     "abc", "1.2.3", "1,000.5", "nan", "inf",
                                       "0x1", "1e999", "1 2", "%",     "5%%",     "--1", "1e" };
  double value;
  gint64 whole;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_false (lw_number_parse (texts[i], &value));
      g_assert_false (lw_number_parse_ratio (texts[i], &value));
      g_assert_false (lw_number_parse_whole (texts[i], &whole));
    }
  g_assert_false (lw_number_parse ("15%", &value));
}

static void
test_whole_numbers (void)
{
  gint64 value = 0;

  g_assert_true (lw_number_parse_whole (" \u221212,0 ", &value));
  g_assert_cmpint (value, ==, -12);
  g_assert_false (lw_number_parse_whole ("1.5", &value));
  g_assert_false (lw_number_parse_whole ("1,000", &value));
  g_assert_false (lw_number_parse_whole ("20.000", &value));
  g_assert_false (lw_number_parse_whole ("99999999999999999999", &value));
}

static void
test_booleans (void)
{
  gboolean value = FALSE;

  g_assert_true (lw_number_parse_boolean (" YES ", &value) && value);
  g_assert_true (lw_number_parse_boolean ("0", &value) && !value);
  g_assert_false (lw_number_parse_boolean ("2", &value));
}

static void
test_formatting_reads_back_exactly (void)
{
  LwRandom random = lw_random_stream (1, 0);
  g_autofree char *short_text = lw_number_format (0.15);

  g_assert_cmpstr (short_text, ==, "0.15");
  for (int i = 0; i < 2000; i++)
    {
      double value = ldexp (lw_random_unit (&random) - 0.5, i % 80 - 40), back = NAN;
      g_autofree char *text = lw_number_format (value);

      g_assert_true (lw_number_parse (text, &back));
      g_assert_cmpfloat (back, ==, value);
    }
}

/* The published first outputs of SplitMix64 from state 0. Every seeded result rests on them. */
static void
test_the_generator_is_splitmix64 (void)
{
  LwRandom random = { 0 };

  g_assert_cmphex (lw_random_next (&random), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex (lw_random_next (&random), ==, 0x6e789e6aa1b965f4U);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/ratios", test_ratios_as_people_type_them);
  g_test_add_func ("/number/refused", test_what_cannot_be_meant_is_refused);
  g_test_add_func ("/number/whole", test_whole_numbers);
  g_test_add_func ("/number/booleans", test_booleans);
  g_test_add_func ("/number/round-trip", test_formatting_reads_back_exactly);
  g_test_add_func ("/random/splitmix64", test_the_generator_is_splitmix64);
  return g_test_run ();
}
