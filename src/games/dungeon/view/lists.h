/* Fills an empty box, the card, with a list that scrolls. The focus moves through its rows. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

/* A button for each thing in view, which goes there, and one for the earlier messages. */
void dun_card_show_in_view (GtkBox *card, const DunViewpoint *view);

/* All of @log, the newest line first. */
void dun_card_show_history (GtkBox *card, const GkLog *log);
