#include "view/input/gk-layout.h"

#include "model/settings/gk-key-names.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define FIRST_KEYCODE 9
#define MAX_GROUPS 4

static void
read_group (GkLayout *self, GdkDisplay *display, int group)
{
  *self = (GkLayout) { 0 };
  for (int key = FIRST_KEYCODE; key < GK_N_KEYCODES; key++)
    {
      g_autofree GdkKeymapKey *entries = NULL;
      g_autofree guint *keyvals = NULL;
      int n_entries = 0;

      gdk_display_map_keycode (display, key, &entries, &keyvals, &n_entries);
      /* A key such as Space is in the first group only. */
      for (int i = 0; i < n_entries; i++)
        if ((entries[i].group == 0 || entries[i].group == group) && entries[i].level < 2)
          (entries[i].level == 0 ? self->plain : self->shifted)[key] = keyvals[i];
    }
}

void
gk_layout_read (GkLayout *self, GdkDisplay *display, int group)
{
  g_return_if_fail (GDK_IS_DISPLAY (display));

  read_group (self, display, group);
  for (int other = 0; other < MAX_GROUPS && gk_layout_find (self, GDK_KEY_a) == GK_NO_KEY; other++)
    {
      GkLayout latin;

      read_group (&latin, display, other);
      if (gk_layout_find (&latin, GDK_KEY_a) != GK_NO_KEY)
        *self = latin;
    }
}

int
gk_layout_find (const GkLayout *self, guint keyval)
{
  for (int key = FIRST_KEYCODE; key < GK_N_KEYCODES; key++)
    if (self->plain[key] == keyval)
      return key;
  return GK_NO_KEY;
}

int
gk_layout_find_shortcut (const GkLayout *self, const char *name)
{
  int key = gk_layout_find (self, gdk_keyval_from_name (name));

  return key != GK_NO_KEY ? key : gk_key_from_name (name);
}

/* The character printed on a key for @keyval, or 0. For a dead key this is its accent. */
static gunichar
get_character (guint keyval)
{
  const char *name = gdk_keyval_name (keyval);

  if (keyval == GDK_KEY_dead_circumflex || keyval == GDK_KEY_dead_tilde)
    return keyval == GDK_KEY_dead_tilde ? '~' : '^';
  if (name != NULL && g_str_has_prefix (name, "dead_"))
    keyval = gdk_keyval_from_name (name + strlen ("dead_"));
  return g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) ? gdk_keyval_to_unicode (keyval) : 0;
}

char *
gk_layout_get_label (const GkLayout *self, int key)
{
  const char *name = gk_key_get_name (key);
  gunichar plain = get_character (self->plain[key]), shifted = get_character (self->shifted[key]);
  g_autofree char *label = NULL;
  g_auto (GStrv) words = NULL;

  if (g_strcmp0 (name, "space") == 0)
    return g_strdup (_ ("Space"));
  if (g_strcmp0 (name, "enter") == 0)
    return g_strdup (_ ("Enter"));
  if (name != NULL && g_str_has_prefix (name, "kp_"))
    /* Translators: a key of the number pad, such as 0 or *. */
    return g_strdup_printf (_ ("Num %c"), (char) CLAMP (shifted, '!', '~'));
  /* A French keyboard has its digits under Shift, and a Turkish i has İ for its capital. */
  if ((name != NULL && g_ascii_isdigit (name[0]) && shifted == (gunichar) name[0]) ||
      (g_unichar_islower (plain) && g_unichar_isupper (shifted)))
    plain = shifted;
  if (plain != 0)
    return g_string_free (
      g_string_append_unichar (g_string_new (g_unichar_ismark (plain) ? "◌" : ""), plain), FALSE);
  if (self->plain[key] == 0 || self->plain[key] == GDK_KEY_VoidSymbol)
    return g_ascii_strup (name != NULL ? name : "?", -1);

  label = gtk_accelerator_get_label (self->plain[key], 0);
  /* Some of GTK's translations have a stray mnemonic in these. */
  words = g_strsplit (label, " _", -1);
  return g_strjoinv (" ", words);
}
