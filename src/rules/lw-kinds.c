/* lw-kinds.c: the list of kinds. */
#include "rules/lw-kind.h"

extern const LwKind lw_mahjong_kind __attribute__ ((weak));
extern const LwKind lw_frog_kind __attribute__ ((weak));
extern const LwKind lw_deck_kind __attribute__ ((weak));

static const LwKind *const kinds[] = { &lw_mahjong_kind, &lw_frog_kind, &lw_deck_kind, NULL };

const LwKind *const *
lw_kinds_list (void)
{
  return kinds;
}

const LwKind *
lw_kinds_find (const char *name)
{
  for (guint i = 0; kinds[i] != NULL; i++)
    if (g_ascii_strcasecmp (kinds[i]->name, name) == 0)
      return kinds[i];
  return NULL;
}

int
lw_kind_find_setting (const LwKind *self, const char *name)
{
  for (guint i = 0; i < self->n_settings; i++)
    if (g_ascii_strcasecmp (self->settings[i].name, name) == 0)
      return (int) i;
  return -1;
}
