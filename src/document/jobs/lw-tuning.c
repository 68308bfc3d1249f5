#include "document/jobs/lw-tuning.h"

#include <glib/gi18n.h>

#include "analysis/lw-analyser.h"
#include "document/jobs/lw-job.h"

struct _LwTuning
{
  GObject parent_instance;

  LwDocument *document;
  LwLevel *level; /* in view, never a preview; NULL in an empty pack */
  LwTuneRequest request;
  guint64 seed;

  LwJob *job;
  LwTuneResult *result;
  guint chosen;
};

G_DEFINE_FINAL_TYPE (LwTuning, lw_tuning, G_TYPE_OBJECT)

typedef struct
{
  LwLevel *level;
  LwTuneRequest request;
} Input;

static void
free_input (gpointer data)
{
  lw_level_unref (((Input *) data)->level);
  g_free (data);
}

static gpointer
run (gpointer data, const LwWork *work)
{
  const Input *input = data;

  return lw_tune_level (input->level, &input->request, work);
}

static void
on_news (gpointer owner)
{
  LwTuning *self = owner;

  if (lw_job_is_done (self->job))
    self->result = lw_job_steal_result (self->job);
  self->chosen = 0;
  g_signal_emit_by_name (self, "changed");
}

const LwTuner *
lw_tuning_get_tuner (LwTuning *self)
{
  return self->level != NULL ? lw_analysers_find (self->level->kind)->tuner : NULL;
}

double
lw_tuning_suggest_target (LwTuning *self, guint goal)
{
  const LwTuner *tuner = lw_tuning_get_tuner (self);

  g_return_val_if_fail (tuner != NULL && goal < tuner->n_goals, 0);

  if ((int) goal != lw_tuner_find_ratio_goal (tuner))
    return tuner->goals[goal].fallback;
  if (self->level->target != LW_NO_TARGET)
    return self->level->target;
  return MAX (tuner->goals[goal].fallback, self->request.min_ratio);
}

const LwTuneRequest *
lw_tuning_get_request (LwTuning *self)
{
  return &self->request;
}

void
lw_tuning_start (LwTuning *self, const LwTuneRequest *request)
{

  g_return_if_fail (lw_tuning_get_tuner (self) != NULL);

  gboolean again = self->result != NULL && lw_tune_request_equal (request, &self->request);
  Input *input = g_new (Input, 1);

  self->seed = again ? self->seed + 1 : LW_DOCUMENT_SEED;
  LwTuneRequest asked = *request;

  asked.min_ratio = self->request.min_ratio;
  asked.seconds = self->request.seconds;
  asked.n_proposals = self->request.n_proposals;
  self->request = asked;
  *input = (Input){ lw_level_ref (self->level), self->request };

  lw_tuning_dismiss (self);
  lw_job_start (self->job, input, self->seed, 0);
  g_signal_emit_by_name (self, "request-changed");
  g_signal_emit_by_name (self, "changed");
}

void
lw_tuning_stop (LwTuning *self)
{
  lw_job_stop (self->job);
}

void
lw_tuning_dismiss (LwTuning *self)
{
  /* A view may be showing a proposal until it hears of this. */
  g_autoptr (LwTuneResult) result = g_steal_pointer (&self->result);

  if (result == NULL && !lw_job_is_running (self->job))
    return;
  lw_job_clear (self->job);
  g_signal_emit_by_name (self, "changed");
}

gboolean
lw_tuning_is_searching (LwTuning *self)
{
  return lw_job_is_running (self->job);
}

double
lw_tuning_get_progress (LwTuning *self)
{
  return lw_job_get_progress (self->job);
}

const LwTuneResult *
lw_tuning_get_result (LwTuning *self)
{
  return self->result;
}

void
lw_tuning_choose (LwTuning *self, guint index)
{
  g_return_if_fail (self->result != NULL && index < self->result->proposals->len);

  self->chosen = index;
  g_signal_emit_by_name (self, "changed");
}

const LwProposal *
lw_tuning_get_chosen (LwTuning *self)
{
  if (self->result == NULL || self->chosen >= self->result->proposals->len)
    return NULL;

  const LwProposal *proposal = g_ptr_array_index (self->result->proposals, self->chosen);

  return proposal->levers != 0 ? proposal : NULL;
}

void
lw_tuning_accept (LwTuning *self)
{
  const LwProposal *proposal = lw_tuning_get_chosen (self);

  g_return_if_fail (proposal != NULL);

  g_autoptr (LwLevel) level = lw_level_copy (proposal->level);
  g_autofree char *means = lw_proposal_describe_means (proposal);
  /* Translators: an entry in the history; %s is such as "6 changes" or "dig 0.4". */
  g_autofree char *label = g_strdup_printf (_ ("Tune with %s"), means);

  if ((int) self->request.goal == lw_tuner_find_ratio_goal (lw_tuning_get_tuner (self)))
    level->target = self->request.target;
  lw_document_edit_level (self->document, level, label, NULL);
}

gboolean
lw_tuning_get_remedy (LwTuning *self, LwTuneRequest *wider)
{
  if (self->result == NULL || self->result->proposals->len == 0)
    return FALSE;

  const LwProposal *best = g_ptr_array_index (self->result->proposals, 0);
  guint freedoms = self->result->would_help & ~self->request.allow;
  /* A tuner names several freedoms when no one of them did, and it tried them with more room. */
  gboolean several = (freedoms & (freedoms - 1)) != 0;
  /* The limit may have been in the way if half of it, or all but the last change, was used. */
  gboolean cramped = self->level->n_pieces > 0 && !self->result->cut_short &&
                     2 * (best->changes + 1) > self->request.max_change * self->level->n_pieces;

  *wider = self->request;
  if (self->result->would_reach != LW_NO_LEVER)
    {
      const LwTuner *tuner = lw_tuning_get_tuner (self);
      guint levers = lw_tune_request_resolve_levers (wider, tuner);

      lw_tune_request_set_levers (wider, tuner, levers | 1U << self->result->would_reach);
      return TRUE;
    }
  wider->allow |= freedoms;
  wider->keep &= ~self->result->would_release;
  if (several || self->result->would_release != 0 || (freedoms == 0 && cramped))
    wider->max_change = lw_tune_request_get_wider_change (wider);
  return !best->reached && !lw_tune_request_equal (wider, &self->request);
}

static gboolean
has_same_aim (const LwLevel *a, const LwLevel *b)
{
  return a != NULL && b != NULL && a->kind == b->kind && a->target == b->target &&
         g_str_equal (a->id, b->id);
}

static void
follow_level (LwTuning *self)
{
  const LwPack *pack = lw_document_get_pack (self->document);
  int index = lw_document_get_index (self->document);
  const LwLevel *level = index >= 0 ? lw_pack_get_level (pack, (guint) index) : NULL;
  gboolean same_minimum = pack->min_ratio == self->request.min_ratio;

  if (level == self->level && same_minimum)
    return;

  g_autoptr (LwLevel) before = self->level;

  self->level = level != NULL ? lw_level_ref (level) : NULL;
  self->request.min_ratio = pack->min_ratio;
  lw_tuning_dismiss (self);
  if (has_same_aim (before, level) && same_minimum)
    return;

  self->request.goal = 0;
  if (lw_tuning_get_tuner (self) != NULL)
    self->request.target = lw_tuning_suggest_target (self, 0);
  g_signal_emit_by_name (self, "request-changed");
}

LwTuning *
lw_tuning_new (LwDocument *document)
{
  LwTuning *self = g_object_new (LW_TYPE_TUNING, NULL);

  self->document = g_object_ref (document);
  lw_document_watch (document, LW_CHANGE_STATE, G_CALLBACK (follow_level), self);
  follow_level (self);
  return self;
}

static void
lw_tuning_finalize (GObject *object)
{
  LwTuning *self = LW_TUNING (object);

  lw_job_free (self->job);
  g_clear_pointer (&self->result, lw_tune_result_free);
  g_clear_pointer (&self->level, lw_level_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lw_tuning_parent_class)->finalize (object);
}

static void
lw_tuning_class_init (LwTuningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_tuning_finalize;
  g_signal_new ("changed", LW_TYPE_TUNING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("request-changed", LW_TYPE_TUNING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lw_tuning_init (LwTuning *self)
{
  static const LwJobClass klass = { run, free_input, (GDestroyNotify) lw_tune_result_free, TRUE };

  self->job = lw_job_new (&klass, on_news, self);
  self->request = (LwTuneRequest){
    .max_change = LW_TUNE_DEFAULT_MAX_CHANGE,
    .seconds = LW_TUNING_SECONDS,
    .n_proposals = LW_TUNING_MAX_PROPOSALS,
  };
}
