#include "analysis/mahjong/tune/lw-table-traits.h"

#include "analysis/mahjong/kernels/lw-table-graph.h"

#include <string.h>

/* The early, the middle and the late moves. */
#define N_STAGES 3

enum
{
  MANY_FREE,
  FEW_FREE = MANY_FREE + N_STAGES,
  TILES = FEW_FREE + N_STAGES,
  HEIGHT,
  SQUARED_HEIGHT,
  INSIDE_ROWS,
};

/* In each round, every free tile goes with this chance. */
#define PACE 0.5F
#define LAST_TILES 0.25
#define MAX_ROUNDS 64
/* A usual number of free tiles, and what is added to it so that a lone tile is no infinity. */
#define USUAL_FREE 8.0
#define SPARE_FREE 6.0

/* One round for the chance that each tile has gone, as if neighbours went independently. Returns
 * how many tiles were free. */
static double
advance (const LwTileHolders *holders, gsize n_tiles, const float *gone, float *next)
{
  float n_free = 0;

  for (gsize i = 0; i < n_tiles; i++)
    {
      const LwTileHolders *its = &holders[i];
      float left = gone[its->left[0]] * gone[its->left[1]];
      float right = gone[its->right[0]] * gone[its->right[1]];
      float top = gone[its->top[0]] * gone[its->top[1]] * (gone[its->top[2]] * gone[its->top[3]]);
      float free = top * (left + right - left * right) - gone[i];

      next[i] = gone[i] + PACE * free;
      n_free += free;
    }
  return n_free;
}

static void
add_breadths (const LwTileHolders *holders, gsize n_tiles, guint n_usual, double *traits)
{
  gsize size = n_tiles + 1;
  g_autofree float *gone = g_new0 (float, 2 * size);
  double done = 0;

  gone[n_tiles] = gone[size + n_tiles] = 1;
  for (gsize round = 0; round < MAX_ROUNDS && (1 - done) * (double) n_tiles > LAST_TILES; round++)
    {
      double n_free =
          advance (holders, n_tiles, gone + round % 2 * size, gone + (1 - round % 2) * size);
      double share = PACE * n_free / (double) n_tiles, late = done + share / 2, early = 1 - late;
      const double stages[N_STAGES] = { early * early, 2 * early * late, late * late };
      double breadth = (n_free + SPARE_FREE) / USUAL_FREE;

      for (guint i = 0; i < N_STAGES; i++)
        {
          traits[MANY_FREE + i] += n_usual * share * stages[i] * breadth;
          traits[FEW_FREE + i] += n_usual * share * stages[i] * USUAL_FREE / breadth;
        }
      done += share;
    }
}

void
lw_table_measure_traits (const LwPiece *tiles, guint n_tiles, LwCover cover, guint n_usual,
                         double traits[LW_N_TRAITS])
{
  LwTableGraph graph;

  lw_table_graph_init_removal (&graph, tiles, n_tiles, cover);

  g_autofree LwTileHolders *holders = lw_table_graph_list_holders (&graph);

  lw_table_graph_clear (&graph);
  memset (traits, 0, LW_N_TRAITS * sizeof *traits);
  add_breadths (holders, n_tiles, n_usual, traits);
  traits[TILES] = n_tiles;
  for (guint i = 0; i < n_tiles; i++)
    {
      traits[HEIGHT] += tiles[i].z * 0.5;
      traits[SQUARED_HEIGHT] += tiles[i].z * tiles[i].z * 0.125;
      traits[INSIDE_ROWS] += holders[i].left[0] < n_tiles;
    }
}
