#include "support/lw-test-cli.h"

#include <sys/wait.h>

#include "support/lw-test.h"

#define EASY                                                                                       \
  "<mahjong id='easy' name='=Château, \"2\"'><tile x='0' y='0'/><tile x='4' y='0'/></mahjong>"

static char *
make_pack (void)
{
  GString *pack = g_string_new (
      "<pack name='Test'>"
      "<mahjong id='trap' name='Trap'><tile x='0' y='0'/><tile x='0' y='0' z='1'/>"
      "<tile x='4' y='0'/><tile x='8' y='0'/></mahjong>" EASY "<frog id='ladder'><fly x='1' y='0'/>"
      "<start front-left='0,5' front-right='1,5' back-left='0,7' back-right='1,7'/>");

  for (int y = 1; y <= 7; y++)
    g_string_append_printf (pack, "<peg x='0' y='%d'/><peg x='1' y='%d'/>", y, y);
  g_string_append (pack, "</frog><deck id='league'><rules plays='10'/>"
                         "<team name='Bad' run='1' pass='1'/>"
                         "<team name='Runners' run='10' run-share='1'/></deck></pack>");
  return g_string_free (pack, FALSE);
}

LwTestFolder *
lw_test_cli_folder_new (void)
{
  LwTestFolder *folder = lw_test_folder_new ();
  g_autofree char *pack = make_pack ();

  lw_test_folder_put (folder, "pack.xml", pack);
  lw_test_folder_put (folder, "flawed.xml",
                      "<pack>" EASY
                      "<mahjong id='stack'><tile x='0' y='0'/><tile x='0' y='0' z='1'/></mahjong>"
                      "<mahjong id='odd'><tile x='0' y='0'/></mahjong></pack>");
  return folder;
}

LwTestRun *
lw_test_cli_run (const LwTestFolder *folder, const char *script)
{
  g_autofree char *built = lw_test_build_path ("levelwright-cli");
  g_autofree char *program = g_canonicalize_filename (built, NULL);
  g_autofree char *whole =
      g_strconcat ("export LC_ALL=C.UTF-8 LANGUAGE=; lw () { \"$0\" \"$@\"; }; ", script, NULL);
  const char *words[] = { "/bin/sh", "-c", whole, program, NULL };
  g_autoptr (GError) error = NULL;
  LwTestRun *self = g_new0 (LwTestRun, 1);
  int wait_status;

  g_spawn_sync (folder, (char **) words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &self->out, &self->err,
                &wait_status, &error);
  g_assert_no_error (error);
  self->status = WIFEXITED (wait_status) ? WEXITSTATUS (wait_status) : -1;

  /* A sanitizer exits with 1, which a test may be expecting for another reason. */
  if (g_regex_match_simple ("Sanitizer|runtime error|CRITICAL|WARNING", self->err, 0, 0))
    g_error ("%s: %s", script, self->err);
  return self;
}

void
lw_test_run_free (LwTestRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

static LwTestRun *
run_expecting (const LwTestFolder *folder, int status, const char *script)
{
  LwTestRun *run = lw_test_cli_run (folder, script);

  if (run->status != status)
    g_error ("%s: exited with %d, not %d: %s", script, run->status, status, run->err);
  return run;
}

char *
lw_test_cli_output (const LwTestFolder *folder, int status, const char *script)
{
  g_autoptr (LwTestRun) run = run_expecting (folder, status, script);

  return g_steal_pointer (&run->out);
}

void
lw_test_cli_expect (const LwTestFolder *folder, int status, const char *script, const char *pattern)
{
  g_autoptr (LwTestRun) run = run_expecting (folder, status, script);

  lw_test_assert_matches (run->err, pattern);
}

JsonArray *
lw_test_cli_json (const LwTestFolder *folder, int status, const char *script)
{
  g_autofree char *whole = g_strconcat (script, " --format json", NULL);
  g_autofree char *out = lw_test_cli_output (folder, status, whole);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (out, &error);

  g_assert_no_error (error);
  return json_node_dup_array (root);
}

JsonObject *
lw_test_json_find (JsonArray *levels, const char *id)
{
  for (guint i = 0; i < json_array_get_length (levels); i++)
    {
      JsonObject *level = json_array_get_object_element (levels, i);

      if (g_str_equal (json_object_get_string_member (level, "id"), id))
        return level;
    }
  g_error ("The report has no level %s", id);
}

LwPack *
lw_test_cli_load (const LwTestFolder *folder, const char *name)
{
  g_autofree char *text = lw_test_folder_read (folder, name);

  return lw_test_read_text (text, NULL);
}
