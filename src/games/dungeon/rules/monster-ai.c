#include "games/dungeon/rules/monster-ai.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define SHOT_STEPS 5
#define QUIET_STEPS 3
#define LURK_STEPS 2
#define HEAL_STEPS 6
#define MAX_SERVANTS 3
#define SUMMON_TURNS 7
#define HEAVY_TURNS 4
#define RELOAD_TURNS 2
#define BREATH_TURNS 3
#define WANDER_PERCENT 60

/* What the monsters share in one turn. */
typedef struct
{
  Dungeon *game;
  DunActor *monster;
  DunActor *hero; /* the nearest, of those in its sight if any are */
  gboolean sees;
  int measured_from;
  gint16 steps[DUN_N_CELLS];
} Mind;

/* It hits monsters too. */
static void
unleash (Dungeon *game, DunActor *monster)
{
  int cells[(2 * DUN_QUAKE_REACH + 1) * (2 * DUN_QUAKE_REACH + 1)];
  int count = 0;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (dun_is_marked_by (game, monster, cell))
      cells[count++] = cell;
  monster->aim = 0;
  for (int i = 0; i < count; i++)
    {
      DunActor *victim = dun_actor_at (game, cells[i]);

      dun_emit (game, DUN_EVENT_SMASHED, cells[i], monster->kind, 0);
      if (victim != NULL)
        dun_strike (game, monster, victim, DUN_HEAVY, DUN_HEAVY_ATTACK);
    }
  if (dun_has (monster, DUN_BURSTS))
    {
      monster->hp = 0;
      dun_report (game, DUN_EVENT_DIED, monster, 0);
    }
}

static gboolean
wind_up (const Mind *mind)
{
  DunActor *monster = mind->monster;
  int span = dun_span (monster->cell, mind->hero->cell);

  if ((monster->powers.traits & DUN_HEAVY_TRAITS) == 0 ||
      (dun_has (monster, DUN_SLAMS) && span > 1) ||
      (dun_has (monster, DUN_BEAMS) &&
       !dun_is_in_line (monster->cell, mind->hero->cell, DUN_BEAM_STEPS)) ||
      span > DUN_BEAM_STEPS)
    return FALSE;
  monster->aim = mind->hero->cell;
  monster->cooldown = HEAVY_TURNS;
  dun_report (mind->game, DUN_EVENT_WINDS_UP, monster, 0);
  return TRUE;
}

static gboolean
summon (const Mind *mind)
{
  DunActor *monster = mind->monster;

  if (!dun_has (monster, DUN_SUMMONS) || monster->offspring >= MAX_SERVANTS ||
      dun_add_minion (mind->game,
                      gk_content_find (&dun_monsters, dun_monster_kind (monster->kind)->servant),
                      monster) == NULL)
    return FALSE;
  monster->offspring++;
  monster->cooldown = SUMMON_TURNS;
  return TRUE;
}

static gboolean
heal_ally (const Mind *mind)
{
  Dungeon *game = mind->game;
  DunActor *healer = mind->monster;

  for (DunActor *ally = game->monsters; ally < game->monsters + game->n_monsters; ally++)
    if (ally != healer && ally->hp > 0 && ally->hp < ally->powers.hp &&
        !dun_has (ally, DUN_GUARDS) && dun_span (healer->cell, ally->cell) <= HEAL_STEPS &&
        dun_in_sight (game->tiles, healer->cell, ally->cell))
      {
        dun_heal (game, ally, ally->powers.hp / 3);
        healer->cooldown = RELOAD_TURNS;
        return TRUE;
      }
  return FALSE;
}

static gboolean
has_shot (const Mind *mind)
{
  int from = mind->monster->cell, to = mind->hero->cell;

  if (!dun_has (mind->monster, DUN_SHOOTS) || !mind->sees || !dun_is_in_line (from, to, SHOT_STEPS))
    return FALSE;
  for (int cell = dun_beside (from, dun_direction_to (from, to)); cell != to;
       cell = dun_beside (cell, dun_direction_to (from, to)))
    if (dun_actor_at (mind->game, cell) != NULL)
      return FALSE;
  return TRUE;
}

static gboolean
can_move (const DunActor *monster)
{
  return !dun_has (monster, DUN_ROOTED) && monster->conditions[DUN_SNARED] == 0 && monster->hp > 0;
}

/* One that is after a hero blunders into traps, but not into fire. */
static gboolean
would_enter (const Mind *mind, int cell)
{
  return dun_is_free (mind->game, cell) &&
         (mind->game->fire[cell] == 0 || dun_has (mind->monster, DUN_FIREPROOF));
}

/* Takes a step that brings it nearer to the hero if @sign is 1, or further if it is -1. */
static gboolean
take_step (Mind *mind, int sign)
{
  int from = mind->monster->cell;
  GkDirection first = dun_direction_to (from, mind->hero->cell);
  GkGrid grid = dun_walking_grid (mind->game->tiles);

  if (!can_move (mind->monster))
    return FALSE;
  if (mind->measured_from != mind->hero->cell)
    gk_grid_measure_from (&grid, mind->hero->cell, mind->steps);
  mind->measured_from = mind->hero->cell;

  for (int turn = 0; turn < 4; turn++)
    {
      int cell = dun_beside (from, gk_direction_turn (first, turn));

      if (sign * (mind->steps[from] - mind->steps[cell]) == 1 && would_enter (mind, cell))
        {
          dun_enter (mind->game, mind->monster, cell);
          return TRUE;
        }
    }
  return FALSE;
}

static void
wander (const Mind *mind)
{
  Dungeon *game = mind->game;
  int cell;

  if (!can_move (mind->monster) || dun_has (mind->monster, DUN_LURKS) ||
      dun_has (mind->monster, DUN_GUARDS) || !gk_random_chance (&game->random, WANDER_PERCENT))
    return;
  cell = dun_beside (mind->monster->cell, gk_random_between (&game->random, GK_UP, GK_LEFT));
  if (would_enter (mind, cell) && !dun_tile_at (game, cell)->is_trap)
    dun_enter (game, mind->monster, cell);
}

static gboolean
is_adjacent (const Mind *mind)
{
  return mind->monster->hp > 0 && dun_span (mind->monster->cell, mind->hero->cell) == 1;
}

static void
swing (const Mind *mind)
{
  dun_swing (mind->game, mind->monster, dun_direction_to (mind->monster->cell, mind->hero->cell));
}

static void
hunt (Mind *mind)
{
  DunActor *monster = mind->monster;

  if (dun_is_fleeing (monster) && take_step (mind, -1))
    {
      /* It has to catch its breath, or nothing but a throw could ever catch it. */
      monster->resting = dun_hero_of (mind->game, mind->hero)->turns % BREATH_TURNS == 0;
      return;
    }
  if (monster->cooldown == 0 && mind->sees && (summon (mind) || wind_up (mind)))
    return;
  monster->resting = dun_has (monster, DUN_SLOW);
  if (is_adjacent (mind))
    swing (mind);
  else if (!has_shot (mind))
    {
      if (!dun_is_fleeing (monster) && take_step (mind, 1) && dun_has (monster, DUN_FAST))
        take_step (mind, 1);
    }
  else if (monster->cooldown == 0)
    {
      dun_strike (mind->game, monster, mind->hero, DUN_SHOT, 0);
      monster->cooldown = RELOAD_TURNS;
    }
}

/* Noticing takes its turn, unless it has been lying in wait. */
static void
keep_watch (Mind *mind)
{
  DunActor *monster = mind->monster;
  int span = dun_span (monster->cell, mind->hero->cell);

  if (!mind->sees || dun_has (monster, DUN_PEACEFUL) ||
      (dun_has (mind->hero, DUN_QUIET) && span > QUIET_STEPS) ||
      (dun_has (monster, DUN_LURKS) && span > LURK_STEPS))
    {
      wander (mind);
      return;
    }
  monster->alert_turns = DUN_ALERT_TURNS;
  dun_report (mind->game, DUN_EVENT_NOTICED, monster, 0);
  if (!dun_has (monster, DUN_LURKS))
    return;
  take_step (mind, 1);
  if (is_adjacent (mind))
    swing (mind);
}

static void
look_for_hero (Mind *mind)
{
  Dungeon *game = mind->game;
  DunActor *monster = mind->monster;
  gboolean just_struck = monster->crack_turns > DUN_CRACK_TURNS;

  int least = G_MAXINT;

  for (int i = 0; i < game->n_heroes; i++)
    {
      DunActor *body = &game->party[i].body;
      gboolean hidden = body->conditions[DUN_UNSEEN] > 0 && !just_struck;
      gboolean sees = !hidden && dun_in_sight (game->tiles, monster->cell, body->cell);
      int remoteness = dun_span (monster->cell, body->cell) + (hidden + !sees) * DUN_N_CELLS;

      if (!dun_is_active (&game->party[i]) || remoteness >= least)
        continue;
      least = remoteness;
      mind->hero = body;
      mind->sees = sees;
    }
  if (mind->hero->conditions[DUN_UNSEEN] > 0 && !just_struck)
    monster->alert_turns = 0;
  if (monster->alert_turns > 0)
    monster->alert_turns = mind->sees ? DUN_ALERT_TURNS : monster->alert_turns - 1;
}

static void
act (Mind *mind)
{
  DunActor *monster = mind->monster;

  monster->cooldown = MAX (monster->cooldown - 1, 0);
  if (monster->conditions[DUN_STUNNED] > 0 || monster->resting)
    {
      monster->resting = FALSE;
      monster->aim = 0;
      return;
    }
  look_for_hero (mind);
  if (monster->aim != 0)
    unleash (mind->game, monster);
  else if (dun_has (monster, DUN_HEALS) && monster->cooldown == 0 && heal_ally (mind))
    return;
  else if (monster->alert_turns > 0)
    hunt (mind);
  else
    keep_watch (mind);
}

void
dun_monsters_act (Dungeon *game, const DunHero *mover)
{
  Mind mind;

  mind.game = game;
  mind.hero = &game->party[0].body;
  mind.sees = FALSE;
  mind.measured_from = GK_NO_CELL;
  for (int i = 0; i < game->n_monsters && game->cause == NULL; i++)
    {
      mind.monster = &game->monsters[i];
      if (mind.monster->hp <= 0 || !dun_monster_follows (game, mind.monster, mover))
        continue;
      act (&mind);
      dun_pass_time (game, mind.monster);
    }
}
