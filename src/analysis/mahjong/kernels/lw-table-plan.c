#include "analysis/mahjong/kernels/lw-table-plan.h"

#include <math.h>

static const LwDealer *const own_dealers[] = {
  [LW_DEAL_FORWARD] = &lw_dealer_forward,
  [LW_DEAL_SHUFFLE] = &lw_dealer_shuffle,
  [LW_DEAL_BACKWARD] = &lw_dealer_backward,
  [LW_DEAL_FIXED] = &lw_dealer_fixed,
};
static const LwDealer *const game_dealers[] = {
  [LW_GAME_KMAHJONGG] = &lw_dealer_kmahjongg,
  [LW_GAME_GNOME] = &lw_dealer_gnome,
  [LW_GAME_MAH] = &lw_dealer_mah,
  [LW_GAME_PYSOL] = &lw_dealer_pysol,
  [LW_GAME_XMAHJONGG] = &lw_dealer_xmahjongg,
};
/* The perfect player is the solver, which needs only deals from here. Its lost plays are shown as
 * the random player's. */
static const LwTablePlayer *const players[] = {
  [LW_PLAYER_RANDOM] = &lw_player_random,
  [LW_PLAYER_GREEDY] = &lw_player_greedy,
  [LW_PLAYER_PERFECT] = &lw_player_random,
};

G_STATIC_ASSERT (G_N_ELEMENTS (own_dealers) == LW_N_DEALS);
G_STATIC_ASSERT (G_N_ELEMENTS (game_dealers) == LW_N_GAMES);
G_STATIC_ASSERT (G_N_ELEMENTS (players) == LW_N_PLAYERS);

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
  for (guint i = 0; i < self->n_stocked; i++)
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
  for (guint i = 0; i < self->n_stocked; i++)
    self->face_starts[self->stock[i]] += tiles_per_item;
  for (guint face = 0; face < self->n_faces; face++)
    {
      guint copies = self->face_starts[face];

      self->face_starts[face] = start;
      start += copies;
      self->max_copies = MAX (self->max_copies, copies);
    }
}

void
lw_table_plan_init (LwTablePlan *self, const LwPiece *tiles, guint n_tiles,
                    const LwTableRules *rules)
{
  const LwDealer *dealer =
      rules->game != LW_GAME_OWN ? game_dealers[rules->game] : own_dealers[rules->deal];
  guint n_stocked =
      dealer->whole_sets ? (n_tiles + LW_SET_TILES - 1) / LW_SET_TILES * LW_SET_TILES : n_tiles;

  *self = (LwTablePlan){
    .rules = *rules,
    .dealer = dealer,
    .player = players[rules->player],
    .n_tiles = n_tiles,
    .dig_chance =
        dealer == &lw_dealer_forward ? (guint) lround (fabs (rules->dig) * LW_TABLE_CERTAIN) : 0,
    .stock = g_new0 (guint16, n_stocked),
    .n_stocked = n_stocked / dealer->tiles_per_item,
    .face_names = g_new0 (guint16, n_stocked),
  };
  self->sliced = (dealer->lanes == LW_LANES_PAIRS || dealer->lanes == LW_LANES_PAIRS_FIRST) &&
                 self->dig_chance == 0 && n_tiles <= LW_TABLE_MAX_SLICED_TILES;
  lw_table_graph_init_removal (&self->removal, tiles, n_tiles, rules->cover);
  if (dealer == &lw_dealer_fixed)
    stock_fixed_faces (self, tiles);
  else
    stock_dealt_faces (self, rules, dealer->tiles_per_item);
  count_copies (self, dealer->tiles_per_item);
  if (dealer->prepare != NULL)
    self->dealer_data = dealer->prepare (self, tiles);
  if (self->player->prepare != NULL)
    self->player_data = self->player->prepare (self);
}

void
lw_table_plan_clear (LwTablePlan *self)
{
  lw_table_graph_clear (&self->removal);
  lw_table_graph_clear (&self->placement);
  g_clear_pointer (&self->dealer_data, g_free);
  g_clear_pointer (&self->player_data, g_free);
  g_clear_pointer (&self->stock, g_free);
  g_clear_pointer (&self->face_names, g_free);
  g_clear_pointer (&self->face_starts, g_free);
}
