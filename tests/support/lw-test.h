/* lw-test.h: finding files, for all tests. */
#pragma once

#include <glib.h>

/* A path below the top of the source tree. */
char *lw_test_source_path (const char *relative);
/* A path below the top of the build folder. */
char *lw_test_build_path (const char *relative);
/* A path in the outside data, ../shared. If it is absent, skips the test, saying so, and returns
 * NULL. */
char *lw_test_shared_path (const char *relative);
/* The lines of a tab-separated file after its header, each a GStrv. */
GPtrArray *lw_test_read_tsv (const char *path);

/* Asserts that two sampled ratios agree within four standard errors of their difference. */
void lw_test_assert_ratios_agree (const char *what, double a, double plays_a, double b,
                                  double plays_b);
