/* The window's actions that start and control runs. They ask before giving up a run.
 *
 *   run.play BOARD           starts a ranked run; BOARD is gk_setup_get_board() or a game's id
 *   run.continue GAME        continues the saved run
 *   run.practice GAME        opens the page that starts a practice run
 *   run.again                starts a new run like the current one
 *   run.restart-checkpoint   restarts the lost run from its checkpoint
 *   run.pause                pauses or resumes */
#pragma once

#include "app/gk-navigator.h"

/* @navigator must live as long as @window. */
void gk_run_actions_install (GtkWidget *window, GkNavigator *navigator);
