/* lw-format.h: a file format, on bytes. File filters and the command line's help follow from the
 * list, and the reader is chosen by content, never by extension. */
#pragma once

#include "rules/lw-pack.h"

#define LW_MEGABYTE (1024 * 1024)
#define LW_MAX_FILE_BYTES (64 * LW_MEGABYTE)

/* Where bytes came from, and what their reader has to say. */
typedef struct
{
  const char *name;    /* starts each message: "name:line: cause" */
  const char *title;   /* names a level that has no name: the file name less its extension */
  GPtrArray *warnings; /* appended to: translated lines that it owns; may be NULL */
} LwSource;

typedef struct
{
  const char *id;         /* for --to */
  const char *label;      /* marked with N_ () */
  const char *extension;  /* without the dot; may be empty */
  gboolean holds_many;    /* else a file is one level */
  gboolean has_companion; /* a file named like it holds its name: see lw-companion.h */

  gboolean (*recognise) (GBytes *bytes);
  LwPack *(*read) (GBytes *bytes, const LwSource *source, GError **error);
  /* Fails with LW_ERROR_DOES_NOT_FIT, naming the level and the reason, and never trims. */
  GBytes *(*write) (const LwPack *pack, GPtrArray *warnings, GError **error);
} LwFormat;

/* Levelwright's own, which holds everything; writing it cannot fail. */
extern const LwFormat lw_format_pack;

/* NULL-terminated, with the pack first. */
const LwFormat *const *lw_formats_list (void);
/* Both ignore letter case, and give NULL if there is none. */
const LwFormat *lw_formats_find (const char *id);
const LwFormat *lw_formats_find_for_name (const char *file_name);

/* Reads any format. `format`, if given, is set to the one found. */
LwPack *lw_formats_read (GBytes *bytes, const LwSource *source, const LwFormat **format,
                         GError **error);
/* The first half of that. Fails with LW_ERROR_UNKNOWN_FORMAT, or LW_ERROR_LIMIT. */
const LwFormat *lw_formats_recognise (GBytes *bytes, const LwSource *source, GError **error);

/* The limits that all formats share. Only the first gives the place. */
gboolean lw_formats_check_size (guint64 size, const LwSource *source, GError **error);
gboolean lw_formats_check_levels (guint n_levels, GError **error);
/* For what comes in from other files, which may pack far more tiles into a byte. */
gboolean lw_formats_check_pieces (guint n_pieces, GError **error);
