/* GkReplayButtons: the end of a score's row, from which its replay is watched, starred or saved.
 * The buttons take no focus, as the row does that.
 *
 * Signal: starred (GkScore *), when the user has given or taken away the star. */
#pragma once

#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

#define GK_TYPE_REPLAY_BUTTONS (gk_replay_buttons_get_type ())
G_DECLARE_FINAL_TYPE (GkReplayButtons, gk_replay_buttons, GK, REPLAY_BUTTONS, GtkBox)

/* Just the menu's button, which takes the focus, for a narrow row that does not. */
GtkWidget *gk_replay_buttons_new_menu (GkScore *score);

/* Leaves a blank if @score has no replay. */
void gk_replay_buttons_show (GkReplayButtons *self, GkScore *score);

void gk_replay_buttons_open_menu (GkReplayButtons *self);
