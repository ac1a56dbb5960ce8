#include "games/dungeon/content/zones.h"

#include <glib/gi18n.h>

/* clang-format off */
static const DunZone zones[] = {
  { { "undercroft", N_ ("The Undercroft"), N_ ("Where the King keeps what he has forgotten.") }, DUN_DOOR, 0, 0,
    { { DUN_STATUE, 50, 2, 1 }, { DUN_CHASM, 35, 1, 2 }, { DUN_KEG, 40, 1, 1 }, { DUN_BRAZIER, 40, 1, 1 },
      { DUN_SPIKES, 70, 2, 1 }, { DUN_WATER, 35, 1, 6 }, { DUN_TRAMPLED, 40, 1, 6 }, { DUN_BONES, 60, 2, 1 } } },
  { { "caves", N_ ("The Wild Caves"), N_ ("Something has taken root in the tower.") }, DUN_GRASS, 1, 2,
    { { DUN_WALL, 50, 1, 2 }, { DUN_CHASM, 50, 1, 3 }, { DUN_SPIKES, 50, 2, 1 }, { DUN_WEB, 40, 1, 1 },
      { DUN_FIRE_TRAP, 35, 1, 1 }, { DUN_WATER, 50, 1, 8 }, { DUN_GRASS, 60, 1, 2 }, { DUN_TRAMPLED, 100, 2, 8 } } },
  { { "crypt", N_ ("The Flooded Crypt"), N_ ("The dead sleep badly in the damp.") }, DUN_DOOR, 0, 1,
    { { DUN_DEEP, 65, 1, 4 }, { DUN_STATUE, 50, 2, 1 }, { DUN_BRAZIER, 60, 1, 1 }, { DUN_SPIKES, 50, 2, 1 },
      { DUN_WATER, 90, 2, 8 }, { DUN_BONES, 90, 3, 1 } } },
  { { "forge", N_ ("The Ember Forge"), N_ ("Here gems are set, and thieves are smelted.") }, DUN_DOOR, 0, 1,
    { { DUN_LAVA, 75, 1, 4 }, { DUN_KEG, 70, 2, 1 }, { DUN_WALL, 30, 2, 1 }, { DUN_SPIKES, 40, 2, 1 },
      { DUN_FIRE_TRAP, 40, 1, 1 }, { DUN_WATER, 60, 1, 3 }, { DUN_ASH, 90, 2, 5 } } },
  { { "spire", N_ ("The Starlit Spire"), N_ ("Nothing above you but the King and the sky.") }, DUN_DOOR, 2, 2,
    { { DUN_CHASM, 70, 1, 4 }, { DUN_STATUE, 60, 2, 1 }, { DUN_BRAZIER, 50, 1, 1 }, { DUN_SPIKES, 60, 2, 1 },
      { DUN_KEG, 25, 1, 1 }, { DUN_WATER, 30, 1, 4 } } },
};
/* clang-format on */

const GkContentTable dun_zones = GK_CONTENT_TABLE ("themes", NULL, zones);

int
dun_get_zone_index (int floor)
{
  return (floor - 1) / DUN_FLOORS_PER_ZONE;
}

const DunZone *
dun_zone_of_floor (int floor)
{
  return &zones[dun_get_zone_index (floor)];
}
