/* lw-draft.h: unsaved work, kept in the user's state folder so that it outlives a crash.
 *
 * A draft is a folder with the pack, as an ordinary pack file, and a note of where it came from.
 * Its owner holds a lock on the folder, which the system lifts when the process ends, so a folder
 * that can be locked was left behind. These block, and may run on any thread. */
#pragma once

#include <gio/gio.h>

#include "rules/lw-pack.h"

/* The file that a pack was read from or last saved to. */
typedef struct
{
  GFile *file;    /* NULL for a pack that has none */
  char *etag;     /* of the file as it was then; may be NULL */
  gboolean ours;  /* it is a pack file, so saving may replace it */
  gboolean baked; /* it is an export */
} LwOrigin;

void lw_origin_set (LwOrigin *self, const LwOrigin *from);
void lw_origin_clear (LwOrigin *self);

typedef struct _LwDraft LwDraft;

/* Touches the disk only when first written. */
LwDraft *lw_draft_new (const char *state_folder);
/* Takes over the drafts that no running editor owns: a list of LwDraft. */
GPtrArray *lw_draft_claim_abandoned (const char *state_folder);
LwDraft *lw_draft_ref (LwDraft *self);
void lw_draft_unref (LwDraft *self);

/* Of a claimed draft, as it was found. */
const LwOrigin *lw_draft_get_origin (const LwDraft *self);
/* A pack that cannot be read is set aside in the state folder, and the error says where. */
LwPack *lw_draft_read (LwDraft *self, GError **error);
/* A NULL pack means that nothing is unsaved, and empties the draft. */
gboolean lw_draft_write (LwDraft *self, const LwPack *pack, const LwOrigin *origin, GError **error);
/* The last write: any that is under way is waited for, and later ones do nothing. */
gboolean lw_draft_close (LwDraft *self, const LwPack *pack, const LwOrigin *origin, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDraft, lw_draft_unref)
