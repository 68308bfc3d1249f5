/* The commands that only look: rate, solve, hint, check and bench. */

#include "support/lw-test-cli.h"
#include "support/lw-test.h"

#define text(object, name) json_object_get_string_member (object, name)
#define whole(object, name) json_object_get_int_member (object, name)
#define number(object, name) json_object_get_double_member (object, name)
#define list(object, name) json_object_get_array_member (object, name)

static void
assert_has_fields (JsonObject *object, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **name = words; *name != NULL; name++)
    if (!json_object_has_member (object, *name))
      g_error ("There is no field %s", *name);
}

static void
test_rate (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) levels = lw_test_cli_json (folder, 0, "lw rate pack.xml");
  JsonObject *trap = lw_test_json_find (levels, "trap");
  JsonObject *league = lw_test_json_find (levels, "league");
  JsonObject *runners = json_array_get_object_element (list (league, "teams"), 1);

  g_assert_cmpuint (json_array_get_length (levels), ==, 4);
  assert_has_fields (trap, "name kind status problem plays wins ratio low high tries tiles layers");
  g_assert_cmpint (whole (trap, "plays"), ==, 10000);
  lw_test_assert_ratios_agree ("trap", number (trap, "ratio"), 10000, 2.0 / 3, 1e12);
  g_assert_cmpstr (text (lw_test_json_find (levels, "easy"), "name"), ==, "=Château, \"2\"");
  assert_has_fields (lw_test_json_find (levels, "ladder"), "pegs poses par");

  g_assert_cmpint (whole (league, "games"), ==, 10000);
  g_assert_cmpint (whole (league, "plays"), ==, 10000 * 10 * 2);
  assert_has_fields (runners, "name ratio penalties per_run per_pass initial replacement big_play "
                              "ten_or_more histogram");
  g_assert_true (json_object_get_null_member (runners, "per_pass"));
}

static void
test_rate_passes_whatever_the_status (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) levels = lw_test_cli_json (folder, 0, "lw rate - < flawed.xml");
  JsonObject *stack = lw_test_json_find (levels, "stack"), *odd = lw_test_json_find (levels, "odd");

  g_assert_cmpstr (text (stack, "status"), ==, "unwinnable");
  g_assert_cmpfloat (number (stack, "ratio"), ==, 0);
  g_assert_true (json_object_get_null_member (stack, "tries"));
  g_assert_cmpstr (text (odd, "status"), ==, "draft");
  g_assert_true (json_object_get_null_member (odd, "ratio"));
  lw_test_assert_matches (text (odd, "problem"), "*add or remove one*");
}

static void
test_overrides_reach_only_their_kind (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) perfect =
      lw_test_cli_json (folder, 0, "lw rate pack.xml --plays 200 --player PERFECT");
  g_autoptr (JsonArray) fixed =
      lw_test_cli_json (folder, 0, "lw rate pack.xml --plays 9 --deal fixed");

  g_assert_cmpfloat (number (lw_test_json_find (perfect, "trap"), "ratio"), ==, 1);
  g_assert_cmpint (whole (lw_test_json_find (perfect, "trap"), "undecided"), ==, 0);
  g_assert_cmpstr (text (lw_test_json_find (fixed, "trap"), "status"), ==, "draft");
  g_assert_cmpstr (text (lw_test_json_find (fixed, "ladder"), "status"), ==, "rated");
}

static void
test_a_seed_repeats_on_any_threads (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autofree char *sums = lw_test_cli_output (
      folder, 0,
      "run () { { lw rate pack.xml --plays 1500 --format csv \"$@\"; lw solve pack.xml \"$@\"; "
      "lw rate pack.xml --plays 1500 --level league \"$@\"; } | cksum; };"
      "for n in 1 2 7; do run --seed 18446744073709551615 --threads $n; done; run --seed 8");
  g_auto (GStrv) lines = g_strsplit (sums, "\n", -1);

  g_assert_cmpstr (lines[0], ==, lines[1]);
  g_assert_cmpstr (lines[0], ==, lines[2]);
  g_assert_cmpstr (lines[0], !=, lines[3]);
}

static void
test_german_locale (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (LwTestRun) probe =
      lw_test_cli_run (folder, "localedef -i de_DE -f ISO-8859-1 ./de_DE; "
                               "LOCPATH=$PWD LC_ALL=de_DE locale decimal_point");

  if (!g_str_equal (probe->out, ",\n"))
    {
      g_test_skip ("needs localedef and the source of the de_DE locale");
      return;
    }

  g_autofree char *same = lw_test_cli_output (
      folder, 0,
      "all () { for f in json csv; do lw rate pack.xml --plays 99 --format $f;"
      "lw check flawed.xml pack.xml --plays 99 --min-ratio 0.95 --format $f 2>/dev/null; done;"
      "lw export pack.xml --plays 99 2>/dev/null; lw tune pack.xml --level easy --target $1; };"
      "all 0.99 > plain; export LOCPATH=$PWD LC_ALL=de_DE; all 0,99 > german;"
      "cmp plain german && cat german");
  lw_test_assert_matches (same, "*\"ratio\": 0.*Château*,0.*<rating ratio=\"0.*");
}

static void
test_solve (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) good = lw_test_cli_json (folder, 0, "lw solve pack.xml");
  g_autoptr (JsonArray) bad = lw_test_cli_json (folder, 1, "lw solve flawed.xml");
  JsonObject *trap = lw_test_json_find (good, "trap");

  g_assert_cmpuint (json_array_get_length (list (trap, "deal")), ==, 4);
  g_assert_cmpuint (json_array_get_length (list (trap, "path")), ==, 2);
  assert_has_fields (lw_test_json_find (good, "ladder"), "path core");
  g_assert_cmpstr (text (lw_test_json_find (good, "league"), "status"), ==, "solved");
  g_assert_cmpstr (text (lw_test_json_find (bad, "easy"), "status"), ==, "solved");
  g_assert_cmpstr (text (lw_test_json_find (bad, "stack"), "status"), ==, "impossible");
  g_assert_cmpstr (text (lw_test_json_find (bad, "odd"), "status"), ==, "draft");
}

static void
test_hint_from_the_start_is_the_solution (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) solved = lw_test_cli_json (folder, 0, "lw solve pack.xml --level ladder");
  g_autoptr (JsonArray) cached = lw_test_cli_json (folder, 0, "lw hint pack.xml");
  g_autoptr (JsonArray) exact = lw_test_cli_json (
      folder, 0, "echo 0,5 1,5 0,7 1,7 | lw hint pack.xml --method exact --history -");
  JsonArray *path = list (lw_test_json_find (solved, "ladder"), "path");

  g_assert_cmpuint (json_array_get_length (path), >, 2);
  g_assert_true (json_array_equal (path, list (lw_test_json_find (cached, "ladder"), "route")));
  g_assert_true (json_array_equal (path, list (lw_test_json_find (exact, "ladder"), "route")));
  g_assert_cmpint (whole (lw_test_json_find (cached, "ladder"), "goal"), >, 0);
}

static void
test_hint_reads_a_history (void)
{
  static const char *const bad[][2] = {
    { "0,5 1,5 0,7 1,7\n\n0,4 1,4 0,7 1,7\n", "*h.txt:3: *" },
    { "0,5 1,5 0,7 1,7\n0,1 1,5 0,7 1,7\n", "*h.txt:2: *" },
    { "0,4 1,5 0,7 1,7\n", "*h.txt:1: *start*" },
    { "0,5 1,5 0,7\n", "*h.txt:1: *four feet*" },
    { "0,5 1,5 0,7 1,7.5\n", "*h.txt:1: *four feet*" },
    { "0,5 1,5 0,7 1,7 2,2\n", "*h.txt:1: *four feet*" },
    { "0,5 1,5 0,7 1,65543\n", "*h.txt:1: *four feet*" },
    { "", "*h.txt: *" },
  };
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();

  lw_test_folder_put (folder, "h.txt",
                      "\xef\xbb\xbf# so far\r\n0,5 1,5 0,7 1,7\r\n\r\n 0, 5\t1,5 0,6 1,7 # a step");
  g_autofree char *table = lw_test_cli_output (folder, 0, "lw hint pack.xml --history h.txt");
  lw_test_assert_matches (table, "*ladder: route\n  0,5 1,5 0,6 1,7\n*");

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (LwTestFolder) fresh = lw_test_cli_folder_new ();

      lw_test_folder_put (fresh, "h.txt", bad[i][0]);
      lw_test_cli_expect (fresh, 2, "lw hint pack.xml --history h.txt", bad[i][1]);
    }
  lw_test_cli_expect (folder, 2, "lw hint pack.xml --history gone.txt", "*gone.txt*");
  lw_test_cli_expect (folder, 2, "lw hint pack.xml --level trap", "*trap*not one*");
  lw_test_cli_expect (folder, 2, "lw hint pack.xml pack.xml --history h.txt", "*--level*");
  lw_test_cli_expect (folder, 1, "echo '<pack><frog/></pack>' | lw hint -", "");
}

static void
test_check (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) none = lw_test_cli_json (folder, 0, "lw check pack.xml --plays 500");
  g_autoptr (JsonArray) broken = lw_test_cli_json (folder, 1, "lw check flawed.xml");
  /* The deck's plays are won less often than that too, but the minimum does not hold for decks. */
  g_autoptr (JsonArray) hard = lw_test_cli_json (
      folder, 1, "lw check pack.xml --level trap --level league --plays 500 --min-ratio 99%");

  g_assert_cmpuint (json_array_get_length (none), ==, 0);
  g_assert_cmpuint (json_array_get_length (broken), ==, 2);
  g_assert_cmpuint (json_array_get_length (hard), ==, 1);
  lw_test_assert_matches (text (lw_test_json_find (hard, "trap"), "problem"), "*minimum*");

  /* Only levels that pass are cut short. */
  g_autoptr (JsonArray) near =
      lw_test_cli_json (folder, 1, "lw check pack.xml --level trap --min-ratio 0.7");
  g_assert_cmpint (whole (lw_test_json_find (near, "trap"), "plays"), ==, 10000);
  lw_test_cli_expect (folder, 1, "lw check flawed.xml", "*3 levels checked, 2 failed*");
}

static void
test_bench (void)
{
  g_autoptr (LwTestFolder) folder = lw_test_cli_folder_new ();
  g_autoptr (JsonArray) built_in =
      lw_test_cli_json (folder, 0, g_test_slow () ? "lw bench" : "lw bench --level league");
  g_autoptr (JsonArray) draft = lw_test_cli_json (folder, 1, "lw bench flawed.xml --level odd");
  JsonObject *league = lw_test_json_find (built_in, "league");
  JsonObject *kernel = json_array_get_object_element (list (league, "kernels"), 0);

  /* A change here means that a seed's games are no longer those of this release. */
  g_assert_cmpstr (text (league, "signature"), ==, "d3b45ebfa575b81b");
  g_assert_cmpfloat (number (kernel, "per_second"), >, 0);
  g_assert_true (json_object_get_null_member (lw_test_json_find (draft, "odd"), "signature"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/rate", test_rate);
  g_test_add_func ("/cli/rate/any-status", test_rate_passes_whatever_the_status);
  g_test_add_func ("/cli/rate/overrides", test_overrides_reach_only_their_kind);
  g_test_add_func ("/cli/threads", test_a_seed_repeats_on_any_threads);
  g_test_add_func ("/cli/german", test_german_locale);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/hint/start", test_hint_from_the_start_is_the_solution);
  g_test_add_func ("/cli/hint/history", test_hint_reads_a_history);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/bench", test_bench);
  return g_test_run ();
}
