/* lw-simd-portable.h: lw-simd.h in plain C, which compilers turn into SSE2, NEON or ordinary code.
 */
#pragma once

#define LW_SIMD_BYTES 16
#define LW_SIMD_TARGET

#include "core/lw-simd.h"

LW_SIMD_INLINE LwU16s
lw_u16s_multiply_high (LwU16s a, LwU16s b)
{
  typedef guint32 Wide __attribute__ ((vector_size (2 * LW_SIMD_BYTES)));

  return __builtin_convertvector(
      __builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide) >> 16, LwU16s);
}

LW_SIMD_INLINE guint32
lw_u16s_find_nonzero (LwU16s values)
{
  LwU16s bits = (LwU16s) (values != 0) & (LwU16s){ 1, 2, 4, 8, 16, 32, 64, 128 };
  guint16 found = 0;

  for (guint i = 0; i < LW_SIMD_N16; i++)
    found += bits[i];
  return found;
}

LW_SIMD_INLINE guint32
lw_u32s_find_nonzero (LwU32s values)
{
  LwU32s bits = (LwU32s) (values != 0) & (LwU32s){ 1, 2, 4, 8 };
  guint32 found = 0;

  for (guint i = 0; i < LW_SIMD_N32; i++)
    found += bits[i];
  return found;
}

LW_SIMD_INLINE guint32 *
lw_u32s_append (guint32 *end, LwU32s values, LwU32s keep)
{
  LwU32s steps = (LwU32s) (keep != 0) & 1;

#pragma GCC unroll 4
  for (guint i = 0; i < LW_SIMD_N32; i++)
    {
      *end = values[i];
      end += steps[i];
    }
  return end;
}
