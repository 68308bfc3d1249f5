/* lw-table-slices.h: pairs off a table's tiles for hundreds of deals at once, roll for roll as the
 * dealer does. Compiled once for each instruction set.
 *
 * A *slice* is a vector with one bit of every deal, such as whether a certain tile is still there.
 * A deal's table never differs from another's, so each pair is a few passes over the tiles' slices,
 * and nothing is loaded or stored at a place that depends on the deal. */
#pragma once

#include <string.h>

#include "analysis/mahjong/kernels/lw-table-dice-row.h"
#include "analysis/mahjong/kernels/lw-table-trial.h"

#define N_SLICED (HALF_BITS * LW_SIMD_N16)
#define N_SLICED_ROWS (N_SLICED / N_LANES)

/* Tiles are counted in groups. Numbers are arrays of slices, from the lowest bit. */
#define GROUP_BITS 4
#define GROUP_TILES ((1u << GROUP_BITS) - 1)
#define COUNT_BITS 9
#define MAX_GROUPS (1 << (COUNT_BITS - GROUP_BITS))
G_STATIC_ASSERT (LW_TABLE_MAX_SLICED_TILES <= MAX_GROUPS * GROUP_TILES);

typedef LwU16s Slice;

/* What holds a tile, each being a tile's slice, a union of them, or an empty one. */
typedef struct
{
  const Slice *top, *left, *right;
} Holders;

typedef struct
{
  const Slice *first, *second;
} Union;

typedef struct
{
  Slice free[GROUP_TILES], count[GROUP_BITS];
} Group;

/* A tile of each deal: a bit for its group, and one for its place there. */
typedef struct
{
  Slice groups[MAX_GROUPS], places[GROUP_TILES];
} Choice;

typedef struct
{
  guint n_tiles, n_groups, n_unions;
  Holders holders[MAX_GROUPS * GROUP_TILES];
  Union *unions;
  Slice *united;  /* one for each union */
  Slice *present; /* one for each tile of each group */
  guint16 *order; /* for each row of deals, a row of places for each tile taken */
  DiceRow dice[N_SLICED_ROWS];
  Row stuck[N_SLICED_ROWS]; /* all ones after a dead end */
  Slice nothing;
  Group groups[];
} Slices;

/* A slice for whether any of those tiles is present. */
static inline const Slice *
unite (Slices *self, const guint16 *tiles, guint count)
{
  const Slice *any = &self->nothing;

  for (guint i = 0; i < count; i++)
    if (tiles[i] < self->n_tiles && any == &self->nothing)
      any = &self->present[tiles[i]];
    else if (tiles[i] < self->n_tiles)
      {
        self->unions[self->n_unions] = (Union){ any, &self->present[tiles[i]] };
        any = &self->united[self->n_unions++];
      }
  return any;
}

static inline void
find_holders (Slices *self, const LwTableGraph *graph)
{
  g_autofree LwTileHolders *all = lw_table_graph_list_holders (graph);

  for (guint i = 0; i < self->n_groups * GROUP_TILES; i++)
    self->holders[i] = (Holders){ &self->nothing, &self->nothing, &self->nothing };
  for (guint i = 0; i < self->n_tiles; i++)
    {
      self->holders[i].top = unite (self, all[i].top, G_N_ELEMENTS (all[i].top));
      self->holders[i].left = unite (self, all[i].left, G_N_ELEMENTS (all[i].left));
      self->holders[i].right = unite (self, all[i].right, G_N_ELEMENTS (all[i].right));
    }
}

/* Free with g_aligned_free (). */
static inline Slices *
slices_new (const LwTableGraph *graph)
{
  gsize n_groups = (graph->n_tiles + GROUP_TILES - 1) / GROUP_TILES, most_unions = 0;

  for (guint tile = 0; tile < graph->n_tiles; tile++)
    most_unions += __builtin_popcount (graph->holds[tile]);

  gsize n_slices = n_groups * GROUP_TILES + most_unions + (gsize) graph->n_tiles * HALF_BITS;
  Slices *self = g_aligned_alloc (1,
                                  sizeof (Slices) + n_groups * sizeof (Group) +
                                      n_slices * sizeof (Slice) + most_unions * sizeof (Union),
                                  LW_SIMD_ALIGNMENT);

  memset (self, 0, sizeof *self);
  self->n_tiles = graph->n_tiles;
  self->n_groups = n_groups;
  self->present = (Slice *) (self->groups + n_groups);
  self->united = self->present + n_groups * GROUP_TILES;
  self->order = (guint16 *) (self->united + most_unions);
  self->unions = (Union *) (self->present + n_slices);
  find_holders (self, graph);
  return self;
}

static inline guint16 *
slices_get_order (const Slices *self, guint row)
{
  return self->order + (gsize) row * self->n_tiles * N_LANES;
}

/* Turns the 16 slices of a number into 16 vectors of numbers, in the order of the deals; or back.
 */
LW_SIMD_INLINE void
transpose (LwU16s vectors[HALF_BITS])
{
#pragma GCC unroll 4
  for (guint span = HALF_BITS / 2; span > 0; span /= 2)
#pragma GCC unroll 16
    for (guint i = 0; i < HALF_BITS; i++)
      if ((i & span) == 0)
        {
          guint16 lower = LOW_HALF / ((1 << span) + 1);
          LwU16s first = vectors[i], second = vectors[i + span];

          vectors[i] = lw_u16s_blend (lw_u16s_splat (lower), first, second << span);
          vectors[i + span] = lw_u16s_blend (lw_u16s_splat (lower), first >> span, second);
        }
}

/* Adds two bits to `sum`, and returns the carry. */
LW_SIMD_INLINE Slice
add_bits (Slice *sum, Slice first, Slice second)
{
  Slice odd = *sum ^ first, carry = lw_u16s_blend (odd, second, first);

  *sum = odd ^ second;
  return carry;
}

/* Returns the carry out of the top bit. */
LW_SIMD_INLINE Slice
add_number (Slice *sum, guint n_bits, const Slice *amount, guint n_amount_bits)
{
  Slice carry = { 0 };

#pragma GCC unroll 16
  for (guint bit = 0; bit < n_bits; bit++)
    if (bit > 0 && bit < n_amount_bits)
      carry = add_bits (&sum[bit], amount[bit], carry);
    else
      {
        Slice added = bit > 0 ? carry : amount[0];

        carry = sum[bit] & added;
        sum[bit] ^= added;
      }
  return carry;
}

LW_SIMD_INLINE void
find_free_tiles (Group *group, const Slice *present, const Holders *holders)
{
  Slice bits[GROUP_TILES];

#pragma GCC unroll 16
  for (guint i = 0; i < GROUP_TILES; i++)
    group->free[i] = bits[i] =
        present[i] & ~(*holders[i].top | (*holders[i].left & *holders[i].right));
#pragma GCC unroll 4
  for (guint bit = 0; bit < GROUP_BITS; bit++)
    {
      Slice sum = bits[0];
      gsize n_carries = GROUP_TILES >> (bit + 1);

#pragma GCC unroll 8
      for (gsize i = 0; i < n_carries; i++)
        bits[i] = add_bits (&sum, bits[2 * i + 1], bits[2 * i + 2]);
      group->count[bit] = sum;
    }
}

/* Fills in the groups, and gives each deal's number of free tiles. */
LW_SIMD_FUNC void
count_free_tiles (Slices *self, LwU16s *counts)
{
  Slice total[HALF_BITS] = { 0 };

  for (guint i = 0; i < self->n_unions; i++)
    self->united[i] = *self->unions[i].first | *self->unions[i].second;
  for (gsize g = 0; g < self->n_groups; g++)
    find_free_tiles (&self->groups[g], self->present + g * GROUP_TILES,
                     self->holders + g * GROUP_TILES);
  for (gsize g = 0; g < self->n_groups; g++)
    add_number (total, COUNT_BITS, self->groups[g].count, GROUP_BITS);
  transpose (total);
  memcpy (counts, total, sizeof total);
}

/* Each deal's free tile of the given rank, and in `tiles` its number. Counts are added to the
 * rank's complement, which carries just once: as they pass the rank. */
LW_SIMD_FUNC void
choose_free_tiles (const Slices *self, const LwU16s *ranks, Choice *choice, LwU16s *tiles)
{
  Slice passed[HALF_BITS], rest[GROUP_BITS] = { 0 }, free[GROUP_TILES] = { 0 };
  Slice number[HALF_BITS] = { 0 };

#pragma GCC unroll 16
  for (guint i = 0; i < HALF_BITS; i++)
    passed[i] = ~ranks[i];
  transpose (passed);
  for (guint g = 0; g < self->n_groups; g++)
    {
      Slice before[GROUP_BITS] = { passed[0], passed[1], passed[2], passed[3] };
      Slice here = add_number (passed, COUNT_BITS, self->groups[g].count, GROUP_BITS);

      choice->groups[g] = here;
#pragma GCC unroll 4
      for (guint bit = 0; bit < GROUP_BITS; bit++)
        rest[bit] |= here & before[bit];
    }
  for (guint g = 0; g < self->n_groups; g++)
    {
#pragma GCC unroll 16
      for (guint i = 0; i < GROUP_TILES; i++)
        free[i] |= choice->groups[g] & self->groups[g].free[i];
    }
#pragma GCC unroll 16
  for (guint i = 0; i < GROUP_TILES; i++)
    {
      choice->places[i] = add_number (rest, GROUP_BITS, &free[i], 1);
#pragma GCC unroll 4
      for (guint bit = 0; bit < GROUP_BITS; bit++)
        if (i >> bit & 1)
          number[bit] |= choice->places[i];
    }
#pragma GCC unroll 32
  for (guint g = 0; g < MAX_GROUPS; g++)
#pragma GCC unroll 8
    for (guint bit = GROUP_BITS; bit < COUNT_BITS; bit++)
      if (g < self->n_groups && g >> (bit - GROUP_BITS) & 1)
        number[bit] |= choice->groups[g];
  transpose (number);
#pragma GCC unroll 16
  for (guint i = 0; i < HALF_BITS; i++)
    tiles[i] = number[i] - (number[i] >> GROUP_BITS);
}

/* A deal that has met a dead end goes on with tiles that are in range, and mean nothing. */
LW_SIMD_FUNC void
take_pair (Slices *self, guint pair, guint n_rows)
{
  const guint per_row = N_LANES / LW_SIMD_N16;
  LwU16s counts[HALF_BITS], ranks[2][HALF_BITS], tiles[HALF_BITS];
  Choice choices[2];

  count_free_tiles (self, counts);
  for (guint i = 0; i < HALF_BITS; i++)
    {
      guint row = i / per_row, lane = i % per_row * LW_SIMD_N16;
      LwU16s first = { 0 }, second = { 0 };

      if (row < n_rows)
        {
          first = dice_roll (&self->dice[row], lane, counts[i]);
          second = dice_roll (&self->dice[row], lane, counts[i] - 1);
        }
      ranks[0][i] = first;
      ranks[1][i] = second + 1 + (LwU16s) ((LwI16s) first > (LwI16s) second);
      LW_U16S_AT (self->stuck[row] + lane) |= (LwU16s) ((LwI16s) counts[i] < 2);
    }
  for (guint k = 0; k < 2; k++)
    {
      choose_free_tiles (self, ranks[k], &choices[k], tiles);
      for (guint i = 0; i < n_rows * per_row; i++)
        {
          guint lane = i % per_row * LW_SIMD_N16;

          LW_U16S_AT (slices_get_order (self, i / per_row) + (gsize) (2 * pair + k) * N_LANES +
                      lane) = get_places (tiles[i], lane);
        }
    }
  for (gsize g = 0; g < self->n_groups; g++)
    {
      Slice *present = self->present + g * GROUP_TILES;
      Slice first = choices[0].groups[g], second = choices[1].groups[g];

#pragma GCC unroll 16
      for (guint i = 0; i < GROUP_TILES; i++)
        present[i] =
            present[i] & ~(first & choices[0].places[i]) & ~(second & choices[1].places[i]);
    }
}

/* Fills in the order of the first `n_rows` rows, whose dice are set, and which of them stuck. */
LW_SIMD_FUNC void
slices_deal (Slices *self, guint n_rows)
{
  memset (self->present, 0, (gsize) self->n_groups * GROUP_TILES * sizeof (Slice));
  memset (self->present, 0xff, self->n_tiles * sizeof (Slice));
  memset (self->stuck, 0, sizeof self->stuck);
  for (guint pair = 0; pair < self->n_tiles / 2; pair++)
    take_pair (self, pair, n_rows);
}

LW_SIMD_INLINE LaneSet
slices_get_stuck (const Slices *self, guint row)
{
  LaneSet stuck = 0;

  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    stuck |= lw_u16s_find_nonzero (LW_U16S_AT (self->stuck[row] + lane)) << lane;
  return stuck;
}
