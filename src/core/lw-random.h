/* lw-random.h: seeded random numbers (SplitMix64), in integers so that every CPU agrees. */
#pragma once

#include <glib.h>

#define LW_RANDOM_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct
{
  guint64 state;
} LwRandom;

/* A bijection in which every input bit reaches every output bit. */
static inline guint64
lw_random_mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Folds `value` into `hash`: for content hashes, signatures, and seeds derived from seeds. */
static inline guint64
lw_random_fold (guint64 hash, guint64 value)
{
  return lw_random_mix (lw_random_mix (hash + LW_RANDOM_GAMMA) ^ value);
}

/* Stream `index` of `seed`. A play takes the stream of its own number, whichever thread runs it. */
static inline LwRandom
lw_random_stream (guint64 seed, guint64 index)
{
  return (LwRandom){ lw_random_fold (seed, index) };
}

static inline guint64
lw_random_next (LwRandom *self)
{
  self->state += LW_RANDOM_GAMMA;
  return lw_random_mix (self->state);
}

/* From 0 to bound - 1. The bias is under bound / 2^32. */
static inline guint32
lw_random_below (LwRandom *self, guint32 bound)
{
  return (guint32) (((lw_random_next (self) >> 32) * bound) >> 32);
}

/* In [0, 1). */
static inline double
lw_random_unit (LwRandom *self)
{
  return (double) (lw_random_next (self) >> 11) * 0x1p-53;
}
