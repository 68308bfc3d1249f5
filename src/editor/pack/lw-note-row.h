/* lw-note-row.h: a row with an icon, a title, a word beside it and a line under it.
 * The line does not wrap, which would make a long list slow to lay out; a tooltip has all of it. */
#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_NOTE_ROW (lw_note_row_get_type ())
G_DECLARE_FINAL_TYPE (LwNoteRow, lw_note_row, LW, NOTE_ROW, GtkBox)

typedef struct
{
  const char *icon, *css_class; /* the class colours the icon */
  const char *title, *aside, *text;
} LwNote;

/* Also gives the list item that holds the row its accessible name. */
void lw_note_row_show (LwNoteRow *self, const LwNote *note);
