/* lw-cpu.h: which vector instructions may be used. The program is built for the oldest CPU of its
 * kind, and code for newer ones is chosen as it runs. */
#pragma once

#include <glib.h>

#if defined(__x86_64__)
#define LW_CPU_X86 1
#else
#define LW_CPU_X86 0
#endif

/* Each has a header lw-simd-NAME.h. */
typedef enum
{
  LW_CPU_PORTABLE,
  LW_CPU_AVX2,   /* any x86-64-v3 */
  LW_CPU_AVX512, /* any x86-64-v4 */
} LwCpuLevel;

/* Whether both the CPU and the operating system allow it. */
gboolean lw_cpu_supports (LwCpuLevel level);
