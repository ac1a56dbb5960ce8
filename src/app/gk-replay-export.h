/* Saves a replay as a file that can be sent to a friend. */
#pragma once

#include "model/replay/gk-heist-file.h"

#include <gtk/gtk.h>

/* Asks for a file over the window of @from, and writes @replay to it on another thread. @replay has
 * an ending, and must not change any more. */
void gk_replay_export (GtkWidget *from, GkReplay *replay);

/* The same for the legs of a Daily Heist. Takes ownership of @heist. */
void gk_replay_export_heist (GtkWidget *from, GkHeistFile *heist);
