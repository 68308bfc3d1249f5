/* xmahjongg: one tile a line, as row, column and layer, which is y, x and z. */
#include <glib/gi18n.h>
#include <string.h>

#include "io/layouts/lw-importer.h"
#include "io/layouts/lw-layout.h"

#define N_TILES 144
#define N_NUMBERS 3

/* The game would read the third number of "2 4 0.5" as 0; that cannot have been meant. */
static gboolean
parse_tile (const char *line, gint64 numbers[N_NUMBERS])
{
  for (guint i = 0; i < N_NUMBERS; i++)
    {
      char *end;
      gint64 number = g_ascii_strtoll (line, &end, 10);

      if (end == line || (*end != '\0' && *end != '#' && !g_ascii_isspace (*end)))
        return FALSE;
      numbers[i] = CLAMP (number, G_MININT32, G_MAXINT32);
      line = end;
    }
  return TRUE;
}

/* The format has no mark, so most of what is not a comment must be tiles. */
static gboolean
recognise (GBytes *bytes)
{
  g_autofree char *head = lw_text_peek (bytes);
  LwLines lines = { head, 0 };
  guint n_tiles = 0, n_others = 0;
  gint64 numbers[N_NUMBERS];

  for (const char *line; (line = lw_lines_next (&lines)) != NULL;)
    if (parse_tile (line, numbers))
      n_tiles++;
    else if (*line != '#')
      n_others++;
  return n_tiles > n_others;
}

static LwPack *
read_layout (GBytes *bytes, const LwSource *source, GError **error)
{
  g_autofree char *text = lw_text_decode_plain (bytes, source, error);
  g_autoptr (LwImporter) importer = lw_importer_new (source);
  LwLines lines = { text, 0 };
  gint64 numbers[N_NUMBERS];

  if (text == NULL)
    return NULL;
  for (const char *line; (line = lw_lines_next (&lines)) != NULL;)
    {
      if (!parse_tile (line, numbers))
        {
          if (*line != '#' && lw_importer_should_warn (importer))
            lw_source_warn (source, lines.number,
                            _ ("This line is skipped, as it is not three whole numbers: %s"), line);
        }
      else if (!lw_importer_add_tile (importer, numbers[1], numbers[0], numbers[2], lines.number,
                                      error))
        return NULL;
    }
  return lw_importer_finish_one (importer, NULL, NULL, NULL, error);
}

static gboolean
check_count (const LwLayout *layout, GPtrArray *warnings, GError **error)
{
  return layout->n_tiles == N_TILES ||
         lw_fail (error, LW_ERROR_DOES_NOT_FIT,
                  ngettext ("it has %u tile, and the game needs exactly %u",
                            "it has %u tiles, and the game needs exactly %u", layout->n_tiles),
                  layout->n_tiles, N_TILES);
}

static GBytes *
write_layout (const LwPack *pack, GPtrArray *warnings, GError **error)
{
  static const LwGame game = { "xmahjongg", 32, 18, 11, check_count };
  g_autoptr (LwLayout) layout = lw_layout_prepare (pack, &game, warnings, error);

  if (layout == NULL)
    return NULL;

  /* A comment comes first, since the game takes a leading K or k for another format. */
  GString *text = g_string_new (NULL);
  g_string_printf (text, "# %s\n# row column layer\n", layout->name);
  for (const LwPiece *tile = layout->tiles; tile < layout->tiles + layout->n_tiles; tile++)
    g_string_append_printf (text, "%d %d %d\n", tile->y, tile->x, tile->z);
  return g_string_free_to_bytes (text);
}

const LwFormat lw_format_xmahjongg = {
  .id = "xmahjongg",
  .label = N_ ("xmahjongg Layout"),
  .extension = "",
  .recognise = recognise,
  .read = read_layout,
  .write = write_layout,
};
