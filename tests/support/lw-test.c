#include "support/lw-test.h"

#include <math.h>

char *
lw_test_source_path (const char *relative)
{
  return g_test_build_filename (G_TEST_DIST, relative, NULL);
}

char *
lw_test_build_path (const char *relative)
{
  return g_test_build_filename (G_TEST_BUILT, relative, NULL);
}

char *
lw_test_shared_path (const char *relative)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "shared", relative, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip_printf ("needs the outside data ../shared/%s", relative);
  return NULL;
}

GPtrArray *
lw_test_read_tsv (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  for (guint i = 1; lines[i] != NULL; i++)
    if (lines[i][0] != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

void
lw_test_assert_ratios_agree (const char *what, double a, double plays_a, double b, double plays_b)
{
  double pooled = (a * plays_a + b * plays_b) / (plays_a + plays_b);
  double allowed = 4 * sqrt (pooled * (1 - pooled) * (1 / plays_a + 1 / plays_b));

  if (!(fabs (a - b) <= allowed))
    g_error ("%s: %.5f and %.5f differ by more than %.5f", what, a, b, allowed);
}
