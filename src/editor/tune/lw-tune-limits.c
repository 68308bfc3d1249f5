#include "editor/tune/lw-tune-limits.h"

#include "analysis/lw-analyser.h"
#include "document/lw-pack-edits.h"
#include "editor/pack/lw-fields.h"
#include "editor/widgets/lw-widgets.h"

#include <glib/gi18n.h>

struct _LwTuneLimits
{
  GtkBox parent_instance;

  GtkEditable *max_change;
  GtkLabel *refusal, *question;
  GtkDropDown *answer;
  GtkWidget *question_box, *shape_box, *more;
  GtkWidget *freedoms, *keeps, *levers; /* child i of each is the check button of choice i */

  LwDocument *document;          /* not owned */
  const LwTuner *tuner, *listed; /* of the level; and the one whose choices have buttons */
  const LwSetting *asked;
  guint suited;
  gboolean answered; /* so no other lever may be ticked */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LwTuneLimits, lw_tune_limits, GTK_TYPE_BOX)

static const LwSetting max_change_setting = {
  .name = "max-change",
  .type = LW_SETTING_RATIO,
  .maximum = 1,
};

static guint
get_ticks (GtkWidget *box)
{
  guint mask = 0, bit = 1;

  for (GtkWidget *check = gtk_widget_get_first_child (box); check != NULL;
       check = gtk_widget_get_next_sibling (check), bit <<= 1)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      mask |= bit;
  return mask;
}

static void
set_each (GtkWidget *box, const char *property, guint mask)
{
  for (GtkWidget *check = gtk_widget_get_first_child (box); check != NULL;
       check = gtk_widget_get_next_sibling (check), mask >>= 1)
    g_object_set (check, property, (gboolean) (mask & 1), NULL);
}

/* The rest matters only to the first lever. */
static void
follow_levers (LwTuneLimits *self)
{
  gtk_widget_set_visible (self->shape_box,
                          self->tuner != self->listed || (get_ticks (self->levers) & 1));
}

static void
list_choices (LwTuneLimits *self, const LwLevel *level)
{
  GtkWidget *boxes[] = { [LW_TUNE_FREEDOMS] = self->freedoms,
                         [LW_TUNE_KEEPS] = self->keeps,
                         [LW_TUNE_LEVERS] = self->levers };
  g_autoptr (GtkStringList) answers = gtk_string_list_new (NULL);

  self->listed = self->tuner;
  self->suited = 0;
  for (LwTuneList list = 0; list < LW_TUNE_N_LISTS; list++)
    lw_widget_empty_box (GTK_BOX (boxes[list]));
  for (LwTuneList list = 0; list < LW_TUNE_N_LISTS; list++)
    for (guint i = 0; self->tuner->lists[list][i].keyword != NULL; i++)
      {
        GtkWidget *check =
            g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (self->tuner->lists[list][i].label),
                          "active", list == LW_TUNE_KEEPS, "tooltip-text",
                          list == LW_TUNE_LEVERS ? _ (self->tuner->lever_needs[i]) : NULL, NULL);

        gtk_box_append (GTK_BOX (boxes[list]), check);
        g_signal_connect_object (check, "toggled", G_CALLBACK (follow_levers), self,
                                 G_CONNECT_SWAPPED);
      }
  if (self->tuner->question == LW_NO_QUESTION)
    return;
  self->asked = &level->kind->settings[self->tuner->question];
  for (const LwChoice *choice = self->asked->choices; choice->keyword != NULL; choice++)
    gtk_string_list_append (answers, _ (choice->label));
  gtk_drop_down_set_model (self->answer, G_LIST_MODEL (answers));
  lw_widget_set_text (self->question, _ (self->asked->label));
  lw_widget_set_label (self->answer, _ (self->asked->label));
  gtk_widget_set_tooltip_text (self->question_box, _ (self->asked->help));
}

void
lw_tune_limits_offer (LwTuneLimits *self, LwDocument *document, const LwLevel *level)
{
  self->document = document;
  self->tuner = lw_analysers_find (level->kind)->tuner;

  gboolean has_lists = self->tuner->get_levers != NULL;
  guint preferred = 0, suited = has_lists ? self->tuner->suggest_levers (level, &preferred) : 0;

  gboolean asks = has_lists && self->tuner->question != LW_NO_QUESTION;

  self->updating = TRUE;
  if (has_lists && self->listed != self->tuner)
    list_choices (self, level);
  if (asks)
    gtk_drop_down_set_selected (self->answer, (guint) level->settings[self->tuner->question]);

  gboolean answered = asks && level->settings[self->tuner->question] != 0;

  if (has_lists && (suited != self->suited || answered != self->answered))
    {
      self->answered = answered;
      self->suited = suited;
      set_each (self->levers, "visible", suited);
      set_each (self->levers, "active", preferred);
    }
  self->updating = FALSE;
  gtk_widget_set_visible (self->question_box,
                          asks && lw_level_uses_setting (level, self->tuner->question));
  gtk_widget_set_visible (self->levers, has_lists && (suited | get_ticks (self->levers)) > 1);
  gtk_widget_set_visible (self->keeps, has_lists);
  gtk_widget_set_visible (self->more, has_lists);
  follow_levers (self);
}

static void
on_answered (LwTuneLimits *self)
{
  guint answer = gtk_drop_down_get_selected (self->answer);

  if (!self->updating && answer != GTK_INVALID_LIST_POSITION)
    lw_pack_edits_set_rule (self->document, self->asked->name,
                            self->asked->choices[answer].keyword);
}

void
lw_tune_limits_show (LwTuneLimits *self, const LwTuneRequest *request)
{
  guint levers = lw_tune_request_get_levers (request);

  lw_field_show (self->max_change, request->max_change);
  lw_field_note (self->refusal, NULL);
  if (self->tuner != self->listed)
    return;
  levers &= self->answered ? self->suited : ~0U;
  set_each (self->freedoms, "active", request->allow);
  set_each (self->keeps, "active", request->keep);
  set_each (self->levers, "active", levers != 0 ? levers : 1U << self->tuner->usual_lever);
  set_each (self->levers, "visible", levers | self->suited);
  gtk_widget_set_visible (self->levers, (levers | self->suited) > 1);
  if (request->allow != 0)
    gtk_expander_set_expanded (GTK_EXPANDER (self->more), TRUE);
}

gboolean
lw_tune_limits_read (LwTuneLimits *self, LwTuneRequest *request)
{
  guint levers = self->tuner == self->listed ? get_ticks (self->levers) : 0;

  request->allow = get_ticks (self->freedoms);
  request->keep = get_ticks (self->keeps);
  lw_tune_request_set_levers (request, self->tuner, levers);
  if (self->tuner != self->listed || levers != 0)
    return lw_field_read (self->max_change, &max_change_setting, &request->max_change,
                          self->refusal);
  lw_field_note (self->refusal, _ ("Tick at least one lever"));
  return FALSE;
}

static void
lw_tune_limits_class_init (LwTuneLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCES "/lw-tune-limits.ui");
  LW_BIND (LwTuneLimits, max_change);
  LW_BIND (LwTuneLimits, refusal);
  LW_BIND (LwTuneLimits, question);
  LW_BIND (LwTuneLimits, answer);
  LW_BIND (LwTuneLimits, question_box);
  LW_BIND (LwTuneLimits, shape_box);
  LW_BIND (LwTuneLimits, more);
  LW_BIND (LwTuneLimits, freedoms);
  LW_BIND (LwTuneLimits, keeps);
  LW_BIND (LwTuneLimits, levers);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
lw_tune_limits_init (LwTuneLimits *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_field_show (self->max_change, LW_TUNE_DEFAULT_MAX_CHANGE);
}
