#include "core/lw-cpu.h"

gboolean
lw_cpu_supports (LwCpuLevel level)
{
#if LW_CPU_X86
  gboolean avx2 = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
                  __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");

  if (level == LW_CPU_AVX2)
    return avx2;
  if (level == LW_CPU_AVX512)
    return avx2 && __builtin_cpu_supports ("avx512f") && __builtin_cpu_supports ("avx512bw");
#endif
  return level == LW_CPU_PORTABLE;
}
