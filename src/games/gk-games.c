#include "games/gk-games.h"

#include <glib/gi18n.h>

/* The build defines GK_EACH_GAME as GAME (name) for each game in the list in meson.build. */
#define GAME(name) extern const GkRules name##_rules;
GK_EACH_GAME
#undef GAME

#define GAME(name) &name##_rules,
const GkRules *const gk_games[] = { GK_EACH_GAME NULL };

const GkRules *
gk_games_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; gk_games[i] != NULL; i++)
    {
      if (g_str_equal (gk_games[i]->id, id))
        return gk_games[i];
      if (gk_games[i]->coop != NULL && g_str_equal (gk_games[i]->coop->id, id))
        return gk_games[i]->coop;
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", gk_games[i]->id);
    }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no game called “%s”. Choose from: %s"), id, known->str);
  return NULL;
}

int
gk_games_count_legs (void)
{
  int count = 0;

  for (int i = 0; gk_games[i] != NULL; i++)
    count += gk_games[i]->daily != NULL;
  return count;
}

const GkRules *
gk_games_get_leg (int index)
{
  for (int i = 0; gk_games[i] != NULL; i++)
    if (gk_games[i]->daily != NULL && index-- == 0)
      return gk_games[i];
  g_return_val_if_reached (NULL);
}
