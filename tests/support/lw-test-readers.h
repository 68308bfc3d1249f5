/* lw-test-readers.h: what must hold of every reader on any bytes. The fuzzers search for bytes that
 * break it, and a test replays those that once did. */
#pragma once

#include <glib.h>

/* Each format's id, then the readers that are not formats. */
GStrv lw_test_list_readers (void);
/* Aborts unless the bytes are refused with a message, or give something that survives saving.
 * Returns whether they were accepted. */
gboolean lw_test_check_reader (const char *reader, GBytes *bytes);
