#pragma once

#include "model/gk-keeper.h"

#include <gtk/gtk.h>

/* Gives @window, whose pages are in @stack, the actions that start and steer runs. They ask before
 * one is given up.
 *
 *   run.play BOARD      a new ranked run. BOARD is a game, or game:difficulty
 *   run.continue GAME   the saved run
 *   run.again           a new run like the one on screen
 *   run.go-on           the lost run, from its checkpoint
 *   run.pause           pauses or resumes */
void gk_run_actions_install (GtkWidget *window, GtkStack *stack, GkKeeper *keeper);
