#include "core/lw-number.h"

#include <math.h>
#include <string.h>

/* No number that means anything here is longer. */
#define MAX_LENGTH 63
/* Past this a double no longer holds every whole number. */
#define MAX_WHOLE 0x1p53

/* Spreadsheets and word processors pad with no-break spaces too. */
static gsize
space_length (const char *text)
{
  if (g_ascii_isspace (*text))
    return 1;
  if (g_str_has_prefix (text, "\u00a0"))
    return strlen ("\u00a0");
  return g_str_has_prefix (text, "\u202f") ? strlen ("\u202f") : 0;
}

static const char *
skip_spaces (const char *text)
{
  for (gsize length; (length = space_length (text)) > 0;)
    text += length;
  return text;
}

/* Copies the first word, with a decimal comma as a point, and returns what follows its spaces. */
static const char *
take_word (const char *text, char word[MAX_LENGTH + 1])
{
  gsize length = 0;

  text = skip_spaces (text);
  if (g_str_has_prefix (text, "\u2212"))
    {
      word[length++] = '-';
      text += strlen ("\u2212");
    }
  for (; *text != '\0' && *text != '%' && space_length (text) == 0 && length < MAX_LENGTH; text++)
    word[length++] = *text == ',' ? '.' : *text;
  word[length] = '\0';
  return skip_spaces (text);
}

static gboolean
parse_word (const char *word, double *value)
{
  char *end = NULL;

  if (word[strspn (word, "0123456789.+-eE")] != '\0')
    return FALSE;

  double parsed = g_ascii_strtod (word, &end);
  if (end == word || *end != '\0' || !isfinite (parsed))
    return FALSE;

  /* Adding zero turns -0 into 0. */
  *value = parsed + 0.0;
  return TRUE;
}

gboolean
lw_number_parse (const char *text, double *value)
{
  char word[MAX_LENGTH + 1];

  return *take_word (text, word) == '\0' && parse_word (word, value);
}

gboolean
lw_number_parse_ratio (const char *text, double *value)
{
  char word[MAX_LENGTH + sizeof "e-2"];
  const char *rest = take_word (text, word);

  if (*rest == '%')
    {
      /* Dividing by 100 would round twice: 14.3% must be the very same number as 0.143. */
      g_strlcat (word, "e-2", sizeof word);
      rest = skip_spaces (rest + 1);
    }
  return *rest == '\0' && parse_word (word, value);
}

gboolean
lw_number_parse_whole (const char *text, gint64 *value)
{
  char word[MAX_LENGTH + 1];
  double parsed;

  if (*take_word (text, word) != '\0' || !parse_word (word, &parsed))
    return FALSE;
  if (parsed != floor (parsed) || fabs (parsed) > MAX_WHOLE)
    return FALSE;
  if (parsed != 0 && g_str_has_suffix (word, ".000"))
    return FALSE;

  *value = (gint64) parsed;
  return TRUE;
}

gboolean
lw_number_parse_boolean (const char *text, gboolean *value)
{
  static const char *const words[][2] = {
    { "false", "true" }, { "no", "yes" }, { "off", "on" }, { "0", "1" }
  };
  char word[MAX_LENGTH + 1];

  if (*take_word (text, word) != '\0')
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    for (int truth = FALSE; truth <= TRUE; truth++)
      if (g_ascii_strcasecmp (word, words[i][truth]) == 0)
        {
          *value = truth;
          return TRUE;
        }
  return FALSE;
}

char *
lw_number_format (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], value), NULL) == value)
      break;
  return g_strdup (text);
}

char *
lw_number_format_fixed (double value, guint digits)
{
  char format[16], text[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%uf", digits);
  return g_strdup (g_ascii_formatd (text, sizeof text, format, value));
}
