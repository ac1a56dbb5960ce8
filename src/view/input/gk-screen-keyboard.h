/* An on-screen keyboard, for typing with a gamepad. */
#pragma once

#include <gtk/gtk.h>

/* Opens the keyboard in a popover under @entry. Its Done button activates @entry. */
void gk_screen_keyboard_open (GtkEntry *entry);
