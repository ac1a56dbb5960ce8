/* GkHeistRow: one attempt in the table of a Daily Heist, with a menu of its replays. */
#pragma once

#include "model/storage/gk-heist.h"

#include <gtk/gtk.h>

#define GK_TYPE_HEIST_ROW (gk_heist_row_get_type ())
G_DECLARE_FINAL_TYPE (GkHeistRow, gk_heist_row, GK, HEIST_ROW, GtkBox)

/* Shows the attempt at @index in the table of @heist. */
void gk_heist_row_show (GkHeistRow *self, GkHeist *heist, guint index);
