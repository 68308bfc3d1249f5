/* lw-test-files.h: reading, writing and scratch folders, for the tests of files and the fuzzers. */
#pragma once

#include <gio/gio.h>

#include "io/lw-format.h"

/* Reads any format, as the file "f" with the title "title". `warnings` may be NULL. */
LwPack *lw_test_try_text (const char *text, GPtrArray *warnings, GError **error);
/* As that, but it must succeed. */
LwPack *lw_test_read_text (const char *text, GPtrArray *warnings);
/* The message must match the glob `pattern`. */
void lw_test_assert_text_refused (const char *text, int code, const char *pattern);
void lw_test_assert_matches (const char *text, const char *pattern);
/* How many of the lines match the glob `pattern`. */
guint lw_test_count_matches (const GPtrArray *lines, const char *pattern);

char *lw_test_bytes_to_text (GBytes *bytes);
char *lw_test_save_text (const LwPack *pack);
/* "x y z\n" for each tile, moved so that the smallest of each is 0 and sorted by z, y, x. */
char *lw_test_spell_shape (const LwLevel *level);

/* Saving, loading and saving again gives the same bytes. Returns what was loaded. */
LwPack *lw_test_assert_saves_stably (const LwPack *pack);
/* Either the format refuses the pack as not fitting, which gives FALSE, or it reads back the same
 * shapes. */
gboolean lw_test_assert_fits_or_refused (const LwPack *pack, const LwFormat *format);

/* A new folder, removed with all that it holds at the end of its scope. */
typedef char LwTestFolder;

LwTestFolder *lw_test_folder_new (void);
void lw_test_folder_free (LwTestFolder *self);
GFile *lw_test_folder_get (const LwTestFolder *self, const char *name);
/* Writes the file, making any folders on the way. */
void lw_test_folder_put (const LwTestFolder *self, const char *name, const char *text);
char *lw_test_folder_read (const LwTestFolder *self, const char *name);
/* The names in a folder below it, hidden ones too, sorted and joined by spaces. */
char *lw_test_folder_list (const LwTestFolder *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTestFolder, lw_test_folder_free)
