#include "games/dungeon/bots/habit.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"

/* On every so many turns the bot stops waiting, in case the monster is not coming. */
#define IMPATIENCE_TURNS 5

const DunActor *
dun_bot_find_foe (const Dungeon *game, const DunHero *hero)
{
  const DunActor *best = NULL;
  int least = G_MAXINT;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    {
      int distance = dun_distance (hero->body.cell, monster->cell);
      int rank = 1000 * distance + monster->hp;

      if (monster->hp <= 0 || !game->visible[monster->cell] || !dun_is_hostile (monster) ||
          rank >= least)
        continue;
      best = monster;
      least = rank;
    }
  return best;
}

static int
measure_danger (const Dungeon *game, const DunActor *body, int cell)
{
  int danger = 0;

  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_marked_by (game, &game->monsters[i], cell) &&
        dun_is_shown (game, &game->monsters[i]))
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

/* Whether @foe will walk up to the hero, and so give them the first blow. */
static gboolean
is_coming (const Dungeon *game, const DunHero *hero, const DunActor *foe)
{
  const guint64 keeps_away =
    DUN_BIT (SHOOTS) | DUN_BIT (ROOTED) | DUN_BIT (DARTS) | DUN_BIT (LUNGES);
  const DunHero *friend = dun_get_friend (game, hero);

  return foe->alert_turns > 0 && foe->conditions[DUN_SNARED] + foe->conditions[DUN_STUNNED] == 0 &&
         (foe->powers.traits & keeps_away) == 0 && !dun_is_fleeing (foe) &&
         hero->turns % IMPATIENCE_TURNS != 0 &&
         (!dun_has (foe, DUN_GUARDS) || dun_is_arena_entered (game)) &&
         (friend == NULL ||
          dun_distance (friend->body.cell, foe->cell) >= dun_distance (hero->body.cell, foe->cell));
}

GkInput
dun_bot_fight_by_rote (const Dungeon *game, const DunHero *hero, const DunActor *foe)
{
  const DunActor *body = &hero->body;
  GkInput input = { .pressed = dun_direction_to (body->cell, foe->cell), .action = TRUE };

  if (dun_can_swing (game, body, input.pressed))
    input.pressed = foe->parries ? GK_NOWHERE : input.pressed;
  else if (dun_distance (body->cell, foe->cell) <= 2 + dun_has (body, DUN_LUNGES) &&
           is_coming (game, hero, foe))
    input.pressed = GK_NOWHERE;
  else
    input.pressed = approach (game, hero, foe);
  return dun_bot_step_safely (game, hero, input);
}
