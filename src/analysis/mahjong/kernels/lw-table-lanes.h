/* lw-table-lanes.h: many trials in step, one to a lane. Compiled once for each instruction set.
 *
 * One trial is slow because each step waits for the last, and branches on what it finds. Here a
 * move is cut into short passes over all the trials. Vectors roll the dice, work out addresses and
 * sift the results into dense queues; plain loops with no branches fetch and store along those
 * queues. The loops are faster than gather and scatter instructions. */
#pragma once

#include "analysis/mahjong/kernels/lw-table-dice-row.h"
#include "analysis/mahjong/kernels/lw-table-trial.h"

/* A cell is a tile's holds, with its face in the high byte. */
#define CELL_FACE_SHIFT 8
#define MAX_FACES 256

#define QUEUE_STEP 4 /* queues are padded to this, so that their loops can be unrolled */
#define MAX_SINGLE_GAPS 18
#define N_USUAL (LW_TILE_EXIT_USUAL_NOTICES * N_LANES)
#define QUEUE_SIZE (2 * LW_TILE_EXIT_MAX_NOTICES * N_LANES + LW_SIMD_N32)

/* Row 0 of the bags is a spare, which holds silent exits. Games that are over draw from it and
 * padding is put into it, so neither needs a branch. */
#define FIRST_BAG N_LANES

/* One of the two tiles of a move. */
typedef struct
{
  Row found; /* its place in `bags` before the move */
  Row gap;   /* the place that the bag's last exit then fills */
  Row last;  /* and the place of that exit */
  LwNotice notices[N_USUAL] LW_SIMD_ALIGNED;
} Pick;

/* Vectors see an entry of a queue as one number, and the loops as its halves. */
typedef union
{
  guint32 whole;
  guint16 halves[2];
} Entry;
#define LOW (G_BYTE_ORDER == G_BIG_ENDIAN)
#define HIGH (!LOW)

typedef struct
{
  const LwTablePlan *plan;
  guint16 *stock;  /* a row for each pair */
  guint16 *order;  /* of a deal: a row of places in `cells` for each tile taken */
  guint16 *keys;   /* for digging: beside the one bag of a deal, a row for each exit */
  guint16 *passed; /* a row for each face: the ordered pairs of the faces before it */
  guint16 *bags;   /* the first exit of every bag, then every second one, and so on */
  guint16 *tops;   /* for each bag, at its own place, that of the next exit to go in */
  guint bag_step;  /* places from one exit of a bag to the next */
  guint per_step;  /* in a play: multiplies a top to give its bag's size, in the high half */

  DiceRow dice;
  guint32 tags[N_USUAL] LW_SIMD_ALIGNED; /* what queue_notices () adds to a Pick's notices */
  Entry spare_entries[QUEUE_STEP];

  Row last_face; /* while digging */
  Row reshuffles;
  Row going;      /* all ones until the lane is left without a move */
  LaneSet gapped; /* the lanes whose move leaves a gap among the exits that stay */
  Pick picks[2];
  /* The high half is a place in `cells`, and the low half the bits that stay. */
  Entry notices[QUEUE_SIZE] LW_SIMD_ALIGNED;
  guint32 noticed[QUEUE_SIZE] LW_SIMD_ALIGNED; /* those cells, as each notice left them */
  /* The high half is an exit, and the low half its bag's place in `tops`. */
  Entry freed[QUEUE_SIZE] LW_SIMD_ALIGNED;

  guint16 cells[] LW_SIMD_ALIGNED; /* a row for each tile */
} Lanes;

/* A play's step is a little longer than the rows of bags, so that a product can divide by it. */
static inline guint
get_per_step (const LwTablePlan *plan)
{
  return (LOW_HALF + 1) / (FIRST_BAG + plan->n_faces * N_LANES + plan->max_copies);
}

static inline guint
get_play_step (const LwTablePlan *plan)
{
  return LOW_HALF / get_per_step (plan) + 1;
}

/* Whether every place and every sum fits 16 bits. */
static inline gboolean
lanes_can_play (const LwTablePlan *plan)
{
  G_STATIC_ASSERT (LW_NOTICE_TILE_SHIFT == HALF_BITS + LANE_BITS);

  return plan->player->in_lanes && plan->n_faces <= MAX_FACES &&
         2 * plan->n_faces * lw_count_pairs_among (plan->max_copies) <= LOW_HALF &&
         (plan->max_copies + 1) * get_play_step (plan) <= LOW_HALF;
}

/* Free with g_aligned_free (). */
static inline Lanes *
lanes_new (const LwTablePlan *plan)
{
  gsize n_cells = (plan->n_tiles + 1) * N_LANES, n_stocked = plan->n_tiles / 2 * N_LANES;
  gsize n_bags = plan->n_faces * N_LANES, n_exits = (plan->max_copies + 1) * get_play_step (plan);
  gsize n_places = 3 * n_cells + n_stocked + FIRST_BAG + 2 * n_bags + n_exits;
  Lanes *self =
      g_aligned_alloc (1, sizeof (Lanes) + n_places * sizeof (guint16), LW_SIMD_ALIGNMENT);
  LwTileExit silent = lw_table_graph_get_silent_exit (&plan->removal);

  *self = (Lanes){ .plan = plan, .per_step = get_per_step (plan), .stock = self->cells + n_cells };
  self->order = self->stock + n_stocked;
  self->keys = self->order + n_cells;
  self->passed = self->keys + n_cells;
  self->tops = self->passed + n_bags;
  self->bags = self->tops + FIRST_BAG + n_bags;
  for (guint place = 0; place < FIRST_BAG; place++)
    self->bags[place] = silent;
  for (guint i = 0; i < N_USUAL; i++)
    self->tags[i] = i / LW_TILE_EXIT_USUAL_NOTICES << HALF_BITS | LOW_HALF;
  for (guint i = 0; i < QUEUE_STEP; i++)
    self->spare_entries[i].whole = (guint32) silent << HALF_BITS | i;
  return self;
}

LW_SIMD_INLINE void
fill_row (guint16 *rows, gsize row, guint16 value)
{
#pragma GCC unroll 4
  for (guint lane = 0; lane < N_LANES; lane += LW_SIMD_N16)
    LW_U16S_AT (rows + row * N_LANES + lane) = lw_u16s_splat (value);
}

LW_SIMD_INLINE void
set_going (Lanes *self, LaneSet going)
{
  for (guint lane = 0; lane < N_LANES; lane++)
    self->going[lane] = -(going >> lane & 1);
}

/* Sets the next move, for the lanes from `lane` on: the exits with those ranks in a bag, the second
 * counted once the first has gone. Returns the lanes that are going. */
LW_SIMD_INLINE LaneSet
set_picks (Lanes *self, guint lane, LwU16s bags, LwU16s sizes, LwU16s first, LwU16s second)
{
  LwU16s going = LW_U16S_AT (self->going + lane), step = going & (guint16) self->bag_step;

  bags = lw_u16s_blend (going, bags, LW_U16S_AT (lane_numbers + lane));
  LW_U16S_AT (self->picks[0].last + lane) = bags + (sizes - 1) * step;
  LW_U16S_AT (self->picks[1].last + lane) = bags + (sizes - 2) * step;
  LW_U16S_AT (self->picks[0].found + lane) = LW_U16S_AT (self->picks[0].gap + lane) =
      bags + first * step;
  LW_U16S_AT (self->picks[1].gap + lane) = bags + second * step;
  LW_U16S_AT (self->picks[1].found + lane) =
      bags + lw_u16s_blend ((LwU16s) (first == second), sizes - 1, second) * step;
  self->gapped |= lw_u16s_find_nonzero (going & (LwU16s) (((LwI16s) (first + 2) < (LwI16s) sizes) |
                                                          (second + 2 != sizes)))
                  << lane;
  return lw_u16s_find_nonzero (going) << lane;
}

/* As set_picks (), with any two exits. */
LW_SIMD_INLINE LaneSet
pick_any_two (Lanes *self, guint lane, LwU16s bags, LwU16s sizes)
{
  LwU16s first = dice_roll (&self->dice, lane, sizes);

  return set_picks (self, lane, bags, sizes, first, dice_roll (&self->dice, lane, sizes - 1));
}

LW_SIMD_INLINE void
fetch_notices (Pick *pick, const guint16 *bags, const LwNotice *notices)
{
#pragma GCC unroll 32
  for (gsize lane = 0; lane < N_LANES; lane++)
    memcpy (pick->notices + lane * LW_TILE_EXIT_USUAL_NOTICES,
            notices + (gsize) bags[pick->found[lane]] * LW_TILE_EXIT_USUAL_NOTICES,
            LW_TILE_EXIT_USUAL_NOTICES * sizeof *notices);
}

/* Most moves of a play empty their bag, and leave nothing to do. Where few do, each pick has a pass
 * of its own, since the second often loads what the first has stored. */
LW_SIMD_INLINE void
fill_gaps (Lanes *self)
{
  guint16 *bags = self->bags;
  const Pick *first = &self->picks[0], *second = &self->picks[1];

  if (__builtin_popcount (self->gapped) > MAX_SINGLE_GAPS)
    for (const Pick *pick = first; pick <= second; pick++)
      {
#pragma GCC unroll 32
        for (gsize lane = 0; lane < N_LANES; lane++)
          bags[pick->gap[lane]] = bags[pick->last[lane]];
      }
  else
    for (LaneSet rest = self->gapped; rest != 0;)
      {
        gsize lane = pop_lane (&rest);
        guint16 last = bags[first->last[lane]], next = bags[second->last[lane]];

        bags[first->gap[lane]] = last;
        bags[second->gap[lane]] = first->gap[lane] == second->last[lane] ? last : next;
      }
  self->gapped = 0;
}

/* For numbers or vectors: adds the lane, and turns the hold to clear into the bits that stay. */
#define TAG_NOTICE(notice, tag) (((notice) & ~LW_NOTICE_MORE) ^ (tag))

LW_SIMD_INLINE guint32 *
queue_notices (const Lanes *self, const LwTableGraph *graph, const Pick *pick, guint32 *end)
{
  guint64 with_more = 0;

#pragma GCC unroll 16
  for (guint i = 0; i < N_USUAL; i += LW_SIMD_N32)
    {
      LwU32s notices = LW_U32S_AT (pick->notices + i);

      end = lw_u32s_append (end, TAG_NOTICE (notices, LW_U32S_AT (self->tags + i)), notices);
      with_more |= (guint64) lw_u32s_find_nonzero (notices & LW_NOTICE_MORE) << i;
    }

  for (; with_more != 0; with_more &= with_more - 1)
    {
      guint i = __builtin_ctzll (with_more);
      const LwNotice *notice = lw_table_graph_get_notices (
                                   graph, self->bags[pick->found[i / LW_TILE_EXIT_USUAL_NOTICES]]) +
                               LW_TILE_EXIT_USUAL_NOTICES;

      do
        *end++ = TAG_NOTICE (*notice, self->tags[i]);
      while (*notice++ & LW_NOTICE_MORE);
    }
  return end;
}

/* Pads the queue, with notices that do nothing, to a whole vector. */
LW_SIMD_INLINE void
deliver_notices (Lanes *self, gsize n_notices)
{
  const LwU32s padding = (LwU32s){ 0 } + LOW_HALF;
  guint32 *noticed = self->noticed;
  const Entry *end = self->notices + n_notices;

  memcpy (self->notices + n_notices, &padding, sizeof padding);
  for (const Entry *entry = self->notices; entry < end; entry += QUEUE_STEP, noticed += QUEUE_STEP)
#pragma GCC unroll 8
    for (gsize i = 0; i < QUEUE_STEP; i++)
      {
        gsize place = entry[i].halves[HIGH];

        self->cells[place] = noticed[i] = self->cells[place] & entry[i].whole;
      }
}

/* Returns how many tiles the notices have set free. */
LW_SIMD_INLINE gsize
queue_freed_tiles (Lanes *self, gsize n_notices)
{
  const guint32 but_left = LW_HOLDS_ALL & ~LW_HOLDS_LEFT,
                but_right = LW_HOLDS_ALL & ~LW_HOLDS_RIGHT;
  guint32 *end = &self->freed->whole;

  for (gsize i = 0; i < n_notices; i += LW_SIMD_N32)
    {
      LwU32s notices = LW_U32S_AT (self->notices + i);
      LwU32s after = LW_U32S_AT (self->noticed + i), before = after | ~notices;
      LwU32s bare_left = (LwU32s) ((after & but_right) == 0);
      LwU32s bare_right = (LwU32s) ((after & but_left) == 0);
      LwU32s was_free = (LwU32s) (((before & but_left) == 0) | ((before & but_right) == 0));
      LwU32s lanes = (notices >> HALF_BITS) % N_LANES, tiles = notices >> LW_NOTICE_TILE_SHIFT;
      LwU32s bags = (after >> CELL_FACE_SHIFT) * N_LANES + lanes + FIRST_BAG;

      end = lw_u32s_append (end, (2 * tiles - bare_right) << HALF_BITS | bags,
                            (bare_left | bare_right) & ~was_free);
    }
  return end - &self->freed->whole;
}

LW_SIMD_INLINE void
put_in_bag (guint16 *bags, guint16 *tops, gsize step, gsize bag, LwTileExit exit)
{
  gsize top = tops[bag];

  bags[top] = exit;
  tops[bag] = top + step;
}

LW_SIMD_INLINE void
bag_freed_tiles (Lanes *self, gsize n_freed)
{
  guint16 *bags = self->bags, *tops = self->tops;
  const Entry *end = self->freed + n_freed;
  gsize step = self->bag_step;

  memcpy (tops, lane_numbers, QUEUE_STEP * sizeof *tops);
  memcpy (self->freed + n_freed, self->spare_entries, sizeof self->spare_entries);
  for (const Entry *entry = self->freed; entry < end; entry += QUEUE_STEP)
#pragma GCC unroll 8
    for (gsize i = 0; i < QUEUE_STEP; i++)
      put_in_bag (bags, tops, step, entry[i].halves[LOW], entry[i].halves[HIGH]);
}

/* Takes the picked tiles out of their bags, and puts in those that this sets free. The caller has
 * already taken two from the tops of those bags. */
LW_SIMD_FUNC void
lanes_move (Lanes *self, const LwTableGraph *graph)
{
  guint32 *start = &self->notices->whole, *end = start;

  for (gsize i = 0; i < 2; i++)
    fetch_notices (&self->picks[i], self->bags, graph->usual);
  for (guint i = 0; i < 2; i++)
    end = queue_notices (self, graph, &self->picks[i], end);
  fill_gaps (self);
  deliver_notices (self, end - start);
  bag_freed_tiles (self, queue_freed_tiles (self, end - start));
}
