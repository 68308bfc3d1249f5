#include "rules/lw-property.h"

static void
clear_property (gpointer data)
{
  LwProperty *self = data;

  g_free (self->name);
  g_free (self->value);
}

GArray *
lw_properties_new (void)
{
  GArray *properties = g_array_new (FALSE, TRUE, sizeof (LwProperty));

  g_array_set_clear_func (properties, clear_property);
  return properties;
}

GArray *
lw_properties_copy (const GArray *properties)
{
  GArray *copies = lw_properties_new ();

  for (guint i = 0; i < properties->len; i++)
    {
      const LwProperty *property = &g_array_index (properties, LwProperty, i);

      lw_properties_add (copies, property->name, property->value)->extra = property->extra;
    }
  return copies;
}

LwProperty *
lw_properties_add (GArray *properties, const char *name, const char *value)
{
  LwProperty property = { .name = g_strdup (name), .value = g_strdup (value) };

  g_array_append_val (properties, property);
  return &g_array_index (properties, LwProperty, properties->len - 1);
}

gboolean
lw_properties_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    {
      const LwProperty *p = &g_array_index (a, LwProperty, i);
      const LwProperty *q = &g_array_index (b, LwProperty, i);

      if (!g_str_equal (p->name, q->name) || !g_str_equal (p->value, q->value) ||
          p->extra != q->extra)
        return FALSE;
    }
  return TRUE;
}

gboolean
lw_extras_equal (GVariant *a, GVariant *b)
{
  return a == b || (a != NULL && b != NULL && g_variant_equal (a, b));
}
