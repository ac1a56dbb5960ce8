/* GkWayOutButton: searches for a way out of a lost run, and then offers to show it. It is
 * insensitive until one is found.
 *
 * Property: "note", a sentence or two on what the search has shown, or an empty string. */
#pragma once

#include "model/run/gk-run.h"

#include <gtk/gtk.h>

#define GK_TYPE_WAY_OUT_BUTTON (gk_way_out_button_get_type ())
G_DECLARE_FINAL_TYPE (GkWayOutButton, gk_way_out_button, GK, WAY_OUT_BUTTON, GtkButton)

/* Starts the search on a worker. Hides itself if @run is not lost, or its game has no search. */
void gk_way_out_button_search (GkWayOutButton *self, GkRun *run);

/* Stops any search, and forgets what it has found. */
void gk_way_out_button_clear (GkWayOutButton *self);
