/* The hint that DunScreen shows above the log. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/turn.h"

#include <glib/gi18n.h>

/* The tutorial hint that fits the current situation. */
static const char *
choose_tutorial_hint (const Dungeon *game, const DunHero *hero, gboolean in_letters)
{
  const DunActor *threat = dun_find_threat (game, hero);

  if (2 * hero->body.hp <= hero->body.powers.hp)
    return _ (
      "Wounds don’t heal by waiting. To drink a potion, click it, or press {pack} for the pack.");
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) <= 2 &&
      dun_is_charged (hero, 0))
    return _ ("Press {ability_1} or {ability_2} to aim an ability. You see what it does before you "
              "use it.");
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) <= 2)
    return _ ("Move into a monster to strike it. Each blow charges your abilities.");
  if (threat != NULL)
    return _ ("A monster’s badge or arrow shows what it does if you stay. A number with a boot is "
              "the cost of that step.");
  if (dun_can_climb (game, hero))
    return _ ("There is no way back down, so take what you want from this floor first.");
  if (dun_find_known (game, DUN_PEDESTAL) != GK_NO_CELL &&
      game->visible[dun_find_known (game, DUN_PEDESTAL)])
    return _ ("You may have only one of the items on pedestals. Click each to compare them.");
  if (dun_find_known (game, DUN_STAIRS) != GK_NO_CELL)
    return !in_letters
             ? _ ("Click the stairs twice to go there, or press {explore} to explore on.")
             : _ ("The bright < is the stairs. Click them twice to go there, or press {explore} to "
                  "explore on.");
  if (game->turn < 5)
    return !in_letters
             ? _ ("Move with the arrows or {moves}, or click a cell twice.")
             : _ ("You are the blue @. Move with the arrows or {moves}, or click a cell twice.");
  return _ ("Find the stairs, and pick up the items on the way. {explore} explores for you.");
}

const char *
dun_screen_choose_hint (DunScreen *self, const char *round)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (dun_screen_is_replay (self))
    return NULL;
  if (dun_screen_is_aiming (self))
    return _ (
      "Aim with the arrows or the pointer. {confirm} or a click uses it, and {back} puts it away.");
  if (self->card_mode == DUN_CARD_CURSOR)
    return _ ("The arrows move the cursor, {inspect} finds the next monster, {confirm} goes there, "
              "and {back} closes.");
  if (self->card_mode == DUN_CARD_IN_VIEW)
    return _ ("The arrows pick from the list, {inspect} inspects, {confirm} goes there, and {back} "
              "closes.");
  if (self->card_mode == DUN_CARD_HISTORY)
    return _ ("The arrows move through the messages, and {back} closes.");
  if (round != NULL)
    return round;
  return game->floor == 1
           ? choose_tutorial_hint (game, dun_screen_get_hero (self), self->look == DUN_LETTERS)
           : NULL;
}
