#include "games/dungeon/view/travel-text.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/texts.h"

#include <glib/gi18n.h>

char *
dun_describe_stop (const DunViewpoint *view, DunStop stop)
{
  g_autofree char *what = NULL;

  if (stop.reason == DUN_STOP_HURT)
    return g_strdup (_ ("You stop, because you are hurt."));
  if (stop.reason != DUN_STOP_MONSTER && stop.reason != DUN_STOP_FIND)
    return NULL;
  what = dun_describe_cell (view, stop.cell);
  /* Translators: %s is such as "Goblin: 3 right, 1 up". */
  return g_strdup_printf (_ ("You stop. %s."), what);
}

static void
add_if_known (GString *list, const Dungeon *game, DunTile tile)
{
  if (dun_find_known (game, tile) != GK_NO_CELL)
    dun_text_add (list, ", ", "%s", _ (dun_tiles[tile].entry.name));
}

char *
dun_describe_explored (const DunViewpoint *view)
{
  static const DunTile choices[] = { DUN_SPRING, DUN_ALTAR,    DUN_GOLD_ALTAR, DUN_HUNGRY_ALTAR,
                                     DUN_STALL,  DUN_PEDESTAL, DUN_GATE,       DUN_RUNE };
  const Dungeon *game = view->game;
  g_autoptr (GString) left = g_string_new (NULL);
  GString *text = g_string_new (_ ("There is nothing more that you can safely explore."));

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_is_lurking (monster) && dun_is_shown (game, monster))
      dun_text_add (text, " ", _ ("%s lies in wait."),
                    _ (dun_monster_kind (monster->kind)->entry.name));
    else if (dun_is_ready_archer (game, monster))
      dun_text_add (text, " ", _ ("%s is ready to shoot."),
                    _ (dun_monster_kind (monster->kind)->entry.name));
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    add_if_known (left, game, choices[i]);
  if (left->len > 0)
    /* Translators: %s is a list of places, such as "Stall, Vault Gate". */
    dun_text_add (text, " ", _ ("Left for you to decide: %s."), left->str);
  if (dun_find_guardian (game) != NULL && dun_find_known (game, DUN_RUNE) != GK_NO_CELL)
    dun_text_add (text, " ", "%s", _ ("The way on is past a rune, where the guardian sleeps."));
  return g_string_free (text, FALSE);
}
