/* GkHeistTable: the table of one day's Daily Heist. A row's menu offers its replays. */
#pragma once

#include "model/storage/gk-heist.h"

#include <gtk/gtk.h>

#define GK_TYPE_HEIST_TABLE (gk_heist_table_get_type ())
G_DECLARE_FINAL_TYPE (GkHeistTable, gk_heist_table, GK, HEIST_TABLE, GtkBox)

/* If the store could not be read, @heist is NULL and @error is shown. */
void gk_heist_table_show (GkHeistTable *self, GkHeist *heist, const GError *error);
