#include "core/lw-error.h"
#include "support/lw-test-pond.h"

#define FL (1u << LW_FOOT_FRONT_LEFT)
#define FR (1u << LW_FOOT_FRONT_RIGHT)
#define BL (1u << LW_FOOT_BACK_LEFT)
#define BR (1u << LW_FOOT_BACK_RIGHT)
#define FLY (1u << LW_POND_FLY)

static const char small[] = "..*..\n"
                            ".o.o.\n"
                            "..o..\n"
                            ".A.Bo\n"
                            ".....\n"
                            ".C.D.\n";

static void
assert_says (char *message, const char *words)
{
  g_autofree char *owned = message;

  if (words == NULL)
    g_assert_cmpstr (owned, ==, NULL);
  else if (owned == NULL || strstr (owned, words) == NULL)
    g_assert_cmpstr (owned, ==, words);
}

/* `peg` is the one to blame, or -1. */
static void
assert_draft (const LwLevel *level, const char *words, guint markers, int peg)
{
  g_autoptr (GPtrArray) problems = lw_level_validate (level);
  const LwProblem *problem = lw_problems_first_error (problems);

  g_assert_nonnull (problem);
  assert_says (g_strdup (problem->message), words);
  g_assert_cmpuint (problem->markers, ==, markers);
  g_assert_cmpuint (problem->pieces->len, ==, peg >= 0);
  if (peg >= 0)
    g_assert_cmpint (g_array_index (problem->pieces, guint, 0), ==, peg);
}

static void
test_each_rig_rule_is_named (void)
{
  static const struct
  {
    const char *picture, *words;
    guint feet;
  } cases[] = {
    { "A..B\n....\n.CD.\n", "arm-span", FL | FR },
    { ".AB..\n.....\nC...D\n", "leg-span", BL | BR },
    { "AB\n..\n.D\n..\nC.\n", "left feet", FL | BL },
    { "AB\n..\nC.\n..\n.D\n", "right feet", FR | BR },
    { "A.B\nC.D\n", NULL, 0 },
    { "CAB.\n...D\n", "body-min", FL | FR | BL | BR },
    { ".AB\n...\n...\nCD.\n", "body-max", FL | FR | BL | BR },
    { "BA\n..\nCD\n", "front feet are turned", FL | FR },
    { "AB\n..\nDC\n", "back feet are turned", BL | BR },
    { "A.\n.B\n.D\nC.\n", NULL, 0 }, /* both pairs at exactly 45 degrees */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LwLevel) level = lw_test_pond_draw (cases[i].picture);
      LwRig rig = lw_pond_get_rig (level);
      LwPose pose;
      guint feet;

      g_assert_true (lw_pond_get_start (level, &pose));
      assert_says (lw_rig_explain (&rig, &pose, &feet), cases[i].words);
      g_assert_cmpuint (feet, ==, cases[i].feet);
    }
}

static void
test_front_feet_stay_ahead (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  LwPose pose;
  LwRig rig;

  level->settings[LW_POND_TWIST] = 180;
  rig = lw_pond_get_rig (level);
  pose = (LwPose){ { { 1, 1 }, { 1, 0 }, { 0, 1 }, { 2, 3 } } };
  g_assert_cmpint (lw_rig_judge (&rig, &pose), ==, LW_RIG_LEFT_ORDER);
  pose = (LwPose){ { { 1, 0 }, { 1, 1 }, { 0, 3 }, { 2, 1 } } };
  g_assert_cmpint (lw_rig_judge (&rig, &pose), ==, LW_RIG_RIGHT_ORDER);
}

static void
test_the_tongue_has_a_length_and_a_cone (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  LwRig rig = lw_pond_get_rig (level);
  LwPose pose;

  lw_pond_get_start (level, &pose);
  g_assert_true (lw_rig_catches (&rig, &pose, (LwPoint){ 2, 3 }));
  g_assert_true (lw_rig_catches (&rig, &pose, (LwPoint){ 2, 2 }));
  g_assert_true (lw_rig_catches (&rig, &pose, (LwPoint){ 1, 2 }));
  g_assert_false (lw_rig_catches (&rig, &pose, (LwPoint){ 2, 1 }));
  g_assert_false (lw_rig_catches (&rig, &pose, (LwPoint){ 1, 3 }));
  g_assert_false (lw_rig_catches (&rig, &pose, (LwPoint){ 2, 4 }));
}

static void
test_every_draft_has_its_reason (void)
{
  g_autoptr (LwLevel) sound = lw_test_pond_draw (small);
  g_autoptr (GPtrArray) none = lw_level_validate (sound);
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_level_unref);
  int added = (int) sound->n_pieces;
  LwLevel **level;

  g_assert_cmpuint (none->len, ==, 0);
  for (guint i = 0; i < 10; i++)
    g_ptr_array_add (copies, lw_level_copy (sound));
  level = (LwLevel **) copies->pdata;

  lw_level_add_piece (*level, 1, 1, 0);
  assert_draft (*level++, "1, 1 is there twice", 0, added);
  lw_level_add_piece (*level, 5, 0, 0);
  assert_draft (*level++, "5, 0 is off the 5 × 6 grid", 0, added);
  lw_level_add_piece (*level, 0, -1, 0);
  assert_draft (*level++, "0, -1 is off", 0, added);
  (*level)->markers[LW_POND_FLY].placed = FALSE;
  assert_draft (*level++, "no fly", FLY, -1);
  (*level)->markers[LW_POND_FLY].x = 200;
  assert_draft (*level++, "fly is off the grid", FLY, -1);
  (*level)->markers[LW_POND_FLY].y = 2;
  assert_draft (*level++, "already won", FLY, -1);
  (*level)->markers[LW_FOOT_BACK_LEFT].placed = FALSE;
  assert_draft (*level++, "four feet", FL | FR | BL | BR, -1);
  (*level)->markers[LW_FOOT_BACK_RIGHT].x = 2;
  assert_draft (*level++, "no peg under the back right foot, at 2, 5", BR, -1);
  (*level)->markers[LW_FOOT_FRONT_RIGHT].x = 1;
  assert_draft (*level++, "same peg", FL | FR, -1);
  (*level)->settings[LW_POND_ARM_SPAN] = 1.5;
  assert_draft (*level, "arm-span", FL | FR, -1);
}

static void
test_markers_are_refused_by_rule (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  const LwGrid *grid = lw_frog_kind.grid;

  assert_says (grid->refuse_marker (level, LW_FOOT_FRONT_RIGHT, 2, 2), NULL);
  assert_says (grid->refuse_marker (level, LW_FOOT_FRONT_RIGHT, 3, 3), NULL);
  assert_says (grid->refuse_marker (level, LW_FOOT_FRONT_RIGHT, 4, 3), "arm-span");
  assert_says (grid->refuse_marker (level, LW_FOOT_FRONT_RIGHT, 2, 3), "on a peg");
  assert_says (grid->refuse_marker (level, LW_POND_FLY, 0, 0), NULL);
  assert_says (grid->refuse_marker (level, LW_POND_FLY, 2, 2), "without a step");
  assert_says (grid->refuse_marker (level, LW_POND_FLY, 5, 0), "off the grid");

  level->markers[LW_FOOT_BACK_LEFT].placed = FALSE;
  assert_says (grid->refuse_marker (level, LW_FOOT_FRONT_RIGHT, 4, 3), NULL);
}

static void
test_a_grid_without_a_size_keeps_its_extent (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  g_autoptr (LwLevel) edited = NULL;
  g_autoptr (GError) error = NULL;

  level->settings[LW_POND_WIDTH] = level->settings[LW_POND_HEIGHT] = 0;
  g_assert_cmpint (lw_pond_get_area (level).width, ==, 5);
  g_assert_cmpint (lw_pond_get_area (level).height, ==, 6);

  edited = lw_level_copy (level);
  lw_level_remove_piece (edited, 5);
  g_assert_cmpint (lw_pond_get_area (edited).width, ==, 4);
  lw_frog_kind.grid->finish_edit (level, edited);
  g_assert_cmpint (lw_pond_get_area (edited).width, ==, 5);
  g_assert_cmpfloat (edited->settings[LW_POND_HEIGHT], ==, 0);

  lw_level_add_piece (level, LW_POND_MAX_SIDE - 1, 0, 0);
  g_assert_true (lw_frog_kind.check_settings (level, NULL));
  lw_level_add_piece (level, LW_POND_MAX_SIDE, 0, 0);
  g_assert_false (lw_frog_kind.check_settings (level, &error));
  g_assert_error (error, LW_ERROR, LW_ERROR_LIMIT);
}

static void
test_resizing_slides_before_it_cuts (void)
{
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  g_autoptr (LwLevel) wide = lw_pond_resize (level, 9, 6);
  g_autoptr (LwLevel) back = lw_pond_resize (wide, 5, 6);
  g_autoptr (LwLevel) narrow = lw_pond_resize (level, 3, 6);
  g_autoptr (LwLevel) expected = lw_test_pond_draw (".*.\no.o\n.o.\nA.B\n...\nC.D\n");
  g_autoptr (LwLevel) low = lw_pond_resize (level, 5, 5);

  g_assert_cmpint (lw_pond_get_area (wide).width, ==, 9);
  g_assert_true (lw_level_equal (back, level));
  g_assert_true (lw_level_equal (narrow, expected));
  g_assert_cmpuint (low->n_pieces, ==, level->n_pieces - 2);
  g_assert_cmpint (low->markers[LW_FOOT_BACK_LEFT].y, ==, 4);
}

static void
test_the_button_finds_a_clear_corner (void)
{
  static const LwPoint corners[] = { { 0, 0 }, { 4, 0 }, { 0, 5 }, { 4, 5 } };
  g_autoptr (LwLevel) level = lw_test_pond_draw (small);
  g_autoptr (GPtrArray) problems = NULL;

  for (LwCorner corner = 0; corner < LW_CORNER_NONE; corner++)
    {
      g_assert_cmpint (lw_pond_find_corner (level), ==, corner);
      g_assert_cmpint (lw_pond_get_corner_box (level, corner).x, ==, corners[corner].x);
      g_assert_cmpint (lw_pond_get_corner_box (level, corner).y, ==, corners[corner].y);
      lw_level_add_piece (level, corners[corner].x, corners[corner].y, 0);
    }
  g_assert_cmpstr (lw_corner_get_keyword (lw_pond_find_corner (level)), ==, "none");

  problems = lw_level_validate (level);
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_null (lw_problems_first_error (problems));
}

static void
test_a_new_pond_can_be_won (void)
{
  g_autoptr (LwLevel) level = lw_level_new (&lw_frog_kind, "new", "");
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (GArray) route = NULL;
  LwBoard board;
  LwPose start;

  lw_frog_kind.furnish (level);
  problems = lw_level_validate (level);
  g_assert_cmpuint (problems->len, ==, 0);

  lw_board_init (&board, level);
  lw_pond_get_start (level, &start);
  route = lw_test_pond_solve (&board, &start, NULL);
  g_assert_cmpuint (route->len, >, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pond/rig/rules", test_each_rig_rule_is_named);
  g_test_add_func ("/pond/rig/order", test_front_feet_stay_ahead);
  g_test_add_func ("/pond/rig/tongue", test_the_tongue_has_a_length_and_a_cone);
  g_test_add_func ("/pond/drafts", test_every_draft_has_its_reason);
  g_test_add_func ("/pond/markers", test_markers_are_refused_by_rule);
  g_test_add_func ("/pond/extent", test_a_grid_without_a_size_keeps_its_extent);
  g_test_add_func ("/pond/resize", test_resizing_slides_before_it_cuts);
  g_test_add_func ("/pond/corner", test_the_button_finds_a_clear_corner);
  g_test_add_func ("/pond/new", test_a_new_pond_can_be_won);
  return g_test_run ();
}
