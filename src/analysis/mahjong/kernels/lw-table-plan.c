#include "analysis/mahjong/kernels/lw-table-plan.h"

static void
stock_fixed_faces (LwTablePlan *self, const LwPiece *tiles)
{
  for (guint i = 0; i < self->n_tiles; i++)
    {
      guint16 name = tiles[i].face;
      guint face = 0;

      while (face < self->n_faces && self->face_names[face] != name)
        face++;
      if (face == self->n_faces)
        self->face_names[self->n_faces++] = name;
      self->stock[i] = face;
    }
}

static void
stock_dealt_faces (LwTablePlan *self, const LwTableRules *rules, guint tiles_per_item)
{
  for (guint i = 0; i < self->n_tiles / tiles_per_item; i++)
    {
      guint face = lw_table_face_of_pair (rules, i * tiles_per_item / 2);

      self->stock[i] = face;
      self->face_names[face] = face;
      self->n_faces = MAX (self->n_faces, face + 1);
    }
}

static void
count_copies (LwTablePlan *self, guint tiles_per_item)
{
  guint start = 0;

  self->face_starts = g_new0 (guint16, self->n_faces);
  for (guint i = 0; i < self->n_tiles / tiles_per_item; i++)
    self->face_starts[self->stock[i]] += tiles_per_item;
  for (guint face = 0; face < self->n_faces; face++)
    {
      guint copies = self->face_starts[face];

      self->face_starts[face] = start;
      start += copies;
      self->max_copies = MAX (self->max_copies, copies);
      self->max_moves += lw_count_pairs_among (copies);
    }
}

void
lw_table_plan_init (LwTablePlan *self, const LwPiece *tiles, guint n_tiles,
                    const LwTableRules *rules)
{
  *self = (LwTablePlan){
    .deal = rules->deal,
    .greedy = rules->player == LW_PLAYER_GREEDY,
    .n_tiles = n_tiles,
    .stock = g_new0 (guint16, n_tiles),
    .face_names = g_new0 (guint16, n_tiles),
  };
  guint tiles_per_item = lw_table_plan_deals_pairs (self) ? 2 : 1;

  lw_table_graph_init_removal (&self->removal, tiles, n_tiles);
  if (self->deal == LW_DEAL_BACKWARD)
    lw_table_graph_init_placement (&self->placement, tiles, n_tiles);
  if (self->deal == LW_DEAL_FIXED)
    stock_fixed_faces (self, tiles);
  else
    stock_dealt_faces (self, rules, tiles_per_item);
  count_copies (self, tiles_per_item);
}

void
lw_table_plan_clear (LwTablePlan *self)
{
  lw_table_graph_clear (&self->removal);
  lw_table_graph_clear (&self->placement);
  g_clear_pointer (&self->stock, g_free);
  g_clear_pointer (&self->face_names, g_free);
  g_clear_pointer (&self->face_starts, g_free);
}
