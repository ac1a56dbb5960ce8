#include "games/dungeon/rules/tile-effects.h"

#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/hero.h"

#include <string.h>

#define SPIKE_DAMAGE 4
#define WEB_TURNS 3
#define SPRING_PERCENT 50

void
dun_ignite (Dungeon *game, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  if (dun_tile_at (game, cell)->blocks || game->tiles[cell] == DUN_WATER)
    return;
  game->fire[cell] = DUN_FIRE_TURNS;
  if (dun_tile_at (game, cell)->burns)
    game->tiles[cell] = DUN_ASH;
}

void
dun_spread_fire (Dungeon *game, const DunHero *mover)
{
  static const guint8 no_fire[DUN_N_CELLS];
  guint8 before[DUN_N_CELLS];

  if (memcmp (game->fire, no_fire, sizeof no_fire) == 0)
    return;
  memcpy (before, game->fire, sizeof before);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      if (before[cell] == 0 || !dun_cell_steps_with (game, cell, mover))
        continue;
      game->fire[cell]--;
      for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
        if (dun_tile_at (game, dun_beside (cell, way))->burns)
          dun_ignite (game, dun_beside (cell, way));
    }
}

static void
trigger_trap (Dungeon *game, DunActor *actor, DunTile trap)
{
  dun_emit (game, DUN_EVENT_TRIGGERED, actor->cell, (int) trap, 0);
  if (trap == DUN_SPIKES)
    {
      dun_hurt (game, actor, SPIKE_DAMAGE, &dun_tiles[trap].entry);
      return;
    }
  game->tiles[actor->cell] = DUN_FLOOR;
  /* Add a turn, because the end of the current turn takes one off. */
  if (trap == DUN_WEB)
    dun_afflict (game, actor, DUN_SNARED, WEB_TURNS + 1);
  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT && trap == DUN_FIRE_TRAP; way++)
    dun_ignite (game, dun_beside (actor->cell, way));
}

static void
accept_gift (Dungeon *game, DunHero *hero, DunTile gift)
{
  if (gift == DUN_SPRING && hero->body.hp == hero->body.powers.hp)
    return;
  dun_emit (game, DUN_EVENT_TRIGGERED, hero->body.cell, (int) gift, 0);
  game->tiles[hero->body.cell] = DUN_FLOOR;
  if (gift == DUN_SPRING)
    dun_hero_heal (game, hero, SPRING_PERCENT);
  else if (gift == DUN_ALTAR)
    dun_hero_offer_boons (game, hero, hero->body.cell);
  else
    dun_hero_improve (hero, DUN_WEAPON);
}

void
dun_enter_cell (Dungeon *game, DunActor *actor, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  DunTile tile = game->tiles[cell];
  DunHero *hero = dun_hero_of (game, actor);

  actor->cell = cell;
  if (tile == DUN_WATER)
    actor->conditions[DUN_BURNING] = 0;
  else if (dun_tiles[tile].is_trap && !dun_has (actor, DUN_FLIES))
    trigger_trap (game, actor, tile);
  else if (dun_tiles[tile].is_gift && hero != NULL)
    accept_gift (game, hero, tile);
  else if (tile == DUN_DOOR)
    dun_emit (game, DUN_EVENT_DOOR, cell, actor->kind, 0);
  else if (tile == DUN_GRASS && hero != NULL)
    game->tiles[cell] = DUN_TRAMPLED;
}

void
dun_tick_conditions (Dungeon *game, DunActor *actor)
{
  const int *conditions = actor->conditions;

  if (game->fire[actor->cell] > 0)
    dun_afflict (game, actor, DUN_BURNING, 2);
  if (conditions[DUN_BURNING] > 0)
    {
      if (dun_tile_at (game, actor->cell)->burns)
        dun_ignite (game, actor->cell);
      dun_hurt (game, actor, 2, gk_content_get (&dun_conditions, DUN_BURNING));
    }
  if (conditions[DUN_POISONED] > 0)
    dun_hurt (game, actor, 1, gk_content_get (&dun_conditions, DUN_POISONED));
  if (conditions[DUN_MENDING] > 0 ||
      (dun_has (actor, DUN_REGROWS) && conditions[DUN_BURNING] + conditions[DUN_POISONED] == 0))
    dun_heal (game, actor, 2);

  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    actor->conditions[i] = MAX (conditions[i] - 1, 0);
  actor->crack_turns = MAX (actor->crack_turns - 1, 0);
  if (actor->crack_turns == 0)
    actor->cracks = 0;
}
