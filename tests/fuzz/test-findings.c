/* Replays the fuzzers' seeds, and the inputs with which they once found a fault. A file's name
 * starts with its reader's. */
#include "support/lw-test-files.h"
#include "support/lw-test-readers.h"
#include "support/lw-test.h"

/* Returns how many of the reader's files it accepted. */
static guint
replay (const char *reader, const char *relative)
{
  g_autofree char *folder = lw_test_source_path (relative);
  g_autofree char *listing = lw_test_folder_list (folder, ".");
  g_auto (GStrv) names = g_strsplit (listing, " ", -1);
  g_autofree char *prefix = g_strconcat (reader, "-", NULL);
  guint n_accepted = 0;

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_prefix (names[i], prefix))
      {
        g_autoptr (GFile) file = lw_test_folder_get (folder, names[i]);
        g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

        g_test_message ("%s", names[i]);
        n_accepted += lw_test_check_reader (reader, bytes);
      }
  return n_accepted;
}

static void
test_reader (gconstpointer reader)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  g_assert_cmpuint (replay (reader, "tests/fuzz/seeds"), >, 0);
  replay (reader, "tests/fuzz/findings");
  lw_test_check_reader (reader, nothing);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_auto (GStrv) readers = lw_test_list_readers ();
  for (guint i = 0; readers[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/findings/", readers[i], NULL);

      g_test_add_data_func (path, readers[i], test_reader);
    }
  return g_test_run ();
}
