/* lw-table-frame.h: what keeps a tuned table looking like itself. A frame is made from the original
 * and is then constant, so threads may share it. */
#pragma once

#include "analysis/mahjong/tune/lw-table-relief.h"
#include "analysis/mahjong/tune/lw-table-symmetry.h"
#include "analysis/mahjong/tune/lw-table-tuner.h"
#include "rules/mahjong/lw-table.h"

typedef struct
{
  const LwLevel *original; /* not owned */
  guint allow, keep;
  LwLimits limits; /* the table's, eased to what the original already is */
  guint max_changes;
  int top_layer;            /* the highest that may be used */
  int max_rise;             /* of a tile in a new place, over its tallest neighbour */
  gboolean squared;         /* nearly all of its tiles lie squarely on another, or on the ground */
  LwTableSymmetry required; /* changes come in its orbits */
  LwTableSymmetry seen;     /* what the eye takes for the table's mirrors, exact or not */
  LwTableRelief relief, locked;

  /*< private >*/
  LwBox room; /* for new places: within the limits, where the original is already past them */
  GHashTable *barred;
  LwTableParts parts[2]; /* without and with corners joining */
} LwTableFrame;

/* How far a table has come from the original. */
typedef struct
{
  guint changes;  /* tiles moved, added or removed */
  double blemish; /* what a designer would dislike, in units of one change */
} LwTableCost;

guint lw_table_get_usable_freedoms (const LwLevel *level);

/* `barred` has the position keys of places that must stay empty. It may be NULL, and is not owned.
 */
LwTableFrame *lw_table_frame_new (const LwLevel *original, const LwTuneRequest *request,
                                  GHashTable *barred);
void lw_table_frame_free (LwTableFrame *self);

/* Whether a tile may be put there at all, whatever stands around it. */
gboolean lw_table_frame_has_room (const LwTableFrame *self, const LwPiece *tile);
/* Whether the limits, the game and a kept height allow the table's count and extent. */
gboolean lw_table_frame_allows_size (const LwTableFrame *self, const LwLevel *table);
/* Whether the footprint has no new hole or island. */
gboolean lw_table_frame_allows_parts (const LwTableFrame *self, const LwTableRelief *relief);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTableFrame, lw_table_frame_free)
