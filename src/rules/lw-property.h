/* lw-property.h: a game's own data on a level or a pack. Levelwright only carries it. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name, *value;
  guint extra; /* a key into its owner's `extras`; 0 for none */
} LwProperty;

/* An empty array that owns its LwPropertys. */
GArray *lw_properties_new (void);
GArray *lw_properties_copy (const GArray *properties);
LwProperty *lw_properties_add (GArray *properties, const char *name, const char *value);
gboolean lw_properties_equal (const GArray *a, const GArray *b);

/* Compares the `extras` of two levels or packs; either may be NULL. */
gboolean lw_extras_equal (GVariant *a, GVariant *b);
