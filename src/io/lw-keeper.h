/* lw-keeper.h: turns what the pack reader does not know back into XML, and warns of it. */
#pragma once

#include "io/lw-extras.h"
#include "io/lw-xml.h"

/* The pack, a level, and a level's child. Depth 0 is the file around the pack. */
#define LW_KEEPER_MAX_DEPTH 3
/* Unknown elements and attributes, comments and properties in one file. */
#define LW_MAX_CARRIED 2000000

typedef struct _LwKeeper LwKeeper;

LwKeeper *lw_keeper_new (const LwSource *source);
void lw_keeper_free (LwKeeper *self);

/* Counts things that are carried for others, and fails past LW_MAX_CARRIED. */
gboolean lw_keeper_count (LwKeeper *self, guint count, GError **error);

/* A known element starts: keeps the attributes that were not taken, and the lines before it. */
gboolean lw_keeper_enter (LwKeeper *self, const LwXmlTag *tag, GError **error);
/* It ends, or at depth 0 the file does. The strings last until the next call. */
LwExtra lw_keeper_leave (LwKeeper *self);
/* Removes and returns the lines that are waiting for the next known element, up to the last that
 * is not a comment; NULL if there are none. */
char *lw_keeper_steal_elements (LwKeeper *self);

/* Whether an unknown element is open, so that every event belongs here. */
gboolean lw_keeper_is_busy (const LwKeeper *self);
gboolean lw_keeper_open (LwKeeper *self, const LwXmlTag *tag, GError **error);
void lw_keeper_close (LwKeeper *self, const char *name);
gboolean lw_keeper_add_text (LwKeeper *self, const char *text, gsize length, guint line,
                             GError **error);
gboolean lw_keeper_add_remark (LwKeeper *self, const char *markup, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwKeeper, lw_keeper_free)
