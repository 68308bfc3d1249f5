#include "rules/lw-grid.h"

LwBox
lw_grid_get_bounds (const LwLevel *level)
{
  int left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;

  if (level->n_pieces == 0)
    return (LwBox){ 0 };

  for (guint i = 0; i < level->n_pieces; i++)
    {
      left = MIN (left, level->pieces[i].x);
      right = MAX (right, level->pieces[i].x);
      top = MIN (top, level->pieces[i].y);
      bottom = MAX (bottom, level->pieces[i].y);
    }

  int span = level->kind->grid->span;
  return (LwBox){ left, top, right - left + span, bottom - top + span };
}

guint
lw_grid_count_layers (const LwLevel *level)
{
  int lowest = G_MAXINT, highest = G_MININT;

  for (guint i = 0; i < level->n_pieces; i++)
    {
      lowest = MIN (lowest, level->pieces[i].z);
      highest = MAX (highest, level->pieces[i].z);
    }
  return level->n_pieces > 0 ? highest - lowest + 1 : 0;
}

int
lw_grid_find_piece (const LwLevel *level, int x, int y, int z)
{
  for (guint i = 0; i < level->n_pieces; i++)
    if (level->pieces[i].x == x && level->pieces[i].y == y && level->pieces[i].z == z)
      return (int) i;
  return -1;
}
