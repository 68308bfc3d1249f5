#include "lw-config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "document/lw-task.h"
#include "editor/lw-application.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (LwApplication) application = lw_application_new ();
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  /* A document that something still holds keeps its workers, and the wait would never end. */
  if (lw_application_count_documents (application) == 0)
    lw_task_wait_for_all ();
  else
    g_message ("A document outlived its window");
  return status;
}
