/* The window's actions that start and steer runs. They ask before one is given up.
 *
 *   run.play BOARD           a new ranked run. BOARD is as in gk_setup_get_board(), or a game's id
 *   run.continue GAME        the saved run
 *   run.again                a new run like the one on screen
 *   run.restart-checkpoint   the lost run, from its checkpoint
 *   run.pause                pauses or resumes */
#pragma once

#include "app/gk-navigator.h"

void gk_run_actions_install (GtkWidget *window, GkNavigator *navigator, GkModel *model);
