#include "document/lw-task.h"
#include "editor/lw-application.h"
#include "io/lw-locale.h"

int
main (int argc, char **argv)
{
  lw_locale_init ();

  g_autoptr (LwApplication) application = lw_application_new ();
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  /* A document that something still holds keeps its workers, and the wait would never end. */
  if (lw_application_count_documents (application) == 0)
    lw_task_wait_for_all ();
  else
    g_message ("A document outlived its window");
  return status;
}
