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

/* Starts a thread that yields to the one that draws the window. */
GThread *lw_runner_spawn (GThreadFunc func, gpointer data);
