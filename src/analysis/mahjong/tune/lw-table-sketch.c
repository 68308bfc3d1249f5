#include "analysis/mahjong/tune/lw-table-sketch.h"

#include "core/lw-random.h"
#include "rules/lw-grid.h"

/* The weights of the blemishes, in changes, set by looking at tuned tables. */
#define PER_OUTLINE_CELL 0.25
#define PER_CORNER 0.18
#define PER_STEP 0.006
#define PER_ASKEW_TILE 1.2
#define PER_SPIKE 1.2
#define PER_LONELY_TILE 2.0
/* A step inside the outline, as of a pit or a tower, counts as this many at its edge. */
#define INNER_STEPS 3

static inline int
weigh_step (const guint32 *cell, int away)
{
  int step = lw_cell_get_height (cell[0]) - lw_cell_get_height (cell[away]);

  return step * step * (ABS (step) + 1) / 2 * (cell[0] != 0 && cell[away] != 0 ? INNER_STEPS : 1);
}

/* At the cell's upper left. */
static gboolean
has_corner (const guint32 *cell, int width)
{
  const guint32 *above = cell - width;

  return (((above[-1] ^ above[0]) | (cell[-1] ^ cell[0])) &
          ((above[-1] ^ cell[-1]) | (above[0] ^ cell[0]))) != 0;
}

/* Adds or takes away the marks of the cells that the tile bears on. */
static void
count_cells_near (LwTableSketch *self, const LwPiece *tile, int sign)
{
  int width = self->relief.box.width;
  gsize corner = lw_table_relief_locate (&self->relief, tile->x, tile->y);

  for (gsize row = 0; row <= 2; row++)
    for (gsize i = corner + row * width; i <= corner + row * width + 2; i++)
      {
        const guint32 *now = &self->relief.cells[i], *was = &self->frame->relief.cells[i];

        if (((now[0] ^ was[0]) | (now[-1] ^ was[-1]) | (now[-width] ^ was[-width]) |
             (now[-width - 1] ^ was[-width - 1])) == 0)
          continue;
        if ((*now != 0) != (*was != 0))
          {
            self->marks.outline += sign;
            self->marks.footprint ^= (guint32) lw_random_mix (i);
          }
        self->marks.corners += sign * (has_corner (now, width) & !has_corner (was, width));
        self->marks.steps += sign * (MAX (weigh_step (now, -1) - weigh_step (was, -1), 0) +
                                     MAX (weigh_step (now, -width) - weigh_step (was, -width), 0));
      }
}

/* The same for the tiles that it touches, and for itself. */
static void
count_tiles_near (LwTableSketch *self, const LwPiece *tile, int sign)
{
  const LwTableRelief *now = &self->relief, *was = &self->frame->relief;
  const LwBox *box = &now->box;

  for (int y = MAX (tile->y - 2, box->y); y <= tile->y + 2; y++)
    for (int x = MAX (tile->x - 2, box->x); x <= tile->x + 2; x++)
      {
        gsize i = lw_table_relief_locate (now, x, y);
        guint32 foreign = now->tiles[i] & ~was->tiles[i];
        LwPiece near = { .x = x, .y = y, .z = tile->z };

        if (now->tiles[i] >> tile->z & 1)
          self->marks.spikes +=
              sign * (lw_table_relief_stands_alone (now, &near, TRUE) &&
                      (foreign >> tile->z & 1 || !lw_table_relief_stands_alone (was, &near, TRUE)));
        if (foreign == 0)
          continue;
        self->marks.askew += sign * __builtin_popcount (foreign & ~(now->tiles[i] << 1 | 1));
        near.z = (gint16) (lw_cell_get_height (foreign) - 1);
        self->marks.steep += sign * (lw_table_relief_get_rise (now, &near) > self->frame->max_rise);
      }
}

/* Takes the place out of the list, or if it is not `listed` puts it in. */
static void
flip_in_list (GArray *list, const LwPiece *tile, gboolean listed)
{
  const LwPiece *places = (const LwPiece *) list->data;
  guint i = list->len - 1;

  while (listed && (places[i].x != tile->x || places[i].y != tile->y || places[i].z != tile->z))
    i--;
  if (listed)
    g_array_remove_index_fast (list, i);
  else
    g_array_append_vals (list, tile, 1);
}

static void
flip (LwTableSketch *self, const LwPiece *tile)
{
  gboolean has = lw_table_relief_has_tile (&self->relief, tile);
  gboolean had = lw_table_relief_has_tile (&self->frame->relief, tile);

  flip_in_list (self->tiles, tile, has);
  flip_in_list (had ? self->lost : self->gained, tile, has != had);
  lw_table_relief_toggle (&self->relief, tile);
  self->hash ^= lw_random_mix (lw_table_position_key (tile));
}

static gboolean
is_lonely (const LwTableRelief *relief, const LwPiece *tile, const LwPiece *twin)
{
  return lw_table_relief_has_tile (relief, tile) && !lw_table_relief_has_tile (relief, twin);
}

/* The same for the tile and its twins. */
static void
count_twins (LwTableSketch *self, const LwPiece *tile, int sign)
{
  const LwTableRelief *now = &self->relief, *was = &self->frame->relief;
  const LwTableSymmetry *seen = &self->frame->seen;

  for (LwTableMirror mirror = LW_MIRROR_LEFT_RIGHT; mirror <= LW_MIRROR_TOP_BOTTOM; mirror++)
    {
      LwPiece twin = lw_table_symmetry_get_twin (seen, mirror, tile);

      if (lw_table_symmetry_has (seen, mirror) &&
          !lw_table_symmetry_has (&self->frame->required, mirror))
        self->marks.lonely +=
            sign * ((is_lonely (now, tile, &twin) && !is_lonely (was, tile, &twin)) ||
                    (is_lonely (now, &twin, tile) && !is_lonely (was, &twin, tile)));
    }
}

void
lw_table_sketch_toggle (LwTableSketch *self, const LwPiece *tile)
{
  for (int sign = -1; sign <= 1; sign += 2)
    {
      if (sign > 0)
        flip (self, tile);
      count_cells_near (self, tile, sign);
      count_tiles_near (self, tile, sign);
      count_twins (self, tile, sign);
    }
}

void
lw_table_sketch_undo (LwTableSketch *self, const LwPiece *tiles, guint count,
                      const LwTableMarks *marks)
{
  while (count-- > 0)
    flip (self, &tiles[count]);
  self->marks = *marks;
}

static GArray *
new_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LwPiece));
}

void
lw_table_sketch_init (LwTableSketch *self, const LwTableFrame *frame, const LwLevel *table)
{
  const LwLevel *original = frame->original;
  g_auto (LwTableRelief) wanted = { 0 };

  *self = (LwTableSketch){ frame, new_list (), new_list (), .lost = new_list () };
  g_array_append_vals (self->tiles, original->pieces, original->n_pieces);
  lw_table_relief_init (&self->relief, frame->relief.box, original->pieces, original->n_pieces);
  lw_table_relief_init (&wanted, frame->relief.box, table->pieces, table->n_pieces);
  for (guint i = 0; i < original->n_pieces; i++)
    if (!lw_table_relief_has_tile (&wanted, &original->pieces[i]))
      lw_table_sketch_toggle (self, &original->pieces[i]);
  for (guint i = 0; i < table->n_pieces; i++)
    if (!lw_table_relief_has_tile (&frame->relief, &table->pieces[i]))
      lw_table_sketch_toggle (self, &table->pieces[i]);
}

void
lw_table_sketch_clear (LwTableSketch *self)
{
  g_clear_pointer (&self->tiles, g_array_unref);
  g_clear_pointer (&self->gained, g_array_unref);
  g_clear_pointer (&self->lost, g_array_unref);
  lw_table_relief_clear (&self->relief);
}

gboolean
lw_table_sketch_can_change (const LwTableSketch *self, const LwPiece *tile, gboolean add)
{
  const LwTableRelief *relief = &self->relief;

  if (!add)
    return lw_table_relief_has_tile (relief, tile) && !lw_table_relief_is_covered (relief, tile) &&
           !lw_table_relief_has_tile (&self->frame->locked, tile);
  if (!lw_table_frame_has_room (self->frame, tile))
    return FALSE;

  /* One that goes back may be as poorly supported as it was, but no worse. */
  guint support = lw_table_relief_has_tile (&self->frame->relief, tile)
                      ? lw_table_relief_count_quarters (&self->frame->relief, tile, tile->z - 1)
                      : 4;

  return lw_table_relief_count_quarters (relief, tile, tile->z) == 0 &&
         lw_table_relief_count_quarters (relief, tile, tile->z - 1) >= support &&
         !lw_table_relief_is_covered (relief, tile);
}

LwTableCost
lw_table_sketch_get_cost (const LwTableSketch *self)
{
  const LwTableMarks *marks = &self->marks;

  return (LwTableCost){ MAX (self->gained->len, self->lost->len),
                        PER_OUTLINE_CELL * marks->outline + PER_CORNER * marks->corners +
                            PER_STEP * marks->steps + PER_SPIKE * marks->spikes +
                            PER_ASKEW_TILE * (self->frame->squared ? marks->askew : 0) +
                            PER_LONELY_TILE * marks->lonely };
}

gboolean
lw_table_sketch_may_do (const LwTableSketch *self)
{
  return self->tiles->len > 0 && self->marks.steep == 0 &&
         (self->marks.outline == 0 || !(self->frame->keep & LW_KEEP_OUTLINE)) &&
         lw_table_sketch_get_cost (self).changes <= self->frame->max_changes;
}

gboolean
lw_table_sketch_will_do (const LwTableSketch *self, gboolean redrawn)
{
  const LwTableFrame *frame = self->frame;
  LwLevel view = { .kind = frame->original->kind,
                   .pieces = (LwPiece *) self->tiles->data,
                   .n_pieces = self->tiles->len };

  return lw_table_frame_allows_size (frame, &view) &&
         (!redrawn || lw_table_frame_allows_parts (frame, &self->relief));
}

static int
compare_places (const void *a, const void *b)
{
  guint p = lw_table_position_key (a), q = lw_table_position_key (b);

  return (p > q) - (p < q);
}

LwLevel *
lw_table_sketch_make_table (const LwTableSketch *self)
{
  LwLevel *table = lw_level_copy (self->frame->original);
  g_autoptr (GArray) gained = g_array_copy (self->gained);
  const LwPiece *places = (const LwPiece *) gained->data;
  guint n_places = gained->len;

  g_array_sort (gained, compare_places);
  for (guint i = table->n_pieces; i-- > 0;)
    {
      LwPiece *tile = &table->pieces[i];

      if (lw_table_relief_has_tile (&self->relief, tile))
        continue;
      if (n_places == 0)
        {
          lw_level_remove_piece (table, i);
          continue;
        }
      n_places--;
      tile->x = places[n_places].x;
      tile->y = places[n_places].y;
      tile->z = places[n_places].z;
    }
  for (guint i = 0; i < n_places; i++)
    lw_level_add_piece (table, places[i].x, places[i].y, places[i].z);
  return table;
}
