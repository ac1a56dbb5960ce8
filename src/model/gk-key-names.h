/* The keys that an action can be put on. A key is an XKB keycode, which is a place on the keyboard
 * and the same under X11 and Wayland. It is named for what a US keyboard has there. */
#pragma once

/* NULL for a key that can't be used. */
const char *gk_key_get_name (int key);

/* Returns -1 if there is none. */
int gk_key_from_name (const char *name);
