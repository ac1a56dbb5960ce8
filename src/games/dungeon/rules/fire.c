#include "games/dungeon/rules/fire.h"

void
dun_light_keg (Dungeon *game, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  if (game->tiles[cell] != DUN_KEG)
    return;
  game->fire[cell] = DUN_FIRE_TURNS;
  game->has_lit_keg = TRUE;
}

void
dun_ignite (Dungeon *game, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  dun_light_keg (game, cell);
  if (dun_tile_at (game, cell)->blocks || game->tiles[cell] == DUN_WATER)
    return;
  game->fire[cell] = DUN_FIRE_TURNS;
  if (dun_tile_at (game, cell)->burns)
    game->tiles[cell] = DUN_ASH;
}
