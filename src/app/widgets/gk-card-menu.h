/* The menu of a game's card: new runs, the difficulty, and games for two. */
#pragma once

#include "model/gk-model.h"

#include <gtk/gtk.h>

/* Gives @button a menu for the current user and settings. Call it each time that the menu is about
 * to open. */
void gk_card_menu_build (GtkMenuButton *button, GkModel *model, const GkRules *rules);
