#include "games/dungeon/bots/tactics.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"

#define HORIZON_TURNS 24
#define DEATH_COST 1000

const DunActor *
dun_bot_find_foe (const Dungeon *game, const DunHero *hero)
{
  const DunActor *best = NULL;
  int least = G_MAXINT;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    {
      int distance = dun_distance (hero->body.cell, monster->cell);
      gboolean idle = monster->alert_turns == 0 || dun_is_fleeing (monster);

      if (monster->hp <= 0 || !game->visible[monster->cell] || !dun_is_hostile (monster) ||
          (idle && distance > (dun_has (monster, DUN_LURKS) ? 2 : 1)) ||
          1000 * distance + monster->hp >= least)
        continue;
      best = monster;
      least = 1000 * distance + monster->hp;
    }
  return best;
}

static int
measure_danger (const Dungeon *game, const DunActor *body, int cell)
{
  int danger = 0;

  for (int i = 0; i < game->n_monsters; i++)
    if (game->visible[game->monsters[i].cell] && dun_is_marked_by (game, &game->monsters[i], cell))
      danger += 8;
  if (game->fire[cell] > 0 && !dun_has (body, DUN_FIREPROOF))
    danger += 4;
  return danger + (cell != body->cell && dun_tile_at (game, cell)->is_trap ? 4 : 0);
}

GkInput
dun_bot_step_safely (const Dungeon *game, const DunHero *hero, GkInput input)
{
  const DunActor *body = &hero->body;
  gboolean moves = input.pressed != GK_NOWHERE && !dun_can_swing (game, body, input.pressed);
  int cell = moves ? dun_beside (body->cell, input.pressed) : body->cell;
  /* A trap that the route leads over can't be avoided. */
  int least =
    measure_danger (game, body, cell) - (moves && dun_tile_at (game, cell)->is_trap ? 4 : 0);

  if (input.command != 0 || body->conditions[DUN_SNARED] > 0)
    return input;
  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT && least > 0; way++)
    {
      int other = dun_beside (body->cell, way);

      if ((way == GK_NOWHERE || (dun_is_free (game, other) && !dun_can_swing (game, body, way))) &&
          measure_danger (game, body, other) < least)
        {
          input = (GkInput) { .pressed = way, .action = TRUE };
          least = measure_danger (game, body, other);
        }
    }
  return input;
}

/* Do not swap with a friend who is in front, unless @hero has much more health. */
static gboolean
should_stay_behind (const Dungeon *game, const DunHero *hero, GkDirection way)
{
  const DunHero *friend = dun_get_friend_beside (game, hero, way);

  return friend != NULL && 2 * hero->body.hp < 3 * friend->body.hp;
}

/* The step towards @foe. It goes around the friend if there is room, and otherwise waits behind
 * them. */
static GkDirection
approach (const Dungeon *game, const DunHero *hero, const DunActor *foe)
{
  GkDirection way = dun_route_to (game, hero, foe->cell, TRUE);

  if (!should_stay_behind (game, hero, way))
    return way;
  for (int turn = 1; turn < 4; turn += 2)
    {
      int side = dun_beside (hero->body.cell, gk_direction_turn (way, turn));

      if (dun_is_free (game, side) && dun_is_free (game, dun_beside (side, way)) &&
          !dun_is_hazard (game, &hero->body, side))
        return gk_direction_turn (way, turn);
    }
  return GK_NOWHERE;
}

/* The default tactic: attack a monster in reach, wait for a melee monster that is about to arrive,
 * and approach any other. */
static GkInput
choose_default_move (const Dungeon *game, const DunHero *hero, const DunActor *foe)
{
  const DunHero *friend = dun_get_friend (game, hero);
  int distance = dun_distance (hero->body.cell, foe->cell);
  GkInput input = { .pressed = dun_direction_to (hero->body.cell, foe->cell), .action = TRUE };
  gboolean comes =
    foe->alert_turns > 0 && foe->conditions[DUN_SNARED] + foe->conditions[DUN_STUNNED] == 0 &&
    !dun_has (foe, DUN_SHOOTS) && !dun_has (foe, DUN_ROOTED) && hero->turns % 7 != 0 &&
    (friend == NULL || dun_distance (friend->body.cell, foe->cell) >= distance);

  if (dun_can_swing (game, &hero->body, input.pressed))
    return dun_bot_step_safely (game, hero, input);
  input.pressed = comes && distance <= 2 + dun_has (&hero->body, DUN_LUNGES)
                    ? GK_NOWHERE
                    : approach (game, hero, foe);
  return dun_bot_step_safely (game, hero, input);
}

/* Simulates a turn, and the friend's default move if the round waits for it. Returns whether @input
 * took a turn. */
static gboolean
simulate_turn (Dungeon *trial, DunHero *hero, GkInput input)
{
  DunHero *friend = dun_get_friend (trial, hero);

  if (!dun_take_turn (trial, hero, &input))
    return FALSE;
  while (friend != NULL && dun_is_active (hero) && hero->phase != DUN_TO_ACT)
    {
      const DunActor *foe = dun_bot_find_foe (trial, friend);

      friend->n_offers = 0;
      if (foe != NULL)
        input = choose_default_move (trial, friend, foe);
      if (foe == NULL || !dun_take_turn (trial, friend, &input))
        dun_take_turn (trial, friend, &(GkInput) { .action = TRUE });
    }
  return TRUE;
}

/* Copies into @known what the heroes know of @game. Every cell of the copy is visible, so its
 * monsters stay in sight. */
static void
copy_known_state (Dungeon *known, const Dungeon *game)
{
  *known = *game;
  known->events = NULL;
  known->random = (GkRandom) { 0 };
  known->n_monsters = known->n_loot = 0;
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].hp > 0 && game->visible[game->monsters[i].cell])
      known->monsters[known->n_monsters++] = game->monsters[i];
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      known->tiles[cell] = game->known[cell];
      known->fire[cell] *= game->visible[cell];
      known->visible[cell] = TRUE;
    }
}

/* The cost, in hit points, of playing @input and then the default tactic. */
static int
estimate_cost (const Dungeon *known, int player, GkInput input)
{
  Dungeon trial = *known;
  DunHero *hero = &trial.heroes[player];
  const DunActor *foe = NULL;
  int turns = 0;
  int cost;

  if (!simulate_turn (&trial, hero, input))
    return G_MAXINT / 2;
  for (; turns < HORIZON_TURNS && hero->body.hp > 0 &&
         (foe = dun_bot_find_foe (&trial, hero)) != NULL;
       turns++)
    simulate_turn (&trial, hero, choose_default_move (&trial, hero, foe));

  /* Among moves that end in death, prefer the one that lasts longer and deals more damage: a potion
   * may then still win the fight. */
  cost = hero->body.hp == 0 ? DEATH_COST - turns : known->heroes[player].body.hp - hero->body.hp;
  for (const DunActor *left = trial.monsters; left < trial.monsters + trial.n_monsters; left++)
    if (dun_is_hostile (left))
      cost += left->hp / 2;
  return cost;
}

/* Whether the hero dies within two turns. The bot drinks only then, so that no healing is
 * wasted. */
static gboolean
is_about_to_die (const Dungeon *known, int player, GkInput input)
{
  Dungeon trial = *known;
  DunHero *hero = &trial.heroes[player];
  const DunActor *foe;

  simulate_turn (&trial, hero, input);
  foe = dun_bot_find_foe (&trial, hero);
  if (hero->body.hp > 0 && foe != NULL)
    simulate_turn (&trial, hero, choose_default_move (&trial, hero, foe));
  return hero->body.hp == 0;
}

GkInput
dun_bot_fight (const Dungeon *game, const DunHero *hero)
{
  const DunActor *foe = dun_bot_find_foe (game, hero);
  int player = (int) (hero - game->heroes);
  GkInput best;
  Dungeon known;
  gboolean desperate;
  int least;

  g_return_val_if_fail (foe != NULL, (GkInput) { 0 });

  best = choose_default_move (game, hero, foe);

  /* The hero is still walking to the friend's fight, so there is nothing to simulate. */
  if (game->n_heroes > 1 && !dun_is_in_fight (game, hero))
    return best;
  copy_known_state (&known, game);
  least = estimate_cost (&known, player, best);
  desperate = least >= DEATH_COST / 2 && is_about_to_die (&known, player, best);
  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    {
      const DunItem *item = &hero->pack[slot];
      GkInput input = {
        .command = DUN_USE, .value = slot, .x = dun_x (foe->cell), .y = dun_y (foe->cell)
      };
      int cost = item->count > 0 ? dun_bot_value_item (hero, item) : G_MAXINT;

      if (cost >= least || (dun_item_kind (item->kind)->use.heal_percent > 0 && !desperate))
        continue;
      cost = estimate_cost (&known, player, input) + (desperate ? 0 : cost);
      if (cost < least)
        {
          best = input;
          least = cost;
        }
    }
  return best;
}
