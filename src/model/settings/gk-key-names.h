/* The names of the keys that an action can be bound to.
 *
 * A key is an XKB keycode, which identifies a physical position and is the same under X11 and
 * Wayland. It is named after the key at that position on a US keyboard. */
#pragma once

/* A flag in a binding: match the key's physical position, even if its name is a letter. In
 * config.ini it is written as the prefix at_. */
#define GK_BY_PLACE 0x100

/* The keycode of @binding, without the flag. */
static inline int
gk_binding_get_place (int binding)
{
  return binding & ~GK_BY_PLACE;
}

/* NULL for a key that can't be used. */
const char *gk_key_get_name (int key);

/* Returns -1 if no key has that name. */
int gk_key_from_name (const char *name);
