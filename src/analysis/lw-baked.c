#include "analysis/lw-baked.h"

static void
free_part (gpointer data)
{
  LwBaked *self = data;

  g_ptr_array_unref (self->values);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

GPtrArray *
lw_baked_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_part);
}

LwBaked *
lw_baked_list_add (GPtrArray *list, const char *name)
{
  LwBaked *self = g_new0 (LwBaked, 1);

  self->name = name;
  self->values = g_ptr_array_new_with_free_func (g_free);
  self->parts = lw_baked_list_new ();
  g_ptr_array_add (list, self);
  return self;
}

void
lw_baked_take (LwBaked *self, const char *name, char *value)
{
  g_ptr_array_add (self->values, g_strdup (name));
  g_ptr_array_add (self->values, value);
}
