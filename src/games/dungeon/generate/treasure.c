#include "games/dungeon/generate/treasure.h"

#include <string.h>

#define MIN_GOLD 25
#define MAX_GOLD 45
/* Gear that is found this many floors up has +1, so that it can compete with what has been honed.
 */
#define FLOORS_PER_WEAPON_BONUS 5
#define FLOORS_PER_ARMOUR_BONUS 11

/* What a shop's stalls and a room's pedestals hold, in order. */
static const char wares[] = "hl)[=?-";
static const char prizes[] = ")[=";

gboolean
dun_is_treasure_letter (char letter)
{
  return letter != '\0' && strchr (DUN_ITEM_LETTERS "hl*%", letter) != NULL;
}

static gboolean
is_stood_for (const DunItemKind *kind, char letter)
{
  return dun_item_kind_is_lasting (kind) ? letter == 'l' : letter == DUN_ITEM_LETTERS[kind->class];
}

static int
get_bonus (const DunItemKind *kind, int floor, gboolean is_prize)
{
  int bonus = kind->class == DUN_WEAPON   ? floor / FLOORS_PER_WEAPON_BONUS
              : kind->class == DUN_ARMOUR ? floor / FLOORS_PER_ARMOUR_BONUS
                                          : 0;

  return is_prize && dun_is_starting_gear (kind) ? MAX (bonus, 1) : bonus;
}

/* What a hero may have begun with is no find, unless it has a bonus. */
static gboolean
can_be_found (const DunItemKind *kind, int floor, gboolean is_prize)
{
  return kind->first_floor > 0 && kind->first_floor <= floor &&
         (!dun_is_starting_gear (kind) || get_bonus (kind, floor, is_prize) > 0);
}

static DunItem
choose_item (int floor, char letter, gboolean is_prize, GkRandom *random)
{
  GkPick pick = gk_pick_new (random);
  const DunItemKind *kind;

  if (letter == DUN_ITEM_LETTERS[DUN_GOLD])
    return dun_item_new ("gold", gk_random_between (random, MIN_GOLD, MAX_GOLD));
  if (letter == 'h' || letter == DUN_ITEM_LETTERS[DUN_KEY])
    return dun_item_new (letter == 'h' ? "healing" : "key", 1);
  for (int i = 0; i < dun_items.length; i++)
    if (is_stood_for (dun_item_kind (i), letter) &&
        can_be_found (dun_item_kind (i), floor, is_prize))
      gk_pick_offer (&pick, i, 0);
  kind = dun_item_kind (pick.best);
  return (DunItem) { pick.best, MAX (kind->bundle, 1), get_bonus (kind, floor, is_prize) };
}

void
dun_add_treasure (Dungeon *game,
                  char letter,
                  int index,
                  int cell,
                  gboolean is_prize,
                  GkRandom *random)
{
  g_return_if_fail (dun_is_treasure_letter (letter));

  gboolean is_shared = strchr ("$-", letter) != NULL || game->n_heroes == 1;

  if (letter == dun_tiles[DUN_STALL].letter || letter == dun_tiles[DUN_PEDESTAL].letter)
    {
      gboolean for_sale = game->tiles[cell] == DUN_STALL;
      DunItem item =
        for_sale ? choose_item (game->floor, wares[index % strlen (wares)], TRUE, random)
                 : choose_item (game->floor + 1, prizes[index % strlen (prizes)], TRUE, random);

      game->loot[game->n_loot++] =
        (DunLoot) { item, cell, .price = for_sale ? dun_item_get_price (&item) : 0 };
      return;
    }
  for (int player = 0; player < (is_shared ? 1 : game->n_heroes); player++)
    {
      DunLoot *loot =
        dun_add_loot (game, choose_item (game->floor, letter, is_prize, random), cell);

      if (loot != NULL && !is_shared)
        loot->barred = dun_bar_other (player);
    }
}
