#include <glib/gi18n.h>

#include "cli/lw-cli.h"
#include "core/lw-error.h"
#include "io/lw-save.h"

static char *
list_formats (void)
{
  GString *list = g_string_new (NULL);

  for (const LwFormat *const *format = lw_formats_list (); *format != NULL; format++)
    g_string_append_printf (list, "%s%s", list->len > 0 ? "|" : "", (*format)->id);
  return g_string_free (list, FALSE);
}

static void
declare (LwOptions *options)
{
  g_autofree char *formats = list_formats ();
  g_autofree char *help = g_strdup_printf (_ ("The format to write: %s"), formats);

  lw_options_add_text (options, "to", 0, _ ("FORMAT"), help);
}

static const LwFormat *
choose_format (const LwCli *cli, GError **error)
{
  const char *id = lw_options_get_text (cli->options, "to");
  g_autofree char *formats = list_formats ();

  if (id != NULL)
    {
      if (lw_formats_find (id) == NULL)
        lw_cli_refuse (error, _ ("--to takes %s, not “%s”"), formats, id);
      return lw_formats_find (id);
    }

  if (cli->output == NULL)
    return &lw_format_pack;

  /* A name with no extension is more likely a slip than a wish for the one format without. */
  const LwFormat *format = lw_formats_find_for_name (cli->output);
  if (format != NULL && format->extension[0] != '\0')
    return format;

  lw_cli_refuse (error, _ ("The name %s does not tell the format: add --to %s"), cli->output,
                 formats);
  return NULL;
}

static gboolean
write_for_game (LwCli *cli, const LwFormat *format, GPtrArray *warnings, GError **error)
{
  if (cli->output == NULL)
    {
      if (!format->holds_many && cli->chosen->levels->len > 1)
        {
          lw_cli_refuse (error,
                         _ ("A %s file holds one level: choose it with --level, or name a folder "
                            "with -o"),
                         format->id);
          return FALSE;
        }

      g_autoptr (GBytes) bytes = format->write (cli->chosen, warnings, error);
      return bytes != NULL && lw_cli_write (cli, bytes, error);
    }

  const LwSaveGuard guard = { lw_cli_check_planned_file, cli };
  g_autoptr (GFile) target = lw_cli_open_output (cli, error);
  g_autoptr (GPtrArray) written =
      target != NULL ? lw_save_levels (cli->chosen, format, target, &guard, warnings, error) : NULL;
  return written != NULL;
}

static LwExit
run (LwCli *cli, GError **error)
{
  const LwFormat *format = choose_format (cli, error);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  if (format == NULL)
    return LW_EXIT_TROUBLE;

  gboolean written = format == &lw_format_pack ? lw_cli_write_pack (cli, cli->chosen, NULL, error)
                                               : write_for_game (cli, format, warnings, error);
  if (!written)
    return g_error_matches (*error, LW_ERROR, LW_ERROR_DOES_NOT_FIT) ? LW_EXIT_FAILED
                                                                     : LW_EXIT_TROUBLE;

  for (guint i = 0; i < warnings->len; i++)
    lw_terminal_warn ("%s", (const char *) warnings->pdata[i]);
  return lw_cli_report_if_asked (cli, error);
}

const LwCommand lw_command_convert = {
  .name = "convert",
  .summary = N_ ("Gather layouts into a pack, or write them for another game"),
  .details = N_ ("Gathers files and folders into one pack, or writes levels for another game.\n"
                 "Without --to, the extension of -o tells the format. Where a file holds one\n"
                 "level and there are several, -o is a folder that gets a file for each."),
  .product = LW_PRODUCT_LEVELS,
  .outlasts_bad_files = TRUE,
  .declare = declare,
  .run = run,
};
