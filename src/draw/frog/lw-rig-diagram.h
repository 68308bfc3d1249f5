/* lw-rig-diagram.h: a picture of what each of a rig's values means. */
#pragma once

#include "draw/lw-palette.h"
#include "rules/frog/lw-pond.h"

#define LW_RIG_DIAGRAM_ALL (-1)

/* Fills a box at the origin, in pixels; 260 x 220 or more reads well. `picked` is the LwPondSetting
 * to explain, for which the frog goes to that limit. LW_RIG_DIAGRAM_ALL, or any setting that is not
 * the rig's, gives an overview. Leaves the background alone. */
void lw_rig_diagram_paint (cairo_t *cr, const LwPalette *palette, const LwRig *rig, int picked,
                           double width, double height);
