#include "games/dungeon/rules/item-use.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/tile-effects.h"

#include <string.h>

#define OVERGROWTH_STEPS 3
#define GALE_CELLS 3
#define ACID_CORROSION 4
#define THROWER_ATTACK 3

static void
map_floor (Dungeon *game)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    for (int i = 0; i < 9 && dun_is_inside (cell) && game->tiles[cell] != DUN_WALL; i++)
      {
        int near = cell + dun_cell (i % 3 - 1, i / 3 - 1);

        game->known[near] = game->tiles[near];
      }
  for (int i = 0; i < game->n_loot; i++)
    game->loot[i].seen = TRUE;
}

static void
trade_places (Dungeon *game, DunActor *hero, int cell)
{
  DunActor *other = dun_actor_at (game, cell);
  int from = hero->cell;

  dun_enter_cell (game, hero, cell);
  if (other != NULL && other != hero)
    dun_enter_cell (game, other, from);
}

static void
cast_on_hero (Dungeon *game, DunHero *hero, DunSpell spell)
{
  DunActor *body = &hero->body;

  if (spell == DUN_SPELL_PURIFY)
    {
      memset (body->conditions, 0, DUN_FIRST_GOOD_CONDITION * sizeof body->conditions[0]);
      body->corrosion = body->cracks = 0;
    }
  else if (spell == DUN_SPELL_MAP)
    map_floor (game);
  else if (spell == DUN_SPELL_ESCAPE)
    trade_places (game, body, game->entrance);
  else if (spell == DUN_SPELL_SHARPEN)
    dun_hero_improve (hero, DUN_WEAPON);
  else if (spell == DUN_SPELL_WARD)
    dun_hero_improve (hero, DUN_ARMOUR);
}

static void
cast_on_monster (Dungeon *game, DunActor *hero, const DunItemKind *item, DunActor *monster)
{
  const DunUse *use = &item->use;
  gboolean strong = item->class == DUN_MISSILE && dun_has (hero, DUN_THROWER);

  monster->alert_turns = DUN_ALERT_TURNS;
  if (use->strikes)
    dun_strike (game, hero, monster, DUN_SHOT, item->powers.attack + (strong ? THROWER_ATTACK : 0));
  if (use->turns > 0)
    dun_afflict (game, monster, use->condition, use->turns);

  if (use->spell == DUN_SPELL_LIGHTNING)
    dun_hurt (game, monster,
              dun_get_attack (game, hero) * (game->tiles[monster->cell] == DUN_WATER ? 2 : 1),
              NULL);
  else if (use->spell == DUN_SPELL_ACID)
    dun_corrode (game, monster, ACID_CORROSION);
  else if (use->spell == DUN_SPELL_SWAP)
    trade_places (game, hero, monster->cell);
  for (int i = 0; i < GALE_CELLS && use->spell == DUN_SPELL_GALE; i++)
    dun_shove (game, monster, dun_direction_to (hero->cell, monster->cell));
}

static void
cast_on_cells (Dungeon *game, const DunUse *use, int centre)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (use->spell == DUN_SPELL_IGNITE && dun_distance (cell, centre) <= use->radius)
      dun_ignite (game, cell);
    else if (use->spell == DUN_SPELL_OVERGROW && cell != centre &&
             dun_distance (cell, centre) <= OVERGROWTH_STEPS && game->tiles[cell] == DUN_FLOOR)
      game->tiles[cell] = DUN_GRASS;
}

static void
drink (Dungeon *game, DunHero *hero, const DunItemKind *potion)
{
  hero->extra_attack += potion->powers.attack;
  hero->extra_hp += potion->powers.hp;
  hero->body.hp += potion->powers.hp;
  dun_hero_refresh (hero);
  dun_hero_heal (game, hero, potion->use.heal_percent);
  if (potion->use.turns > 0)
    dun_afflict (game, &hero->body, potion->use.condition, potion->use.turns);
}

static gboolean
acts_on_monsters (const DunItemKind *item)
{
  return item->class == DUN_MISSILE ||
         (item->class == DUN_SCROLL &&
          (item->use.turns > 0 || item->use.strikes || item->use.spell == DUN_SPELL_LIGHTNING));
}

/* What a potion, a scroll or a missile does. Only a missile has a @target. */
static void
cast (Dungeon *game, DunHero *hero, const DunItemKind *item, int target)
{
  gboolean thrown = item->class == DUN_MISSILE;
  int centre = thrown ? target : hero->body.cell;
  int n_monsters = acts_on_monsters (item) ? game->n_monsters : 0;

  if (item->class == DUN_POTION)
    drink (game, hero, item);
  cast_on_hero (game, hero, item->use.spell);
  for (DunActor *monster = game->monsters; monster < game->monsters + n_monsters; monster++)
    if (monster->hp > 0 && dun_in_sight (game->tiles, centre, monster->cell) &&
        (!thrown || dun_distance (centre, monster->cell) <= item->use.radius))
      cast_on_monster (game, &hero->body, item, monster);
  if (item->use.spell == DUN_SPELL_IGNITE || item->use.spell == DUN_SPELL_OVERGROW)
    cast_on_cells (game, &item->use, centre);
}

gboolean
dun_use_item (Dungeon *game, DunHero *hero, int slot, int target)
{
  int cell = hero->body.cell;
  DunItem *place = dun_pack_get (game, hero, slot);
  DunItemClass class = place != NULL ? dun_item_kind (place->kind)->class : DUN_GOLD;
  DunItem item;

  if (class == DUN_GOLD || (class == DUN_MISSILE && !dun_can_throw_at (game, hero, target)))
    return FALSE;
  item = *place;
  dun_emit (game, DUN_EVENT_USED, cell, item.kind, class == DUN_MISSILE ? target : cell);
  if (class < DUN_N_WORN)
    {
      *place = hero->worn[class];
      hero->worn[class] = item;
      dun_hero_refresh (hero);
    }
  else if (--place->count == 0)
    *place = (DunItem) { 0 };

  if (slot == DUN_UNDERFOOT)
    {
      if (place->count == 0)
        dun_remove_loot (game, dun_loot_at (game, cell));
      dun_crumble_pedestals (game, cell);
    }
  if (class >= DUN_N_WORN)
    cast (game, hero, dun_item_kind (item.kind), target);
  return TRUE;
}
