/* What the keys of the user's keyboard type. A key is an XKB keycode, which is a place on the
 * keyboard. */
#pragma once

#include <gdk/gdk.h>

#define GK_N_KEYCODES 256
#define GK_NO_KEY 0

/* Keyvals by keycode. */
typedef struct
{
  guint plain[GK_N_KEYCODES];
  guint shifted[GK_N_KEYCODES];
} GkLayout;

/* Reads the layout number @group of the user's list. If that has no Latin letters and another has,
 * it reads the other: those letters are printed on the keys too, and switching then moves nothing.
 */
void gk_layout_read (GkLayout *self, GdkDisplay *display, int group);

/* The key that types @keyval without Shift, or GK_NO_KEY. */
int gk_layout_find (const GkLayout *self, guint keyval);

/* The key that goes with Ctrl for a character called @name, such as "q" or "comma": the one that
 * types it, or else the one in its place on a US keyboard. */
int gk_layout_find_shortcut (const GkLayout *self, const char *name);

/* What is printed on @key. */
char *gk_layout_get_label (const GkLayout *self, int key);
