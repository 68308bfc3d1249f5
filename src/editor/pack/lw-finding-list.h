/* lw-finding-list.h: what export would refuse or warn of, the gravest first.
 *
 * Signal: "opened" (const char *id) names the level of the finding that was clicked. */
#pragma once

#include <adwaita.h>

#include "analysis/lw-review.h"

#define LW_TYPE_FINDING_LIST (lw_finding_list_get_type ())
G_DECLARE_FINAL_TYPE (LwFindingList, lw_finding_list, LW, FINDING_LIST, AdwBin)

/* Keeps `findings`, which are of `pack`, and sorts them. */
void lw_finding_list_show (LwFindingList *self, const LwPack *pack, GArray *findings);

guint lw_findings_count (const GArray *findings, LwFindingType type);
