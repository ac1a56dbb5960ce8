#include "games/dungeon/rules/monster-ai.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/line-of-sight.h"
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
#define FLEE_REST_TURNS 3
#define WANDER_PERCENT 60

/* The monster that is acting, its target, and distances that the monsters share within a turn. */
typedef struct
{
  Dungeon *game;
  DunActor *monster;
  DunActor *hero; /* its target: the nearest hero, preferring one that it sees */
  gboolean sees;
  int measured_from;
  gint16 steps[DUN_N_CELLS];
} MonsterAi;

/* Performs the heavy attack that @monster has marked. It hits other monsters too. */
static void
land_heavy_attack (Dungeon *game, DunActor *monster)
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
      dun_emit_about (game, DUN_EVENT_DIED, monster, 0);
    }
}

static gboolean
mark_heavy_attack (const MonsterAi *ai)
{
  DunActor *monster = ai->monster;
  int distance = dun_distance (monster->cell, ai->hero->cell);

  if ((monster->powers.traits & DUN_HEAVY_TRAITS) == 0 ||
      (dun_has (monster, DUN_SLAMS) && distance > 1) ||
      (dun_has (monster, DUN_BEAMS) &&
       !dun_is_in_line (monster->cell, ai->hero->cell, DUN_BEAM_STEPS)) ||
      distance > DUN_BEAM_STEPS)
    return FALSE;
  monster->aim = ai->hero->cell;
  monster->cooldown = HEAVY_TURNS;
  dun_emit_about (ai->game, DUN_EVENT_WINDS_UP, monster, 0);
  return TRUE;
}

static gboolean
summon (const MonsterAi *ai)
{
  DunActor *monster = ai->monster;

  if (!dun_has (monster, DUN_SUMMONS) || monster->offspring >= MAX_SERVANTS ||
      dun_add_minion (ai->game,
                      gk_content_find (&dun_monsters, dun_monster_kind (monster->kind)->servant),
                      monster) == NULL)
    return FALSE;
  monster->offspring++;
  monster->cooldown = SUMMON_TURNS;
  return TRUE;
}

static gboolean
heal_ally (const MonsterAi *ai)
{
  Dungeon *game = ai->game;
  DunActor *healer = ai->monster;

  for (DunActor *ally = game->monsters; ally < game->monsters + game->n_monsters; ally++)
    if (ally != healer && ally->hp > 0 && ally->hp < ally->powers.hp &&
        !dun_has (ally, DUN_GUARDS) && dun_distance (healer->cell, ally->cell) <= HEAL_STEPS &&
        dun_in_sight (game->tiles, healer->cell, ally->cell))
      {
        dun_heal (game, ally, ally->powers.hp / 3);
        healer->cooldown = RELOAD_TURNS;
        return TRUE;
      }
  return FALSE;
}

static gboolean
has_shot (const MonsterAi *ai)
{
  int from = ai->monster->cell, to = ai->hero->cell;

  if (!dun_has (ai->monster, DUN_SHOOTS) || !ai->sees || !dun_is_in_line (from, to, SHOT_STEPS))
    return FALSE;
  for (int cell = dun_beside (from, dun_direction_to (from, to)); cell != to;
       cell = dun_beside (cell, dun_direction_to (from, to)))
    if (dun_actor_at (ai->game, cell) != NULL)
      return FALSE;
  return TRUE;
}

static gboolean
can_move (const DunActor *monster)
{
  return !dun_has (monster, DUN_ROOTED) && monster->conditions[DUN_SNARED] == 0 && monster->hp > 0;
}

/* Monsters avoid fire unless they are fireproof. Traps are not checked here, so a chasing monster
 * walks into them. */
static gboolean
would_enter (const MonsterAi *ai, int cell)
{
  return dun_is_free (ai->game, cell) &&
         (ai->game->fire[cell] == 0 || dun_has (ai->monster, DUN_FIREPROOF));
}

/* Takes a step that brings it nearer to the hero if @sign is 1, or further if it is -1. */
static gboolean
take_step (MonsterAi *ai, int sign)
{
  int from = ai->monster->cell;
  GkDirection first = dun_direction_to (from, ai->hero->cell);

  if (!can_move (ai->monster))
    return FALSE;
  if (ai->measured_from != ai->hero->cell)
    dun_measure_walk (ai->game->tiles, ai->hero->cell, ai->steps);
  ai->measured_from = ai->hero->cell;

  for (int turn = 0; turn < 4; turn++)
    {
      int cell = dun_beside (from, gk_direction_turn (first, turn));

      if (sign * (ai->steps[from] - ai->steps[cell]) == 1 && would_enter (ai, cell))
        {
          dun_enter_cell (ai->game, ai->monster, cell);
          return TRUE;
        }
    }
  return FALSE;
}

static void
wander (const MonsterAi *ai)
{
  Dungeon *game = ai->game;
  int cell;

  if (!can_move (ai->monster) || dun_has (ai->monster, DUN_LURKS) ||
      dun_has (ai->monster, DUN_GUARDS) || !gk_random_chance (&game->random, WANDER_PERCENT))
    return;
  cell = dun_beside (ai->monster->cell, gk_random_between (&game->random, GK_UP, GK_LEFT));
  if (would_enter (ai, cell) && !dun_tile_at (game, cell)->is_trap)
    dun_enter_cell (game, ai->monster, cell);
}

static gboolean
is_adjacent (const MonsterAi *ai)
{
  return ai->monster->hp > 0 && dun_distance (ai->monster->cell, ai->hero->cell) == 1;
}

static void
swing (const MonsterAi *ai)
{
  dun_swing (ai->game, ai->monster, dun_direction_to (ai->monster->cell, ai->hero->cell));
}

static void
hunt (MonsterAi *ai)
{
  DunActor *monster = ai->monster;

  if (dun_is_fleeing (monster) && take_step (ai, -1))
    {
      /* A fleeing monster rests regularly. Otherwise only a missile could ever reach it. */
      monster->resting = dun_hero_of (ai->game, ai->hero)->turns % FLEE_REST_TURNS == 0;
      return;
    }
  if (monster->cooldown == 0 && ai->sees && (summon (ai) || mark_heavy_attack (ai)))
    return;
  monster->resting = dun_has (monster, DUN_SLOW);
  if (is_adjacent (ai))
    swing (ai);
  else if (!has_shot (ai))
    {
      if (!dun_is_fleeing (monster) && take_step (ai, 1) && dun_has (monster, DUN_FAST))
        take_step (ai, 1);
    }
  else if (monster->cooldown == 0)
    {
      dun_strike (ai->game, monster, ai->hero, DUN_SHOT, 0);
      monster->cooldown = RELOAD_TURNS;
    }
}

/* The turn of a monster that is not chasing anyone. Noticing a hero uses up the turn, except for an
 * ambusher, which attacks at once. */
static void
act_idle (MonsterAi *ai)
{
  DunActor *monster = ai->monster;
  int distance = dun_distance (monster->cell, ai->hero->cell);

  if (!ai->sees || dun_has (monster, DUN_PEACEFUL) ||
      (dun_has (ai->hero, DUN_QUIET) && distance > QUIET_STEPS) ||
      (dun_has (monster, DUN_LURKS) && distance > LURK_STEPS))
    {
      wander (ai);
      return;
    }
  monster->alert_turns = DUN_ALERT_TURNS;
  dun_emit_about (ai->game, DUN_EVENT_NOTICED, monster, 0);
  if (!dun_has (monster, DUN_LURKS))
    return;
  take_step (ai, 1);
  if (is_adjacent (ai))
    swing (ai);
}

static void
choose_target (MonsterAi *ai)
{
  Dungeon *game = ai->game;
  DunActor *monster = ai->monster;
  gboolean just_struck = monster->crack_turns > DUN_CRACK_TURNS;

  int least = G_MAXINT;

  for (int i = 0; i < game->n_heroes; i++)
    {
      DunActor *body = &game->heroes[i].body;
      gboolean hidden = body->conditions[DUN_UNSEEN] > 0 && !just_struck;
      gboolean sees = !hidden && dun_in_sight (game->tiles, monster->cell, body->cell);
      int remoteness = dun_distance (monster->cell, body->cell) + (hidden + !sees) * DUN_N_CELLS;

      if (!dun_is_active (&game->heroes[i]) || remoteness >= least)
        continue;
      least = remoteness;
      ai->hero = body;
      ai->sees = sees;
    }
  if (ai->hero->conditions[DUN_UNSEEN] > 0 && !just_struck)
    monster->alert_turns = 0;
  if (monster->alert_turns > 0)
    monster->alert_turns = ai->sees ? DUN_ALERT_TURNS : monster->alert_turns - 1;
}

static void
act (MonsterAi *ai)
{
  DunActor *monster = ai->monster;

  monster->cooldown = MAX (monster->cooldown - 1, 0);
  if (monster->conditions[DUN_STUNNED] > 0 || monster->resting)
    {
      monster->resting = FALSE;
      monster->aim = 0;
      return;
    }
  choose_target (ai);
  if (monster->aim != 0)
    land_heavy_attack (ai->game, monster);
  else if (dun_has (monster, DUN_HEALS) && monster->cooldown == 0 && heal_ally (ai))
    return;
  else if (monster->alert_turns > 0)
    hunt (ai);
  else
    act_idle (ai);
}

void
dun_monsters_act (Dungeon *game, const DunHero *mover)
{
  MonsterAi ai = { .game = game, .hero = &game->heroes[0].body, .measured_from = GK_NO_CELL };

  for (int i = 0; i < game->n_monsters && game->cause == NULL; i++)
    {
      ai.monster = &game->monsters[i];
      if (ai.monster->hp <= 0 || !dun_monster_steps_with (game, ai.monster, mover))
        continue;
      act (&ai);
      dun_tick_conditions (game, ai.monster);
    }
}
