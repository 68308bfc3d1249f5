#include "analysis/lw-runner.h"

#include "core/lw-lock.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

/* Enough that drawing gets three quarters of a contested core, without starving the figures when
 * the machine is busy with something else. */
#define WORKER_NICENESS 5
/* With fewer jobs for each thread than this, one long job would leave the other threads idle. */
#define MIN_JOBS_PER_THREAD 8

typedef struct
{
  const LwWork *work;
  guint count;
  LwRunnerFunc func;
  gpointer data;
  gint next_index, next_thread;
} Loop;

typedef struct
{
  const LwWork *work;
  guint count, threads_each;
  LwRunnerJob job;
  gpointer data;
  gint n_done;
} Jobs;

typedef struct
{
  void (*func) (gpointer data);
  gpointer data;
} Spawn;

/* The only state of the whole process: threads outlive the documents that started them, and the
 * program must not exit under them. */
static LwLock spawned_lock;
static guint n_spawned;

guint
lw_runner_count_threads (const LwWork *work)
{
  return work->threads > 0 ? work->threads : g_get_num_processors ();
}

static void
run_loop (Loop *loop, guint thread)
{
  while (!lw_work_cancelled (loop->work))
    {
      guint index = (guint) g_atomic_int_add (&loop->next_index, 1);

      if (index >= loop->count)
        break;
      loop->func (index, thread, loop->data);
    }
}

static gpointer
help_loop (gpointer data)
{
  Loop *loop = data;

  run_loop (loop, (guint) g_atomic_int_add (&loop->next_thread, 1));
  return NULL;
}

gboolean
lw_runner_for (const LwWork *work, guint count, LwRunnerFunc func, gpointer data)
{
  g_return_val_if_fail (count <= G_MAXINT / 2, FALSE);

  Loop loop = { .work = work, .count = count, .func = func, .data = data, .next_thread = 1 };
  guint n_threads = MIN (lw_runner_count_threads (work), count);
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  for (guint i = 1; i < n_threads; i++)
    {
      /* If the system has no thread to spare, fewer do the same work. */
      GThread *helper = g_thread_try_new ("lw-loop", help_loop, &loop, NULL);

      if (helper == NULL)
        break;
      g_ptr_array_add (helpers, helper);
    }
  run_loop (&loop, 0);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (g_ptr_array_index (helpers, i));
  return !lw_work_cancelled (work);
}

static void
report_job_progress (double fraction, gpointer data)
{
  Jobs *jobs = data;

  lw_work_progress (jobs->work, (g_atomic_int_get (&jobs->n_done) + fraction) / jobs->count);
}

static void
run_job (guint index, guint thread, gpointer data)
{
  Jobs *jobs = data;
  LwWork part = lw_work_part (jobs->work, jobs->work->seed, jobs->threads_each);

  /* One thread reports, so that the reports come one at a time. */
  if (thread == 0)
    {
      part.progress = report_job_progress;
      part.data = jobs;
    }
  jobs->job (index, &part, jobs->data);
  g_atomic_int_inc (&jobs->n_done);
  lw_work_progress (&part, 0);
}

gboolean
lw_runner_share (const LwWork *work, guint count, LwRunnerJob job, gpointer data)
{
  guint n_threads = lw_runner_count_threads (work);
  gboolean side_by_side = count / MIN_JOBS_PER_THREAD >= n_threads;
  LwWork loop = lw_work_part (work, work->seed, side_by_side ? n_threads : 1);
  Jobs jobs = { work, count, side_by_side ? 1 : n_threads, job, data, 0 };

  return lw_runner_for (&loop, count, run_job, &jobs);
}

static void
count_spawned (int change)
{
  lw_lock_acquire (&spawned_lock);
  n_spawned += change;
  lw_lock_wake (&spawned_lock);
  lw_lock_release (&spawned_lock);
}

static gpointer
run_spawned (gpointer data)
{
  Spawn spawn = *(Spawn *) data;

  g_free (data);
#ifdef __linux__
  /* On Linux this touches the calling thread alone, and the threads that it starts. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + WORKER_NICENESS);
#endif
  spawn.func (spawn.data);
  count_spawned (-1);
  return NULL;
}

void
lw_runner_spawn (void (*func) (gpointer data), gpointer data)
{
  Spawn spawn = { func, data };

  count_spawned (+1);
  g_thread_unref (g_thread_new ("lw-worker", run_spawned, g_memdup2 (&spawn, sizeof spawn)));
}

void
lw_runner_wait_for_all (void)
{
  lw_lock_acquire (&spawned_lock);
  while (n_spawned > 0)
    lw_lock_wait (&spawned_lock);
  lw_lock_release (&spawned_lock);
}
