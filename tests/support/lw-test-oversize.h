/* lw-test-oversize.h: a file past each limit, for the test that they are refused and the benchmark
 * that times it. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *head;
  const char *unit; /* repeated; a %u in it is the count so far */
  guint n_units;    /* just enough to pass the limit */
  const char *tail;
  const char *message; /* a glob */
} LwTestOversize;

/* Ends with a NULL name. */
const LwTestOversize *lw_test_list_oversize (void);
/* With `fill`, the unit repeats until the file is nearly as large as a file may be. */
char *lw_test_make_oversize (const LwTestOversize *self, gboolean fill);
