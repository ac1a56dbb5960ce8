#include "games/dungeon/rules/coop.h"

#include "games/dungeon/rules/chase.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/threats.h"

/* The range of a throw plus the radius of the largest blast. */
#define FIGHT_STEPS 9

DunHero *
dun_get_friend (const Dungeon *game, const DunHero *hero)
{
  const DunHero *other = &game->heroes[hero == &game->heroes[0]];

  return game->n_heroes > 1 && dun_is_active (other) ? (DunHero *) other : NULL;
}

DunHero *
dun_get_friend_beside (const Dungeon *game, const DunHero *hero, GkDirection way)
{
  DunHero *friend = dun_get_friend (game, hero);

  return friend != NULL && friend->body.cell == dun_beside (hero->body.cell, way) ? friend : NULL;
}

gboolean
dun_is_thinking (const Dungeon *game, const DunActor *actor)
{
  return actor->kind == DUN_HERO && dun_hero_of (game, actor)->phase == DUN_TO_ACT;
}

gboolean
dun_can_swap (const DunHero *hero, const DunHero *friend)
{
  return hero->body.conditions[DUN_SNARED] + friend->body.conditions[DUN_SNARED] == 0;
}

static gboolean
threatens (const Dungeon *game, const DunActor *monster, const DunHero *hero)
{
  int cell = hero->body.cell;

  return monster->hp > 0 && dun_is_hostile (monster) &&
         (dun_in_sight (game->tiles, monster->cell, cell) ||
          dun_is_marked_by (game, monster, cell) ||
          (monster->alert_turns > 0 &&
           dun_is_within_walk (game, monster->cell, cell, FIGHT_STEPS)));
}

static gboolean
any_threatens_both (const Dungeon *game, const DunHero *one, const DunHero *other)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (threatens (game, &game->monsters[i], one) && threatens (game, &game->monsters[i], other))
      return TRUE;
  return FALSE;
}

gboolean
dun_is_in_fight (const Dungeon *game, const DunHero *hero)
{
  return any_threatens_both (game, hero, hero);
}

gboolean
dun_share_fight (const Dungeon *game)
{
  return dun_count_active (game) > 1 &&
         any_threatens_both (game, &game->heroes[0], &game->heroes[1]);
}

gboolean
dun_cell_steps_with (const Dungeon *game, int cell, const DunHero *mover)
{
  const DunHero *friend = mover != NULL ? dun_get_friend (game, mover) : NULL;

  return friend == NULL ||
         dun_distance (cell, mover->body.cell) <= dun_distance (cell, friend->body.cell);
}

gboolean
dun_monster_steps_with (const Dungeon *game, const DunActor *monster, const DunHero *mover)
{
  const DunHero *friend = mover != NULL ? dun_get_friend (game, mover) : NULL;

  return friend == NULL ||
         (!threatens (game, monster, friend) &&
          (threatens (game, monster, mover) || dun_cell_steps_with (game, monster->cell, mover) ||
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

  g_return_if_fail (dun_is_valid_cell (cell));

  /* Move the hero off the floor first, so that their own cell counts as free. */
  hero->body.cell = 0;
  place = dun_find_nearest (game, cell, can_stand_on);
  hero->body.cell = place != GK_NO_CELL ? place : game->entrance;
}

void
dun_coop_fit_monsters (Dungeon *game)
{
  game->made_for_two = game->n_heroes > 1 && !game->heroes[GK_FRIEND].away;
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    {
      int hp = monster->hp, full = monster->powers.hp;

      dun_monster_refresh (game, monster);
      /* Rounded up, so that coming and going never wears a monster down. */
      monster->hp = (hp * monster->powers.hp + full - 1) / full;
    }
}

gboolean
dun_coop_swap (Dungeon *game, DunHero *hero, GkDirection way)
{
  DunHero *friend = dun_get_friend_beside (game, hero, way);
  int from = hero->body.cell;

  if (friend == NULL || !dun_can_swap (hero, friend))
    return FALSE;
  /* dun_enter_cell() is not needed: both cells have been triggered already. */
  hero->body.cell = friend->body.cell;
  friend->body.cell = from;
  friend->displaced = TRUE;
  friend->ready_to_climb = FALSE;
  dun_emit_about (game, DUN_EVENT_SWAPPED, &hero->body, 0);
  return TRUE;
}

gboolean
dun_coop_give (Dungeon *game, DunHero *hero, int slot)
{
  DunHero *friend = dun_get_friend (game, hero);
  DunItem *item = slot != DUN_UNDERFOOT ? dun_pack_get (game, hero, slot) : NULL;

  if (friend == NULL || item == NULL || !dun_can_throw_at (game, hero, friend->body.cell) ||
      !dun_pack_add (friend, (DunItem) { item->kind, 1, item->bonus }))
    return FALSE;
  dun_emit (game, DUN_EVENT_GAVE, hero->body.cell, item->kind, friend->body.cell);
  if (--item->count == 0)
    *item = (DunItem) { 0 };
  return TRUE;
}

void
dun_coop_flag (Dungeon *game, DunHero *hero, int cell)
{
  g_return_if_fail (cell == GK_NO_CELL || dun_is_valid_cell (cell));

  if (game->n_heroes == 1 || cell == GK_NO_CELL || game->known[cell] == DUN_UNKNOWN)
    return;
  hero->flag = hero->flag == cell ? GK_NO_CELL : cell;
  if (hero->flag == cell)
    dun_emit_about (game, DUN_EVENT_FLAGGED, &hero->body, cell);
}
