#include "editor/lw-toasts.h"

#include <glib/gi18n.h>

#include "editor/lw-dialogs.h"

#define SHORT_SECONDS 4
#define LONG_SECONDS 12
#define MAX_WIDTH_CHARS 70
#define MAX_LINES 3
#define SHOWN "lw-shown-toast"

static AdwToast *
make_toast (const char *text, guint seconds)
{
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut short after one line. */
  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                           PANGO_WRAP_WORD_CHAR, "max-width-chars", MAX_WIDTH_CHARS, "lines",
                           MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0f, NULL));
  adw_toast_set_timeout (toast, seconds);
  return toast;
}

void
lw_toasts_dismiss (AdwToastOverlay *overlay)
{
  g_autoptr (AdwToast) toast = g_object_steal_data (G_OBJECT (overlay), SHOWN);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

void
lw_toasts_withdraw_offer (AdwToastOverlay *overlay, const char *action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), SHOWN);

  if (toast != NULL && g_strcmp0 (adw_toast_get_action_name (toast), action) == 0)
    lw_toasts_dismiss (overlay);
}

static void
on_dismissed (AdwToast *toast, GObject *overlay)
{
  if (toast == g_object_get_data (overlay, SHOWN))
    g_object_set_data (overlay, SHOWN, NULL);
}

static void
show (AdwToastOverlay *overlay, AdwToast *toast)
{
  lw_toasts_dismiss (overlay);
  g_object_set_data_full (G_OBJECT (overlay), SHOWN, g_object_ref (toast), g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
lw_toasts_offer (AdwToastOverlay *overlay, const char *text, const char *button, const char *action)
{
  AdwToast *toast = make_toast (text, SHORT_SECONDS);

  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_name (toast, action);
  show (overlay, toast);
}

static void
on_details (AdwToast *toast, GtkWidget *overlay)
{
  lw_dialogs_tell (gtk_widget_get_root (overlay),
                   gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))),
                   g_object_get_data (G_OBJECT (toast), "details"));
}

void
lw_toasts_report (AdwToastOverlay *overlay, const char *text, const GPtrArray *lines)
{
  if (lines == NULL || lines->len == 0)
    {
      show (overlay, make_toast (text, SHORT_SECONDS));
      return;
    }

  g_autofree char *details = lw_dialogs_join_lines (lines);
  g_autofree char *both = g_strconcat (text, "\n", details, NULL);
  AdwToast *toast = make_toast (lines->len == 1 ? both : text, LONG_SECONDS);

  if (lines->len > 1)
    {
      adw_toast_set_button_label (toast, _ ("_Details"));
      g_object_set_data_full (G_OBJECT (toast), "details", g_steal_pointer (&details), g_free);
      g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_details), overlay, 0);
    }
  show (overlay, toast);
}
