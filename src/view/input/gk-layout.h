/* The user's keyboard layout: which character each key types. A key is an XKB keycode, which
 * identifies a position on the keyboard. */
#pragma once

#include <gdk/gdk.h>

#define GK_N_KEYCODES 256
#define GK_NO_KEY 0

/* The keyval of each keycode, without and with Shift. */
typedef struct
{
  guint plain[GK_N_KEYCODES];
  guint shifted[GK_N_KEYCODES];
} GkLayout;

/* Reads the layout at index @group in the user's list. If it has no Latin letters and another
 * layout does, that one is read instead: its letters are printed on the keys too, and switching
 * layouts then moves no binding. */
void gk_layout_read (GkLayout *self, GdkDisplay *display, int group);

/* The key that types @keyval without Shift, or GK_NO_KEY. */
int gk_layout_find (const GkLayout *self, guint keyval);

/* The key for a Ctrl shortcut on the character called @name, such as "q" or "comma": the key that
 * types it, or else the key in its position on a US keyboard. */
int gk_layout_find_shortcut (const GkLayout *self, const char *name);

/* Returns the text that is printed on @key. The caller frees it. */
char *gk_layout_get_label (const GkLayout *self, int key);
