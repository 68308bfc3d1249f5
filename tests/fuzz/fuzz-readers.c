/* The libFuzzer target. LW_FUZZ_READER names the reader; without it, the readers are listed. */
#include <stdint.h>
#include <stdlib.h>

#include "support/lw-test-readers.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  if (g_getenv ("LW_FUZZ_READER") != NULL)
    return 0;

  g_auto (GStrv) readers = lw_test_list_readers ();
  for (guint i = 0; readers[i] != NULL; i++)
    g_print ("%s\n", readers[i]);
  exit (EXIT_SUCCESS);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  lw_test_check_reader (g_getenv ("LW_FUZZ_READER"), bytes);
  return 0;
}
