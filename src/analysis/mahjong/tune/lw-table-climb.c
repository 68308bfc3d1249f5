#include "analysis/mahjong/tune/lw-table-climb.h"

#include "analysis/lw-runner.h"
#include "analysis/mahjong/tune/lw-table-reshape.h"
#include "core/lw-random.h"

/* Of a round. Tries are for each set of twins, count the changes still to come, and grow with
 * stalls. */
#define N_SKETCHES 2
#define TRIES_PER_TILE 10
#define MAX_TILES_TRIED 400
#define TRIES_PER_CHANGE 100
#define TRIES_PER_STALL 0.4
#define HEAT_PER_STALL 0.6
#define SKETCH_PLAYS 4096
#define MIN_SKETCH_PLAYS 48

/* A climb that has landed goes on looking for something cheaper, for longer if it is dear. */
#define MIN_ROUNDS 4
#define ROUNDS_PER_CHANGE 0.5
#define MAX_ROUNDS 100
/* A stall is a round that gains less than this, although its zeal is high. */
#define REAL_GAIN 0.004
#define HIGH_ZEAL 9
#define MAX_STALLS 5
/* A fresh start is worth it with no more than this left, plus a share of the whole way that
 * shrinks. */
#define NEAR_MISS 0.012
#define NEAR_SHARE 0.75
#define NEAR_DECAY 0.4

/* What a usual effect is worth, in changes, at a zeal of 1. Zeal grows until a table is on target.
 */
#define USUAL_PRICE 1.5
#define ZEAL_GROWTH 1.45
#define ZEAL_DECAY 0.7
#define FRESH_ZEAL 4
/* The second sketch starts from a cheaper table: the best for this share of the zeal. */
#define THRIFTY_SHARE 0.4
#define MISS_SHARE 8 /* and the table to offer after a miss */
#define AT_ANY_PRICE 1e9
/* Sketches aim this far inside, so that a slip is not a miss: before a table has landed, and after.
 */
#define FIRST_WISH_MARGIN 0.012
#define WISH_MARGIN 0.005
#define LANDED_SHARE 0.6 /* of the progress */

/* A table has landed after this many sketches' plays, or so many standard errors inside the margin.
 */
#define SURE_FACTOR 8
#define SAFE_ERRORS 3

typedef struct
{
  const LwTableFrame *frame;
  const LwTableAim *aim;
  const LwWork *work;
  LwRandom random;
  LwTableBeliefs *beliefs;
  GArray *stands; /* every table that was met, by the beliefs' numbers; 0 is the original */
  guint64 plays;  /* of a sketch */
  guint landed;   /* the cheapest that is sure to be on target, once there is one */
  double done;    /* the progress reported */

  /* Since the last start from the original. */
  guint first, stalls;
  double zeal;
  LwTableWish wish;

  guint64 seed; /* of the round in hand */
  LwTableSketch sketches[N_SKETCHES];
  LwTableHunch hunches[N_SKETCHES][LW_N_HUNCHES];
} Climb;

static LwTableStand *
get_stand (const Climb *self, guint number)
{
  return &g_array_index (self->stands, LwTableStand, number);
}

static void
clear_stand (gpointer data)
{
  lw_level_unref (((LwTableStand *) data)->sample.table);
}

/* Returns its number, and clears it. */
static guint
take_sketch (Climb *self, LwTableSketch *sketch)
{
  guint number = lw_table_beliefs_meet (self->beliefs, sketch);

  if (number == self->stands->len)
    {
      LwTableStand stand = { { .table = lw_table_sketch_make_table (sketch) },
                             lw_table_sketch_get_cost (sketch) };

      g_array_append_val (self->stands, stand);
    }
  lw_table_sketch_clear (sketch);
  return number;
}

/* The plays of a round, shared among those tables. FALSE if cancelled. */
static gboolean
play (Climb *self, const guint *numbers, guint count)
{
  LwTableSample samples[N_SKETCHES];

  for (guint i = 0; i < N_SKETCHES; i++)
    samples[i] = (LwTableSample){ .table = get_stand (self, numbers[i % count])->sample.table };
  if (!lw_table_meter_play (samples, N_SKETCHES, self->plays, lw_random_next (&self->random),
                            self->work))
    return FALSE;
  for (guint i = 0; i < N_SKETCHES; i++)
    {
      LwTableSample *all = &get_stand (self, numbers[i % count])->sample;

      lw_table_beliefs_learn (self->beliefs, numbers[i % count], &samples[i]);
      all->plays += samples[i].plays;
      all->wins += samples[i].wins;
    }
  return TRUE;
}

/* How far a table is believed to be from the aim itself. */
static double
get_distance (const Climb *self, guint number)
{
  LwTableWish aim = { .low = lw_table_steady (self->aim->low),
                      .high = lw_table_steady (self->aim->high) };

  return lw_table_wish_get_shortfall (&aim, lw_table_beliefs_get_figure (self->beliefs, number));
}

/* The cheapest of the original and the tables from `first` on, if their distance costs that share
 * of what it does in the wish. */
static guint
find_best (const Climb *self, guint first, double share)
{
  double least = INFINITY;
  guint best = 0;

  for (guint i = 0; i < self->stands->len; i = MAX (i + 1, first))
    {
      const LwTableStand *stand = get_stand (self, i);
      double price = lw_table_wish_get_price (&self->wish, &stand->cost) +
                     share * self->wish.penalty * get_distance (self, i);

      if (price < least && stand->sample.plays > 0)
        {
          least = price;
          best = i;
        }
    }
  return best;
}

/* Greater zeal should buy more changes before it buys blemishes. */
static void
set_zeal (Climb *self, double zeal)
{
  self->zeal = CLAMP (zeal, 1, self->aim->manner.zeal);
  self->wish.penalty = USUAL_PRICE * self->zeal / lw_table_beliefs_get_usual_effect (self->beliefs);
  self->wish.taste = self->aim->manner.taste * sqrt (sqrt (self->zeal));
  self->wish.heat = sqrt (self->zeal) * (1 + HEAT_PER_STALL * self->stalls);
}

static void
set_margin (Climb *self, double margin)
{
  double low = lw_table_steady (self->aim->low), high = lw_table_steady (self->aim->high);

  margin = MIN (margin, (high - low) / 3);
  self->wish.low = low + margin;
  self->wish.high = high - margin;
}

static void
report (Climb *self, double done)
{
  self->done = MAX (self->done, done);
  lw_work_progress (self->work, self->done);
}

static void
make_sketch (guint index, guint thread, gpointer data)
{
  Climb *self = data;
  const LwTableFrame *frame = self->frame;
  guint number = find_best (self, self->first, index == 0 ? 1 : THRIFTY_SHARE);
  const LwTableStand *start = get_stand (self, number);
  LwWork work = lw_work_part (self->work, lw_random_fold (self->seed, index), 1);
  double to_come =
      get_distance (self, number) / lw_table_beliefs_get_usual_effect (self->beliefs) / USUAL_PRICE;
  double tries = (TRIES_PER_TILE * MIN (frame->original->n_pieces, MAX_TILES_TRIED) +
                  TRIES_PER_CHANGE * MIN (start->cost.changes + to_come, frame->max_changes)) *
                 (1 + TRIES_PER_STALL * self->stalls) /
                 (1 + __builtin_popcount (frame->seen.mirrors));

  lw_table_sketch_init (&self->sketches[index], frame, start->sample.table);
  lw_table_reshape (&self->sketches[index], lw_table_beliefs_get_figure (self->beliefs, number),
                    self->beliefs, &self->wish, self->hunches[index], (guint) tries, &work);
}

static gboolean
hold_round (Climb *self)
{
  guint numbers[N_SKETCHES];

  self->seed = lw_random_next (&self->random);
  if (!lw_runner_for (self->work, N_SKETCHES, make_sketch, self))
    return FALSE;
  for (guint i = 0; i < N_SKETCHES; i++)
    numbers[i] = take_sketch (self, &self->sketches[i]);
  return play (self, numbers, N_SKETCHES);
}

/* Plays the tables that seem to be on target, the cheapest first, until one is sure to be. */
static gboolean
land (Climb *self)
{
  for (;;)
    {
      guint best = find_best (self, 0, AT_ANY_PRICE);
      const LwTableSample *sample = &get_stand (self, best)->sample;
      double ratio = lw_table_sample_get_ratio (sample), plays = (double) sample->plays;
      double inside = MIN (ratio - self->aim->low, self->aim->high - ratio) + self->aim->margin;

      if (get_distance (self, best) > 0)
        return FALSE;
      if (sample->plays >= SURE_FACTOR * self->plays ||
          inside > SAFE_ERRORS * sqrt ((ratio * (1 - ratio) + 1 / plays) / plays))
        {
          self->landed = best;
          return TRUE;
        }
      if (!play (self, &best, 1))
        return FALSE;
    }
}

/* Goes on from a table that has landed, and looks for a cheaper one. */
static void
economise (Climb *self)
{
  self->stalls = 0;
  set_margin (self, WISH_MARGIN);
  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      guint changes = get_stand (self, find_best (self, 0, AT_ANY_PRICE))->cost.changes;
      double rounds = self->aim->manner.patience * (MIN_ROUNDS + ROUNDS_PER_CHANGE * changes);

      if (changes == 0 || round >= rounds)
        break;
      set_zeal (self, self->zeal * ZEAL_DECAY);
      report (self, LANDED_SHARE + (1 - LANDED_SHARE) * round / rounds);
      if (!hold_round (self))
        return;
    }
  land (self);
}

/* From the original, until a table lands or no more is gained. */
static gboolean
make_start (Climb *self, double zeal)
{
  const LwTableManner *manner = &self->aim->manner;
  double whole_way = MAX (get_distance (self, 0), REAL_GAIN);
  double mark = whole_way; /* the distance after the last real gain */

  self->first = self->stands->len;
  self->stalls = 0;
  memset (self->hunches, 0, sizeof self->hunches);
  set_zeal (self, zeal);
  for (guint round = 0;
       round < MAX_ROUNDS && self->stalls < MAX_STALLS * manner->patience && hold_round (self);
       round++)
    {
      if (land (self))
        return TRUE;

      double distance = get_distance (self, find_best (self, self->first, AT_ANY_PRICE));

      if (distance < mark - REAL_GAIN)
        self->stalls = 0;
      else
        self->stalls += self->zeal >= MIN (HIGH_ZEAL, manner->zeal);
      mark = self->stalls == 0 ? MIN (distance, mark) : mark;
      set_zeal (self, self->zeal * ZEAL_GROWTH);
      report (self, LANDED_SHARE * (1 - distance / whole_way));
    }
  return FALSE;
}

LwTableStand
lw_table_climb (const LwTableFrame *frame, const LwTableAim *aim, const LwWork *work)
{
  g_autoptr (LwTableBeliefs) beliefs = lw_table_beliefs_new (frame);
  g_autoptr (GArray) stands = g_array_new (FALSE, FALSE, sizeof (LwTableStand));
  Climb self = {
    .frame = frame,
    .aim = aim,
    .work = work,
    .random = lw_random_stream (work->seed, 0),
    .beliefs = beliefs,
    .stands = stands,
    .plays = MAX ((guint64) (SKETCH_PLAYS * aim->effort), MIN_SKETCH_PLAYS),
    .wish = { .tidy = aim->manner.tidy },
  };

  g_array_set_clear_func (stands, clear_stand);
  lw_table_sketch_init (&self.sketches[0], frame, frame->original);

  guint original = take_sketch (&self, &self.sketches[0]);
  gboolean going = play (&self, &original, 1), landed = FALSE;
  double share = NEAR_SHARE;

  set_margin (&self, FIRST_WISH_MARGIN);
  self.wish.upward = lw_table_beliefs_get_figure (beliefs, original) < self.wish.low;
  for (guint i = 0; going && i < aim->manner.n_starts; i++)
    {
      landed = make_start (&self, i == 0 ? 1 : FRESH_ZEAL);
      going = !landed && !lw_work_cancelled (work) &&
              get_distance (&self, find_best (&self, 0, AT_ANY_PRICE)) <
                  NEAR_MISS + share * get_distance (&self, original);
      share *= NEAR_DECAY;
    }
  if (landed)
    economise (&self);
  else
    set_zeal (&self, aim->manner.zeal);
  for (guint i = 0; i < N_SKETCHES; i++)
    lw_table_sketch_clear (&self.sketches[i]);

  /* Of two misses that are much alike, the cheaper is the better. */
  LwTableStand found = *get_stand (&self, landed ? self.landed : find_best (&self, 0, MISS_SHARE));

  lw_level_ref (found.sample.table);
  return found;
}
