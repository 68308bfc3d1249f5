/* lw-table-tuner.h: the tuning and what-if parts of the mahjong analyser. */
#pragma once

#include "analysis/lw-analyser.h"

extern const LwTuner lw_table_tuner;
extern const LwOverlay lw_table_what_if_overlay;

/* As LwAnalyser.complete_edit. */
LwLevel *lw_table_complete_edit (const LwLevel *before, const LwLevel *edited);
