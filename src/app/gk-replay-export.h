/* Saves a replay as a file that can be sent to a friend. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gtk/gtk.h>

/* Asks for a file over the window of @from, and writes @replay to it on another thread. @replay has
 * an ending, and must not change any more. */
void gk_replay_export (GtkWidget *from, GkReplay *replay);
