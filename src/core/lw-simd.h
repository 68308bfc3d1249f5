/* lw-simd.h: vectors of whatever width the CPU has, under neutral names.
 *
 * Vector code is written once, against this header, and compiled once for each LwCpuLevel by a
 * file that first includes lw-simd-avx512.h, lw-simd-avx2.h or lw-simd-portable.h. Sums, shifts and
 * comparisons are C's own operators; what they cannot say is declared here. Every function that
 * handles a vector must be marked LW_SIMD_FUNC or LW_SIMD_INLINE. */
#pragma once

#include <glib.h>

#ifndef LW_SIMD_BYTES
#error "Include the header of one instruction set instead"
#endif

#define LW_SIMD_FUNC static LW_SIMD_TARGET
#define LW_SIMD_INLINE static inline __attribute__ ((always_inline)) LW_SIMD_TARGET

/* Enough for the widest vector. */
#define LW_SIMD_ALIGNMENT 64
#define LW_SIMD_ALIGNED __attribute__ ((aligned (LW_SIMD_ALIGNMENT)))

#define LW_SIMD_N16 (LW_SIMD_BYTES / 2)
#define LW_SIMD_N32 (LW_SIMD_BYTES / 4)

typedef guint16 LwU16s __attribute__ ((vector_size (LW_SIMD_BYTES), may_alias));
typedef gint16 LwI16s __attribute__ ((vector_size (LW_SIMD_BYTES), may_alias));
typedef guint32 LwU32s __attribute__ ((vector_size (LW_SIMD_BYTES), may_alias));

/* The vector at an aligned address, to read or to assign. */
#define LW_U16S_AT(address) (*(LwU16s *) (address))
#define LW_U32S_AT(address) (*(LwU32s *) (address))

/* The high halves of the products. */
LW_SIMD_INLINE LwU16s lw_u16s_multiply_high (LwU16s a, LwU16s b);
/* A bit for each element, from the lowest, set where it is not zero. */
LW_SIMD_INLINE guint32 lw_u16s_find_nonzero (LwU16s values);
LW_SIMD_INLINE guint32 lw_u32s_find_nonzero (LwU32s values);
/* Writes the values whose `keep` is not zero, in order, and returns the end of them. There must be
 * room for a whole vector, and what lies past the end is undefined. */
LW_SIMD_INLINE guint32 *lw_u32s_append (guint32 *end, LwU32s values, LwU32s keep);

LW_SIMD_INLINE LwU16s
lw_u16s_splat (guint16 value)
{
  return (LwU16s){ 0 } + value;
}

/* The bits of `yes` where `mask` has them, and those of `no` elsewhere. */
LW_SIMD_INLINE LwU16s
lw_u16s_blend (LwU16s mask, LwU16s yes, LwU16s no)
{
  return (yes & mask) | (no & ~mask);
}
