#include "cli/lw-bench-levels.h"

#include "rules/deck/lw-deck.h"
#include "rules/frog/lw-pond.h"
#include "rules/mahjong/lw-table.h"

#define POND_WIDTH 8
#define POND_HEIGHT 14

/* 144 tiles, the usual count, in centred terraces of which some straddle the tiles below. */
static LwLevel *
make_table (void)
{
  static const struct
  {
    int columns, rows;
  } terraces[] = { { 12, 6 }, { 10, 4 }, { 7, 3 }, { 4, 2 }, { 3, 1 } };
  LwLevel *level = lw_level_new (&lw_mahjong_kind, "terraces", "Terraces");

  for (guint z = 0; z < G_N_ELEMENTS (terraces); z++)
    for (int row = 0; row < terraces[z].rows; row++)
      for (int column = 0; column < terraces[z].columns; column++)
        lw_level_add_piece (level, 2 * column - terraces[z].columns, 2 * row - terraces[z].rows,
                            (int) z);
  return level;
}

/* Slanting lines of water, with firm ground at the start. */
static LwLevel *
make_pond (void)
{
  static const LwPoint markers[] = {
    [LW_FOOT_FRONT_LEFT] = { 3, POND_HEIGHT - 3 },
    [LW_FOOT_FRONT_RIGHT] = { 4, POND_HEIGHT - 3 },
    [LW_FOOT_BACK_LEFT] = { 3, POND_HEIGHT - 1 },
    [LW_FOOT_BACK_RIGHT] = { 4, POND_HEIGHT - 1 },
    [LW_POND_FLY] = { 4, 0 },
  };
  LwLevel *level = lw_level_new (&lw_frog_kind, "ripples", "Ripples");

  for (int y = 1; y < POND_HEIGHT; y++)
    for (int x = 0; x < POND_WIDTH; x++)
      if (y >= POND_HEIGHT - 3 || (x + 2 * y) % 5 < 3)
        lw_level_add_piece (level, x, y, 0);
  for (guint m = 0; m < G_N_ELEMENTS (markers); m++)
    level->markers[m] = (LwMarker){ .placed = TRUE, .x = markers[m].x, .y = markers[m].y };
  return level;
}

static LwLevel *
make_deck (void)
{
  LwLevel *level = lw_level_new (&lw_deck_kind, "league", "League");

  lw_deck_kind.furnish (level);
  return level;
}

LwPack *
lw_bench_levels_new (void)
{
  static LwLevel *(*const makers[]) (void) = { make_table, make_pond, make_deck };
  LwPack *pack = lw_pack_new ("Bench");

  for (guint i = 0; i < G_N_ELEMENTS (makers); i++)
    {
      g_autoptr (LwLevel) level = makers[i]();

      lw_pack_append_level (pack, level);
    }
  return pack;
}
