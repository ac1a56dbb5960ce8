#include "games/dungeon/bots/tactics.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/bots/habit.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"

#include <string.h>

#define HORIZON_TURNS 10
/* Costs are in tenths of a hit point. */
#define HP_COST 10
#define DEATH_COST 100000
#define TURN_COST 2
#define MONSTER_HP_COST 6
#define CHARGE_WORTH 4

/* A search for the best move. */
typedef struct
{
  Dungeon known;
  int player;
  GkInput best;
  int least; /* the cost of @best */
} Search;

/* Drops the monsters and items that don't matter, and counts every cell as in sight so that the
 * rest stay in the fight. */
static void
prepare (Search *search, const Dungeon *game)
{
  Dungeon *known = &search->known;

  dun_copy_known (known, game);
  known->n_monsters = known->n_loot = 0;
  for (const DunActor *monster = known->monsters; monster < known->monsters + game->n_monsters;
       monster++)
    if (monster->hp + monster->rise_turns > 0 &&
        (game->visible[monster->cell] || monster->alert_turns > 0))
      known->monsters[known->n_monsters++] = *monster;
  memset (known->visible, TRUE, sizeof known->visible);
}

/* Simulates an input, and the friend's move by rote if the round waits for it. */
static DunResult
simulate (Dungeon *trial, DunHero *hero, GkInput input)
{
  DunHero *friend = dun_get_friend (trial, hero);
  DunResult result = dun_take_turn (trial, hero, &input);

  while (result != DUN_REFUSED && friend != NULL && dun_is_active (hero) &&
         hero->phase != DUN_TO_ACT)
    {
      const DunActor *foe = dun_bot_find_foe (trial, friend);

      friend->n_offers = 0;
      if (foe != NULL)
        input = dun_bot_fight_by_rote (trial, friend, foe);
      if (foe == NULL || dun_take_turn (trial, friend, &input) == DUN_REFUSED)
        dun_take_turn (trial, friend, &(GkInput) { .action = TRUE });
    }
  return result;
}

static int
measure_hero (const DunHero *before, const DunHero *hero)
{
  const int *conditions = hero->body.conditions;

  if (hero->body.hp == 0)
    return before->body.hp > 0 ? DEATH_COST : 0;
  return HP_COST * (before->body.hp - hero->body.hp + conditions[DUN_POISONED] +
                    2 * conditions[DUN_BURNING]) +
         HP_COST * hero->body.powers.hp / 2 * (hero->body.has_risen + hero->used_second_wind) -
         CHARGE_WORTH * (hero->charges[0] + hero->charges[1]) + (before->gold - hero->gold) / 2;
}

static int
measure_monsters (const Dungeon *trial)
{
  int cost = 0;

  for (const DunActor *left = trial->monsters; left < trial->monsters + trial->n_monsters; left++)
    {
      const DunMonsterKind *kind = dun_monster_kind (left->kind);
      int hp = left->rise_turns > 0 ? left->powers.hp : left->hp;

      if (hp > 0 && dun_is_hostile (left))
        cost +=
          MONSTER_HP_COST * hp / (left->is_minion ? 2 : 1) + HP_COST * left->powers.attack / 2;
      /* A guardian's next form is no reason to keep this one alive. */
      if (hp > 0 && kind->first_floor == 0)
        cost -= DEATH_COST / 100 * (kind->next_form != NULL ? 1 : 2);
    }
  return cost;
}

/* The cost of playing @input and then by rote, or G_MAXINT if @input can't be played. */
static int
estimate_cost (const Search *search, GkInput input)
{
  Dungeon trial = search->known;
  DunHero *hero = &trial.heroes[search->player];
  const DunActor *foe = NULL;
  int turns = 0;
  int cost;

  if (simulate (&trial, hero, input) == DUN_REFUSED)
    return G_MAXINT;
  for (; turns < HORIZON_TURNS && hero->body.hp > 0 &&
         (foe = dun_bot_find_foe (&trial, hero)) != NULL;
       turns++)
    simulate (&trial, hero, dun_bot_fight_by_rote (&trial, hero, foe));

  /* Among moves that end in death, prefer the one that lasts longer: something may yet turn up. */
  cost = measure_monsters (&trial) + turns * (hero->body.hp == 0 ? -20 * HP_COST : TURN_COST);
  for (int i = 0; i < trial.n_heroes; i++)
    cost +=
      measure_hero (&search->known.heroes[i], &trial.heroes[i]) / (i == search->player ? 1 : 2);
  return cost;
}

static void
consider (Search *search, GkInput input, int price)
{
  int cost = estimate_cost (search, input);

  if (cost == G_MAXINT || cost + price >= search->least)
    return;
  search->best = input;
  search->least = cost + price;
}

static GkInput
aim_at (int command, int value, int cell)
{
  return (GkInput) { .command = command, .value = value, .x = dun_x (cell), .y = dun_y (cell) };
}

/* Whether @cell is worth trying as the target of an ability that is aimed at a cell. */
static gboolean
is_promising (const Dungeon *known, DunAbility ability, int from, int cell)
{
  int nearest = G_MAXINT;

  for (int i = 0; i < known->n_monsters; i++)
    if (known->monsters[i].hp > 0)
      nearest = MIN (nearest, dun_distance (known->monsters[i].cell, cell));
  if (ability == DUN_DASH)
    return dun_is_in_line (from, cell, DUN_WIDTH) && nearest <= 2;
  return nearest <= (ability == DUN_DECOY || ability == DUN_CONCUSSION);
}

static void
consider_ability (Search *search, int slot)
{
  const DunHero *hero = &search->known.heroes[search->player];
  DunAbility ability = dun_kit (hero->kit)->abilities[slot];
  const DunAbilityKind *kind = dun_ability (ability);
  int from = hero->body.cell;
  int range = kind->aim == DUN_AIM_CELL ? kind->range : kind->aim == DUN_AIM_DIRECTION;

  for (int y = MAX (dun_y (from) - range, 1); y <= MIN (dun_y (from) + range, DUN_HEIGHT - 2); y++)
    for (int x = MAX (dun_x (from) - range, 1); x <= MIN (dun_x (from) + range, DUN_WIDTH - 2); x++)
      if (dun_distance (from, dun_cell (x, y)) <= range &&
          (kind->aim != DUN_AIM_CELL ||
           is_promising (&search->known, ability, from, dun_cell (x, y))))
        consider (search, aim_at (DUN_ABILITY, slot, dun_cell (x, y)), 0);
}

/* Whether the best move so far leaves the hero dead within two turns. The bot drinks only then, so
 * that no healing is wasted. */
static gboolean
is_about_to_die (const Search *search)
{
  Dungeon trial = search->known;
  DunHero *hero = &trial.heroes[search->player];
  const DunActor *foe;

  simulate (&trial, hero, search->best);
  foe = dun_bot_find_foe (&trial, hero);
  if (hero->body.hp > 0 && foe != NULL)
    simulate (&trial, hero, dun_bot_fight_by_rote (&trial, hero, foe));
  return hero->body.hp == 0;
}

static void
consider_items (Search *search)
{
  const Dungeon *known = &search->known;
  const DunHero *hero = &known->heroes[search->player];
  gboolean desperate = search->least >= DEATH_COST / 2 && is_about_to_die (search);

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    {
      const DunItem *item = &hero->pack[slot];
      const DunItemKind *kind = dun_item_kind (item->kind);
      int price;

      if (item->count == 0 || dun_item_is_gear (item) ||
          (kind->use.heal_percent >= 25 && !desperate))
        continue;
      price = HP_COST * dun_bot_value_item (known, hero, item) / (desperate ? 2 : 1);
      if (kind->class != DUN_MISSILE)
        consider (search, aim_at (DUN_USE, slot, 0), price);
      for (int i = 0; i < known->n_monsters && kind->class == DUN_MISSILE; i++)
        if (known->monsters[i].hp > 0)
          consider (search, aim_at (DUN_USE, slot, known->monsters[i].cell), price);
    }
}

GkInput
dun_bot_fight (const Dungeon *game, const DunHero *hero, gboolean with_abilities)
{
  const DunActor *foe = dun_bot_find_foe (game, hero);
  Search search;
  GkInput by_rote;

  g_return_val_if_fail (foe != NULL, (GkInput) { 0 });

  by_rote = dun_bot_fight_by_rote (game, hero, foe);
  /* The hero is still walking to the friend's fight, so there is nothing to simulate. */
  if (game->n_heroes > 1 && !dun_is_in_fight (game, hero))
    return by_rote;
  prepare (&search, game);
  search.player = dun_get_player (game, hero);
  search.best = by_rote;
  search.least = estimate_cost (&search, by_rote);
  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT; way++)
    if (way != by_rote.pressed && game->known[dun_beside (hero->body.cell, way)] != DUN_RUNE &&
        game->known[dun_beside (hero->body.cell, way)] != DUN_GATE)
      consider (&search, (GkInput) { .pressed = way, .action = TRUE }, 1);
  for (int slot = 0; slot < DUN_ABILITIES_PER_KIT && with_abilities; slot++)
    if (dun_is_charged (hero, slot))
      consider_ability (&search, slot);
  consider_items (&search);
  return search.best;
}
