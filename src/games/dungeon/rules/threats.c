#include "games/dungeon/rules/threats.h"

#include "games/dungeon/rules/line-of-sight.h"

#define SHOT_STEPS 5
#define BEAM_STEPS 6
#define CHARGE_STEPS 5
#define CROSS_STEPS 4
#define QUAKE_REACH 3
#define RING_STEPS 3

gboolean
dun_can_enter (const Dungeon *game, const DunActor *monster, int cell)
{
  return dun_is_free (game, cell) &&
         (!dun_has (monster, DUN_GUARDS) || dun_is_in_arena (game, cell));
}

gboolean
dun_is_fleeing (const DunActor *monster)
{
  return monster->conditions[DUN_AFRAID] > 0 || monster->stolen_gold > 0;
}

gboolean
dun_is_hostile (const DunActor *monster)
{
  return monster->alert_turns > 0 || (!dun_has (monster, DUN_PEACEFUL) && !monster->is_dormant);
}

gboolean
dun_is_lurking (const DunActor *monster)
{
  return monster->hp > 0 && dun_has (monster, DUN_LURKS) && monster->alert_turns == 0 &&
         !monster->is_dormant;
}

gboolean
dun_is_in_ambush (const Dungeon *game, const DunActor *monster, int cell)
{
  return dun_is_lurking (monster) && dun_distance (monster->cell, cell) <= DUN_LURK_STEPS &&
         dun_in_sight (game->tiles, monster->cell, cell);
}

gboolean
dun_is_in_line (int a, int b, int steps)
{
  return (dun_x (a) == dun_x (b) || dun_y (a) == dun_y (b)) && dun_distance (a, b) <= steps;
}

gboolean
dun_has_line_of_fire (const Dungeon *game, int from, int to, const DunActor *mover)
{
  GkDirection way;

  if (from == to || !dun_is_in_line (from, to, SHOT_STEPS))
    return FALSE;
  way = dun_direction_to (from, to);
  for (int cell = dun_beside (from, way); cell != to; cell = dun_beside (cell, way))
    {
      const DunActor *actor = dun_actor_at (game, cell);

      if (dun_tile_at (game, cell)->opaque || dun_is_decoy (game, cell) ||
          (actor != NULL && actor != mover && actor->kind == DUN_HERO))
        return FALSE;
    }
  return TRUE;
}

DunTrait
dun_get_heavy_attack (const DunActor *monster)
{
  DunTrait attacks[DUN_N_TRAITS - DUN_FIRST_HEAVY_TRAIT];
  int count = 0;

  for (DunTrait trait = DUN_FIRST_HEAVY_TRAIT; trait < DUN_N_TRAITS; trait++)
    if (dun_has (monster, trait))
      attacks[count++] = trait;
  g_return_val_if_fail (count > 0, DUN_SLAMS);

  return attacks[monster->heavies % count];
}

gboolean
dun_aims_by_direction (const DunActor *monster)
{
  DunTrait attack = dun_get_heavy_attack (monster);

  return attack == DUN_BEAMS || attack == DUN_SWEEPS || attack == DUN_CHARGES;
}

static gboolean
is_ahead (const DunActor *monster, int aim, int cell, int steps)
{
  return dun_is_in_line (monster->cell, cell, steps) &&
         dun_direction_to (monster->cell, cell) == dun_direction_to (monster->cell, aim);
}

static gboolean
is_path_open (const Dungeon *game, int from, int to)
{
  GkDirection way = dun_direction_to (from, to);

  for (int cell = dun_beside (from, way); cell != to; cell = dun_beside (cell, way))
    if (dun_tile_at (game, cell)->blocks)
      return FALSE;
  return TRUE;
}

static gboolean
is_in_shape (const Dungeon *game, const DunActor *monster, int aim, int cell)
{
  int from = monster->cell;

  switch (dun_get_heavy_attack (monster))
    {
    case DUN_BEAMS:
      return is_ahead (monster, aim, cell, BEAM_STEPS) && dun_in_sight (game->tiles, from, cell);
    case DUN_CHARGES:
      return is_ahead (monster, aim, cell, CHARGE_STEPS) && is_path_open (game, from, cell);
    case DUN_SWEEPS:
      return dun_chebyshev_distance (cell, from) == 1 &&
             dun_distance (cell, dun_beside (from, dun_direction_to (from, aim))) <= 1;
    case DUN_RINGS:
      return dun_distance (cell, from) > 1 && dun_distance (cell, from) <= RING_STEPS &&
             dun_in_sight (game->tiles, from, cell);
    case DUN_BLASTS:
      return dun_distance (cell, aim) % 2 == 0 && dun_chebyshev_distance (cell, aim) <= 1;
    case DUN_QUAKES:
      return dun_distance (cell, aim) % 2 == 0 && dun_chebyshev_distance (cell, aim) <= QUAKE_REACH;
    case DUN_CROSSES:
      return dun_is_in_line (cell, aim, CROSS_STEPS) && dun_in_sight (game->tiles, aim, cell) &&
             dun_direction_to (aim, cell) != dun_direction_to (from, aim);
    default:
      return dun_chebyshev_distance (cell, from) == 1;
    }
}

gboolean
dun_would_mark (const Dungeon *game, const DunActor *monster, int aim, int cell)
{
  return cell != monster->cell &&
         (!dun_tile_at (game, cell)->blocks || game->tiles[cell] == DUN_KEG) &&
         is_in_shape (game, monster, aim, cell);
}

gboolean
dun_is_marked_by (const Dungeon *game, const DunActor *monster, int cell)
{
  return monster->aim != 0 && monster->hp > 0 && dun_would_mark (game, monster, monster->aim, cell);
}

int
dun_list_marks (const Dungeon *game, const DunActor *monster, int *cells)
{
  static const int reaches[DUN_N_TRAITS] = {
    [DUN_SLAMS] = 1,          [DUN_BEAMS] = BEAM_STEPS,
    [DUN_BLASTS] = 1,         [DUN_QUAKES] = QUAKE_REACH,
    [DUN_SWEEPS] = 1,         [DUN_CHARGES] = CHARGE_STEPS,
    [DUN_RINGS] = RING_STEPS, [DUN_CROSSES] = CROSS_STEPS,
  };
  DunTrait attack = dun_get_heavy_attack (monster);
  int centre = attack == DUN_BLASTS || attack == DUN_QUAKES || attack == DUN_CROSSES
                 ? monster->aim
                 : monster->cell;
  int reach = reaches[attack];
  int count = 0;

  for (int y = MAX (dun_y (centre) - reach, 1); y <= MIN (dun_y (centre) + reach, DUN_HEIGHT - 2);
       y++)
    for (int x = MAX (dun_x (centre) - reach, 1); x <= MIN (dun_x (centre) + reach, DUN_WIDTH - 2);
         x++)
      if (dun_is_marked_by (game, monster, dun_cell (x, y)))
        cells[count++] = dun_cell (x, y);
  return count;
}
