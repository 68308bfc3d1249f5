/* Mah: JSON, with each board's tiles as nested lists of layers, rows and runs. */
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "core/lw-number.h"
#include "io/layouts/lw-importer.h"
#include "io/layouts/lw-json-scanner.h"
#include "io/layouts/lw-layout.h"
#include "rules/lw-ids.h"

#define EDITOR_MAX_TILES 144
#define EDITOR_WIDTH 38
#define EDITOR_HEIGHT 18
#define MAX_FILE_MEGABYTES 10

typedef struct
{
  LwJsonScanner json;
  LwImporter *importer;
} Reader;

static gboolean
recognise (GBytes *bytes)
{
  g_autofree char *head = lw_text_peek (bytes);
  g_autofree char *lower = g_ascii_strdown (head, -1);

  return (*head == '{' || *head == '[') &&
         (strstr (lower, "\"mah\"") != NULL || strstr (lower, "\"map\"") != NULL);
}

/* Layers, rows and runs are all pairs that start with a number. This stops before the second. */
static gboolean
begin_pair (LwJsonScanner *json, gint64 *first)
{
  return lw_json_enter (json, '[') &&
         (lw_json_next_item (json) || lw_json_expected (json, _ ("a pair of values"))) &&
         lw_json_read_whole (json, first) &&
         (lw_json_next_item (json) || lw_json_expected (json, _ ("a pair of values")));
}

static gboolean
end_pair (LwJsonScanner *json)
{
  if (lw_json_next_item (json))
    lw_json_expected (json, _ ("the end of the pair"));
  return json->error == NULL;
}

/* A lone x, or [x, count]. */
static gboolean
read_run (Reader *self, gint64 y, gint64 z)
{
  LwJsonScanner *json = &self->json;
  gint64 x = 0, count = 1;

  if (lw_json_peek (json) != '[')
    lw_json_read_whole (json, &x);
  else if (begin_pair (json, &x) && lw_json_read_whole (json, &count) && end_pair (json) &&
           count < 0)
    lw_source_fail (json->source, json->line, &json->error, LW_ERROR_INVALID,
                    _ ("A run of tiles cannot have a negative length"));

  for (gint64 i = 0; i < count && json->error == NULL; i++)
    lw_importer_add_tile (self->importer, x + 2 * i, y, z, json->line, &json->error);
  return json->error == NULL;
}

/* The outer list of cells is never a run: [8,16] is two tiles, and [[8,16]] is sixteen. */
static gboolean
read_row (Reader *self, gint64 z)
{
  LwJsonScanner *json = &self->json;
  gint64 y = 0;

  if (!begin_pair (json, &y))
    return FALSE;
  if (lw_json_peek (json) != '[')
    read_run (self, y, z);
  else if (lw_json_enter (json, '['))
    while (lw_json_next_item (json))
      read_run (self, y, z);
  return end_pair (json);
}

static void
read_map (Reader *self)
{
  LwJsonScanner *json = &self->json;
  gint64 z = 0;

  lw_json_enter (json, '[');
  while (lw_json_next_item (json) && begin_pair (json, &z) && lw_json_enter (json, '['))
    {
      while (lw_json_next_item (json))
        read_row (self, z);
      end_pair (json);
    }
}

static void
check_version (LwJsonScanner *json)
{
  g_autofree char *text = lw_json_read_text (json);
  double version;

  if (text != NULL && (!lw_number_parse (text, &version) || version != 1.0))
    lw_source_fail (json->source, json->line, &json->error, LW_ERROR_VERSION,
                    _ ("This is a Mah file of version %s; only 1.0 is known"), text);
}

static void read_boards (Reader *self);

/* A board, or at the top the wrapper around the boards. */
static void
read_object (Reader *self)
{
  LwJsonScanner *json = &self->json;
  g_autofree char *name = NULL, *author = NULL, *category = NULL;
  gboolean at_top = json->depth == 0, has_map = FALSE;

  lw_json_enter (json, '{');
  guint line = json->line;
  for (char *key; (key = lw_json_next_member (json)) != NULL; g_free (key))
    if (at_top && g_ascii_strcasecmp (key, "mah") == 0)
      check_version (json);
    else if (at_top && !has_map && g_ascii_strcasecmp (key, "boards") == 0)
      read_boards (self);
    else if (name == NULL && g_ascii_strcasecmp (key, "name") == 0)
      name = lw_json_read_text (json);
    else if (author == NULL && g_ascii_strcasecmp (key, "by") == 0)
      author = lw_json_read_text (json);
    else if (category == NULL && g_ascii_strcasecmp (key, "cat") == 0)
      category = lw_json_read_text (json);
    else if (g_ascii_strcasecmp (key, "map") != 0)
      lw_json_skip (json);
    else if (has_map)
      lw_source_fail (json->source, json->line, &json->error, LW_ERROR_INVALID,
                      _ ("The board has “map” twice"));
    else
      {
        read_map (self);
        has_map = TRUE;
      }

  if (json->error == NULL && has_map)
    lw_importer_end_table (self->importer, name, author, category, line, &json->error);
  else if (json->error == NULL && !at_top)
    lw_source_fail (json->source, line, &json->error, LW_ERROR_INVALID,
                    _ ("The board has no “map”"));
}

static void
read_boards (Reader *self)
{
  lw_json_enter (&self->json, '[');
  while (lw_json_next_item (&self->json))
    read_object (self);
}

static LwPack *
read_file (GBytes *bytes, const LwSource *source, GError **error)
{
  g_autofree char *text = lw_text_decode (bytes, source, error);
  g_autoptr (LwImporter) importer = lw_importer_new (source);
  Reader self = { { .source = source, .at = text, .line = 1 }, importer };

  if (text == NULL)
    return NULL;
  if (lw_json_peek (&self.json) == '[')
    read_boards (&self);
  else
    read_object (&self);
  if (lw_json_peek (&self.json) != '\0')
    lw_json_expected (&self.json, _ ("the end of the file"));

  if (self.json.error == NULL)
    return lw_importer_finish (importer, error);
  g_propagate_error (error, self.json.error);
  return NULL;
}

/* As Mah derives it, so that Mah knows a board that it already holds. */
static char *
make_id (const LwLayout *layout)
{
  g_autoptr (GString) text = g_string_new ("[");
  guint32 hash = 0;

  for (guint i = 0; i < layout->n_tiles; i++)
    g_string_append_printf (text, "%s[%d,%d,%d]", i > 0 ? "," : "", layout->tiles[i].z,
                            layout->tiles[i].x, layout->tiles[i].y);
  g_string_append_c (text, ']');
  for (const char *c = text->str; *c != '\0'; c++)
    hash = hash * 31 + (guchar) *c;
  return g_strdup_printf ("%" G_GINT64_FORMAT, (gint64) (gint32) hash + G_MAXINT32);
}

/* Each of these appends what starts at `tile`, and returns the first tile after it. */

static const LwPiece *
append_run (GString *json, const LwPiece *tile, const LwPiece *end)
{
  int count = 1;

  while (tile + count < end && tile[count].z == tile->z && tile[count].y == tile->y &&
         tile[count].x == tile->x + 2 * count)
    count++;
  if (count == 1)
    g_string_append_printf (json, "%d", tile->x);
  else
    g_string_append_printf (json, "[%d,%d]", tile->x, count);
  return tile + count;
}

static const LwPiece *
append_row (GString *json, const LwPiece *first, const LwPiece *end)
{
  const LwPiece *tile = first;

  g_string_append_printf (json, "[%d,[", first->y);
  while (tile < end && tile->z == first->z && tile->y == first->y)
    tile = append_run (g_string_append (json, tile > first ? "," : ""), tile, end);
  g_string_append (json, "]]");
  return tile;
}

static const LwPiece *
append_layer (GString *json, const LwPiece *first, const LwPiece *end)
{
  const LwPiece *tile = first;

  g_string_append_printf (json, "[%d,[", first->z);
  while (tile < end && tile->z == first->z)
    tile = append_row (g_string_append (json, tile > first ? "," : ""), tile, end);
  g_string_append (json, "]]");
  return tile;
}

static void
append_member (GString *json, const char *name, const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *quoted = json_to_string (node, FALSE);

  if (*text != '\0')
    g_string_append_printf (json, "\"%s\":%s,", name, quoted);
}

static void
append_board (GString *json, const LwLayout *layout, const char *id)
{
  const LwPiece *end = layout->tiles + layout->n_tiles;

  g_string_append_c (json, '{');
  append_member (json, "id", id);
  append_member (json, "name", layout->name);
  append_member (json, "by", layout->author);
  append_member (json, "cat", layout->category);
  g_string_append (json, "\"map\":[");
  for (const LwPiece *tile = layout->tiles; tile < end;)
    tile = append_layer (g_string_append (json, tile > layout->tiles ? "," : ""), tile, end);
  g_string_append (json, "]}");
}

static gboolean
warn_of_editor (const LwLayout *layout, GPtrArray *warnings, GError **error)
{
  if (layout->n_tiles > EDITOR_MAX_TILES)
    lw_warn (warnings, _ ("“%s”: Mah’s editor flags a board of over %u tiles, and this has %u"),
             layout->name, EDITOR_MAX_TILES, layout->n_tiles);
  if (layout->max_x + 2 > EDITOR_WIDTH || layout->max_y + 2 > EDITOR_HEIGHT)
    lw_warn (warnings, _ ("“%s” is larger than the grid of Mah’s editor"), layout->name);
  return TRUE;
}

static GBytes *
write_file (const LwPack *pack, GPtrArray *warnings, GError **error)
{
  static const LwGame game = { .name = "Mah", .check = warn_of_editor };
  g_autoptr (GPtrArray) layouts = lw_layouts_prepare (pack, &game, warnings, error);
  g_autoptr (LwIds) ids = lw_ids_new (NULL);

  if (layouts == NULL)
    return NULL;

  GString *json = g_string_new ("{\"mah\":\"1.0\",\"boards\":[\n");
  for (guint i = 0; i < layouts->len; i++)
    {
      const LwLayout *layout = layouts->pdata[i];
      g_autofree char *id = make_id (layout);

      if (!lw_ids_claim (ids, id))
        lw_warn (warnings, _ ("“%s” has the shape of an earlier board, so Mah will skip it"),
                 layout->name);
      append_board (json, layout, id);
      g_string_append (json, i + 1 < layouts->len ? ",\n" : "\n");
    }
  g_string_append (json, "]}\n");
  if (json->len > (gsize) MAX_FILE_MEGABYTES * LW_MEGABYTE)
    lw_warn (warnings, _ ("Mah imports no file of over %u MB; write fewer levels at a time"),
             MAX_FILE_MEGABYTES);
  return g_string_free_to_bytes (json);
}

const LwFormat lw_format_mah = {
  .id = "mah",
  .label = N_ ("Mah Boards"),
  .extension = "mah",
  .holds_many = TRUE,
  .recognise = recognise,
  .read = read_file,
  .write = write_file,
};
