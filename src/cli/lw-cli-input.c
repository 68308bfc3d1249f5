#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/lw-cli.h"
#include "core/lw-error.h"

#define STANDARD_INPUT "-"
#define STANDARD_INPUT_NAME "stdin"
#define MAX_IDS_LISTED 12

static LwLoaded *
load_standard_input (GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return lw_load_stream (stream, STANDARD_INPUT_NAME, error);
}

/* Loads standard input, or all the files up to it, and moves `next` past them. */
static LwLoaded *
load_some (const char *const **next, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (; **next != NULL && !g_str_equal (**next, STANDARD_INPUT); (*next)++)
    g_ptr_array_add (files, g_file_new_for_path (**next));
  if (files->len > 0)
    return lw_load_many (files);

  (*next)++;
  return load_standard_input (error);
}

static gboolean
merge (LwLoaded *all, LwLoaded *more, GError **error)
{
  g_autoptr (LwPack) pack = lw_pack_copy (all->pack);

  if (!lw_load_merge (pack, more->pack, error))
    return FALSE;

  lw_pack_unref (all->pack);
  all->pack = g_steal_pointer (&pack);
  all->baked |= more->baked;
  for (guint i = 0; i < more->warnings->len; i++)
    g_ptr_array_add (all->warnings, g_strdup (more->warnings->pdata[i]));
  for (guint i = 0; i < more->failures->len; i++)
    g_ptr_array_add (all->failures, g_strdup (more->failures->pdata[i]));
  return TRUE;
}

static LwLoaded *
load_several (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) no_files = g_ptr_array_new ();
  g_autoptr (LwLoaded) all = lw_load_many (no_files);
  gboolean first = TRUE;

  while (*paths != NULL)
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (LwLoaded) more = load_some (&paths, &failure);

      if (more == NULL)
        g_ptr_array_add (all->failures, g_strdup (failure->message));
      else if (first)
        {
          /* The first gives the pack its name and settings. */
          lw_loaded_free (all);
          all = g_steal_pointer (&more);
        }
      else if (!merge (all, more, error))
        return NULL;
      first = FALSE;
    }
  return g_steal_pointer (&all);
}

static LwLoaded *
load (const char *const *paths, GError **error)
{
  if (paths[1] != NULL || g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    return load_several (paths, error);
  if (g_str_equal (paths[0], STANDARD_INPUT))
    return load_standard_input (error);

  g_autoptr (GFile) file = g_file_new_for_path (paths[0]);
  return lw_load_file (file, error);
}

gboolean
lw_cli_load (LwCli *self, GError **error)
{
  self->loaded = load (lw_options_get_files (self->options), error);
  if (self->loaded == NULL)
    return FALSE;

  const LwLoaded *loaded = self->loaded;
  self->pack = lw_pack_ref (loaded->pack);
  for (guint i = 0; i < loaded->warnings->len; i++)
    lw_terminal_warn ("%s", (const char *) loaded->warnings->pdata[i]);
  for (guint i = 0; i < loaded->failures->len; i++)
    lw_terminal_say ("%s", (const char *) loaded->failures->pdata[i]);

  guint n_failures = loaded->failures->len;
  if (n_failures == 0 || (self->command->outlasts_bad_files && self->pack->levels->len > 0))
    return TRUE;

  g_set_error (error, LW_ERROR, LW_ERROR_REFUSED,
               ngettext ("Nothing was done, as %u file could not be read",
                         "Nothing was done, as %u files could not be read", n_failures),
               n_failures);
  return FALSE;
}

char *
lw_cli_name_input (const char *path)
{
  return g_filename_display_name (g_str_equal (path, STANDARD_INPUT) ? STANDARD_INPUT_NAME : path);
}

GBytes *
lw_cli_read_bytes (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) stream = g_str_equal (path, STANDARD_INPUT)
                                        ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                                        : G_INPUT_STREAM (g_file_read (file, NULL, error));
  /* One byte past the limit is enough for a reader to refuse, so an endless stream ends too. Pages
   * that are not read into cost nothing. */
  gsize room = LW_MAX_FILE_BYTES + 1, size;
  g_autofree char *data = g_malloc (room);

  if (stream == NULL || !g_input_stream_read_all (stream, data, room, &size, NULL, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

/* Levels from other games' files have ids that their makers have never seen, so a name will do. */
static int
find_level (const LwPack *pack, const char *wanted)
{
  int found = lw_pack_find_level (pack, wanted);

  for (guint i = 0; found < 0 && i < pack->levels->len; i++)
    {
      const LwLevel *level = lw_pack_get_level (pack, i);

      if (g_ascii_strcasecmp (level->id, wanted) == 0 ||
          g_ascii_strcasecmp (lw_level_get_title (level), wanted) == 0)
        found = (int) i;
    }
  return found;
}

static void
refuse_level (const LwPack *pack, const char *wanted, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < MIN (pack->levels->len, MAX_IDS_LISTED); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", lw_pack_get_level (pack, i)->id);
  if (pack->levels->len > MAX_IDS_LISTED)
    g_string_append (ids, ", …");

  if (ids->len == 0)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("There is no level “%s”"), wanted);
  else
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("There is no level “%s”; the ids are %s"),
                 wanted, ids->str);
}

static LwLevel *
apply_overrides (const LwOptions *options, const LwLevel *level, GError **error)
{
  const LwKind *kind = level->kind;
  g_autoptr (LwLevel) edited = NULL;

  for (guint s = 0; s < kind->n_settings; s++)
    {
      double value;

      if (!lw_options_get_override (options, &kind->settings[s], &value))
        continue;
      if (edited == NULL)
        edited = lw_level_copy (level);
      edited->settings[s] = value;
    }

  if (edited == NULL)
    return lw_level_ref (level);
  if (kind->check_settings != NULL && !kind->check_settings (edited, error))
    {
      g_prefix_error (error, "%s: ", level->id);
      return NULL;
    }
  return g_steal_pointer (&edited);
}

gboolean
lw_cli_choose (LwCli *self, GError **error)
{
  const char *const *ids = lw_options_get_all (self->options, "level");
  const LwPack *pack = self->pack;
  g_autofree gboolean *named = g_new0 (gboolean, pack->levels->len + 1);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      int found = find_level (pack, ids[i]);

      if (found < 0)
        {
          refuse_level (pack, ids[i], error);
          return FALSE;
        }
      named[found] = TRUE;
    }

  self->chosen = lw_pack_copy (pack);
  self->places = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = pack->levels->len; ids != NULL && i-- > 0;)
    if (!named[i])
      lw_pack_remove_level (self->chosen, i);

  for (guint i = 0; i < pack->levels->len; i++)
    if (ids == NULL || named[i])
      {
        const LwLevel *level = lw_pack_get_level (pack, i);
        g_autoptr (LwLevel) edited = apply_overrides (self->options, level, error);

        if (edited == NULL)
          return FALSE;
        if (edited != level)
          lw_pack_replace_level (self->chosen, self->places->len, edited);
        g_array_append_val (self->places, i);
      }
  return TRUE;
}

/* Compares the files themselves, so that links and a redirected standard input are seen through. */
static gboolean
is_input (const char *input, const char *path)
{
  struct stat a, b;
  int failed = g_str_equal (input, STANDARD_INPUT) ? fstat (STDIN_FILENO, &a) : stat (input, &a);

  return failed == 0 && stat (path, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/* A file in a folder that is read counts only if it holds levels: a report may be written again. */
static gboolean
is_in_input_folder (const char *input, const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = realpath (input, NULL);

  if (real == NULL || folder == NULL)
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_path (real);
  g_autoptr (GFile) parent = g_file_new_for_path (folder);
  g_autoptr (LwLoaded) loaded = g_file_has_prefix (file, parent) ? lw_load_file (file, NULL) : NULL;
  return loaded != NULL;
}

gboolean
lw_cli_reads_file (const LwCli *self, const char *path)
{
  const char *history = lw_options_get_text (self->options, "history");

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  for (const char *const *input = lw_options_get_files (self->options); *input != NULL; input++)
    if (is_input (*input, path) || is_in_input_folder (*input, path))
      return TRUE;
  return history != NULL && is_input (history, path);
}
