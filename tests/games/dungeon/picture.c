#include "games/dungeon/picture.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/sight.h"

#include <string.h>

Dungeon *
dungeon_from_picture (const char *picture, const char *monster)
{
  Dungeon *game = g_new0 (Dungeon, 1);
  DunHero *hero = &game->heroes[0];
  int line = (int) strcspn (picture, "\n") + 1;

  *game = (Dungeon) { .floor = 1, .n_heroes = 1 };
  memset (game->tiles, DUN_WALL, sizeof game->tiles);
  *hero = (DunHero) { .body = { DUN_HERO },
                      .kit = gk_content_find (&dun_kits, "hunter"),
                      .flag = GK_NO_CELL };
  hero->worn[DUN_WEAPON] = dun_item_new ("sword", 1);
  hero->worn[DUN_ARMOUR] = dun_item_new ("jerkin", 1);
  dun_hero_refresh (game, hero);
  hero->extra_hp = 30 - hero->body.powers.hp;
  dun_hero_refresh (game, hero);
  hero->body.hp = 30;
  hero->body.powers.traits = 0;

  for (int i = 0; picture[i] != '\0'; i++)
    {
      int cell = dun_cell (i % line, i / line);
      int tile = dun_tile_from_letter (picture[i]);

      if (picture[i] != '\n')
        game->tiles[cell] = tile >= 0 ? tile : DUN_FLOOR;
      if (picture[i] == '@')
        hero->body.cell = game->entrance = cell;
      else if (picture[i] == '&')
        {
          game->heroes[game->n_heroes++] = *hero;
          game->heroes[GK_FRIEND].body.cell = cell;
        }
      else if (picture[i] == 'm')
        {
          DunActor *added = dun_add_monster (game, gk_content_find (&dun_monsters, monster), cell);

          added->alert_turns = DUN_ALERT_TURNS;
          added->group = 1;
        }
    }
  dun_update_sight (game);
  return game;
}

void
take_turns (Dungeon *game, const char *letters)
{
  static const char ways[] = ".urdl";

  for (; *letters != '\0'; letters++)
    dungeon_rules.step (
      game, &(GkInput) { .pressed = strchr (ways, *letters) - ways, .action = TRUE }, NULL);
}

void
use_item (Dungeon *game, const char *id, int x, int y)
{
  game->heroes[0].pack[0] = dun_item_new (id, 1);
  dungeon_rules.step (game, &(GkInput) { .command = DUN_USE, .x = x, .y = y }, NULL);
}

void
use_ability (Dungeon *game, DunAbility ability, int x, int y)
{
  GkInput input = { .command = DUN_ABILITY, .x = x, .y = y };

  for (int kit = 0; kit < dun_kits.length; kit++)
    for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
      if (dun_kit (kit)->abilities[slot] == ability)
        {
          game->heroes[0].kit = kit;
          input.value = slot;
        }
  dun_charge_fully (game, HERO (game));
  dungeon_rules.step (game, &input, NULL);
}

void
change_the_unseen (Dungeon *game)
{
  game->random.state++;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->known[cell] == DUN_UNKNOWN)
      game->tiles[cell] = DUN_WALL;
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    if (!dun_is_shown (game, monster) && !dun_are_bones_shown (game, monster))
      monster->cell = monster->aim = 0;
  for (DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (!loot->seen)
      loot->item = dun_item_new ("scythe", 1);
}
