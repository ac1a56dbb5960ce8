/* Fills a list view over several frames. A list view builds its first 200 rows at once, which would
 * take a third of a second. */
#pragma once

#include <gtk/gtk.h>

/* @slice is the model of a list view in @owner. This shrinks it to the rows that fill a window, and
 * then lets a few more through on each frame. Call it before @slice gets new items. */
void gk_gradual_list_restart (GtkWidget *owner, GtkSliceListModel *slice);

/* Makes @factory, a GtkSignalListItemFactory, set up rows of @row_type. Those of the first frame
 * are built now and used again, as building them would be a third of that frame. */
void gk_gradual_list_set_row_type (GtkListItemFactory *factory, GType row_type);
