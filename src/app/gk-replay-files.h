/* Reads replays on another thread, and then shows or saves them, or says what is wrong.
 *
 * @from is a page, or a widget in one. If it is hidden meanwhile, or a newer replay is asked for,
 * nothing happens. */
#pragma once

#include "app/gk-replay-export.h"
#include "model/run/gk-run.h"
#include "model/storage/gk-heist.h"

/* Watches the whole of @run, which has ended and is not a demo. What was played before it was last
 * loaded comes from its stored replay, if there is one. */
void gk_replay_files_watch_run (GtkWidget *from, GkRun *run);

/* These use the stored replay of @score. */
void gk_replay_files_watch_score (GtkWidget *from, GkScore *score);
void gk_replay_files_save_score (GtkWidget *from, GkScore *score);

/* Saves the user's attempt, which has at least one replay. */
void gk_replay_files_save_heist (GtkWidget *from, const GkHeist *heist);

/* Watches @file, whichever page @window is on. A heist's file goes to the window's "visit" signal
 * instead. */
void gk_replay_files_open (GtkWindow *window, GFile *file);

/* Makes @window open a file that is dropped on it. */
void gk_replay_files_accept_drops (GtkWindow *window);

/* A copy of what @run has recorded since it was begun or loaded, with its players. @from is in a
 * page. */
GkReplay *gk_replay_files_copy_recording (GtkWidget *from, GkRun *run);
