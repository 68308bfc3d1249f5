/* lw-pond-kernel.h: the simple player on a stored graph. Every kernel gives the same wins. */
#pragma once

#include "analysis/frog/lw-pond-graph.h"

/* Plays first to first + count - 1 of a seed. */
typedef struct
{
  guint patience;
  guint64 seed, first, count;
} LwPondPlays;

typedef struct
{
  const char *name;
  /* Adds to `wins`. FALSE if cancelled. */
  gboolean (*play) (const LwPondGraph *graph, const LwPondPlays *plays, guint64 *wins,
                    const LwCancel *cancel);
} LwPondKernel;

/* Those that this CPU can run, fastest first and "portable" last; the list ends with a NULL name.
 */
const LwPondKernel *lw_pond_kernels_list (void);
/* The fastest, unless LEVELWRIGHT_KERNEL asks for portable code. */
const LwPondKernel *lw_pond_kernels_choose (void);
