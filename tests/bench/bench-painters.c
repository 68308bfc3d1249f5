/* bench-painters.c: how long each kind of scene takes to paint, as a share of a 60 Hz frame and
 * beside the same scene kept as vectors, which is what stamping saves. */
#include <time.h>

#include "draw/lw-painter.h"
#include "rules/frog/lw-pond.h"
#include "rules/mahjong/lw-table.h"

#define N_RUNS 9
#define FRAME_MS (1000.0 / 60)

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
paint_recorded (cairo_t *cr, const LwScene *scene, int width, int height)
{
  cairo_rectangle_t box = { 0, 0, width, height };
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &box);
  cairo_t *recorder = cairo_create (recording);

  lw_painter_paint_fitted (recorder, scene, width, height);
  cairo_destroy (recorder);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (recording);
}

static void
measure (const char *name, const LwLevel *level, int width, int height)
{
  LwScene scene = { .level = level, .palette = lw_palette_get (FALSE, FALSE) };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  double direct = G_MAXDOUBLE, recorded = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++)
    {
      double start = get_cpu_ms ();

      lw_painter_paint_fitted (cr, &scene, width, height);
      double middle = get_cpu_ms ();
      paint_recorded (cr, &scene, width, height);
      double end = get_cpu_ms ();

      direct = MIN (direct, middle - start);
      recorded = MIN (recorded, end - middle);
    }
  g_print ("%-22s %3d x %3d  %6.2f ms  %4.2f of a frame  %5.1f times as fast as vectors\n", name,
           width, height, direct, direct / FRAME_MS, recorded / direct);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Full layers of `columns` x `rows`, until there are enough. */
static LwLevel *
make_block (const LwKind *kind, int columns, int rows, int n_pieces)
{
  LwLevel *level = lw_level_new (kind, "block", "");
  int span = kind->grid->span;

  for (int i = 0; i < n_pieces; i++)
    lw_level_add_piece (level, i % columns * span, i / columns % rows * span, i / (columns * rows))
        ->face = i % 36;
  return level;
}

int
main (void)
{
  static const LwPose start = { { { 1, 1 }, { 2, 1 }, { 1, 3 }, { 2, 3 } } };
  g_autoptr (LwLevel) table = make_block (&lw_mahjong_kind, 12, 7, 144);
  g_autoptr (LwLevel) largest = make_block (&lw_mahjong_kind, 32, 16, LW_TABLE_MAX_TILES);
  g_autoptr (LwLevel) lake = make_block (&lw_frog_kind, LW_POND_MAX_SIDE, LW_POND_MAX_SIDE,
                                         LW_POND_MAX_SIDE * LW_POND_MAX_SIDE);

  lw_pond_set_start (lake, &start);
  measure ("144 tiles", table, 800, 600);
  measure ("144 tiles", table, 64, 48);
  table->settings[LW_TABLE_DEAL] = LW_DEAL_FIXED;
  measure ("144 tiles with faces", table, 800, 600);
  measure ("2,048 tiles", largest, 800, 600);
  measure ("4,096 pegs", lake, 800, 600);
  return 0;
}
