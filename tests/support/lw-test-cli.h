/* lw-test-cli.h: runs the real levelwright-cli, in a folder of small files. */
#pragma once

#include <json-glib/json-glib.h>

#include "support/lw-test-files.h"

typedef struct
{
  int status;
  char *out, *err;
} LwTestRun;

/* Holds pack.xml, whose levels are "trap" (a table won 2 times in 3), "easy" (always won), "ladder"
 * (a pond) and "league" (a deck); and flawed.xml, with "easy", "stack" (unwinnable) and "odd" (a
 * draft). */
LwTestFolder *lw_test_cli_folder_new (void);

/* `script` is run by the shell in the folder, with `lw` standing for the program. */
LwTestRun *lw_test_cli_run (const LwTestFolder *folder, const char *script);
void lw_test_run_free (LwTestRun *self);

/* Each asserts the exit status. */
char *lw_test_cli_output (const LwTestFolder *folder, int status, const char *script);
/* Standard error must match the glob `pattern`. */
void lw_test_cli_expect (const LwTestFolder *folder, int status, const char *script,
                         const char *pattern);
/* Adds --format json, and parses standard output. */
JsonArray *lw_test_cli_json (const LwTestFolder *folder, int status, const char *script);

/* The object with that id, which must be there. */
JsonObject *lw_test_json_find (JsonArray *levels, const char *id);
/* A pack in the folder, which must load. */
LwPack *lw_test_cli_load (const LwTestFolder *folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTestRun, lw_test_run_free)
