#include "games/gk-games.h"

#include "games/dungeon/dungeon.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"

#include <glib/gi18n.h>

const GkRules *const gk_games[] = { &gk_labyrinth_rules, &gk_thief_rules, &gk_dungeon_rules, NULL };

const GkRules *
gk_games_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; gk_games[i] != NULL; i++)
    {
      if (g_str_equal (gk_games[i]->id, id))
        return gk_games[i];
      if (gk_games[i]->pair != NULL && g_str_equal (gk_games[i]->pair->id, id))
        return gk_games[i]->pair;
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", gk_games[i]->id);
    }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no game called “%s”. Choose from: %s"), id, known->str);
  return NULL;
}
