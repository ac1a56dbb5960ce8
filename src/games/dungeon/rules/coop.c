#include "games/dungeon/rules/coop.h"

#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"

/* As far as the longest throw and its blast reach. */
#define FIGHT_STEPS 9

DunHero *
dun_get_friend (const Dungeon *game, const DunHero *hero)
{
  const DunHero *other = &game->party[hero == &game->party[0]];

  return game->n_heroes > 1 && dun_is_active (other) ? (DunHero *) other : NULL;
}

DunHero *
dun_get_friend_beside (const Dungeon *game, const DunHero *hero, GkDirection way)
{
  DunHero *friend = dun_get_friend (game, hero);

  return friend != NULL && friend->body.cell == dun_beside (hero->body.cell, way) ? friend : NULL;
}

gboolean
dun_can_swap (const DunHero *hero, const DunHero *friend)
{
  return hero->body.conditions[DUN_SNARED] + friend->body.conditions[DUN_SNARED] == 0;
}

static gboolean
concerns (const Dungeon *game, const DunActor *monster, const DunHero *hero)
{
  int cell = hero->body.cell;

  return monster->hp > 0 && dun_is_hostile (monster) &&
         ((monster->alert_turns > 0 && dun_span (monster->cell, cell) <= FIGHT_STEPS) ||
          dun_in_sight (game->tiles, monster->cell, cell) ||
          dun_is_marked_by (game, monster, cell));
}

static gboolean
any_concerns (const Dungeon *game, const DunHero *one, const DunHero *other)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (concerns (game, &game->monsters[i], one) && concerns (game, &game->monsters[i], other))
      return TRUE;
  return FALSE;
}

gboolean
dun_is_in_fight (const Dungeon *game, const DunHero *hero)
{
  return any_concerns (game, hero, hero);
}

gboolean
dun_share_fight (const Dungeon *game)
{
  return dun_count_active (game) > 1 && any_concerns (game, &game->party[0], &game->party[1]);
}

gboolean
dun_cell_follows (const Dungeon *game, int cell, const DunHero *mover)
{
  const DunHero *friend = mover != NULL ? dun_get_friend (game, mover) : NULL;

  return friend == NULL || dun_span (cell, mover->body.cell) <= dun_span (cell, friend->body.cell);
}

gboolean
dun_monster_follows (const Dungeon *game, const DunActor *monster, const DunHero *mover)
{
  const DunHero *friend = mover != NULL ? dun_get_friend (game, mover) : NULL;

  return friend == NULL ||
         (!concerns (game, monster, friend) &&
          (concerns (game, monster, mover) || dun_cell_follows (game, monster->cell, mover) ||
           dun_in_sight (game->tiles, monster->cell, mover->body.cell)));
}

static gboolean
can_stand_on (const Dungeon *game, int cell)
{
  return dun_is_free (game, cell) && !dun_tile_at (game, cell)->is_trap && game->fire[cell] == 0;
}

void
dun_coop_place (Dungeon *game, DunHero *hero, int cell)
{
  int place;

  /* Out of their own way. */
  hero->body.cell = 0;
  place = dun_find_nearest (game, cell, can_stand_on);
  hero->body.cell = place != GK_NO_CELL ? place : cell;
}

gboolean
dun_coop_swap (Dungeon *game, DunHero *hero, GkDirection way)
{
  DunHero *friend = dun_get_friend_beside (game, hero, way);
  int from = hero->body.cell;

  if (friend == NULL || !dun_can_swap (hero, friend))
    return FALSE;
  /* Whatever lies on either cell has been set off already. */
  hero->body.cell = friend->body.cell;
  friend->body.cell = from;
  friend->displaced = TRUE;
  friend->ready_to_climb = FALSE;
  dun_report (game, DUN_EVENT_SWAPPED, &hero->body, 0);
  return TRUE;
}

gboolean
dun_coop_give (Dungeon *game, DunHero *hero, int slot)
{
  DunHero *friend = dun_get_friend (game, hero);
  DunItem *item = slot != DUN_UNDERFOOT ? dun_pack_get (game, hero, slot) : NULL;

  if (friend == NULL || item == NULL || !dun_can_throw_at (game, hero, friend->body.cell) ||
      !dun_pack_stow (friend, (DunItem) { item->kind, 1, item->bonus }))
    return FALSE;
  dun_emit (game, DUN_EVENT_GAVE, hero->body.cell, item->kind, friend->body.cell);
  if (--item->count == 0)
    *item = (DunItem) { 0 };
  return TRUE;
}

void
dun_coop_flag (Dungeon *game, DunHero *hero, int cell)
{
  if (game->n_heroes == 1 || cell == GK_NO_CELL || game->known[cell] == DUN_UNKNOWN)
    return;
  hero->flag = hero->flag == cell ? GK_NO_CELL : cell;
  if (hero->flag == cell)
    dun_report (game, DUN_EVENT_FLAGGED, &hero->body, cell);
}
