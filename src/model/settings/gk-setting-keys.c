#include "model/settings/gk-setting-keys.h"

#include "model/settings/gk-key-names.h"

#include <glib/gi18n.h>

#define BY_PLACE_PREFIX "at_"

static const GkEntry switch_entries[] = { { "false" }, { "true" } };
static const GkEntry fps_entries[] = { { "display" } };
static const GkContentTable switch_words = GK_CONTENT_TABLE (NULL, NULL, switch_entries);
static const GkContentTable fps_words = GK_CONTENT_TABLE (NULL, NULL, fps_entries);

static const GkSettingKey common_keys[] = {
  [GK_SETTING_WIDTH] = { "display", "width", N_ ("The window’s width in pixels"), 1280, 640,
                         16384 },
  [GK_SETTING_HEIGHT] = { "display", "height", N_ ("The window’s height in pixels"), 760, 480,
                          16384 },
  [GK_SETTING_FULLSCREEN] = { "display", "fullscreen", N_ ("Whether to fill the screen"), FALSE,
                              .words = &switch_words },
  [GK_SETTING_MAXIMIZED] = { "display", "maximized", N_ ("Whether the window is maximised"), FALSE,
                             .words = &switch_words },
  [GK_SETTING_FPS] = { "display", "fps", N_ ("The most frames to draw in a second"), 0, 20, 500,
                       .words = &fps_words },
  [GK_SETTING_VOLUME] = { "sound", "volume", N_ ("The volume in percent"), 80, 0, 100 },
  [GK_SETTING_MUSIC] = { "sound", "music", N_ ("The music’s own volume in percent"), 60, 0, 100 },
  [GK_SETTING_SPEED] = { "play", "speed",
                         N_ ("The speed of play in percent. Slower runs stay out of the top 10"),
                         100, 50, 100 },
};

static void
add_option (GArray *keys, const GkRules *game, const GkOption *option, const char *subsection)
{
  g_autofree char *section = g_strjoin (".", game->id, subsection, NULL);
  GkSettingKey key = { g_intern_string (section),
                       option->id,
                       option->choices != NULL ? option->comment : option->name,
                       option->default_value,
                       option->min,
                       option->max,
                       .words = option->choices,
                       .game = game,
                       .option = option };

  g_array_append_val (keys, key);
}

static void
add_options (GArray *keys, const GkRules *game)
{
  const GkOption *board = gk_rules_find_option (game, GK_OPTION_BOARD);

  if (game->look != NULL)
    add_option (keys, game, game->look, NULL);
  for (int i = 0; i < game->n_options && board != NULL; i++)
    if (&game->options[i] == board)
      add_option (keys, game, board, NULL);
    else if (game->options[i].role == GK_OPTION_NUMBER)
      add_option (keys, game, &game->options[i], board->custom);
}

static int
get_default_binding (const GkActionKind *kind)
{
  return g_str_has_prefix (kind->key, BY_PLACE_PREFIX)
           ? gk_key_from_name (kind->key + strlen (BY_PLACE_PREFIX)) | GK_BY_PLACE
           : gk_key_from_name (kind->key);
}

static void
add_actions (GArray *keys, const GkRules *game, const GkActionKind *kind, GkAction action)
{
  for (; kind != NULL && kind->id != NULL; kind++, action++)
    {
      GkSettingKey key = { "keys",       kind->id,     kind->name,      get_default_binding (kind),
                           .game = game, .kind = kind, .action = action };

      g_assert (key.default_value >= 0);
      g_array_append_val (keys, key);
    }
}

GArray *
gk_setting_keys_new (const GkRules *const *games)
{
  g_return_val_if_fail (games != NULL, NULL);

  GArray *keys = g_array_new (FALSE, FALSE, sizeof (GkSettingKey));

  g_array_append_vals (keys, common_keys, G_N_ELEMENTS (common_keys));
  for (int i = 0; games[i] != NULL; i++)
    add_options (keys, games[i]);
  add_actions (keys, NULL, gk_common_actions, GK_ACTION_UP);
  for (int i = 0; games[i] != NULL; i++)
    add_actions (keys, games[i], games[i]->actions, GK_FIRST_OWN_ACTION);
  g_assert (keys->len <= GK_MAX_SETTINGS);
  return keys;
}

static gboolean
gives_way (const GkSettingKey *key, int value)
{
  return key->kind->gives_way && value == key->default_value;
}

gboolean
gk_setting_bindings_clash (const GkSettingKey *first,
                           int first_value,
                           const GkSettingKey *later,
                           int later_value)
{
  g_return_val_if_fail (first != NULL && later != NULL, FALSE);

  return first->kind != NULL && later->kind != NULL && first_value == later_value &&
         gk_setting_applies_in (first, later->game) && !gives_way (first, first_value) &&
         !gives_way (later, later_value);
}

/* A number may have a thousands separator, zeros after the decimal point, and a unit. */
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
  g_return_val_if_fail (key != NULL, -1);
  g_return_val_if_fail (text != NULL, -1);

  static const char *const synonyms[] = { "no", "yes", "off", "on", "0", "1", "n", "y" };
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autofree char *lower = g_ascii_strdown (plain, -1);
  int number = parse_number (lower);

  if (key->kind != NULL)
    return parse_binding (g_strdelimit (lower, " -", '_'));
  if (key->words != NULL && gk_content_find (key->words, lower) >= 0)
    return gk_content_find (key->words, lower);
  for (int i = 0; key->words == &switch_words && i < (int) G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (lower, synonyms[i]))
      return i % 2;
  return key->max > 0 && number >= key->min && number <= key->max ? number : -1;
}

char *
gk_setting_format (const GkSettingKey *key, int value)
{
  g_return_val_if_fail (key != NULL, NULL);

  if (key->kind != NULL)
    return g_strconcat ((value & GK_BY_PLACE) != 0 ? BY_PLACE_PREFIX : "",
                        gk_key_get_name (gk_binding_get_place (value)), NULL);
  if (key->words != NULL && value < key->words->length)
    return g_strdup (gk_content_get (key->words, value)->id);
  return g_strdup_printf ("%d", value);
}

char *
gk_setting_describe_values (const GkSettingKey *key)
{
  g_return_val_if_fail (key != NULL, NULL);

  g_autofree char *words = key->words != NULL ? gk_content_join_ids (key->words) : NULL;

  if (key->kind != NULL)
    return g_strdup (_ ("a key, such as q, 7, comma, space or f5"));
  if (key->max == 0)
    /* Translators: %s is a list of words. */
    return g_strdup_printf (_ ("one of %s"), words);
  if (words != NULL)
    return g_strdup_printf (_ ("%s, or a whole number from %d to %d"), words, key->min, key->max);
  return g_strdup_printf (_ ("a whole number from %d to %d"), key->min, key->max);
}
