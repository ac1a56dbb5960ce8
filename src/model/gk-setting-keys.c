#include "model/gk-setting-keys.h"

#include "model/gk-key-names.h"

#include <glib/gi18n.h>

#define BY_PLACE_PREFIX "at_"

#define BINDING(name, comment, key) { "keys", name, comment, key, .is_binding = TRUE }

const GkSettingKey gk_setting_keys[GK_N_SETTINGS] = {
  [GK_SETTING_WIDTH] = { "display", "width", N_ ("The window’s width in pixels"), 1280, 640,
                         16384 },
  [GK_SETTING_HEIGHT] = { "display", "height", N_ ("The window’s height in pixels"), 760, 480,
                          16384 },
  [GK_SETTING_FULLSCREEN] = { "display", "fullscreen", N_ ("Whether to fill the screen"), FALSE,
                              .words = { "false", "true" } },
  [GK_SETTING_MAXIMIZED] = { "display", "maximized", N_ ("Whether the window is maximised"), FALSE,
                             .words = { "false", "true" } },
  [GK_SETTING_FPS] = { "display", "fps", N_ ("The most frames to draw in a second"), 0, 20, 500,
                       .words = { "display" } },
  [GK_SETTING_VOLUME] = { "sound", "volume", N_ ("The volume in percent"), 80, 0, 100 },
  [GK_SETTING_SPEED] = { "play", "speed",
                         N_ ("The speed of play in percent. Slower runs stay out of the top 10"),
                         100, 50, 100 },
  [GK_SETTING_DIFFICULTY] = { "thief", "difficulty", N_ ("The difficulty of new Jewel Thief runs"),
                              1, .words = { "easy", "normal", "hard", "expert", "custom" } },
  [GK_SETTING_LIVES] = { "thief.custom", "lives", N_ ("Hearts at the start"), 5, 1, 99 },
  [GK_SETTING_GUARDS] = { "thief.custom", "guards", N_ ("Guards at the start"), 3, 1, 40 },
  [GK_SETTING_GUARDS_PER_STAGE] = { "thief.custom", "guards_per_stage",
                                    N_ ("Guards added on each stage"), 1, 0, 5 },
  [GK_SETTING_GUARD_SPEED] = { "thief.custom", "guard_speed",
                               N_ ("The first guards’ speed in pixels a second"), 125, 40, 600 },
  [GK_SETTING_FASTER_EVERY] = { "thief.custom", "faster_every",
                                N_ ("Stages until new guards get faster"), 3, 1, 99 },
  [GK_SETTING_GEMS] = { "thief.custom", "gems", N_ ("Gems on the first stage"), 8, 1, 20 },
  /* W, D, S and A; Space, P, F4 and Enter; I, X, G, V, C, B and F; Page Up and Down; and 1 to 6. */
  BINDING ("up", N_ ("Move up"), 25),
  BINDING ("right", N_ ("Move right"), 40),
  BINDING ("down", N_ ("Move down"), 39),
  BINDING ("left", N_ ("Move left"), 38),
  BINDING ("act", N_ ("Drop a decoy, or wait a turn"), 65),
  BINDING ("pause", N_ ("Pause"), 33),
  BINDING ("restart", N_ ("Start over"), 70),
  BINDING ("confirm", N_ ("Climb, go there, or use"), 36),
  BINDING ("inspect", N_ ("Inspect"), 31),
  BINDING ("explore", N_ ("Explore"), 53),
  BINDING ("take", N_ ("Take or drop"), 42),
  BINDING ("survey", N_ ("List what is in view"), 55),
  BINDING ("status", N_ ("Tell how you are"), 54),
  BINDING ("pack", N_ ("Go to the pack"), 56),
  BINDING ("share", N_ ("Flag a cell, or give an item"), 41),
  BINDING ("zoom_in", N_ ("Zoom in"), 112),
  BINDING ("zoom_out", N_ ("Zoom out"), 117),
  BINDING ("item_1", N_ ("First item"), 10),
  BINDING ("item_2", N_ ("Second item"), 11),
  BINDING ("item_3", N_ ("Third item"), 12),
  BINDING ("item_4", N_ ("Fourth item"), 13),
  BINDING ("item_5", N_ ("Fifth item"), 14),
  BINDING ("item_6", N_ ("Sixth item"), 15),
};

/* A number may have its thousands parted, zeros after the point, and a unit. */
static gpointer
compile_number_pattern (gpointer unused)
{
  return g_regex_new (
    "^\\+?(\\d{1,3}(?:[ ,.'’_]\\d{3})|\\d{1,9})(?:[.,]0{1,2})? ?(?:%|px|fps|hz)?$", 0, 0, NULL);
}

static int
parse_number (const char *text)
{
  static GOnce once = G_ONCE_INIT;
  const GRegex *regex = g_once (&once, compile_number_pattern, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  int number = 0;

  if (!g_regex_match (regex, text, 0, &match))
    return -1;
  digits = g_match_info_fetch (match, 1);
  for (const char *p = digits; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      number = number * 10 + (*p - '0');
    else if (g_unichar_isdigit (g_utf8_get_char_validated (p, -1)))
      return -1;
  return number;
}

static gboolean
is_switch (const GkSettingKey *key)
{
  return g_strcmp0 (key->words[0], "false") == 0;
}

static int
parse_binding (const char *text)
{
  gboolean by_place = g_str_has_prefix (text, BY_PLACE_PREFIX);
  int key = gk_key_from_name (by_place ? text + strlen (BY_PLACE_PREFIX) : text);

  return key >= 0 && by_place ? key | GK_BY_PLACE : key;
}

int
gk_setting_parse (const GkSettingKey *key, const char *text)
{
  static const char *const synonyms[] = { "no", "yes", "off", "on", "0", "1", "n", "y" };
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autofree char *lower = g_ascii_strdown (plain, -1);
  int number = parse_number (lower);

  if (key->is_binding)
    return parse_binding (g_strdelimit (lower, " -", '_'));
  for (int i = 0; key->words[i] != NULL; i++)
    if (g_str_equal (lower, key->words[i]))
      return i;
  for (int i = 0; is_switch (key) && i < (int) G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (lower, synonyms[i]))
      return i % 2;
  return key->max > 0 && number >= key->min && number <= key->max ? number : -1;
}

char *
gk_setting_format (const GkSettingKey *key, int value)
{
  if (key->is_binding)
    return g_strconcat ((value & GK_BY_PLACE) != 0 ? BY_PLACE_PREFIX : "",
                        gk_key_get_name (gk_binding_get_place (value)), NULL);
  if (value < (int) G_N_ELEMENTS (key->words) && key->words[value] != NULL)
    return g_strdup (key->words[value]);
  return g_strdup_printf ("%d", value);
}

char *
gk_setting_describe_values (const GkSettingKey *key)
{
  g_autofree char *words = g_strjoinv (", ", (char **) key->words);

  if (key->is_binding)
    return g_strdup (_ ("a key, such as q, 7, comma, space or f5"));
  if (key->max == 0)
    /* Translators: %s is a list of words. */
    return g_strdup_printf (_ ("one of %s"), words);
  if (key->words[0] != NULL)
    return g_strdup_printf (_ ("%s, or a whole number from %d to %d"), words, key->min, key->max);
  return g_strdup_printf (_ ("a whole number from %d to %d"), key->min, key->max);
}
