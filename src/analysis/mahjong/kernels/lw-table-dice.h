/* lw-table-dice.h: the random numbers of one attempt at a deal, and of the play that follows it.
 * This is Doty-Humphrey's SFC32: it needs only 32-bit sums and shifts, so a vector can roll the
 * dice of many plays at once. */
#pragma once

#include "core/lw-random.h"

typedef struct
{
  guint32 a, b, c, counter;
} LwDice;

/* Takes the next dice from a play's stream. Every attempt has its own, so that it does not matter
 * how far a kernel rolled them past a dead end. */
static inline LwDice
lw_dice_from_stream (LwRandom *stream)
{
  guint64 first = lw_random_next (stream), second = lw_random_next (stream);

  return (LwDice){ first, first >> 32, second, second >> 32 };
}

/* Advances `dice` and sets `bits`. A macro, to serve for numbers and for vectors of them. */
#define LW_DICE_ROLL(dice, bits)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    (bits) = (dice)->a + (dice)->b + (dice)->counter;                                              \
    (dice)->counter += 1;                                                                          \
    (dice)->a = (dice)->b ^ ((dice)->b >> 9);                                                      \
    (dice)->b = (dice)->c + ((dice)->c << 3);                                                      \
    (dice)->c = (((dice)->c << 21) | ((dice)->c >> 11)) + (bits);                                  \
  }                                                                                                \
  G_STMT_END

/* From 0 to bound - 1. */
static inline guint
lw_dice_below (LwDice *self, guint32 bound)
{
  guint32 bits;

  LW_DICE_ROLL (self, bits);
  return ((guint64) bits * bound) >> 32;
}
