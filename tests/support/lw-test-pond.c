#include "support/lw-test-pond.h"

#include "io/lw-load.h"

LwLevel *
lw_test_pond_draw (const char *picture)
{
  LwLevel *level = lw_level_new (&lw_frog_kind, "pond", "Pond");
  int x = 0, y = 0;

  for (const char *c = picture; *c != '\0'; c++, x++)
    if (*c == '\n')
      {
        level->settings[LW_POND_WIDTH] = x;
        level->settings[LW_POND_HEIGHT] = ++y;
        x = -1;
      }
    else if (*c == '*')
      level->markers[LW_POND_FLY] = (LwMarker){ TRUE, x, y };
    else if (*c != '.')
      {
        lw_level_add_piece (level, x, y, 0)->locked = *c == 'L';
        if (*c >= 'A' && *c <= 'D')
          level->markers[*c - 'A'] = (LwMarker){ TRUE, x, y };
      }
  return level;
}

LwLevel *
lw_test_pond_scatter (int width, int height, guint percent, guint64 seed)
{
  g_autoptr (GString) picture = g_string_new (NULL);
  LwRandom random = lw_random_stream (seed, 0);
  int row = width + 1, left = (int) lw_random_below (&random, width - 1);

  for (int i = 1; i <= row * height; i++)
    g_string_append_c (picture, i % row == 0                               ? '\n'
                                : lw_random_below (&random, 100) < percent ? 'o'
                                                                           : '.');
  g_string_overwrite (picture, (height - 3) * row + left, "AB");
  g_string_overwrite (picture, (height - 1) * row + left, "CD");
  picture->str[lw_random_below (&random, width)] = '*';
  return lw_test_pond_draw (picture->str);
}

void
lw_test_pond_loosen (LwLevel *level, double length, double twist)
{
  level->settings[LW_POND_ARM_SPAN] = level->settings[LW_POND_LEG_SPAN] = length;
  level->settings[LW_POND_SIDE] = level->settings[LW_POND_BODY_MAX] = length;
  level->settings[LW_POND_TWIST] = twist;
}

LwPack *
lw_test_pond_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLoaded) loaded = lw_load_file (file, &error);

  g_assert_no_error (error);
  return lw_pack_ref (loaded->pack);
}

GArray *
lw_test_pond_list_steps (const LwBoard *board, const LwPose *from)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (LwPose));

  for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
    for (int y = 0; y < board->height; y++)
      for (int x = 0; x < board->width; x++)
        {
          LwPose to = lw_pose_with_foot (from, foot, (LwPoint){ x, y });

          if (lw_board_has_peg (board, to.feet[foot]) && !lw_pose_equal (&to, from) &&
              lw_board_allows (board, &to))
            g_array_append_val (steps, to);
        }
  return steps;
}

static guint
hash_pose (gconstpointer pose)
{
  guint64 bits;

  memcpy (&bits, pose, sizeof bits);
  return (guint) lw_random_mix (bits);
}

static gboolean
poses_equal (gconstpointer a, gconstpointer b)
{
  return lw_pose_equal (a, b);
}

GArray *
lw_test_pond_solve (const LwBoard *board, const LwPose *from, GArray **reachable)
{
  g_autoptr (GHashTable) parents = g_hash_table_new_full (hash_pose, poses_equal, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (LwPose));
  GArray *route = g_array_new (FALSE, FALSE, sizeof (LwPose));
  guint last = 0;

  g_array_append_vals (queue, from, 1);
  g_hash_table_insert (parents, g_memdup2 (from, sizeof *from), NULL);
  for (guint number = 1; number <= queue->len && (last == 0 || reachable != NULL); number++)
    {
      LwPose pose = g_array_index (queue, LwPose, number - 1);
      g_autoptr (GArray) steps = lw_test_pond_list_steps (board, &pose);

      if (last == 0 && lw_board_catches (board, &pose))
        last = number;
      for (guint i = 0; i < steps->len; i++)
        {
          const LwPose *to = &g_array_index (steps, LwPose, i);

          if (g_hash_table_contains (parents, to))
            continue;
          g_hash_table_insert (parents, g_memdup2 (to, sizeof *to), GUINT_TO_POINTER (number));
          g_array_append_vals (queue, to, 1);
        }
    }

  while (last != 0)
    {
      const LwPose *pose = &g_array_index (queue, LwPose, last - 1);

      g_array_prepend_vals (route, pose, 1);
      last = GPOINTER_TO_UINT (g_hash_table_lookup (parents, pose));
    }
  if (reachable != NULL)
    *reachable = g_steal_pointer (&queue);
  return route;
}

void
lw_test_pond_wander (const LwBoard *board, GArray *history, guint n_steps, LwRandom *random)
{
  for (guint i = 0; i < n_steps; i++)
    {
      const LwPose *now = &g_array_index (history, LwPose, history->len - 1);
      g_autoptr (GArray) steps = lw_test_pond_list_steps (board, now);

      if (steps->len == 0 || lw_board_catches (board, now))
        return;
      g_array_append_val (history,
                          g_array_index (steps, LwPose, lw_random_below (random, steps->len)));
    }
}
