#pragma once

#include <gtk/gtk.h>

/* Pops up letters under @entry, for typing with a gamepad. Its Done button activates @entry. */
void gk_screen_keyboard_open (GtkEntry *entry);
