/* lw-table-dice-row.h: the dice of a row of trials, rolled by vectors. Compiled once for each
 * instruction set. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-dice.h"
#include "core/lw-simd.h"

#define LANE_BITS 5
#define N_LANES (1 << LANE_BITS)
#define HALF_BITS 16
#define LOW_HALF 0xffffu

/* A bit for each lane. */
typedef guint32 LaneSet;

/* A value for each lane. Arrays of rows are indexed by `place`, which is row * N_LANES + lane. */
typedef guint16 Row[N_LANES] LW_SIMD_ALIGNED;

static const Row lane_numbers = { 0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                  16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31 };

typedef struct
{
  LwU32s a, b, c, counter;
} DiceVector;

typedef struct
{
  /* For each vector of a row, those of its low and of its high halves, taken as 32-bit numbers. */
  DiceVector vectors[N_LANES / LW_SIMD_N16][2];
} DiceRow;

/* Takes the lowest lane out of a set that is not empty. */
static inline guint
pop_lane (LaneSet *set)
{
  guint lane = __builtin_ctz (*set);

  *set &= *set - 1;
  return lane;
}

/* The places of those rows, for the lanes from `lane` on. */
LW_SIMD_INLINE LwU16s
get_places (LwU16s rows, guint lane)
{
  return rows * N_LANES + LW_U16S_AT (lane_numbers + lane);
}

LW_SIMD_INLINE void
dice_set (DiceRow *self, guint lane, LwDice dice)
{
  guint half = (lane % 2) ^ (G_BYTE_ORDER == G_BIG_ENDIAN), i = lane % LW_SIMD_N16 / 2;
  DiceVector *vector = &self->vectors[lane / LW_SIMD_N16][half];

  vector->a[i] = dice.a;
  vector->b[i] = dice.b;
  vector->c[i] = dice.c;
  vector->counter[i] = dice.counter;
}

LW_SIMD_INLINE LwDice
dice_get (const DiceRow *self, guint lane)
{
  guint half = (lane % 2) ^ (G_BYTE_ORDER == G_BIG_ENDIAN), i = lane % LW_SIMD_N16 / 2;
  const DiceVector *vector = &self->vectors[lane / LW_SIMD_N16][half];

  return (LwDice){ vector->a[i], vector->b[i], vector->c[i], vector->counter[i] };
}

/* As lw_dice_below (), for the lanes from `lane` on. */
LW_SIMD_INLINE LwU16s
dice_roll (DiceRow *self, guint lane, LwU16s bounds)
{
  DiceVector *dice = self->vectors[lane / LW_SIMD_N16];
  LwU32s even, odd;

  LW_DICE_ROLL (&dice[0], even);
  LW_DICE_ROLL (&dice[1], odd);

  LwU16s high = (LwU16s) ((even >> HALF_BITS) | (odd & ~LOW_HALF));
  LwU16s low = (LwU16s) ((even & LOW_HALF) | (odd << HALF_BITS));
  LwU16s carries = (LwU16s) (lw_u16s_multiply_high (low, bounds) > ~(high * bounds));

  return lw_u16s_multiply_high (high, bounds) - carries;
}
