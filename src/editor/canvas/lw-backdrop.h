/* lw-backdrop.h: a scene as pixels. It is painted off the main thread, so a frame costs the same
 * however large the level is. Until a new one is ready the last is shown, moved to fit. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/lw-viewport.h"

typedef struct _LwBackdrop LwBackdrop;

/* The widget, which owns it, is redrawn when a picture arrives. */
LwBackdrop *lw_backdrop_new (GtkWidget *widget);
void lw_backdrop_free (LwBackdrop *self);

/* Keeps a copy of the scene; NULL shows nothing. Costs little if nothing differs. */
void lw_backdrop_set_scene (LwBackdrop *self, const LwScene *scene);
/* That copy, or NULL. */
const LwScene *lw_backdrop_get_scene (LwBackdrop *self);
void lw_backdrop_set_viewport (LwBackdrop *self, const LwViewport *viewport);

void lw_backdrop_snapshot (LwBackdrop *self, GtkSnapshot *snapshot);
