#include "analysis/lw-study.h"

#include "analysis/lw-analyser.h"

LwStudy *
lw_study_new (const LwLevel *level, const LwCancel *cancel)
{
  g_return_val_if_fail (level != NULL, NULL);

  g_autoptr (LwStudy) self = g_new0 (LwStudy, 1);

  self->references = 1;
  self->level = lw_level_ref (level);
  self->analyser = lw_analysers_find (level->kind);
  self->problems = lw_level_validate (level);
  for (guint i = 0; i < LW_MAX_FACTS; i++)
    self->facts[i] = LW_NO_FACT;

  if (lw_problems_first_error (self->problems) != NULL)
    self->status = LW_STATUS_DRAFT;
  else if (!self->analyser->prepare (self, cancel))
    return NULL;
  return g_steal_pointer (&self);
}

LwStudy *
lw_study_ref (const LwStudy *self)
{
  LwStudy *shared = (LwStudy *) self;

  g_atomic_int_inc (&shared->references);
  return shared;
}

void
lw_study_unref (LwStudy *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;

  if (self->engine != NULL)
    self->analyser->free_engine (self->engine);
  g_ptr_array_unref (self->problems);
  lw_level_unref (self->level);
  g_free (self);
}

const char *
lw_status_get_keyword (LwStatus status)
{
  static const char *const keywords[] = {
    [LW_STATUS_RATED] = "rated",
    [LW_STATUS_DRAFT] = "draft",
    [LW_STATUS_UNWINNABLE] = "unwinnable",
    [LW_STATUS_UNKNOWN] = "unknown",
  };

  return keywords[status];
}
