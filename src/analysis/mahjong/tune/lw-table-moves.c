#include "analysis/mahjong/tune/lw-table-moves.h"

#include <math.h>

#define RESIZE_STEP 4
/* A stroke starts at the most promising of up to this many places, from up to so many draws. */
#define MAX_RIVALS 16
#define MAX_DRAWS 48
#define HUNCH_PACE 0.6

G_STATIC_ASSERT (LW_MAX_STROKE_TILES % RESIZE_STEP == 0);

static guint
roll (LwTableHand *self, guint bound)
{
  return lw_random_below (&self->random, bound);
}

static gboolean
one_in (LwTableHand *self, guint odds)
{
  return roll (self, odds) == 0;
}

static LwTableHunch *
get_hunch (const LwTableHand *self, const LwPiece *tile)
{
  guint key = lw_table_symmetry_get_key (&self->sketch->frame->seen, tile);

  return &self->hunches[lw_random_mix (key) % LW_N_HUNCHES];
}

static LwPiece
shift (LwPiece tile, int x, int y, int z)
{
  return (LwPiece){ .x = (gint16) (tile.x + x),
                    .y = (gint16) (tile.y + y),
                    .z = (gint16) (tile.z + z) };
}

/* A place on top of the tile, or against its side. */
static LwPiece
draw_neighbour (LwTableHand *self, LwPiece tile)
{
  int side = one_in (self, 2) ? 2 : -2, across = (int) roll (self, 3) - 1;

  switch (roll (self, 5))
    {
    case 0:
      return shift (tile, (int) roll (self, 3) - 1, across, 1);
    case 1:
      return shift (tile, side, one_in (self, 2) ? across : 0, 0);
    case 2:
      return shift (tile, 0, side, 0);
    default:
      return shift (tile, 0, 0, 1);
    }
}

/* The tile and its twins, less those that are already as they should be. */
static guint
list_orbit (const LwTableHand *self, const LwTableSymmetry *symmetry, const LwPiece *tile,
            gboolean add, LwPiece orbit[LW_MAX_ORBIT])
{
  guint n_twins = lw_table_symmetry_get_orbit (symmetry, tile, orbit), size = 1;

  for (guint i = 1; i < n_twins; i++)
    if (lw_table_relief_has_tile (&self->sketch->relief, &orbit[i]) != add)
      orbit[size++] = orbit[i];
  return size;
}

/* Where a stroke of no more than `most` tiles might start; half of them undo an earlier one. FALSE
 * if no such place was found. */
static gboolean
choose_start (LwTableHand *self, const LwTableSymmetry *symmetry, gboolean add, guint most,
              LwPiece *best)
{
  const GArray *changed = add ? self->sketch->lost : self->sketch->gained;
  gboolean undoing = changed->len > 0 && one_in (self, 2);
  const GArray *tiles = undoing ? changed : self->sketch->tiles;
  guint n_rivals = 1 + roll (self, MAX_RIVALS);
  double least = INFINITY;

  for (guint i = 0; i < MAX_DRAWS && n_rivals > 0 && tiles->len > 0; i++)
    {
      LwPiece tile = g_array_index (tiles, LwPiece, roll (self, tiles->len)), orbit[LW_MAX_ORBIT];

      if (add && !undoing)
        tile = draw_neighbour (self, tile);
      if (!lw_table_sketch_can_change (self->sketch, &tile, add) ||
          list_orbit (self, symmetry, &tile, add, orbit) > most)
        continue;

      const LwTableHunch *hunch = get_hunch (self, &tile);
      double price = (add ? 1.0 : -1.0) * (self->dislikes.figure * hunch->figure +
                                           self->dislikes.blemish * hunch->blemish);

      *best = price < least ? tile : *best;
      least = MIN (least, price);
      n_rivals--;
    }
  return isfinite (least);
}

/* Changes the tile and its twins, if they are no more than `most`. Returns how many they are, or 0.
 */
static guint
change_orbit (LwTableHand *self, const LwTableSymmetry *symmetry, const LwPiece *tile, gboolean add,
              guint most)
{
  LwPiece orbit[LW_MAX_ORBIT];
  guint size = list_orbit (self, symmetry, tile, add, orbit);

  if (size > most || (add && self->sketch->tiles->len + size > LW_TABLE_MAX_TILES))
    return 0;
  for (guint i = 0; i < size; i++)
    if (!lw_table_sketch_can_change (self->sketch, &orbit[i], add) ||
        (i > 0 && ABS (orbit[i].x - tile->x) < 2 && ABS (orbit[i].y - tile->y) < 2))
      return 0;
  for (guint i = 0; i < size; i++)
    {
      lw_table_sketch_toggle (self->sketch, &orbit[i]);
      self->signs[self->n_tiles] = add ? 1 : -1;
      self->tiles[self->n_tiles++] = orbit[i];
    }
  return size;
}

/* Along a row, a column or a stack. Returns how many tiles it changed, which is no more than
 * `most`. */
static guint
make_stroke (LwTableHand *self, gboolean add, guint most, guint odds_of_ending)
{
  static const int ways[][3] = { { 2, 0, 0 },  { -2, 0, 0 }, { 0, 2, 0 },
                                 { 0, -2, 0 }, { 0, 0, 1 },  { 0, 0, 1 } };
  const LwTableFrame *frame = self->sketch->frame;
  const LwTableSymmetry *symmetry = one_in (self, 8) ? &frame->required : &frame->seen;
  const int *way = ways[roll (self, G_N_ELEMENTS (ways))];
  guint size = 0;
  LwPiece tile = { 0 };

  for (guint more = choose_start (self, symmetry, add, most, &tile);
       more > 0 && (size == 0 || !one_in (self, odds_of_ending)); size += more)
    {
      more = change_orbit (self, symmetry, &tile, add, most - size);
      tile = shift (tile, way[0], way[1], add ? way[2] : -way[2]);
    }
  return size;
}

gboolean
lw_table_hand_move (LwTableHand *self)
{
  gboolean add = one_in (self, 3);

  self->n_tiles = 0;

  guint owed = make_stroke (self, add, LW_MAX_STROKE_TILES, one_in (self, 3) ? 1 : 2);

  if (self->sketch->frame->allow & LW_FREEDOM_RESIZE && one_in (self, 2))
    owed = -owed % RESIZE_STEP;
  else
    add = !add;
  for (guint size = 1; owed > 0 && size > 0; owed -= size)
    size = make_stroke (self, add, owed, 3);
  return owed == 0;
}

void
lw_table_hand_learn (LwTableHand *self, double figure, double blemish)
{
  LwTableHunch *hunches[G_N_ELEMENTS (self->tiles)];
  double squares = 0;

  /* What the hunches did not foresee is shared out among them. */
  for (guint i = 0; i < self->n_tiles; i++)
    {
      hunches[i] = get_hunch (self, &self->tiles[i]);
      figure -= (double) self->signs[i] * hunches[i]->figure;
      blemish -= (double) self->signs[i] * hunches[i]->blemish;
      for (guint k = 0; k <= i; k++)
        squares += (hunches[i] == hunches[k]) * (k < i ? 2 : 1);
    }
  for (guint i = 0; i < self->n_tiles; i++)
    {
      double share = HUNCH_PACE * self->signs[i] / squares;

      hunches[i]->figure += isnan (figure) ? 0 : (float) (share * figure);
      hunches[i]->blemish += (float) (share * blemish);
    }
}
