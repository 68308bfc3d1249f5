#include "editor/tune/lw-tune-offer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/pack/lw-fields.h"
#include "editor/widgets/lw-widgets.h"
#include "rules/lw-limits.h"

struct _LwTuneOffer
{
  GtkBox parent_instance;

  GtkLabel *heading, *aim, *nearest, *advice, *remedy_label;
  GtkProgressBar *progress;
  GtkLabel *size, *warning;
  GtkWidget *judging;
  GtkToggleButton *before, *changes, *after;
  GtkBox *proposals;
  GtkWidget *stop, *remedy, *answers, *accept, *dismiss;
  GtkCheckButton *choices[LW_TUNING_MAX_PROPOSALS];

  LwTuning *tuning;
  gboolean searching, answered; /* as last shown */
};

G_DEFINE_FINAL_TYPE (LwTuneOffer, lw_tune_offer, GTK_TYPE_BOX)

static const LwSetting *
get_goal (LwTuneOffer *self)
{
  return &lw_tuning_get_tuner (self->tuning)->goals[lw_tuning_get_request (self->tuning)->goal];
}

static char *
format_figure (const LwSetting *goal, double value)
{
  int digits = goal->type == LW_SETTING_RATIO ? 3 : goal->type == LW_SETTING_NUMBER ? 2 : 0;

  return isnan (value) ? g_strdup ("–") : g_strdup_printf ("%.*f", digits, value);
}

static void
show_aim (LwTuneOffer *self, const LwTuneResult *result)
{
  const LwSetting *goal = get_goal (self);
  double target = lw_tuning_get_request (self->tuning)->target;
  g_autofree char *now = format_figure (goal, result != NULL ? result->before : NAN);
  /* The first goal's figure is the headline, which sharpens: a second value would only disagree. */
  g_autofree char *text =
      result != NULL && !isnan (result->before) && lw_tuning_get_request (self->tuning)->goal > 0
          /* Translators: a goal such as "Par", the figure wanted, and the level's own. */
          ? g_strdup_printf (_ ("%s: %g wanted, %s now"), _ (goal->label), target, now)
          /* Translators: a goal such as "Par", and the figure wanted. */
          : g_strdup_printf (_ ("%s: %g wanted"), _ (goal->label), target);

  lw_widget_set_text (self->aim, text);
}

static char *
describe_proposal (LwTuneOffer *self, const LwProposal *proposal)
{
  const LwSetting *goal = get_goal (self);
  g_autofree char *figure = format_figure (goal, proposal->value);
  g_autofree char *means = lw_proposal_describe_means (proposal);

  if (goal->type == LW_SETTING_RATIO || proposal->rating == NULL)
    /* Translators: a proposal's figure, such as 0.152, and its means, such as "6 changes". */
    return g_strdup_printf (_ ("%s with %s"), figure, means);
  /* Translators: a proposal's par or penalties, its means, and its win ratio. */
  return g_strdup_printf (_ ("%s with %s, ratio %.2f"), figure, means, proposal->rating->ratio);
}

static char *
sum_up (const LwTuneResult *result)
{
  const LwProposal *best = result->proposals->len > 0 ? result->proposals->pdata[0] : NULL;
  guint count = result->proposals->len;

  if (best == NULL)
    return g_strdup (_ ("Cannot Be Tuned Yet"));
  if (best->reached && best->levers == 0)
    return g_strdup (_ ("Already on Target"));
  if (best->reached)
    return g_strdup_printf (ngettext ("%u Proposal on Target", "%u Proposals on Target", count),
                            count);
  return g_strdup (result->cut_short ? _ ("Stopped Short") : _ ("Target Missed"));
}

/* NULL unless the target was missed. */
static const char *
introduce_nearest (const LwTuneResult *result)
{
  const LwProposal *best =
      result != NULL && result->proposals->len > 0 ? result->proposals->pdata[0] : NULL;

  if (best == NULL || best->reached)
    return NULL;
  return best->levers != 0 ? _ ("The nearest found:") : _ ("No change brought it nearer.");
}

static char *
describe_remedy (const LwTuner *tuner, const LwTuneRequest *request, const LwTuneRequest *wider)
{
  guint added = wider->allow & ~request->allow;
  guint levers =
      lw_tune_request_get_levers (wider) & ~lw_tune_request_resolve_levers (request, tuner);

  if (wider->n_levers > request->n_levers)
    return g_strdup_printf (_ ("Allow “%s” and Retry"),
                            _ (tuner->lists[LW_TUNE_LEVERS][g_bit_storage (levers) - 1].label));
  if (wider->keep != request->keep)
    return g_strdup (_ ("Allow All That and Retry"));

  if (added == 0)
    return g_strdup (_ ("Allow More Changes and Retry"));
  if (wider->max_change != request->max_change || (added & (added - 1)) != 0)
    return g_strdup (_ ("Allow All That and Retry"));
  /* Translators: %s is a freedom, such as "Build taller". */
  return g_strdup_printf (_ ("Allow “%s” and Retry"),
                          _ (tuner->lists[LW_TUNE_FREEDOMS][g_bit_nth_lsf (added, -1)].label));
}

static void
show_result (LwTuneOffer *self, const LwTuneResult *result)
{
  g_autofree char *heading = sum_up (result);
  LwTuneRequest wider;

  lw_widget_set_text (self->heading, heading);
  for (guint i = 0; i < LW_TUNING_MAX_PROPOSALS; i++)
    {
      const LwProposal *proposal = i < result->proposals->len ? result->proposals->pdata[i] : NULL;
      g_autofree char *text = proposal != NULL ? describe_proposal (self, proposal) : NULL;

      gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (self->choices[i])), text);
      lw_widget_set_label (self->choices[i], text != NULL ? text : "");
      gtk_widget_set_visible (GTK_WIDGET (self->choices[i]), text != NULL && proposal->levers != 0);
    }
  gtk_check_button_set_active (self->choices[0], TRUE);

  if (lw_tuning_get_remedy (self->tuning, &wider))
    {
      g_autofree char *remedy = describe_remedy (lw_tuning_get_tuner (self->tuning),
                                                 lw_tuning_get_request (self->tuning), &wider);

      lw_widget_set_text (self->remedy_label, remedy);
      lw_widget_set_label (self->remedy, remedy);
      gtk_widget_show (self->remedy);
    }
}

static void
show_stage (LwTuneOffer *self, const LwTuneResult *result)
{
  gboolean offering = lw_tuning_get_chosen (self->tuning) != NULL;
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), self->searching || result != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->searching);
  gtk_widget_set_visible (self->stop, self->searching);
  gtk_widget_set_visible (GTK_WIDGET (self->proposals), offering);
  lw_field_note (self->nearest, introduce_nearest (result));
  gtk_widget_set_visible (self->accept, offering);
  gtk_widget_set_visible (self->answers, result != NULL);
  gtk_widget_hide (self->remedy);
  lw_field_note (self->advice, result != NULL ? result->advice : NULL);

  if (self->searching)
    {
      lw_widget_set_text (self->heading, _ ("Searching…"));
      show_aim (self, NULL);
      gtk_widget_grab_focus (self->stop);
    }
  else if (result != NULL)
    {
      show_aim (self, result);
      show_result (self, result);
      if (focused)
        gtk_widget_grab_focus (offering ? GTK_WIDGET (self->choices[0]) : self->dismiss);
    }
}

static void
show_chosen (LwTuneOffer *self)
{
  const LwProposal *chosen = lw_tuning_get_chosen (self->tuning);
  const LwGrid *grid = chosen != NULL ? chosen->level->kind->grid : NULL;

  gtk_widget_set_visible (self->judging, grid != NULL);
  if (grid == NULL)
    return;

  g_autofree char *count = grid->count_pieces (chosen->level->n_pieces);
  g_autofree char *size = grid->n_layers > 1 ? lw_limits_describe_size (chosen->level) : NULL;
  g_autofree char *text = g_strjoin (" · ", count, size, NULL);

  lw_widget_set_text (self->size, text);
  lw_field_note (self->warning, chosen->warning);
}

LwProposalLook
lw_tune_offer_get_look (LwTuneOffer *self)
{
  if (gtk_toggle_button_get_active (self->after))
    return LW_LOOK_AFTER;
  return gtk_toggle_button_get_active (self->before) ? LW_LOOK_BEFORE : LW_LOOK_CHANGES;
}

static void
on_look (LwTuneOffer *self)
{
  g_signal_emit_by_name (self, "look-changed");
}

static void
update (LwTuneOffer *self)
{
  const LwTuneResult *result = lw_tuning_get_result (self->tuning);
  gboolean searching = lw_tuning_is_searching (self->tuning);

  gtk_progress_bar_set_fraction (self->progress, lw_tuning_get_progress (self->tuning));
  show_chosen (self);
  if (searching == self->searching && (result != NULL) == self->answered)
    return;
  self->searching = searching;
  gtk_toggle_button_set_active (self->changes, TRUE);
  self->answered = result != NULL;
  show_stage (self, result);
}

static void
on_toggled (LwTuneOffer *self)
{
  const LwTuneResult *result = lw_tuning_get_result (self->tuning);

  for (guint i = 0; i < LW_TUNING_MAX_PROPOSALS && result != NULL; i++)
    if (i < result->proposals->len && gtk_check_button_get_active (self->choices[i]))
      lw_tuning_choose (self->tuning, i);
}

static void
on_stop (LwTuneOffer *self)
{
  lw_tuning_stop (self->tuning);
}

static void
on_accept (LwTuneOffer *self)
{
  if (lw_tuning_get_chosen (self->tuning) == NULL)
    return;
  g_signal_emit_by_name (self, "ended");
  lw_tuning_accept (self->tuning);
}

static void
on_dismiss (LwTuneOffer *self)
{
  g_signal_emit_by_name (self, "ended");
  lw_tuning_dismiss (self->tuning);
}

static void
on_remedy (LwTuneOffer *self)
{
  LwTuneRequest wider;

  if (lw_tuning_get_remedy (self->tuning, &wider))
    lw_tuning_start (self->tuning, &wider);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LwTuneOffer *self = LW_TUNE_OFFER (widget);

  if (self->searching)
    on_stop (self);
  else
    on_dismiss (self);
  return TRUE;
}

static gboolean
on_proposal_key (LwTuneOffer *self, guint key)
{
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (enter)
    on_accept (self);
  return enter;
}

void
lw_tune_offer_set_tuning (LwTuneOffer *self, LwTuning *tuning)
{
  self->tuning = g_object_ref (tuning);
  g_signal_connect_object (tuning, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
lw_tune_offer_finalize (GObject *object)
{
  g_clear_object (&LW_TUNE_OFFER (object)->tuning);
  G_OBJECT_CLASS (lw_tune_offer_parent_class)->finalize (object);
}

static void
lw_tune_offer_class_init (LwTuneOfferClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_tune_offer_finalize;
  g_signal_new ("look-changed", LW_TYPE_TUNE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("ended", LW_TYPE_TUNE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCES "/lw-tune-offer.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, heading);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, aim);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, nearest);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, advice);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, remedy_label);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, progress);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, proposals);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, stop);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, remedy);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, answers);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, accept);
  gtk_widget_class_bind_template_child (widget_class, LwTuneOffer, dismiss);
  LW_BIND (LwTuneOffer, size);
  LW_BIND (LwTuneOffer, warning);
  LW_BIND (LwTuneOffer, judging);
  LW_BIND (LwTuneOffer, before);
  LW_BIND (LwTuneOffer, changes);
  LW_BIND (LwTuneOffer, after);
  gtk_widget_class_bind_template_callback (widget_class, on_look);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
  gtk_widget_class_bind_template_callback (widget_class, on_remedy);
  gtk_widget_class_bind_template_callback (widget_class, on_proposal_key);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
lw_tune_offer_init (LwTuneOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LW_TUNING_MAX_PROPOSALS; i++)
    {
      self->choices[i] = GTK_CHECK_BUTTON (gtk_check_button_new ());
      gtk_check_button_set_child (self->choices[i],
                                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0f, "wrap", TRUE,
                                                "max-width-chars", 1, "hexpand", TRUE, NULL));
      gtk_check_button_set_group (self->choices[i], i > 0 ? self->choices[i - 1] : NULL);
      g_signal_connect_swapped (self->choices[i], "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (self->proposals, GTK_WIDGET (self->choices[i]));
    }
}
