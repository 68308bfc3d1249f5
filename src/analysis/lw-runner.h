/* lw-runner.h: the only code that starts threads. */
#pragma once

#include "analysis/lw-work.h"

/* work->threads, with 0 resolved. */
guint lw_runner_count_threads (const LwWork *work);

/* Calls `func` for each index below `count`, on up to work->threads threads, the caller's among
 * them, and waits. `thread` is below lw_runner_count_threads (), for scratch space. Returns FALSE
 * if the work was cancelled, in which case some indexes may have been left out. */
typedef void (*LwRunnerFunc) (guint index, guint thread, gpointer data);
gboolean lw_runner_for (const LwWork *work, guint count, LwRunnerFunc func, gpointer data);

/* As lw_runner_for (), for jobs that can use threads themselves: many run side by side with one
 * thread each, and a few in turn with all. Each gets the same seed. Reports their joint progress.
 */
typedef void (*LwRunnerJob) (guint index, const LwWork *part, gpointer data);
gboolean lw_runner_share (const LwWork *work, guint count, LwRunnerJob job, gpointer data);

/* Starts a thread that nobody joins, and that yields to the one that draws the window. */
void lw_runner_spawn (void (*func) (gpointer data), gpointer data);
/* At exit: waits until every spawned thread has ended. */
void lw_runner_wait_for_all (void);
