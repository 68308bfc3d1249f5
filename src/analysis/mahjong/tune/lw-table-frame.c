#include "analysis/mahjong/tune/lw-table-frame.h"

#include "rules/lw-grid.h"

/* The outline may grow by two tiles, and the relief needs one cell more. */
#define MARGIN 5
#define TALLER_LAYERS 3
#define TALLER_RISE 2
#define SQUARED_SHARE 0.04
#define NEAR_MIRROR_SHARE 0.85

static LwLimits
ease_limits (const LwLevel *original)
{
  LwLimits limits = lw_limits_get (original);
  LwBox bounds = lw_grid_get_bounds (original);
  int count = (int) original->n_pieces;

  return (LwLimits){ limits.width > 0 ? MAX (limits.width, bounds.width) : G_MAXINT,
                     limits.height > 0 ? MAX (limits.height, bounds.height) : G_MAXINT,
                     limits.layers > 0 ? MAX (limits.layers, (int) lw_grid_count_layers (original))
                                       : G_MAXINT16,
                     MIN (limits.min_pieces, count),
                     limits.max_pieces > 0 ? MAX (limits.max_pieces, count) : G_MAXINT };
}

guint
lw_table_get_usable_freedoms (const LwLevel *level)
{
  guint usable = LW_FREEDOM_RESIZE | LW_FREEDOM_TALLER | LW_FREEDOM_ASYMMETRY;

  /* New tiles would need faces, and taking some away would leave faces unpaired. */
  if (lw_table_get_rules (level).deal == LW_DEAL_FIXED)
    usable &= ~LW_FREEDOM_RESIZE;
  if (lw_table_symmetry_find (level, 1).mirrors == 0)
    usable &= ~LW_FREEDOM_ASYMMETRY;
  return usable;
}

LwTableFrame *
lw_table_frame_new (const LwLevel *original, const LwTuneRequest *request, GHashTable *barred)
{
  LwTableFrame *self = g_new0 (LwTableFrame, 1);
  LwBox bounds = lw_grid_get_bounds (original);
  LwBox box = { bounds.x - MARGIN, bounds.y - MARGIN, bounds.width + 2 * MARGIN,
                bounds.height + 2 * MARGIN };
  LwLimits own = lw_limits_get (original);
  LwBox shown = lw_limits_get_frame (original);
  int top = 0, n_askew = 0;

  self->original = original;
  self->allow = request->allow & lw_table_get_usable_freedoms (original);
  self->keep = request->keep;
  self->limits = ease_limits (original);
  /* The small term keeps a share such as 0.29 of 100 from rounding down to 28. */
  self->max_changes = (guint) (request->max_change * original->n_pieces + 1e-9);
  self->max_rise = self->allow & LW_FREEDOM_TALLER ? TALLER_RISE : 1;
  self->barred = barred;
  lw_table_relief_init (&self->relief, box, original->pieces, original->n_pieces);
  lw_table_relief_init (&self->locked, box, NULL, 0);
  for (const LwPiece *tile = original->pieces; tile < original->pieces + original->n_pieces; tile++)
    {
      top = MAX (top, tile->z);
      n_askew +=
          tile->z > 0 &&
          !lw_table_relief_has_tile (
              &self->relief, &(LwPiece){ .x = tile->x, .y = tile->y, .z = (gint16) (tile->z - 1) });
      if (tile->locked)
        lw_table_relief_toggle (&self->locked, tile);
    }
  self->squared = n_askew <= SQUARED_SHARE * original->n_pieces;
  self->top_layer = MIN (top + (self->allow & LW_FREEDOM_TALLER ? TALLER_LAYERS : 1),
                         original->kind->grid->n_layers - 1);

  self->top_layer = MIN (self->keep & LW_KEEP_HEIGHT ? top : self->top_layer,
                         top - (int) lw_grid_count_layers (original) +
                             (own.layers > 0 ? own.layers : G_MAXINT16));
  self->room = box;
  if (own.width > 0 && bounds.width > own.width)
    self->room = (LwBox){ shown.x, box.y, shown.width, box.height };
  if (own.height > 0 && bounds.height > own.height)
    self->room = (LwBox){ self->room.x, shown.y, self->room.width, shown.height };
  self->required = lw_table_symmetry_find (original, 1);
  self->seen = lw_table_symmetry_find (original, NEAR_MIRROR_SHARE);
  /* Near mirrors on other axes would break an exact half turn. */
  if ((self->seen.mirrors & self->required.mirrors) != self->required.mirrors ||
      (lw_table_symmetry_has (&self->required, LW_MIRROR_HALF_TURN) &&
       (self->seen.sum_x != self->required.sum_x || self->seen.sum_y != self->required.sum_y)))
    self->seen = self->required;
  if (self->allow & LW_FREEDOM_ASYMMETRY)
    self->required.mirrors = 0;

  for (int corners = FALSE; corners <= TRUE; corners++)
    self->parts[corners] = lw_table_relief_find_parts (&self->relief, corners);
  return self;
}

void
lw_table_frame_free (LwTableFrame *self)
{
  lw_table_relief_clear (&self->relief);
  lw_table_relief_clear (&self->locked);
  g_free (self->parts[FALSE].labels);
  g_free (self->parts[TRUE].labels);
  g_free (self);
}

gboolean
lw_table_frame_has_room (const LwTableFrame *self, const LwPiece *tile)
{
  const LwGrid *grid = self->original->kind->grid;
  const LwBox *room = &self->room;

  if (lw_table_relief_has_tile (&self->relief, tile))
    return TRUE;
  return lw_table_relief_holds (&self->relief, tile) && tile->z <= self->top_layer &&
         tile->x >= room->x && tile->x + grid->span <= room->x + room->width &&
         tile->y >= room->y && tile->y + grid->span <= room->y + room->height &&
         MIN (tile->x, tile->y) >= grid->minimum && MAX (tile->x, tile->y) <= grid->maximum &&
         (self->barred == NULL ||
          !g_hash_table_contains (self->barred, GUINT_TO_POINTER (lw_table_position_key (tile))));
}

/* People differ on whether tiles that touch at a corner are joined, so both ways must hold. */
gboolean
lw_table_frame_allows_parts (const LwTableFrame *self, const LwTableRelief *relief)
{
  return lw_table_relief_has_parts (relief, &self->relief, &self->parts[FALSE]) &&
         lw_table_relief_has_parts (relief, &self->relief, &self->parts[TRUE]);
}

gboolean
lw_table_frame_allows_size (const LwTableFrame *self, const LwLevel *table)
{
  int count = (int) table->n_pieces;
  g_autofree char *refusal = lw_game_refuse_count (lw_table_get_rules (self->original).game, count);
  LwBox bounds = lw_grid_get_bounds (table);

  return refusal == NULL && count >= self->limits.min_pieces && count <= self->limits.max_pieces &&
         bounds.width <= self->limits.width && bounds.height <= self->limits.height &&
         (!(self->keep & LW_KEEP_HEIGHT) ||
          lw_grid_count_layers (table) == lw_grid_count_layers (self->original));
}
