/* Opens the pages that play replays. @from is the window, or any widget in it. Going back returns
 * to the page that is shown now, as it was left. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gtk/gtk.h>

/* Shows @replay, which must not change any more, or a message if it can't be played. */
void gk_watch_replay (GtkWidget *from, GkReplay *replay);

/* Shows the end of @lost, and then @way_out, which gk_way_out_find() has found for it. */
void gk_watch_way_out (GtkWidget *from, GkReplay *lost, GkReplay *way_out);
