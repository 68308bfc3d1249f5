/* lw-curve.h: the chart of a pack's ratios, with a tooltip for each level.
 *
 * Property: "compact" leaves out the axes and names.
 * Signal: "opened" says that the level in view was clicked, or given Enter. */
#pragma once

#include <gtk/gtk.h>

#include "document/lw-document.h"

#define LW_TYPE_CURVE (lw_curve_get_type ())
G_DECLARE_FINAL_TYPE (LwCurve, lw_curve, LW, CURVE, GtkWidget)

/* A chart to look at. `ratings` is as in lw-review.h. */
void lw_curve_show (LwCurve *self, const LwPack *pack, GPtrArray *ratings);
/* Once, instead: it follows the document, and its levels can be chosen and moved. */
void lw_curve_set_document (LwCurve *self, LwDocument *document);
