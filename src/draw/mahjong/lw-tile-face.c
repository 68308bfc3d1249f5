/* lw-tile-face.c */
#include "draw/mahjong/lw-tile-face.h"

#include "draw/lw-digits.h"
#include "draw/lw-outline.h"
#include "draw/lw-shape.h"

#define N_EMBLEMS 15
#define N_NUMERALS 9
#define MAX_COUNT 6
#define EMBLEM_SIZE 0.72

typedef enum
{
  RED,
  ORANGE,
  GOLD,
  GREEN,
  TEAL,
  BLUE,
  NAVY,
  PURPLE,
  PINK,
  BROWN,
  SLATE,
  WHITE,
} Ink;

static const LwColour inks[] = {
  [RED] = LW_RGB (0xc9252d),   [ORANGE] = LW_RGB (0xe8690b), [GOLD] = LW_RGB (0xe0a010),
  [GREEN] = LW_RGB (0x1e8040), [TEAL] = LW_RGB (0x0a8794),   [BLUE] = LW_RGB (0x1c68cc),
  [NAVY] = LW_RGB (0x263478),  [PURPLE] = LW_RGB (0x7c3aad), [PINK] = LW_RGB (0xdb3f8d),
  [BROWN] = LW_RGB (0x80502a), [SLATE] = LW_RGB (0x343a44),  [WHITE] = LW_RGB (0xfffdf6),
};

/* Two filled outlines, the second optional. */
typedef struct
{
  Ink ink;
  const gint8 *body;
  Ink detail_ink;
  const gint8 *detail;
} Emblem;

/* clang-format off */
#define RAY(x1, y1, x2, y2, x3, y3) LW_MOVE (x1, y1), LW_LINE (x2, y2), LW_LINE (x3, y3), LW_CLOSE
#define WAVE(y) \
  LW_MOVE (-90, (y) - 6), LW_CURVE (-30, (y) - 62, 30, (y) + 34, 90, (y) - 22), LW_LINE (90, (y) + 8), \
  LW_CURVE (30, (y) + 64, -30, (y) - 32, -90, (y) + 24), LW_CLOSE

static const Emblem emblems[N_EMBLEMS] = {
  /* Sun */
  { ORANGE, LW_OUTLINE (RAY (-15, -62, 0, -102, 15, -62), RAY (-15, 62, 0, 102, 15, 62),
                        RAY (-62, -15, -102, 0, -62, 15), RAY (62, -15, 102, 0, 62, 15),
                        RAY (33, -54, 72, -72, 54, -33), RAY (-33, -54, -72, -72, -54, -33),
                        RAY (33, 54, 72, 72, 54, 33), RAY (-33, 54, -72, 72, -54, 33),
                        LW_CIRCLE (0, 0, 50)), 0, NULL },
  /* Moon */
  { NAVY, LW_OUTLINE (LW_MOVE (22, -92), LW_CURVE (-40, -96, -86, -50, -84, 4),
                      LW_CURVE (-80, 96, 46, 122, 88, 44), LW_CURVE (4, 72, -52, -30, 22, -92),
                      LW_CLOSE), 0, NULL },
  /* Heart */
  { RED, LW_OUTLINE (LW_MOVE (0, 88), LW_CURVE (-40, 52, -92, 14, -92, -32),
                     LW_CURVE (-92, -88, -18, -96, 0, -42), LW_CURVE (18, -96, 92, -88, 92, -32),
                     LW_CURVE (92, 14, 40, 52, 0, 88), LW_CLOSE), 0, NULL },
  /* Pine */
  { GREEN, LW_OUTLINE (LW_MOVE (0, -116), LW_LINE (52, -44), LW_LINE (28, -44), LW_LINE (72, 14),
                       LW_LINE (44, 14), LW_LINE (90, 74), LW_LINE (-90, 74), LW_LINE (-44, 14),
                       LW_LINE (-72, 14), LW_LINE (-28, -44), LW_LINE (-52, -44), LW_CLOSE),
    BROWN, LW_OUTLINE (LW_MOVE (-15, 74), LW_LINE (15, 74), LW_LINE (15, 110), LW_LINE (-15, 110),
                       LW_CLOSE) },
  /* Star */
  { GOLD, LW_OUTLINE (LW_MOVE (0, -98), LW_LINE (28, -32), LW_LINE (100, -25), LW_LINE (46, 22),
                      LW_LINE (62, 92), LW_LINE (0, 55), LW_LINE (-62, 92), LW_LINE (-46, 22),
                      LW_LINE (-100, -25), LW_LINE (-28, -32), LW_CLOSE), 0, NULL },
  /* Blossom */
  { PINK, LW_OUTLINE (LW_CIRCLE (0, -54, 39), LW_CIRCLE (55, -14, 39), LW_CIRCLE (34, 51, 39),
                      LW_CIRCLE (-34, 51, 39), LW_CIRCLE (-55, -14, 39)),
    WHITE, LW_OUTLINE (LW_CIRCLE (0, 4, 25)) },
  /* Drop */
  { BLUE, LW_OUTLINE (LW_MOVE (0, -110), LW_CURVE (24, -60, 70, -14, 70, 34),
                      LW_CURVE (70, 126, -70, 126, -70, 34),
                      LW_CURVE (-70, -14, -24, -60, 0, -110), LW_CLOSE),
    WHITE, LW_OUTLINE (LW_MOVE (-46, 28), LW_CURVE (-50, 60, -28, 80, -2, 80),
                       LW_CURVE (-22, 68, -36, 52, -46, 28), LW_CLOSE) },
  /* Gate */
  { SLATE, LW_OUTLINE (LW_MOVE (-102, -92), LW_CURVE (-40, -74, 40, -74, 102, -92),
                       LW_LINE (90, -54), LW_LINE (58, -52), LW_LINE (60, -28), LW_LINE (84, -28),
                       LW_LINE (84, -6), LW_LINE (62, -6), LW_LINE (68, 94), LW_LINE (40, 94),
                       LW_LINE (36, -6), LW_LINE (-36, -6), LW_LINE (-40, 94), LW_LINE (-68, 94),
                       LW_LINE (-62, -6), LW_LINE (-84, -6), LW_LINE (-84, -28), LW_LINE (-60, -28),
                       LW_LINE (-58, -52), LW_LINE (-90, -54), LW_CLOSE,
                       LW_MOVE (-34, -50), LW_LINE (-35, -28), LW_LINE (35, -28), LW_LINE (34, -50),
                       LW_CLOSE), 0, NULL },
  /* Butterfly */
  { PURPLE, LW_OUTLINE (LW_MOVE (5, -14), LW_CURVE (50, -127, 127, -84, 84, -14),
                        LW_LINE (50, 8), LW_CURVE (116, 50, 36, 127, 5, 30), LW_CLOSE,
                        LW_MOVE (-5, -14), LW_CURVE (-50, -127, -127, -84, -84, -14),
                        LW_LINE (-50, 8), LW_CURVE (-116, 50, -36, 127, -5, 30), LW_CLOSE),
    WHITE, LW_OUTLINE (LW_CIRCLE (58, -44, 14), LW_CIRCLE (-58, -44, 14)) },
  /* Waves */
  { TEAL, LW_OUTLINE (WAVE (-60), WAVE (0), WAVE (60)), 0, NULL },
  /* Lightning */
  { PURPLE, LW_OUTLINE (LW_MOVE (38, -116), LW_LINE (-68, 18), LW_LINE (-10, 18),
                        LW_LINE (-36, 116), LW_LINE (70, -26), LW_LINE (12, -26), LW_CLOSE),
    0, NULL },
  /* Fish */
  { ORANGE, LW_OUTLINE (LW_MOVE (-102, 0), LW_CURVE (-66, -74, 16, -70, 54, -14),
                        LW_LINE (100, -54), LW_LINE (86, 0), LW_LINE (100, 54), LW_LINE (54, 14),
                        LW_CURVE (16, 70, -66, 74, -102, 0), LW_CLOSE),
    WHITE, LW_OUTLINE (LW_CIRCLE (-56, -10, 12)) },
  /* Mountain */
  { BROWN, LW_OUTLINE (LW_MOVE (-102, 76), LW_LINE (-22, -90), LW_LINE (26, 8), LW_LINE (50, -30),
                       LW_LINE (102, 76), LW_CLOSE),
    WHITE, LW_OUTLINE (LW_MOVE (-22, -62), LW_LINE (2, -12), LW_LINE (-12, -22), LW_LINE (-22, -4),
                       LW_LINE (-32, -22), LW_LINE (-46, -12), LW_CLOSE) },
  /* Gem */
  { TEAL, LW_OUTLINE (LW_MOVE (0, -112), LW_LINE (82, 0), LW_LINE (0, 112), LW_LINE (-82, 0),
                      LW_CLOSE),
    WHITE, LW_OUTLINE (LW_MOVE (0, -48), LW_LINE (35, 0), LW_LINE (0, 48), LW_LINE (-35, 0),
                       LW_CLOSE) },
  /* Umbrella */
  { PINK, LW_OUTLINE (LW_MOVE (-100, 4), LW_CURVE (-92, -124, 92, -124, 100, 4),
                      LW_CURVE (80, -16, 52, -16, 34, 4), LW_CURVE (14, -16, -14, -16, -34, 4),
                      LW_CURVE (-52, -16, -80, -16, -100, 4), LW_CLOSE),
    SLATE, LW_OUTLINE (LW_MOVE (8, -10), LW_LINE (8, 74), LW_CURVE (8, 118, -54, 118, -54, 72),
                       LW_LINE (-38, 72), LW_CURVE (-38, 96, -8, 96, -8, 74), LW_LINE (-8, -10),
                       LW_CLOSE) },
};

/* Where each of one to six things stands, in hundredths. */
static const gint8 spots[MAX_COUNT][MAX_COUNT][2] = {
  { { 0, 0 } },
  { { 0, -46 }, { 0, 46 } },
  { { -40, -60 }, { 0, 0 }, { 40, 60 } },
  { { -36, -44 }, { 36, -44 }, { -36, 44 }, { 36, 44 } },
  { { -42, -56 }, { 42, -56 }, { 0, 0 }, { -42, 56 }, { 42, 56 } },
  { { -34, -62 }, { 34, -62 }, { -34, 0 }, { 34, 0 }, { -34, 62 }, { 34, 62 } },
};
static const gint8 cane_spots[MAX_COUNT][MAX_COUNT][2] = {
  { { 0, 0 } },
  { { -28, 0 }, { 28, 0 } },
  { { 0, -46 }, { -34, 46 }, { 34, 46 } },
  { { -30, -46 }, { 30, -46 }, { -30, 46 }, { 30, 46 } },
  { { -48, -46 }, { 48, -46 }, { 0, 0 }, { -48, 46 }, { 48, 46 } },
  { { -48, -46 }, { 0, -46 }, { 48, -46 }, { -48, 46 }, { 0, 46 }, { 48, 46 } },
};
/* clang-format on */

static void
fill (cairo_t *cr, Ink ink)
{
  lw_colour_set_source (cr, inks[ink], 1);
  cairo_fill (cr);
}

static void
paint_emblem (cairo_t *cr, const Emblem *emblem)
{
  lw_outline_trace (cr, emblem->body, 0, 0, EMBLEM_SIZE);
  fill (cr, emblem->ink);
  if (emblem->detail == NULL)
    return;

  lw_outline_trace (cr, emblem->detail, 0, 0, EMBLEM_SIZE);
  fill (cr, emblem->detail_ink);
}

static void
paint_coins (cairo_t *cr, guint count)
{
  static const double radii[MAX_COUNT] = { 0.66, 0.39, 0.3, 0.3, 0.27, 0.26 };
  static const Ink colours[MAX_COUNT] = { RED, GREEN, BLUE, PURPLE, ORANGE, NAVY };
  double radius = radii[count - 1];

  for (guint i = 0; i < count; i++)
    {
      double x = spots[count - 1][i][0] / 100.0, y = spots[count - 1][i][1] / 100.0;
      double hole = 0.3 * radius;

      /* The square winds against the circle, which makes it a hole. */
      lw_shape_circle (cr, x, y, radius);
      cairo_rectangle (cr, x + hole, y - hole, -2 * hole, 2 * hole);
    }
  fill (cr, colours[count - 1]);
}

static void
trace_cane (cairo_t *cr, double x, double y, double half_width, double half_height)
{
  /* Down one side: the width at each height, as shares. The knots are at the ends and the middle.
   */
  static const double side[][2] = {
    { 1, -1 },     { 1, -0.86 },  { 0.6, -0.72 }, { 0.6, -0.16 }, { 1, 0 },
    { 0.6, 0.16 }, { 0.6, 0.72 }, { 1, 0.86 },    { 1, 1 },
  };

  cairo_new_sub_path (cr);
  for (int turn = 1; turn >= -1; turn -= 2)
    for (guint i = 0; i < G_N_ELEMENTS (side); i++)
      cairo_line_to (cr, x + turn * side[i][0] * half_width, y + turn * side[i][1] * half_height);
  cairo_close_path (cr);
}

static void
paint_canes (cairo_t *cr, guint count)
{
  static const Ink colours[MAX_COUNT] = { GREEN, BROWN, RED, TEAL, BLUE, GREEN };
  double half_width = count == 1 ? 0.3 : count == 2 ? 0.21 : 0.18;

  for (guint i = 0; i < count; i++)
    trace_cane (cr, cane_spots[count - 1][i][0] / 100.0, cane_spots[count - 1][i][1] / 100.0,
                half_width, count <= 2 ? 0.8 : 0.4);
  fill (cr, colours[count - 1]);
}

static void
paint_numeral (cairo_t *cr, guint number)
{
  static const Ink colours[N_NUMERALS] = {
    BLUE, RED, GREEN, NAVY, PINK, BROWN, ORANGE, SLATE, TEAL
  };

  lw_colour_set_source (cr, inks[colours[number - 1]], 1);
  lw_digits_paint (cr, number, 0, 0, 1.4);
}

static void
paint_picture (cairo_t *cr, guint picture)
{
  if (picture < N_EMBLEMS)
    paint_emblem (cr, &emblems[picture]);
  else if (picture < N_EMBLEMS + MAX_COUNT)
    paint_coins (cr, picture - N_EMBLEMS + 1);
  else if (picture < N_EMBLEMS + 2 * MAX_COUNT)
    paint_canes (cr, picture - N_EMBLEMS - MAX_COUNT + 1);
  else
    paint_numeral (cr, picture - N_EMBLEMS - 2 * MAX_COUNT + 1);
}

G_STATIC_ASSERT (N_EMBLEMS + 2 * MAX_COUNT + N_NUMERALS == LW_TILE_N_PICTURES);

void
lw_tile_face_paint (cairo_t *cr, guint face)
{
  guint series = face / LW_TILE_N_PICTURES;

  cairo_save (cr);
  if (series > 0)
    {
      lw_shape_rounded_rectangle (cr, -0.68, 0.42, 1.36, 0.62, 0.16);
      fill (cr, series % WHITE);
      lw_colour_set_source (cr, lw_colour_get_legible (inks[series % WHITE]), 1);
      lw_digits_paint (cr, series + 1, 0, 0.73, 0.42);
      cairo_translate (cr, 0, -0.32);
      cairo_scale (cr, 0.72, 0.72);
    }
  paint_picture (cr, face % LW_TILE_N_PICTURES);
  cairo_restore (cr);
}
