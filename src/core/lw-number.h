/* lw-number.h: numbers as people type them and as files store them, whatever the locale. */
#pragma once

#include <glib.h>

/* Each parser ignores spaces around the text and returns FALSE if it cannot be meant. */

/* Takes a decimal point or a decimal comma; refuses NaN, infinity and hexadecimal. */
gboolean lw_number_parse (const char *text, double *value);
/* As lw_number_parse (), and reads "15%" as 0.15. */
gboolean lw_number_parse_ratio (const char *text, double *value);
/* Takes "3", "+3" and "3.0", but not "3.5", nor "1,000" or "1.000", which may mean a thousand. */
gboolean lw_number_parse_whole (const char *text, gint64 *value);
/* true, yes, on or 1; false, no, off or 0; in any letter case. */
gboolean lw_number_parse_boolean (const char *text, gboolean *value);

/* The shortest text, with a decimal point, that reads back as exactly `value`. */
char *lw_number_format (double value);
/* `value` with a decimal point and `digits` places after it. */
char *lw_number_format_fixed (double value, guint digits);
