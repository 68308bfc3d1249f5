#include "analysis/mahjong/generate/lw-table-terraces.h"

#include "analysis/mahjong/tune/lw-table-relief.h"
#include "analysis/mahjong/tune/lw-table-symmetry.h"

#include <math.h>

/* Scores nearer than this belong to one terrace. */
#define SAME_TERRACE 0.02
/* What a neighbour on its layer adds to a place's score, and what a tile that would stand alone
 * loses. */
#define COMPANY 0.03
#define LONELINESS 0.12

typedef enum
{
  STYLE_HILL,    /* highest where it is thickest */
  STYLE_PYRAMID, /* the same, with rows that straddle those beneath */
  STYLE_STEPS,   /* up toward one row */
  STYLE_RIDGE, /* along the middle; from here on they would make a figure with no mirror lopsided */
  STYLE_PEAKS, /* around one point and its mirror images */
  STYLE_RAMPART, /* a wall around a court */
  N_STYLES,
} Style;

typedef struct
{
  const LwFootprint *footprint;
  LwTableSymmetry symmetry;
  LwTableRelief relief;
  GArray *tiles;
  Style style;
  double focus_x, focus_y; /* in cells */
  double slope;            /* of the field, for each layer */
  gboolean staggered;
  int straddles_from; /* the first layer that does */
  double *field;      /* for each place, from 0 to 1 */
} Site;

/* From the middle of a tile there to the nearest bare cell. */
static double
get_depth (const Site *self, int x, int y)
{
  const LwBox *box = &self->relief.box;
  int least = G_MAXINT;

  for (int i = 0; i < box->width * box->height; i++)
    if (self->relief.cells[i] == 0)
      {
        int dx = 2 * (box->x + i % box->width - x) - 1, dy = 2 * (box->y + i / box->width - y) - 1;

        least = MIN (least, dx * dx + dy * dy);
      }
  return sqrt (least) / 2;
}

static double
get_lie (const Site *self, int x, int y)
{
  double middle_x = self->footprint->width / 2.0 - 1, middle_y = self->footprint->height / 2.0 - 1,
         depth = get_depth (self, x, y);
  double dx = lw_table_symmetry_has (&self->symmetry, LW_MIRROR_LEFT_RIGHT)
                  ? fabs (x - middle_x) - fabs (self->focus_x - middle_x)
                  : x - self->focus_x;
  double dy = lw_table_symmetry_has (&self->symmetry, LW_MIRROR_TOP_BOTTOM)
                  ? fabs (y - middle_y) - fabs (self->focus_y - middle_y)
                  : y - self->focus_y;

  switch (self->style)
    {
    case STYLE_RIDGE:
      return depth / 2 - fabs (x - middle_x);
    case STYLE_STEPS:
      return depth / 4 - fabs (dy);
    case STYLE_PEAKS:
      return depth / 2 - sqrt (dx * dx + dy * dy);
    case STYLE_RAMPART:
      return -fabs (depth - 3) - fabs (dy) / 8;
    default:
      return depth - sqrt (dx * dx + dy * dy) / 8;
    }
}

static void
map_field (Site *self)
{
  const LwFootprint *footprint = self->footprint;
  double low = INFINITY, high = -INFINITY;

  self->field = g_new0 (double, (gsize) footprint->width * footprint->height);
  for (int pass = 0; pass < 2; pass++)
    for (int y = 0; y + 2 <= footprint->height; y += 2 - self->staggered)
      for (int x = 0; x + 2 <= footprint->width; x++)
        {
          double *lie = &self->field[y * footprint->width + x];

          if (lw_table_relief_count_quarters (&self->relief, &(LwPiece){ .x = x, .y = y }, 0) < 4)
            continue;
          *lie = pass == 0 ? get_lie (self, x, y) : (*lie - low) / (high - low + 1e-9);
          if (pass == 0)
            {
              low = MIN (low, *lie);
              high = MAX (high, *lie);
            }
        }
}

static gboolean
has_room (const Site *self, const LwPiece *tile)
{
  return lw_table_relief_holds (&self->relief, tile) &&
         lw_table_relief_count_quarters (&self->relief, tile, tile->z) == 0 &&
         lw_table_relief_count_quarters (&self->relief, tile, self->staggered ? 0 : tile->z - 1) ==
             4;
}

/* The place with the highest score, which is -INFINITY if there is none. */
static double
find_place (const Site *self, int n_layers, LwPiece *best)
{
  double most = -INFINITY;

  for (guint i = 0, n_ways = self->staggered ? 4 : 1; i < n_ways * self->tiles->len; i++)
    {
      LwPiece tile = g_array_index (self->tiles, LwPiece, i / n_ways);

      tile.z++;
      if (self->staggered)
        {
          tile.x += i & 1 ? 1 : -1;
          tile.y += i & 2 ? 1 : -1;
        }
      tile.x += tile.z >= self->straddles_from &&
                lw_table_relief_count_run (&self->relief, &tile, tile.z - 1, 1) +
                        lw_table_relief_count_run (&self->relief, &tile, tile.z - 1, -1) >
                    0;
      if (tile.z >= n_layers || !has_room (self, &tile) ||
          (lw_table_symmetry_has (&self->symmetry, LW_MIRROR_LEFT_RIGHT) &&
           ABS (self->symmetry.sum_x - 2 * tile.x) == 1) ||
          (self->staggered &&
           (lw_table_relief_count_quarters (&self->relief, &tile, tile.z - 1) < 2 ||
            lw_table_relief_count_quarters (&self->relief, &tile, tile.z + 1) > 0)))
        continue;

      double score =
          self->field[tile.y * self->footprint->width + tile.x] - self->slope * tile.z +
          (lw_table_relief_stands_alone (&self->relief, &tile, FALSE) ? -LONELINESS : COMPANY);

      if (score > most)
        {
          most = score;
          *best = tile;
        }
    }
  return most;
}

/* Tiles that stand alone, and a top so broad that the table is a slab. */
static guint
count_flaws (const Site *self)
{
  guint count = 0, n_ground = self->footprint->tiles->len, n_top = 0;
  int top = 0;

  for (guint i = n_ground; i < self->tiles->len; i++)
    {
      const LwPiece *tile = &g_array_index (self->tiles, LwPiece, i);

      count += lw_table_relief_stands_alone (&self->relief, tile, FALSE);
      n_top = tile->z > top ? 1 : n_top + (tile->z == top);
      top = MAX (top, tile->z);
    }
  return count + (2 * n_top > n_ground);
}

void
lw_table_terraces_raise (const LwFootprint *footprint, const gboolean *mirrors, guint set,
                         int n_layers, guint max_tiles, LwRandom *random, GArray *tiles,
                         GArray *stages)
{
  Site self = { .footprint = footprint,
                .tiles = tiles,
                .staggered = set > 0,
                .symmetry = { footprint->width - 2, footprint->height - 2,
                              (guint) mirrors[0] << LW_MIRROR_LEFT_RIGHT |
                                  (guint) mirrors[1] << LW_MIRROR_TOP_BOTTOM |
                                  (guint) (mirrors[0] && mirrors[1]) << LW_MIRROR_HALF_TURN } };
  double last = INFINITY;
  LwPiece place = { 0 }, orbit[LW_MAX_ORBIT];

  self.style = lw_random_below (random, mirrors[0] ? N_STYLES : STYLE_RIDGE);
  self.focus_x = (0.2 + 0.6 * lw_random_unit (random)) * (footprint->width - 2);
  self.focus_y = lw_random_unit (random) * (footprint->height - 2);
  self.slope = (0.6 + 1.2 * lw_random_unit (random)) / n_layers;
  self.straddles_from = self.style == STYLE_PYRAMID && !self.staggered
                            ? 1 + (int) lw_random_below (random, 3)
                            : G_MAXINT;
  g_array_append_vals (tiles, footprint->tiles->data, footprint->tiles->len);
  lw_table_relief_init (&self.relief,
                        (LwBox){ -2, -2, footprint->width + 4, footprint->height + 4 },
                        (LwPiece *) (gpointer) tiles->data, tiles->len);
  map_field (&self);
  while (tiles->len <= max_tiles)
    {
      double score = find_place (&self, n_layers, &place);
      LwTableStage stage = { tiles->len, count_flaws (&self) + (score > last - SAME_TERRACE) };

      if (tiles->len % MAX (set, 2) == 0)
        g_array_append_val (stages, stage);
      if (!isfinite (score))
        break;
      last = score;
      for (guint i = 0, size = lw_table_symmetry_get_orbit (&self.symmetry, &place, orbit);
           i < size; i++)
        {
          lw_table_relief_toggle (&self.relief, &orbit[i]);
          g_array_append_val (tiles, orbit[i]);
        }
    }
  lw_table_relief_clear (&self.relief);
  g_free (self.field);
}
