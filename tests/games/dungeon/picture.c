#include "games/dungeon/picture.h"

#include "games/dungeon/rules/combat.h"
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
  *hero = (DunHero) { .body = { DUN_HERO, .hp = 30 },
                      .kit = gk_content_find (&dun_kits, "hunter"),
                      .flag = GK_NO_CELL };
  hero->worn[DUN_WEAPON] = dun_item_new ("sword", 1);
  hero->worn[DUN_ARMOUR] = dun_item_new ("jerkin", 1);
  hero->extra_hp = 30 - dun_kit (hero->kit)->powers.hp;
  dun_hero_refresh (hero);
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
        dun_add_monster (game, gk_content_find (&dun_monsters, monster), cell)->alert_turns =
          DUN_ALERT_TURNS;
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
