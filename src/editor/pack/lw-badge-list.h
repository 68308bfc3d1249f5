/* lw-badge-list.h: the pack's badges in the order in which they are earned, each with its cost.
 * Clicking one edits it. */
#pragma once

#include <adwaita.h>

#include "document/lw-document.h"

#define LW_TYPE_BADGE_LIST (lw_badge_list_get_type ())
G_DECLARE_FINAL_TYPE (LwBadgeList, lw_badge_list, LW, BADGE_LIST, AdwBin)

/* `ratings` is as in lw-review.h. */
void lw_badge_list_show (LwBadgeList *self, const LwPack *pack, GPtrArray *ratings);
