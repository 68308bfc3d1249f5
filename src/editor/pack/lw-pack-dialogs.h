/* lw-pack-dialogs.h: the dialogs about a whole pack. Each is in a file of its own. */
#pragma once

#include "editor/lw-window.h"

#define LW_NEW_BADGE (-1)

typedef void (*LwWindowFunc) (LwWindow *window);

/* lw-wait-dialog.c: calls `then` once every level has its figures, at once if they have. A long
 * wait shows its progress, and can be cancelled. */
void lw_wait_dialog_run (LwWindow *window, LwWindowFunc then);

/* lw-summary-dialog.c: rates the pack and lists what export would refuse or warn of. Calls `then`
 * if there is nothing to list, or there are only warnings and the designer goes on. */
void lw_summary_dialog_check (LwWindow *window, LwWindowFunc then);
/* For an export that has refused a level after all. */
void lw_summary_dialog_refuse (LwWindow *window, const LwPack *pack, GArray *findings);

/* lw-badge-dialog.c: names and places a badge. A new one starts after the level in view. */
void lw_badge_dialog_present (LwWindow *window, int badge);

/* lw-details-dialog.c: the properties of the pack, or of the level in view. */
void lw_details_dialog_present_pack (LwWindow *window);
void lw_details_dialog_present_level (LwWindow *window);

/* lw-fit-dialog.c: raises the window's dialog if it has one already. */
void lw_fit_dialog_present (LwWindow *window);
