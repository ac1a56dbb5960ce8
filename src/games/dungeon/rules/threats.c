#include "games/dungeon/rules/threats.h"

#include "games/dungeon/rules/line-of-sight.h"

gboolean
dun_is_fleeing (const DunActor *monster)
{
  return monster->conditions[DUN_AFRAID] > 0 || monster->stolen_gold > 0 ||
         (dun_has (monster, DUN_TIMID) && 3 * monster->hp <= monster->powers.hp);
}

gboolean
dun_is_hostile (const DunActor *monster)
{
  return monster->alert_turns > 0 || !dun_has (monster, DUN_PEACEFUL);
}

gboolean
dun_is_in_line (int a, int b, int steps)
{
  return (dun_x (a) == dun_x (b) || dun_y (a) == dun_y (b)) && dun_distance (a, b) <= steps;
}

gboolean
dun_is_marked_by (const Dungeon *game, const DunActor *monster, int cell)
{
  int aim = monster->aim;

  if (aim == 0 || monster->hp <= 0 || cell == monster->cell || dun_tile_at (game, cell)->blocks)
    return FALSE;
  if (dun_has (monster, DUN_SLAMS))
    return dun_chebyshev_distance (cell, monster->cell) == 1;
  if (dun_has (monster, DUN_BEAMS))
    return dun_is_in_line (monster->cell, cell, DUN_BEAM_STEPS) &&
           dun_in_sight (game->tiles, monster->cell, cell) &&
           dun_direction_to (monster->cell, cell) == dun_direction_to (monster->cell, aim);
  return dun_distance (cell, aim) % 2 == 0 &&
         dun_chebyshev_distance (cell, aim) <=
           (dun_has (monster, DUN_QUAKES) ? DUN_QUAKE_REACH : 1);
}

gboolean
dun_is_marked (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_marked_by (game, &game->monsters[i], cell))
      return TRUE;
  return FALSE;
}
