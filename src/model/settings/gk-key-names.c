#include "model/settings/gk-key-names.h"

#include <glib.h>

/* clang-format off */
static const char *const names[] = {
  [10] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus", "equal", "backspace",
  [24] = "q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "bracket_left", "bracket_right", "enter",
  [38] = "a", "s", "d", "f", "g", "h", "j", "k", "l", "semicolon", "apostrophe", "grave",
  [51] = "backslash", "z", "x", "c", "v", "b", "n", "m", "comma", "period", "slash",
  [63] = "kp_multiply", [65] = "space",
  [68] = "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9",
  [79] = "kp_7", [81] = "kp_9", [87] = "kp_1", [89] = "kp_3", "kp_0", "kp_decimal",
  [94] = "less", [96] = "f12", "ro", [106] = "kp_divide",
  [110] = "home", [112] = "page_up", [115] = "end", [117] = "page_down", "insert", "delete",
  [132] = "yen",
};
/* clang-format on */

const char *
gk_key_get_name (int key)
{
  return key >= 0 && key < (int) G_N_ELEMENTS (names) ? names[key] : NULL;
}

int
gk_key_from_name (const char *name)
{
  for (int key = 0; key < (int) G_N_ELEMENTS (names); key++)
    if (g_strcmp0 (names[key], name) == 0)
      return key;
  return -1;
}
