/* The lanes kernel, compiled for LW_CPU_PORTABLE. */
#include "analysis/mahjong/kernels/lw-table-kernel.h"

#include "core/lw-simd-portable.h"

#include "analysis/mahjong/kernels/lw-table-lanes-batch.h"

LwGameEnd
lw_table_kernel_portable (LwTableGame *game, LwTableBatch batch, guint64 *wins)
{
  return play_in_lanes (game, batch, wins);
}
