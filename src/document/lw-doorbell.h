/* lw-doorbell.h: lets workers wake the main loop. Many rings make one call, and a bell that nobody
 * rings costs nothing. */
#pragma once

#include <glib.h>

typedef struct _LwDoorbell LwDoorbell;

/* `answer` runs in the calling thread's main context. It may free the bell. */
LwDoorbell *lw_doorbell_new (void (*answer) (gpointer data), gpointer data);
/* On that same thread, once no worker can ring any more. */
void lw_doorbell_free (LwDoorbell *self);

/* From any thread: asks for an answer within `delay` microseconds. */
void lw_doorbell_ring (LwDoorbell *self, gint64 delay);
