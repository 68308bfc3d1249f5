/* lw-table-effort.h: what a play costs. On some shapes nearly every attempt at a deal meets a dead
 * end, so work that is to stay bounded cannot simply count plays. */
#pragma once

#include "core/lw-cancel.h"
#include "rules/mahjong/lw-table.h"

/* Roughly how many tiles are handled in dealing and playing once. 0 if a few tenths of a second
 * found no deal, or if cancelled. */
guint64 lw_table_estimate_effort (const LwPiece *tiles, guint n_tiles, const LwTableRules *rules,
                                  const LwCancel *cancel);
