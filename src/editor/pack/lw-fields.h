/* lw-fields.h: entries for numbers, which are read as a file's are, and the texts around them. */
#pragma once

#include <gtk/gtk.h>

#include "rules/lw-setting.h"

void lw_field_show (GtkEditable *field, double value);
/* On failure, marks the field and says why in `refusal`; on success, clears both. */
gboolean lw_field_read (GtkEditable *field, const LwSetting *setting, double *value,
                        GtkLabel *refusal);
/* Hides the label for a NULL text. */
void lw_field_note (GtkLabel *label, const char *text);
