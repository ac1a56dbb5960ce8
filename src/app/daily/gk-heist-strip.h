/* GkHeistStrip: the menu's line for today's Daily Heist, with the user's progress and streak. */
#pragma once

#include "model/gk-model.h"

#include <gtk/gtk.h>

#define GK_TYPE_HEIST_STRIP (gk_heist_strip_get_type ())
G_DECLARE_FINAL_TYPE (GkHeistStrip, gk_heist_strip, GK, HEIST_STRIP, GtkBox)

/* @model must outlive the strip. */
void gk_heist_strip_show (GkHeistStrip *self, GkModel *model);
