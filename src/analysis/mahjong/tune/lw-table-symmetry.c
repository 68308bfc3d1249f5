#include "analysis/mahjong/tune/lw-table-symmetry.h"

#include "rules/lw-grid.h"

/* A few stray tiles shift the bounds, so a near mirror is sought this far from their middle. */
#define MAX_AXIS_SHIFT 4

LwPiece
lw_table_symmetry_get_twin (const LwTableSymmetry *self, LwTableMirror mirror, const LwPiece *tile)
{
  LwPiece twin = *tile;

  if (mirror & LW_MIRROR_LEFT_RIGHT)
    twin.x = (gint16) (self->sum_x - tile->x);
  if (mirror & LW_MIRROR_TOP_BOTTOM)
    twin.y = (gint16) (self->sum_y - tile->y);
  return twin;
}

static guint
count_twins (const LwLevel *table, GHashTable *positions, const LwTableSymmetry *axes,
             LwTableMirror mirror)
{
  guint count = 0;

  for (guint i = 0; i < table->n_pieces; i++)
    {
      LwPiece twin = lw_table_symmetry_get_twin (axes, mirror, &table->pieces[i]);

      count += g_hash_table_contains (positions, GUINT_TO_POINTER (lw_table_position_key (&twin)));
    }
  return count;
}

/* Moves `sum`, one of the axes, to where most tiles have a twin, if enough of them have. */
static void
seek_mirror (const LwLevel *table, GHashTable *positions, double share, LwTableSymmetry *self,
             LwTableMirror mirror, int *sum)
{
  int middle = *sum, best_sum = middle;
  guint best = count_twins (table, positions, self, mirror);

  for (*sum = middle - MAX_AXIS_SHIFT; *sum <= middle + MAX_AXIS_SHIFT; ++*sum)
    {
      guint count = count_twins (table, positions, self, mirror);

      if (count > best)
        {
          best = count;
          best_sum = *sum;
        }
    }

  gboolean holds = best >= share * table->n_pieces;
  *sum = holds ? best_sum : middle;
  self->mirrors |= (guint) holds << mirror;
}

LwTableSymmetry
lw_table_symmetry_find (const LwLevel *table, double share)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  LwBox bounds = lw_grid_get_bounds (table);
  LwTableSymmetry self = { .sum_x = 2 * bounds.x + bounds.width - table->kind->grid->span,
                           .sum_y = 2 * bounds.y + bounds.height - table->kind->grid->span };

  for (guint i = 0; i < table->n_pieces; i++)
    g_hash_table_add (positions, GUINT_TO_POINTER (lw_table_position_key (&table->pieces[i])));

  seek_mirror (table, positions, share, &self, LW_MIRROR_LEFT_RIGHT, &self.sum_x);
  seek_mirror (table, positions, share, &self, LW_MIRROR_TOP_BOTTOM, &self.sum_y);

  gboolean both = lw_table_symmetry_has (&self, LW_MIRROR_LEFT_RIGHT) &&
                  lw_table_symmetry_has (&self, LW_MIRROR_TOP_BOTTOM);
  if (both || (self.mirrors == 0 &&
               count_twins (table, positions, &self, LW_MIRROR_HALF_TURN) == table->n_pieces))
    self.mirrors |= 1U << LW_MIRROR_HALF_TURN;
  return self;
}

guint
lw_table_symmetry_get_orbit (const LwTableSymmetry *self, const LwPiece *tile,
                             LwPiece orbit[LW_MAX_ORBIT])
{
  guint size = 0;

  orbit[size++] = *tile;
  for (LwTableMirror mirror = LW_MIRROR_LEFT_RIGHT; mirror <= LW_MIRROR_HALF_TURN; mirror++)
    {
      LwPiece twin = lw_table_symmetry_get_twin (self, mirror, tile);
      gboolean fresh = lw_table_symmetry_has (self, mirror);

      for (guint i = 0; i < size; i++)
        fresh = fresh && (orbit[i].x != twin.x || orbit[i].y != twin.y);
      if (fresh)
        orbit[size++] = twin;
    }
  return size;
}

guint
lw_table_symmetry_get_key (const LwTableSymmetry *self, const LwPiece *tile)
{
  guint key = lw_table_position_key (tile);

  for (LwTableMirror mirror = LW_MIRROR_LEFT_RIGHT; mirror <= LW_MIRROR_HALF_TURN; mirror++)
    {
      LwPiece twin = lw_table_symmetry_get_twin (self, mirror, tile);

      key = lw_table_symmetry_has (self, mirror) ? MIN (key, lw_table_position_key (&twin)) : key;
    }
  return key;
}
