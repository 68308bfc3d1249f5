/* lw-legend.h: a strip that says what an overlay's colours mean. */
#pragma once

#include <adwaita.h>

#include "analysis/lw-overlay.h"

#define LW_TYPE_LEGEND (lw_legend_get_type ())
G_DECLARE_FINAL_TYPE (LwLegend, lw_legend, LW, LEGEND, AdwBin)

/* With no overlay it is hidden. `map` may be NULL. */
void lw_legend_show (LwLegend *self, const LwOverlay *overlay, const LwOverlayMap *map,
                     gboolean busy);
/* Whether pieces can be buried, which needs a word of explanation. */
void lw_legend_set_layered (LwLegend *self, gboolean layered);
