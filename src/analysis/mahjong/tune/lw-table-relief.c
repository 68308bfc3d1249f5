#include "analysis/mahjong/tune/lw-table-relief.h"

#define CELL_BITS 32

static gsize
count_cells (const LwTableRelief *self)
{
  return (gsize) self->box.width * self->box.height;
}

static guint32 *
cell_at (const LwTableRelief *self, int x, int y)
{
  return &self->cells[lw_table_relief_locate (self, x, y)];
}

void
lw_table_relief_toggle (LwTableRelief *self, const LwPiece *tile)
{
  self->tiles[lw_table_relief_locate (self, tile->x, tile->y)] ^= 1U << tile->z;
  for (int quarter = 0; quarter < 4; quarter++)
    *cell_at (self, tile->x + quarter % 2, tile->y + quarter / 2) ^= 1U << tile->z;
}

void
lw_table_relief_init (LwTableRelief *self, LwBox box, const LwPiece *tiles, guint n_tiles)
{
  self->box = box;
  self->cells = g_new0 (guint32, 2 * count_cells (self));
  self->tiles = self->cells + count_cells (self);
  for (guint i = 0; i < n_tiles; i++)
    lw_table_relief_toggle (self, &tiles[i]);
}

void
lw_table_relief_clear (LwTableRelief *self)
{
  g_clear_pointer (&self->cells, g_free);
}

gboolean
lw_table_relief_has_tile (const LwTableRelief *self, const LwPiece *tile)
{
  return lw_table_relief_holds (self, tile) &&
         self->tiles[lw_table_relief_locate (self, tile->x, tile->y)] >> tile->z & 1;
}

gboolean
lw_table_relief_holds (const LwTableRelief *self, const LwPiece *tile)
{
  return tile->z >= 0 && tile->z < CELL_BITS && tile->x > self->box.x &&
         tile->x + 2 < self->box.x + self->box.width && tile->y > self->box.y &&
         tile->y + 2 < self->box.y + self->box.height;
}

guint
lw_table_relief_count_quarters (const LwTableRelief *self, const LwPiece *tile, int z)
{
  guint count = 0;

  for (int quarter = 0; quarter < 4; quarter++)
    count += z < 0 || (*cell_at (self, tile->x + quarter % 2, tile->y + quarter / 2) >> z & 1);
  return count;
}

gboolean
lw_table_relief_is_covered (const LwTableRelief *self, const LwPiece *tile)
{
  guint32 layers = 0;

  for (int quarter = 0; quarter < 4; quarter++)
    layers |= *cell_at (self, tile->x + quarter % 2, tile->y + quarter / 2);
  return lw_cell_get_height (layers) > tile->z + 1;
}

/* The layers that are filled along its four sides. */
static guint32
look_around (const LwTableRelief *self, const LwPiece *tile)
{
  guint32 layers = 0;

  for (int i = 0; i < 2; i++)
    layers |= *cell_at (self, tile->x - 1, tile->y + i) |
              *cell_at (self, tile->x + 2, tile->y + i) |
              *cell_at (self, tile->x + i, tile->y - 1) | *cell_at (self, tile->x + i, tile->y + 2);
  return layers;
}

int
lw_table_relief_get_rise (const LwTableRelief *self, const LwPiece *tile)
{
  return tile->z + 1 - lw_cell_get_height (look_around (self, tile));
}

gboolean
lw_table_relief_stands_alone (const LwTableRelief *self, const LwPiece *tile, gboolean flush)
{
  guint32 layers = flush ? 0 : look_around (self, tile);

  for (int side = -1; flush && side <= 2; side += 3)
    layers |=
        (*cell_at (self, tile->x + side, tile->y) & *cell_at (self, tile->x + side, tile->y + 1)) |
        (*cell_at (self, tile->x, tile->y + side) & *cell_at (self, tile->x + 1, tile->y + side));
  return (layers >> tile->z & 1) == 0;
}

int
lw_table_relief_count_run (const LwTableRelief *self, const LwPiece *tile, int z, int direction)
{
  int count = 0;

  for (int x = direction < 0 ? tile->x - 1 : tile->x + 2;
       x >= self->box.x && x < self->box.x + self->box.width &&
       ((*cell_at (self, x, tile->y) | *cell_at (self, x, tile->y + 1)) >> z & 1);
       x += 2 * direction)
    count++;
  return count;
}

/* Gives the label to the part that has that cell. */
static void
flood (const LwTableRelief *self, LwTableParts *parts, int *stack, int start, guint16 label)
{
  /* A step off one side comes back on the other, which is harmless: both are open ground. */
  int width = self->box.width, depth = 0;
  const int steps[] = { 1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width };
  gsize n_cells = count_cells (self), n_steps = parts->corners_join ? 8 : 4;
  gboolean land = self->cells[start] != 0;
  guint16 *labels = parts->labels;

  labels[start] = label;
  stack[depth++] = start;
  while (depth > 0)
    {
      int cell = stack[--depth];

      for (gsize i = 0; i < n_steps; i++)
        {
          int next = cell + steps[i];

          if ((gsize) next >= n_cells || labels[next] != 0 || (self->cells[next] != 0) != land)
            continue;
          labels[next] = label;
          stack[depth++] = next;
        }
    }
}

LwTableParts
lw_table_relief_find_parts (const LwTableRelief *self, gboolean corners_join)
{
  g_autofree int *stack = g_new (int, count_cells (self));
  LwTableParts parts = { corners_join, 0, g_new0 (guint16, count_cells (self)) };

  for (gsize cell = 0; cell < count_cells (self); cell++)
    if (parts.labels[cell] == 0)
      flood (self, &parts, stack, (int) cell, ++parts.count);
  return parts;
}

gboolean
lw_table_relief_has_parts (const LwTableRelief *self, const LwTableRelief *earlier,
                           const LwTableParts *wanted)
{
  LwTableParts parts = lw_table_relief_find_parts (self, wanted->corners_join);
  g_autofree guint16 *labels = parts.labels, *heirs = g_new0 (guint16, wanted->count + 1);
  g_autofree gboolean *known = g_new0 (gboolean, parts.count + 1);
  guint n_known = 0;

  for (gsize cell = 0; cell < count_cells (self); cell++)
    {
      guint now = labels[cell], was = wanted->labels[cell];

      if ((self->cells[cell] != 0) != (earlier->cells[cell] != 0) || heirs[was] == now)
        continue;
      if (heirs[was] != 0)
        return FALSE;
      heirs[was] = now;
      n_known += !known[now];
      known[now] = TRUE;
    }
  return n_known == parts.count;
}
