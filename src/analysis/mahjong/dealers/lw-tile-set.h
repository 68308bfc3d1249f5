/* lw-tile-set.h: a small set of tiles that finds its n-th member with no branch, and without pdep.
 *
 * It is a tree, three deep. A node is a word with a field for each child, from the lowest, which
 * counts the members before that child. One subtraction compares them all with a rank. */
#pragma once

#include <glib.h>

#define LW_TILE_SET_BRANCHES 6
#define LW_TILE_SET_SIZE (LW_TILE_SET_BRANCHES * 64)
/* The width of a field, and a 1 in each: of the root, and of the nodes with eight children. */
#define LW_ROOT_BITS 10
#define LW_ROOT_ONES G_GUINT64_CONSTANT (0x0004010040100401)
#define LW_NODE_BITS 8
#define LW_NODE_ONES G_GUINT64_CONSTANT (0x0101010101010101)

typedef struct
{
  guint64 root, branches[LW_TILE_SET_BRANCHES], twigs[LW_TILE_SET_SIZE / 8];
} LwTileSet;

/* Adds a tile that it lacks (1), or takes one that it has (-1). */
static inline void
lw_tile_set_change (LwTileSet *self, guint tile, gint64 change)
{
  self->root += change * (LW_ROOT_ONES << LW_ROOT_BITS) << tile / 64 * LW_ROOT_BITS;
  self->branches[tile / 64] += change * (LW_NODE_ONES << LW_NODE_BITS)
                               << tile / 8 % 8 * LW_NODE_BITS;
  self->twigs[tile / 8] += change * (LW_NODE_ONES << LW_NODE_BITS) << tile % 8 * LW_NODE_BITS;
}

/* The child that has the member of that rank, which becomes its rank in the child. */
static inline guint
lw_tile_set_descend (guint64 node, guint bits, guint64 ones, guint *rank)
{
  guint64 passed = ((*rank | 1u << (bits - 1)) * ones - node) >> (bits - 1) & ones;
  guint mask = (1u << bits) - 1, child = (passed * ones >> (64 / bits - 1) * bits & mask) - 1;

  *rank -= node >> child * bits & mask;
  return child;
}

/* The member with `rank` members before it, which must exist. */
static inline guint
lw_tile_set_find (const LwTileSet *self, guint rank)
{
  guint branch = lw_tile_set_descend (self->root, LW_ROOT_BITS, LW_ROOT_ONES, &rank);
  guint twig =
      8 * branch + lw_tile_set_descend (self->branches[branch], LW_NODE_BITS, LW_NODE_ONES, &rank);

  return 8 * twig + lw_tile_set_descend (self->twigs[twig], LW_NODE_BITS, LW_NODE_ONES, &rank);
}
