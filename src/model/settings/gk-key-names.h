/* The keys that an action can be put on. A key is an XKB keycode, which is a place on the keyboard
 * and the same under X11 and Wayland. It is named for what a US keyboard has there. */
#pragma once

/* Added to a key in a binding that goes by its place even if its name is a letter. In config.ini
 * that is at_ before the name. */
#define GK_BY_PLACE 0x100

static inline int
gk_binding_get_place (int binding)
{
  return binding & ~GK_BY_PLACE;
}

/* NULL for a key that can't be used. */
const char *gk_key_get_name (int key);

/* Returns -1 if there is none. */
int gk_key_from_name (const char *name);
