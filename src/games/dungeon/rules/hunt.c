#include "games/dungeon/rules/hunt.h"

#include "games/dungeon/rules/chase.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/heavy-attacks.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/shove.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define HEAL_STEPS 6
#define PULL_STEPS 4
#define LEAP_STEPS 3
#define DART_STEPS 2
#define LINE_UP_STEPS 3
#define HOLD_BACK_STEPS 4
#define BURROW_STEPS 12
#define MAX_SERVANTS_AT_ONCE 2
/* So that a summoner can't be kept as a source of charges and collisions for ever. */
#define MAX_SERVANTS 6
#define SUMMON_TURNS 6
#define TRICK_TURNS 4
#define RELOAD_TURNS 2
#define RETREAT_TURNS 3
/* A monster follows a hero who steps away. If they step away again, it strikes as it follows. */
#define PURSUIT_TURNS 2
#define RANGED_TRAITS (DUN_BIT (SHOOTS) | DUN_BIT (BEAMS) | DUN_BIT (BLASTS) | DUN_BIT (CROSSES))
/* The attacks that need the goal in a row or column. */
#define LINE_TRAITS (DUN_BIT (SHOOTS) | DUN_BIT (BEAMS) | DUN_BIT (PULLS) | DUN_BIT (LUNGES))

static int
get_distance (const DunHunt *hunt)
{
  return dun_distance (hunt->monster->cell, hunt->goal);
}

static gboolean
can_move (const DunActor *monster)
{
  return !dun_has (monster, DUN_ROOTED) && monster->conditions[DUN_SNARED] == 0 && monster->hp > 0;
}

/* Returns whether the monster moved. @cell may be GK_NO_CELL. */
static gboolean
step_to (const DunHunt *hunt, int cell)
{
  int from = hunt->monster->cell;

  if (cell == GK_NO_CELL || !can_move (hunt->monster) ||
      !dun_can_enter (hunt->game, hunt->monster, cell))
    return FALSE;
  dun_enter_cell (hunt->game, hunt->monster, cell);
  if (dun_has (hunt->monster, DUN_TRAILS))
    dun_ignite (hunt->game, from);
  return TRUE;
}

static gboolean
step_towards (const DunHunt *hunt)
{
  return can_move (hunt->monster) && get_distance (hunt) > 1 &&
         step_to (hunt, dun_find_step_towards (hunt->game, hunt->monster, hunt->goal));
}

static gboolean
step_away (const DunHunt *hunt)
{
  return step_to (hunt, dun_find_step_away (hunt->game, hunt->monster, hunt->goal));
}

static gboolean
is_in_reach (const DunHunt *hunt)
{
  const DunActor *monster = hunt->monster;

  return monster->hp > 0 &&
         (get_distance (hunt) == 1 ||
          (hunt->hero != NULL && dun_has (monster, DUN_LUNGES) &&
           dun_is_in_line (monster->cell, hunt->goal, 2) &&
           dun_can_swing (hunt->game, monster, dun_direction_to (monster->cell, hunt->goal))));
}

static DunDeed
swing (const DunHunt *hunt)
{
  hunt->monster->pursuit = 1;
  if (hunt->hero != NULL)
    dun_swing (hunt->game, hunt->monster, dun_direction_to (hunt->monster->cell, hunt->goal));
  else
    dun_emit_about (hunt->game, DUN_EVENT_STRIKES, hunt->monster, hunt->goal);
  return DUN_DEED_STRIKE;
}

DunDeed
dun_spring (const DunHunt *hunt)
{
  step_towards (hunt);
  return is_in_reach (hunt) ? swing (hunt) : DUN_DEED_MOVE;
}

/* The free burrow that is nearest to the goal, or GK_NO_CELL. */
static int
find_burrow (const DunHunt *hunt)
{
  int best = GK_NO_CELL;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (hunt->game->tiles[cell] == DUN_BURROW && dun_is_free (hunt->game, cell) &&
        dun_distance (cell, hunt->monster->cell) <= BURROW_STEPS &&
        (best == GK_NO_CELL || dun_distance (cell, hunt->goal) < dun_distance (best, hunt->goal)))
      best = cell;
  return best;
}

/* A guardian calls as many as it may have at once, and any other summoner one. */
static gboolean
summon (const DunHunt *hunt)
{
  Dungeon *game = hunt->game;
  DunActor *monster = hunt->monster;
  gboolean guards = dun_has (monster, DUN_GUARDS);
  int before = monster->offspring;
  int room = MAX_SERVANTS_AT_ONCE;

  for (const DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    room -= other->hp > 0 && other->is_minion && other->group == monster->group;
  for (room = guards ? room : MIN (room, 1); room > 0 && monster->offspring < MAX_SERVANTS; room--)
    monster->offspring +=
      dun_add_minion (game,
                      gk_content_find (&dun_monsters, dun_monster_kind (monster->kind)->servant),
                      monster, guards ? find_burrow (hunt) : GK_NO_CELL) != NULL;
  return monster->offspring > before;
}

static gboolean
heal_ally (const DunHunt *hunt)
{
  Dungeon *game = hunt->game;
  const DunActor *healer = hunt->monster;

  for (DunActor *ally = game->monsters; ally < game->monsters + game->n_monsters; ally++)
    if (ally != healer && ally->hp > 0 && ally->hp < ally->powers.hp &&
        !dun_has (ally, DUN_GUARDS) && dun_distance (healer->cell, ally->cell) <= HEAL_STEPS &&
        dun_in_sight (game->tiles, healer->cell, ally->cell))
      {
        dun_heal (game, ally, ally->powers.hp / 3);
        return TRUE;
      }
  return FALSE;
}

/* Someone in the way does not stop it: the hero is dragged into them. */
static gboolean
pull (const DunHunt *hunt)
{
  if (hunt->hero == NULL || get_distance (hunt) < 2 || get_distance (hunt) > PULL_STEPS ||
      !dun_can_be_moved (hunt->hero) ||
      !dun_has_line_of_fire (hunt->game, hunt->monster->cell, hunt->goal, NULL))
    return FALSE;
  dun_emit_about (hunt->game, DUN_EVENT_STRIKES, hunt->monster, hunt->goal);
  dun_drag (hunt->game, hunt->hero, hunt->monster);
  return TRUE;
}

/* Lands behind the goal, or else on either side of it. */
static gboolean
leap (const DunHunt *hunt)
{
  static const int turns[] = { 0, 1, 3 };
  GkDirection ahead = dun_direction_to (hunt->monster->cell, hunt->goal);

  if (get_distance (hunt) < 2 || get_distance (hunt) > LEAP_STEPS)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      int cell = dun_beside (hunt->goal, gk_direction_turn (ahead, turns[i]));

      if (dun_is_free (hunt->game, cell) && !dun_monster_avoids (hunt->game, hunt->monster, cell) &&
          step_to (hunt, cell))
        {
          if (hunt->monster->hp > 0)
            swing (hunt);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
relieve (const DunHunt *hunt)
{
  for (GkDirection way = GK_UP;
       way <= GK_LEFT && get_distance (hunt) == 2 && can_move (hunt->monster); way++)
    {
      DunActor *ally = dun_actor_at (hunt->game, dun_beside (hunt->monster->cell, way));

      if (ally == NULL || ally->kind == DUN_HERO || ally->hp == ally->powers.hp ||
          !can_move (ally) || dun_distance (ally->cell, hunt->goal) != 1)
        continue;
      dun_trade_places (hunt->game, hunt->monster, ally);
      if (hunt->monster->hp > 0)
        swing (hunt);
      return TRUE;
    }
  return FALSE;
}

/* The moves that share DunActor.cooldown, but for shooting. */
static DunDeed
use_trick (const DunHunt *hunt)
{
  static const struct
  {
    DunTrait trait;
    gboolean (*try) (const DunHunt *hunt);
    DunDeed deed;
    int turns;
  } tricks[] = {
    { DUN_HEALS, heal_ally, DUN_DEED_HEAL, RELOAD_TURNS },
    { DUN_SUMMONS, summon, DUN_DEED_SUMMON, SUMMON_TURNS },
    { DUN_PULLS, pull, DUN_DEED_PULL, TRICK_TURNS },
    { DUN_LEAPS, leap, DUN_DEED_LEAP, TRICK_TURNS },
    { DUN_RELIEVES, relieve, DUN_DEED_STRIKE, TRICK_TURNS },
  };
  DunActor *monster = hunt->monster;

  for (gsize i = 0; i < G_N_ELEMENTS (tricks) && monster->cooldown == 0; i++)
    if (dun_has (monster, tricks[i].trait) && tricks[i].try (hunt))
      {
        monster->cooldown = tricks[i].turns;
        return tricks[i].deed;
      }
  return DUN_DEED_NONE;
}

static DunDeed
dart (const DunHunt *hunt)
{
  DunDeed deed = dun_spring (hunt);

  if (deed == DUN_DEED_STRIKE)
    hunt->monster->resting = step_away (hunt);
  return deed;
}

static DunDeed
shoot (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;

  if (monster->cooldown > 0)
    return DUN_DEED_REST;
  monster->cooldown = RELOAD_TURNS;
  monster->pursuit = 1;
  if (hunt->hero != NULL)
    dun_strike (hunt->game, monster, hunt->hero, DUN_SHOT, 0);
  else
    dun_emit_about (hunt->game, DUN_EVENT_STRIKES, monster, hunt->goal);
  return DUN_DEED_SHOOT;
}

static gboolean
has_shot (const DunHunt *hunt)
{
  return dun_has (hunt->monster, DUN_SHOOTS) && hunt->sees && hunt->monster->hp > 0 &&
         dun_has_line_of_fire (hunt->game, hunt->monster->cell, hunt->goal, NULL);
}

/* Whether @cell is free, or has a monster that is only queueing there and can make way. */
static gboolean
is_available (const DunHunt *hunt, int cell)
{
  const DunActor *other = dun_actor_at (hunt->game, cell);

  if (other == NULL)
    return dun_is_free (hunt->game, cell);
  return other->kind != DUN_HERO && can_move (other) && other->aim == 0 &&
         (other->powers.traits & LINE_TRAITS) == 0 && dun_distance (cell, hunt->goal) > 1 &&
         dun_distance (cell, hunt->monster->cell) == 1;
}

/* Steps towards the nearest cell from which it can attack along a line, if there is one close by.
 */
static gboolean
line_up (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;
  int best = GK_NO_CELL, least = LINE_UP_STEPS + 1;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    for (int cell = dun_beside (hunt->goal, way);
         dun_is_inside (cell) && dun_has_line_of_fire (hunt->game, cell, hunt->goal, NULL);
         cell = dun_beside (cell, way))
      if (dun_distance (cell, monster->cell) < least &&
          (!dun_has (monster, DUN_LUNGES) || dun_distance (cell, hunt->goal) == 2) &&
          is_available (hunt, cell) && !dun_monster_avoids (hunt->game, monster, cell) &&
          dun_is_within_walk (hunt->game, monster->cell, cell, LINE_UP_STEPS))
        {
          best = cell;
          least = dun_distance (cell, monster->cell);
        }
  if (best == GK_NO_CELL || !can_move (monster))
    return FALSE;
  if (dun_actor_at (hunt->game, best) == NULL)
    return step_to (hunt, dun_find_step_towards (hunt->game, monster, best));
  dun_trade_places (hunt->game, monster, dun_actor_at (hunt->game, best));
  return TRUE;
}

/* Stuck in the flames, it backs out rather than stand there. */
static gboolean
leave_fire (const DunHunt *hunt)
{
  int cell = hunt->monster->cell;

  return hunt->game->fire[cell] > 0 && dun_monster_avoids (hunt->game, hunt->monster, cell) &&
         step_away (hunt);
}

static DunDeed
approach (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;
  gboolean lines_up = hunt->sees && !dun_has (monster, DUN_GUARDS) &&
                      (monster->powers.traits & LINE_TRAITS) != 0 &&
                      !dun_has_line_of_fire (hunt->game, monster->cell, hunt->goal, NULL);
  /* A long weapon needs no line if one step brings it beside its goal. */
  gboolean closes_in = dun_has (monster, DUN_LUNGES) && get_distance (hunt) == 2;

  /* One that fights from afar does not follow round a corner into the hero's reach. */
  if (!hunt->sees && (monster->powers.traits & RANGED_TRAITS) != 0 &&
      !dun_has (monster, DUN_GUARDS) && get_distance (hunt) <= HOLD_BACK_STEPS)
    return leave_fire (hunt) ? DUN_DEED_MOVE : DUN_DEED_NONE;
  if (!(closes_in && step_towards (hunt)) && !(lines_up && line_up (hunt)) && !step_towards (hunt))
    return leave_fire (hunt) ? DUN_DEED_MOVE : DUN_DEED_NONE;
  if (dun_has (monster, DUN_FAST))
    step_towards (hunt);
  monster->pursuit = is_in_reach (hunt) || has_shot (hunt) ? monster->pursuit + 1 : 0;
  if (monster->pursuit <= PURSUIT_TURNS)
    return DUN_DEED_MOVE;
  return is_in_reach (hunt) ? swing (hunt) : shoot (hunt);
}

static DunDeed
fight (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;

  monster->resting = dun_has (monster, DUN_SLOW);
  if (dun_has (monster, DUN_DARTS) && get_distance (hunt) <= DART_STEPS)
    return dart (hunt);
  if (has_shot (hunt) && (get_distance (hunt) > 1 || monster->cooldown == 0))
    return shoot (hunt);
  /* With a long reach, it would otherwise never come near enough to slam. */
  if (dun_has (monster, DUN_SLAMS) && dun_has (monster, DUN_LUNGES) &&
      monster->heavy_cooldown == 0 && get_distance (hunt) == 2 && step_towards (hunt))
    return DUN_DEED_MOVE;
  return is_in_reach (hunt) ? swing (hunt) : approach (hunt);
}

DunDeed
dun_hunt (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;
  gboolean was_parrying = monster->parries;
  DunDeed deed = DUN_DEED_NONE;

  monster->parries = FALSE;
  if (dun_is_fleeing (monster) && step_away (hunt))
    {
      /* A fleeing monster rests regularly. Otherwise only a missile could ever reach it. */
      monster->resting = monster->retreat_cooldown == 0;
      monster->retreat_cooldown += monster->resting ? RETREAT_TURNS : 0;
      return DUN_DEED_FLEE;
    }
  if (dun_has (monster, DUN_WARY) && get_distance (hunt) == 1 && monster->retreat_cooldown == 0 &&
      step_away (hunt))
    {
      monster->retreat_cooldown = RETREAT_TURNS;
      return DUN_DEED_FLEE;
    }
  if (hunt->sees && dun_mark_heavy_attack (hunt->game, monster, hunt->goal))
    return DUN_DEED_WIND_UP;
  if (hunt->sees || dun_has (monster, DUN_HEALS))
    deed = use_trick (hunt);
  if (deed != DUN_DEED_NONE)
    return deed;
  if (dun_has (monster, DUN_PARRIES) && !was_parrying && is_in_reach (hunt))
    {
      monster->parries = TRUE;
      return DUN_DEED_GUARD;
    }
  return dun_is_fleeing (monster) && !is_in_reach (hunt) ? DUN_DEED_NONE : fight (hunt);
}
