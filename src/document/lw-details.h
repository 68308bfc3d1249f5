/* lw-details.h: edits of badges, and of what describes a pack or a level. Each is one undo step.
 * Spaces around a name or an id are dropped, as reading a file would drop them. */
#pragma once

#include "document/lw-document.h"

/* `level` is the index of the level that the badge comes after. Fails if there are too many. */
gboolean lw_details_add_badge (LwDocument *document, const char *name, guint level, GError **error);
void lw_details_change_badge (LwDocument *document, guint badge, const char *name, guint level);
void lw_details_delete_badge (LwDocument *document, guint badge);

typedef struct
{
  guint badge; /* an index into the pack's badges */
  int level;   /* the one that it comes after; -1 if no level has that id */
} LwBadgePlace;

/* An LwBadgePlace for each badge, in the order in which they are earned. */
GArray *lw_details_list_badges (const LwPack *pack);

typedef struct
{
  const char *name, *author;
  double min_ratio, human_factor;
  const GArray *properties; /* LwProperty */
} LwPackDetails;

/* Both pass over properties that are quite blank, and fail for a value without a name. */
gboolean lw_details_set_pack (LwDocument *document, const LwPackDetails *details, GError **error);
/* Of the level in view. Also fails for an id that is empty or another level's. */
gboolean lw_details_set_level (LwDocument *document, const char *name, const char *id,
                               const GArray *properties, GError **error);
