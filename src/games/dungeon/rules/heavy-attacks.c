#include "games/dungeon/rules/heavy-attacks.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/shove.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

/* From marking one attack to marking the next. A guardian in its last stage is a turn quicker. */
#define HEAVY_TURNS 4
#define MAX_AIM_STEPS 6
/* This includes the turn of the charge. */
#define CRASH_STUN_TURNS 3

gboolean
dun_mark_heavy_attack (Dungeon *game, DunActor *monster, int goal)
{
  guint64 attacks = monster->powers.traits & DUN_HEAVY_TRAITS;

  if (monster->heavy_cooldown > 0 ||
      (dun_distance (monster->cell, goal) > MAX_AIM_STEPS && !dun_has (monster, DUN_GUARDS)))
    return FALSE;
  /* One with several attacks skips those that can't reach. */
  for (; attacks != 0; attacks &= attacks - 1)
    {
      monster->heavies = (monster->heavies + 1) % DUN_HEAVY_CYCLE;
      if (!dun_would_mark (game, monster, goal, goal) ||
          (dun_get_heavy_attack (monster) == DUN_CHARGES && monster->conditions[DUN_SNARED] > 0))
        continue;
      monster->aim = goal;
      monster->heavy_cooldown = HEAVY_TURNS - (monster->stage == DUN_MAX_STAGES);
      dun_emit_about (game, DUN_EVENT_WINDS_UP, monster, (int) (monster - game->monsters));
      return TRUE;
    }
  return FALSE;
}

/* Runs along @n_cells cells, until it hits someone or crashes into what lies beyond them. */
static void
charge (Dungeon *game, DunActor *monster, GkDirection way, int n_cells)
{
  int next = dun_beside (monster->cell, way);
  DunActor *victim;

  for (; n_cells > 0 && monster->hp > 0 && monster->conditions[DUN_SNARED] == 0 &&
         dun_can_enter (game, monster, next);
       n_cells--)
    {
      dun_enter_cell (game, monster, next);
      next = dun_beside (next, way);
    }
  victim = n_cells > 0 ? dun_actor_at (game, next) : NULL;
  if (monster->hp == 0)
    return;
  if (victim != NULL)
    {
      dun_strike (game, monster, victim, DUN_HEAVY, 0);
      dun_shove (game, victim, way, 1);
    }
  else if (dun_tile_at (game, next)->blocks)
    {
      dun_daze (game, monster, CRASH_STUN_TURNS);
      dun_collide (game, monster, next);
    }
}

static void
smash (Dungeon *game, DunActor *monster, const int *cells, int n_cells)
{
  DunActor *victims[DUN_MAX_MARKS];

  /* Choose all victims first, so that one who is knocked onto another marked cell is not hit again.
   */
  for (int i = 0; i < n_cells; i++)
    victims[i] = dun_actor_at (game, cells[i]);
  for (int i = 0; i < n_cells; i++)
    {
      if (victims[i] != NULL && victims[i]->hp > 0)
        dun_strike (game, monster, victims[i], DUN_HEAVY, 0);
      dun_light_keg (game, cells[i]);
      if (dun_has (monster, DUN_BURNS))
        dun_ignite (game, cells[i]);
    }
}

/* One web, and not one on every marked cell, or a fight would end with the hero boxed in. */
static void
spin_web (Dungeon *game, int cell)
{
  if (dun_is_plain_ground (game, cell) && dun_actor_at (game, cell) == NULL &&
      dun_loot_at (game, cell) == NULL)
    game->tiles[cell] = DUN_WEB;
}

void
dun_land_heavy_attack (Dungeon *game, DunActor *monster)
{
  g_return_if_fail (monster->aim != 0);

  int cells[DUN_MAX_MARKS];
  int n_cells = dun_list_marks (game, monster, cells);
  int aim = monster->aim;

  monster->aim = 0;
  for (int i = 0; i < n_cells; i++)
    dun_emit (game, DUN_EVENT_SMASHED, cells[i], monster->kind, 0);
  if (dun_get_heavy_attack (monster) == DUN_CHARGES)
    charge (game, monster, dun_direction_to (monster->cell, aim), n_cells);
  else
    smash (game, monster, cells, n_cells);
  if (dun_has (monster, DUN_SNARES))
    spin_web (game, aim);
  if (dun_has (monster, DUN_BURSTS) && monster->hp > 0)
    dun_destroy (game, monster);
}
