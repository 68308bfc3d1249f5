/* lw-lock.h: a GMutex and its GCond. GLib builds both on futexes, which ThreadSanitizer cannot see,
 * so these wrappers tell it when the lock changes hands. */
#pragma once

#include <glib.h>

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define LW_THREAD_SANITIZER
#endif
#endif

#if defined(__SANITIZE_THREAD__) || defined(LW_THREAD_SANITIZER)
#include <sanitizer/tsan_interface.h>
#define LW_LOCK_TAKEN(lock) __tsan_acquire (lock)
#define LW_LOCK_GIVEN(lock) __tsan_release (lock)
#else
#define LW_LOCK_TAKEN(lock) ((void) 0)
#define LW_LOCK_GIVEN(lock) ((void) 0)
#endif

typedef struct
{
  GMutex mutex;
  GCond changed;
} LwLock;

static inline void
lw_lock_init (LwLock *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
}

static inline void
lw_lock_clear (LwLock *self)
{
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->changed);
}

static inline void
lw_lock_acquire (LwLock *self)
{
  g_mutex_lock (&self->mutex);
  LW_LOCK_TAKEN (self);
}

static inline void
lw_lock_release (LwLock *self)
{
  LW_LOCK_GIVEN (self);
  g_mutex_unlock (&self->mutex);
}

/* Gives up the lock until another thread calls lw_lock_wake (). May return early. */
static inline void
lw_lock_wait (LwLock *self)
{
  LW_LOCK_GIVEN (self);
  g_cond_wait (&self->changed, &self->mutex);
  LW_LOCK_TAKEN (self);
}

static inline void
lw_lock_wake (LwLock *self)
{
  g_cond_broadcast (&self->changed);
}
