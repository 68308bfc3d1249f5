/* The lanes kernel, compiled for LW_CPU_AVX512. */
#include "analysis/mahjong/kernels/lw-table-kernel.h"

#if LW_CPU_X86
#include "core/lw-simd-avx512.h"

#include "analysis/mahjong/kernels/lw-table-lanes-batch.h"

LwGameEnd
lw_table_kernel_avx512 (LwTableGame *game, LwTableBatch batch, guint64 *wins)
{
  return play_in_lanes (game, batch, wins);
}
#endif
