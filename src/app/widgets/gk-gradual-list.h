/* Fills a list view over several frames. A list view builds its first 200 rows at once, which would
 * take a third of a second. */
#pragma once

#include <gtk/gtk.h>

/* @slice is the model of a list view in @owner. This shrinks it to the rows that fill a window, and
 * then lets a few more through on each frame. Call it before @slice gets new items. */
void gk_gradual_list_restart (GtkWidget *owner, GtkSliceListModel *slice);
