/* lw-tile-stack.h: the tiles that a scene shows, in painting order, and what covers each. */
#pragma once

#include "draw/lw-painter.h"

typedef struct
{
  const LwPiece *piece;
  guint index; /* in the level */
  guint marks; /* LwMark */
  int face;    /* or LW_NO_FACE */
  guint turn;  /* the step of the path that takes it, from 1; 0 for none */
  double opacity;
  double lift; /* in layers, as it is taken */

  /* Set by lw_tile_stack_find_covers (). */
  gboolean unseen;   /* the next layer covers it wholly */
  gboolean buried;   /* higher layers cover it wholly */
  int cover_z;       /* for a buried tile: the lowest layer that shows over it */
  guint cover_marks; /* and the marks that all the topmost tiles over it share */
} LwShownTile;

/* An array of LwShownTile: those in the scene whose tops meet `area`, from back to front. */
GArray *lw_tile_stack_new (const LwScene *scene, const cairo_rectangle_t *area);
void lw_tile_stack_find_covers (GArray *tiles);

/* As the painter's `locate`. */
cairo_rectangle_t lw_tile_stack_locate (double x, double y, int z);
/* The whole steps of the scene's path that are done. */
guint lw_tile_stack_count_steps (const LwScene *scene);
