#include "games/dungeon/world.h"

void
dun_emit (const Dungeon *game, DunEventKind kind, int cell, int subject, int value)
{
  GkEvent event = { kind, dun_x (cell), dun_y (cell), value, subject };

  if (game->events != NULL && (game->visible[cell] || subject == DUN_HERO))
    g_array_append_val (game->events, event);
}

DunActor *
dun_actor_at (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (game->party[i].body.cell == cell && game->party[i].body.hp > 0)
      return (DunActor *) &game->party[i].body;
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].cell == cell && game->monsters[i].hp > 0)
      return (DunActor *) &game->monsters[i];
  return NULL;
}

DunLoot *
dun_loot_at (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_loot; i++)
    if (game->loot[i].cell == cell)
      return (DunLoot *) &game->loot[i];
  return NULL;
}

DunHero *
dun_hero_of (const Dungeon *game, const DunActor *actor)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (&game->party[i].body == actor)
      return (DunHero *) &game->party[i];
  return NULL;
}

DunActor *
dun_find_guardian (const Dungeon *game)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].hp > 0 && dun_has (&game->monsters[i], DUN_GUARDS))
      return (DunActor *) &game->monsters[i];
  return NULL;
}

gboolean
dun_is_free (const Dungeon *game, int cell)
{
  return !dun_tile_at (game, cell)->blocks && dun_actor_at (game, cell) == NULL;
}

void
dun_monster_refresh (DunActor *monster)
{
  const DunMonsterKind *kind = dun_monster_kind (monster->kind);

  monster->powers = (DunPowers){ kind->attack, kind->defence, kind->hp, kind->traits };
}

DunActor *
dun_add_monster (Dungeon *game, int kind, int cell)
{
  DunActor *monster;

  if (game->n_monsters == DUN_MAX_MONSTERS)
    return NULL;
  monster = &game->monsters[game->n_monsters++];
  *monster = (DunActor){ kind, cell, dun_monster_kind (kind)->hp };
  dun_monster_refresh (monster);
  return monster;
}

DunActor *
dun_add_minion (Dungeon *game, int kind, const DunActor *parent)
{
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      int cell = dun_beside (parent->cell, way);
      DunActor *minion = dun_is_free (game, cell) ? dun_add_monster (game, kind, cell) : NULL;

      if (minion == NULL)
        continue;
      minion->is_minion = TRUE;
      minion->alert_turns = parent->alert_turns;
      /* Nothing strikes on the turn that it appears. */
      minion->resting = TRUE;
      dun_emit (game, DUN_EVENT_APPEARED, cell, kind, 0);
      return minion;
    }
  return NULL;
}

static gboolean
can_hold_loot (const Dungeon *game, int cell)
{
  const DunTileKind *tile = dun_tile_at (game, cell);

  return !tile->is_trap && !tile->is_gift && game->tiles[cell] != DUN_PEDESTAL &&
         game->tiles[cell] != DUN_STAIRS && dun_loot_at (game, cell) == NULL;
}

DunLoot *
dun_add_loot (Dungeon *game, DunItem item, int cell)
{
  GkGrid grid = dun_walking_grid (game->tiles);
  gint16 steps[DUN_N_CELLS];
  int fewest = GK_UNREACHABLE;
  int best = GK_NO_CELL;

  gk_grid_measure_from (&grid, cell, steps);
  for (int other = 0; other < DUN_N_CELLS; other++)
    if (steps[other] < fewest && can_hold_loot (game, other))
      {
        best = other;
        fewest = steps[other];
      }
  if (best == GK_NO_CELL || game->n_loot == DUN_MAX_LOOT)
    return NULL;
  game->loot[game->n_loot] = (DunLoot){ item, best };
  return &game->loot[game->n_loot++];
}

void
dun_remove_loot (Dungeon *game, DunLoot *loot)
{
  *loot = game->loot[--game->n_loot];
}
