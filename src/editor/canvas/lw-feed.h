/* lw-feed.h: keeps one result of a study current: a path, or an overlay. The result is dropped the
 * moment that the level's content changes, so a stale one can never be shown. */
#pragma once

#include "analysis/lw-analyser.h"
#include "document/lw-document.h"

typedef struct _LwFeed LwFeed;

typedef void (*LwFeedFunc) (gpointer owner);

/* `arrived` is called when a result comes, whole or in part. */
LwFeed *lw_feed_new_path (LwFeedFunc arrived, gpointer owner);
LwFeed *lw_feed_new_overlay (const LwOverlay *overlay, LwFeedFunc arrived, gpointer owner);
void lw_feed_free (LwFeed *self);

/* Follows the document's level. */
void lw_feed_update (LwFeed *self, LwDocument *document);
/* Drops the work and the result; the next update starts afresh. */
void lw_feed_reset (LwFeed *self);
/* Resets, and uses another seed from now on. */
void lw_feed_reseed (LwFeed *self);

/* An LwPath or an LwOverlayMap; NULL until there is one. */
gconstpointer lw_feed_get_result (const LwFeed *self);
/* Whether there is more to come. */
gboolean lw_feed_is_busy (const LwFeed *self);
