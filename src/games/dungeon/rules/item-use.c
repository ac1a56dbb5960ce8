#include "games/dungeon/rules/item-use.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/shove.h"
#include "games/dungeon/rules/tile-effects.h"
#include "games/dungeon/rules/trade.h"

#include <string.h>

#define OVERGROWTH_STEPS 3
#define GALE_CELLS 3
#define ACID_CORROSION 4
#define THUNDER_CELLS 2
#define HARPOON_CELLS 3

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
teleport (Dungeon *game, DunActor *hero, int cell)
{
  DunActor *other = dun_actor_at (game, cell);

  if (other != NULL && other != hero)
    dun_trade_places (game, hero, other);
  else if (!dun_is_decoy (game, cell))
    dun_enter_cell (game, hero, cell);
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
    teleport (game, body, game->entrance);
  else if (spell == DUN_SPELL_SHARPEN)
    dun_hero_improve (game, hero, DUN_WEAPON);
  else if (spell == DUN_SPELL_WARD)
    dun_hero_improve (game, hero, DUN_ARMOUR);
  else if (spell == DUN_SPELL_RECHARGE)
    dun_charge_fully (game, body);
}

/* @centre is where the item lands, or the cell of the hero who reads it. */
static void
cast_spell_on_monster (Dungeon *game, DunActor *hero, DunSpell spell, DunActor *monster, int centre)
{
  int cell = monster->cell;

  switch (spell)
    {
    case DUN_SPELL_LIGHTNING:
      dun_hurt (game, monster,
                dun_get_attack (game, hero) * (game->tiles[cell] == DUN_WATER ? 2 : 1), NULL);
      break;
    case DUN_SPELL_ACID:
      dun_corrode (game, monster, ACID_CORROSION);
      break;
    case DUN_SPELL_SWAP:
      if (dun_can_be_moved (monster))
        dun_trade_places (game, hero, monster);
      break;
    case DUN_SPELL_GALE:
      dun_shove (game, monster, dun_direction_to (centre, cell), GALE_CELLS);
      break;
    case DUN_SPELL_THUNDER:
      dun_shove (game, monster, dun_direction_to (cell == centre ? hero->cell : centre, cell),
                 THUNDER_CELLS);
      break;
    case DUN_SPELL_DRAG:
      dun_shove (game, monster, dun_direction_to (cell, hero->cell),
                 MIN (HARPOON_CELLS, dun_chebyshev_distance (cell, hero->cell) - 1));
      break;
    case DUN_SPELL_SPIKES:
      dun_lay_jaws (game, cell);
      break;
    case DUN_SPELL_FLOOD:
      if (!dun_is_plain_ground (game, cell))
        break;
      game->tiles[cell] = DUN_WATER;
      game->fire[cell] = 0;
      monster->conditions[DUN_BURNING] = 0;
      break;
    default:
      break;
    }
}

static void
cast_on_monster (Dungeon *game,
                 DunActor *hero,
                 const DunItemKind *item,
                 DunActor *monster,
                 int centre)
{
  dun_provoke (game, monster);
  if (item->use.strikes)
    dun_strike (game, hero, monster, DUN_SHOT, item->powers.attack);
  if (item->use.turns > 0)
    dun_afflict (game, monster, item->use.condition, item->use.turns);
  if (monster->hp > 0)
    cast_spell_on_monster (game, hero, item->use.spell, monster, centre);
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
  dun_hero_refresh (game, hero);
  dun_heal (game, &hero->body, potion->powers.hp);
  dun_hero_heal (game, hero, potion->use.heal_percent);
  if (potion->use.turns > 0)
    dun_afflict (game, &hero->body, potion->use.condition, potion->use.turns);
}

static gboolean
acts_on_monsters (const DunItemKind *item)
{
  return item->class == DUN_MISSILE ||
         (item->class == DUN_SCROLL &&
          (item->use.turns > 0 || item->use.strikes || item->use.spell == DUN_SPELL_LIGHTNING ||
           item->use.spell == DUN_SPELL_SPIKES));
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
      cast_on_monster (game, &hero->body, item, monster, centre);
  if (thrown)
    dun_light_keg (game, target);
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

  if (class >= DUN_GOLD || (class == DUN_MISSILE && !dun_can_throw_at (game, hero, target)) ||
      (slot == DUN_UNDERFOOT && !dun_can_claim (game, hero, dun_loot_at (game, cell))))
    return FALSE;
  if (slot == DUN_UNDERFOOT)
    {
      dun_claim (game, hero, dun_loot_at (game, cell));
      dun_loot_at (game, cell)->passed_over = TRUE;
    }
  item = *place;
  dun_emit (game, DUN_EVENT_USED, cell, item.kind, class == DUN_MISSILE ? target : cell);
  if (class < DUN_N_WORN)
    {
      *place = hero->worn[class];
      hero->worn[class] = item;
      dun_hero_refresh (game, hero);
    }
  else if (--place->count == 0)
    *place = (DunItem) { 0 };

  if (slot == DUN_UNDERFOOT)
    {
      if (place->count == 0)
        dun_remove_loot (game, dun_loot_at (game, cell));
      dun_crumble_pedestals (game, hero, cell);
    }
  if (class >= DUN_N_WORN)
    cast (game, hero, dun_item_kind (item.kind), target);
  return TRUE;
}
