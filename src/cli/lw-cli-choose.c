#include <glib/gi18n.h>

#include "cli/lw-cli.h"
#include "core/lw-error.h"

#define MAX_IDS_LISTED 12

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
