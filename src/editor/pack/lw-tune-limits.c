#include "editor/pack/lw-tune-limits.h"

#include <glib/gi18n.h>

#include "editor/lw-widgets.h"
#include "editor/pack/lw-fields.h"

struct _LwTuneLimits
{
  GtkBox parent_instance;

  GtkEditable *max_change;
  GtkLabel *refusal;
  GtkBox *freedoms; /* child i is the freedom 1 << i */
};

G_DEFINE_FINAL_TYPE (LwTuneLimits, lw_tune_limits, GTK_TYPE_BOX)

static const LwSetting max_change_setting = {
  .name = "max-change",
  .type = LW_SETTING_RATIO,
  .maximum = 1,
};

void
lw_tune_limits_show (LwTuneLimits *self, const LwTuneRequest *request, LwFreedom offered)
{
  guint freedom = 1;

  lw_field_show (self->max_change, request->max_change);
  lw_field_note (self->refusal, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->freedoms), offered != 0);
  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->freedoms)); check != NULL;
       check = gtk_widget_get_next_sibling (check), freedom <<= 1)
    {
      gtk_widget_set_visible (check, (offered & freedom) != 0);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), (request->allow & freedom) != 0);
    }
}

gboolean
lw_tune_limits_read (LwTuneLimits *self, LwTuneRequest *request)
{
  guint freedom = 1;

  request->allow = 0;
  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->freedoms)); check != NULL;
       check = gtk_widget_get_next_sibling (check), freedom <<= 1)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      request->allow |= freedom;
  return lw_field_read (self->max_change, &max_change_setting, &request->max_change, self->refusal);
}

static void
lw_tune_limits_class_init (LwTuneLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCES "/lw-tune-limits.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTuneLimits, max_change);
  gtk_widget_class_bind_template_child (widget_class, LwTuneLimits, refusal);
  gtk_widget_class_bind_template_child (widget_class, LwTuneLimits, freedoms);
}

static void
lw_tune_limits_init (LwTuneLimits *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const LwChoice *choice = lw_freedom_choices; choice->keyword != NULL; choice++)
    gtk_box_append (self->freedoms, gtk_check_button_new_with_label (_(choice->label)));
}
