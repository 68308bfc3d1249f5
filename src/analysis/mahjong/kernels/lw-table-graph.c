#include "analysis/mahjong/kernels/lw-table-graph.h"

#define TILE_SPAN 2
#define TILE_CELLS 4
#define NO_TILE G_MAXUINT16

/* The table seen from above as it is built, layer by layer. */
typedef struct
{
  const LwPiece *tiles;
  int left, top, width;
  guint16 *highest; /* a tile for each cell, with an empty column to the left */
} Skyline;

/* The neighbours that a tile finds as it is added to the skyline. */
typedef struct
{
  guint16 beneath[TILE_CELLS], left[TILE_SPAN];
  guint8 has_left, has_right;
} Neighbours;

static void
skyline_init (Skyline *self, const LwPiece *tiles, guint n_tiles)
{
  int left = tiles[0].x, right = left, top = tiles[0].y, bottom = top;

  for (guint i = 1; i < n_tiles; i++)
    {
      left = MIN (left, tiles[i].x);
      right = MAX (right, tiles[i].x);
      top = MIN (top, tiles[i].y);
      bottom = MAX (bottom, tiles[i].y);
    }
  *self = (Skyline){ tiles, left - 1, top, right + TILE_SPAN - (left - 1), NULL };

  gsize n_cells = (gsize) self->width * (bottom + TILE_SPAN - top);
  self->highest = g_new (guint16, n_cells);
  memset (self->highest, 0xff, n_cells * sizeof (guint16));
}

static guint16 *
skyline_get_corner (const Skyline *self, guint tile)
{
  const LwPiece *piece = &self->tiles[tile];

  return self->highest + (gsize) (piece->y - self->top) * self->width + (piece->x - self->left);
}

static gboolean
lies_over (const LwPiece *upper, const LwPiece *lower)
{
  return upper->z > lower->z && ABS (upper->x - lower->x) < TILE_SPAN &&
         ABS (upper->y - lower->y) < TILE_SPAN;
}

/* Keeps each tile beneath once, and none that another of them covers anyway. */
static void
skyline_add (Skyline *self, guint tile, Neighbours *found)
{
  guint16 *corner = skyline_get_corner (self, tile), *beneath = found->beneath;

  for (guint i = 0; i < TILE_CELLS; i++)
    {
      guint16 *cell = corner + i / TILE_SPAN * self->width + i % TILE_SPAN;

      beneath[i] = *cell;
      *cell = tile;
    }
  /* Most lie squarely on one, or on the ground. */
  if (beneath[0] == beneath[1] && beneath[0] == beneath[2] && beneath[0] == beneath[3])
    beneath[0] = beneath[1] = beneath[2] = NO_TILE;
  for (guint i = 0; i < TILE_CELLS && (beneath[0] & beneath[1] & beneath[2]) != NO_TILE; i++)
    for (guint j = 0; beneath[i] != NO_TILE && j < TILE_CELLS; j++)
      if (j != i && beneath[j] != NO_TILE &&
          (beneath[j] == beneath[i] ||
           lies_over (&self->tiles[beneath[j]], &self->tiles[beneath[i]])))
        beneath[i] = NO_TILE;
}

/* The tile's layer must be complete, and the highest so far. */
static void
skyline_look_left (const Skyline *self, guint tile, Neighbours *all)
{
  const guint16 *corner = skyline_get_corner (self, tile);
  guint16 *left = all[tile].left;

  for (int row = 0; row < TILE_SPAN; row++)
    {
      guint other = corner[row * self->width - 1];
      gboolean beside = other != NO_TILE && self->tiles[other].z == self->tiles[tile].z;

      left[row] = beside ? other : NO_TILE;
      if (beside)
        all[tile].has_left = all[other].has_right = TRUE;
    }
  if (left[1] == left[0])
    left[1] = NO_TILE;
}

static Neighbours *
find_neighbours (const LwPiece *tiles, guint n_tiles)
{
  Neighbours *found = g_new0 (Neighbours, n_tiles);
  Skyline skyline;

  skyline_init (&skyline, tiles, n_tiles);
  for (int z = G_MININT16, next_z; z != G_MAXINT; z = next_z)
    {
      next_z = G_MAXINT;
      for (guint i = 0; i < n_tiles; i++)
        if (tiles[i].z == z)
          skyline_add (&skyline, i, &found[i]);
        else if (tiles[i].z > z)
          next_z = MIN (next_z, tiles[i].z);
      for (guint i = 0; i < n_tiles; i++)
        if (tiles[i].z == z)
          skyline_look_left (&skyline, i, found);
    }
  g_free (skyline.highest);
  return found;
}

static void
append_notice (LwTableGraph *self, LwTileExit exit, guint tile, guint hold)
{
  LwNotice *notices = self->notices + (gsize) exit * LW_TILE_EXIT_MAX_NOTICES;

  for (guint i = 0; i < LW_TILE_EXIT_MAX_NOTICES; i++)
    {
      if (notices[i] != 0)
        continue;
      notices[i] = tile << LW_NOTICE_TILE_SHIFT | hold;
      if (i >= LW_TILE_EXIT_USUAL_NOTICES)
        notices[i - 1] |= LW_NOTICE_MORE;
      return;
    }
}

/* Sets and returns a bit not yet used of `side`, which is one of the LW_HOLDS masks. */
static guint
claim_hold (LwTableGraph *self, guint tile, guint side)
{
  guint unused = side & ~self->holds[tile], hold = unused & -unused;

  self->holds[tile] |= hold;
  return hold;
}

static void
add_top_hold (LwTableGraph *self, guint holder, guint held)
{
  guint hold = claim_hold (self, held, LW_HOLDS_TOP);

  append_notice (self, lw_exit_make (holder, LW_HOLDS_LEFT), held, hold);
  append_notice (self, lw_exit_make (holder, LW_HOLDS_RIGHT), held, hold);
}

/* A tile at the end of a row is never held from the side, so it needs no notice. */
static void
add_side_holds (LwTableGraph *self, const Neighbours *found, guint left, guint right)
{
  guint on_right = claim_hold (self, right, LW_HOLDS_LEFT);
  guint on_left = claim_hold (self, left, LW_HOLDS_RIGHT);

  if (found[right].has_right)
    append_notice (self, lw_exit_make (left, LW_HOLDS_RIGHT), right, on_right);
  if (found[left].has_left)
    append_notice (self, lw_exit_make (right, LW_HOLDS_LEFT), left, on_left);
}

static void
allocate (LwTableGraph *self, guint n_tiles)
{
  *self = (LwTableGraph){
    .n_tiles = n_tiles,
    .holds = g_new0 (guint8, n_tiles),
    .free = g_new (LwTileExit, n_tiles),
    .notices = g_new0 (LwNotice, (gsize) (2 * n_tiles + 1) * LW_TILE_EXIT_MAX_NOTICES),
  };
}

static void
finish (LwTableGraph *self)
{
  gsize n_exits = lw_table_graph_get_silent_exit (self) + 1;

  self->usual = g_new (LwNotice, n_exits * LW_TILE_EXIT_USUAL_NOTICES);
  for (gsize exit = 0; exit < n_exits; exit++)
    memcpy (self->usual + exit * LW_TILE_EXIT_USUAL_NOTICES,
            lw_table_graph_get_notices (self, exit),
            LW_TILE_EXIT_USUAL_NOTICES * sizeof (LwNotice));
  for (guint i = 0; i < self->n_tiles; i++)
    if (lw_holds_are_loose (self->holds[i]))
      {
        self->free[self->n_free++] = lw_exit_make (i, self->holds[i]);
        self->holds[i] = 0;
      }
}

void
lw_table_graph_init_removal (LwTableGraph *self, const LwPiece *tiles, guint n_tiles, LwCover cover)
{
  g_autofree Neighbours *found = find_neighbours (tiles, n_tiles);

  allocate (self, n_tiles);
  for (guint i = 0; i < n_tiles; i++)
    for (guint k = 0; k < TILE_SPAN; k++)
      if (found[i].left[k] != NO_TILE)
        add_side_holds (self, found, found[i].left[k], i);
  for (guint i = 0; i < n_tiles; i++)
    for (guint k = 0; k < TILE_CELLS; k++)
      if (found[i].beneath[k] != NO_TILE &&
          (cover == LW_COVER_ANY || tiles[found[i].beneath[k]].z + 1 == tiles[i].z))
        add_top_hold (self, i, found[i].beneath[k]);
  finish (self);
}

void
lw_table_graph_init_placement (LwTableGraph *self, const LwPiece *tiles, guint n_tiles)
{
  g_autofree Neighbours *found = find_neighbours (tiles, n_tiles);

  allocate (self, n_tiles);
  for (guint i = 0; i < n_tiles; i++)
    for (guint k = 0; k < TILE_CELLS; k++)
      if (found[i].beneath[k] != NO_TILE)
        add_top_hold (self, found[i].beneath[k], i);
  finish (self);
}

LwTileHolders *
lw_table_graph_list_holders (const LwTableGraph *self)
{
  LwTileHolders *all = g_new (LwTileHolders, self->n_tiles);
  guint16 none = self->n_tiles;

  for (guint i = 0; i < self->n_tiles; i++)
    all[i] = (LwTileHolders){ { none, none }, { none, none }, { none, none, none, none } };
  for (guint exit = 0; exit < 2 * self->n_tiles; exit++)
    for (guint i = 0; i < LW_TILE_EXIT_MAX_NOTICES; i++)
      {
        LwNotice notice = lw_table_graph_get_notices (self, exit)[i];

        if (notice == 0)
          break;

        LwTileHolders *held = &all[notice >> LW_NOTICE_TILE_SHIFT];
        guint16 *side = notice & LW_HOLDS_LEFT    ? held->left
                        : notice & LW_HOLDS_RIGHT ? held->right
                                                  : held->top;

        side[__builtin_ctz (notice) % (notice & LW_HOLDS_TOP ? 4 : 2)] = lw_exit_get_tile (exit);
      }
  return all;
}

void
lw_table_graph_clear (LwTableGraph *self)
{
  g_clear_pointer (&self->holds, g_free);
  g_clear_pointer (&self->free, g_free);
  g_clear_pointer (&self->notices, g_free);
  g_clear_pointer (&self->usual, g_free);
}
