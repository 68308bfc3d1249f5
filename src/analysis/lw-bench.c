/* lw-bench.c: the clock for benchmarks. */
#include <time.h>

#include "analysis/lw-analyser.h"

double
lw_bench_get_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec * 1e-9;
}
