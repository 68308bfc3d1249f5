/* lw-overlay.h: a figure for every piece, to be painted over the level. */
#pragma once

#include "analysis/lw-path.h"
#include "analysis/lw-study.h"

typedef enum
{
  LW_OVERLAY_FLAG,   /* 1 marks a piece, 0 leaves it plain */
  LW_OVERLAY_HEAT,   /* from 0 to `extent` */
  LW_OVERLAY_SIGNED, /* a change in win ratio, from -extent to extent; 0 is within the noise */
} LwOverlayScale;

#define LW_OVERLAY_NO_PATH G_MAXUINT

/* Constant once published or returned. */
typedef struct
{
  LwOverlayScale scale;
  guint n_pieces;
  float *values; /* NaN where it is not known yet */
  char **notes;  /* a translated line for the pointer; any may be NULL */
  /* The moves that the shortest path gains without each piece, or LW_OVERLAY_NO_PATH. */
  guint *detours;
  float extent;
  LwPath *example; /* a play to watch; may be NULL */
} LwOverlayMap;

typedef struct
{
  const char *id;
  /* All marked with N_ (). `low` and `high` name the ends of the legend; a flag has only `high`. */
  const char *label, *help, *low, *high;
  LwOverlayScale scale;
  /* For any study, drafts too: what cannot be known stays NaN. A slow one publishes copies as it
   * goes. NULL if cancelled. */
  LwOverlayMap *(*compute) (const LwStudy *study, const LwWork *work);
} LwOverlay;

/* All NaN, with an extent of 1. */
LwOverlayMap *lw_overlay_map_new (LwOverlayScale scale, guint n_pieces);
LwOverlayMap *lw_overlay_map_copy (const LwOverlayMap *self);
void lw_overlay_map_free (LwOverlayMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwOverlayMap, lw_overlay_map_free)
