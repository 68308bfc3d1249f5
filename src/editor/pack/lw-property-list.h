/* lw-property-list.h: names and values that can be typed, added and removed. */
#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_PROPERTY_LIST (lw_property_list_get_type ())
G_DECLARE_FINAL_TYPE (LwPropertyList, lw_property_list, LW, PROPERTY_LIST, GtkBox)

/* Once. Both arrays hold LwProperty. */
void lw_property_list_show (LwPropertyList *self, const GArray *properties);
GArray *lw_property_list_read (LwPropertyList *self);
