#include "games/dungeon/rules/world.h"

#include "games/dungeon/rules/line-of-sight.h"

/* Of a monster on a floor that was made for two. Two heroes strike twice as often, and have a
 * second life between them on every floor. */
#define PAIR_HP_PERCENT 120
#define PAIR_GUARDIAN_HP_PERCENT 150

static guint
list_unaware (const Dungeon *game, const GkEvent *event)
{
  gboolean is_news = event->kind >= DUN_EVENT_ARRIVED ||
                     (event->kind == DUN_EVENT_DIED && event->subject == DUN_HERO);
  guint unaware = 0;

  for (int i = 0; i < game->n_heroes && dun_count_active (game) > 1 && !is_news; i++)
    if (!dun_in_sight (game->tiles, game->party[i].body.cell, dun_cell (event->x, event->y)))
      unaware |= 1U << i;
  return unaware;
}

static void
emit (const Dungeon *game, GkEvent event, const DunActor *actor)
{
  event.player = actor == &game->party[GK_FRIEND].body ? GK_FRIEND : GK_HOST;
  event.unseen_by = list_unaware (game, &event);
  if (game->visible[dun_cell (event.x, event.y)] || event.subject == DUN_HERO)
    g_array_append_val (game->events, event);
}

void
dun_emit (const Dungeon *game, DunEventKind kind, int cell, int subject, int value)
{
  if (game->events != NULL)
    emit (game, (GkEvent) { kind, dun_x (cell), dun_y (cell), value, subject },
          dun_actor_at (game, cell));
}

void
dun_report (const Dungeon *game, DunEventKind kind, const DunActor *actor, int value)
{
  if (game->events != NULL)
    emit (game, (GkEvent) { kind, dun_x (actor->cell), dun_y (actor->cell), value, actor->kind },
          actor);
}

int
dun_count_active (const Dungeon *game)
{
  int count = 0;

  for (int i = 0; i < game->n_heroes; i++)
    count += dun_is_active (&game->party[i]);
  return count;
}

DunActor *
dun_actor_at (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (game->party[i].body.cell == cell && dun_is_active (&game->party[i]))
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
dun_monster_refresh (const Dungeon *game, DunActor *monster)
{
  const DunMonsterKind *kind = dun_monster_kind (monster->kind);

  monster->powers = (DunPowers) { kind->attack, kind->defence, kind->hp, kind->traits };
  if (game->made_for_two)
    monster->powers.hp =
      kind->hp * (dun_has (monster, DUN_GUARDS) ? PAIR_GUARDIAN_HP_PERCENT : PAIR_HP_PERCENT) / 100;
}

DunActor *
dun_add_monster (Dungeon *game, int kind, int cell)
{
  DunActor *monster;

  if (game->n_monsters == DUN_MAX_MONSTERS)
    return NULL;
  monster = &game->monsters[game->n_monsters++];
  *monster = (DunActor) { kind, cell };
  dun_monster_refresh (game, monster);
  monster->hp = monster->powers.hp;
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

int
dun_find_nearest (const Dungeon *game, int cell, gboolean (*fits) (const Dungeon *, int))
{
  GkGrid grid = dun_walking_grid (game->tiles);
  gint16 steps[DUN_N_CELLS];
  int fewest = GK_UNREACHABLE;
  int best = GK_NO_CELL;

  gk_grid_measure_from (&grid, cell, steps);
  for (int other = 0; other < DUN_N_CELLS; other++)
    if (steps[other] < fewest && fits (game, other))
      {
        best = other;
        fewest = steps[other];
      }
  return best;
}

DunLoot *
dun_add_loot (Dungeon *game, DunItem item, int cell)
{
  int best = dun_find_nearest (game, cell, can_hold_loot);

  if (best == GK_NO_CELL || game->n_loot == DUN_MAX_LOOT)
    return NULL;
  game->loot[game->n_loot] = (DunLoot) { item, best };
  return &game->loot[game->n_loot++];
}

void
dun_remove_loot (Dungeon *game, DunLoot *loot)
{
  *loot = game->loot[--game->n_loot];
}
