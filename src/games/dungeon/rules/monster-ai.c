#include "games/dungeon/rules/monster-ai.h"

#include "games/dungeon/content/rooms.h"
#include "games/dungeon/rules/chase.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/heavy-attacks.h"
#include "games/dungeon/rules/hunt.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define QUIET_STEPS 3
#define DECOY_STEPS 3
#define WANDER_PERCENT 35

/* The step is drawn a turn ahead, so that it can be shown like any other intent. Doors and tall
 * grass keep a group in its room. */
static DunDeed
wander (Dungeon *game, DunActor *monster)
{
  int cell = dun_beside (monster->cell, monster->drift);

  if (dun_has (monster, DUN_LURKS) || dun_has (monster, DUN_GUARDS) ||
      dun_has (monster, DUN_ROOTED))
    return DUN_DEED_NONE;
  monster->drift = gk_random_chance (&game->random, WANDER_PERCENT)
                     ? gk_random_between (&game->random, GK_UP, GK_LEFT)
                     : GK_NOWHERE;
  if (monster->conditions[DUN_SNARED] > 0 || !dun_is_free (game, cell) ||
      dun_tile_at (game, cell)->opaque || game->tiles[cell] == DUN_RUNE ||
      game->tiles[cell] == DUN_OPEN_DOOR || dun_monster_avoids (game, monster, cell))
    return DUN_DEED_NONE;
  dun_enter_cell (game, monster, cell);
  return DUN_DEED_MOVE;
}

/* Noticing a hero uses up the turn, except for an ambusher, which attacks at once. */
static DunDeed
act_idle (const DunHunt *hunt)
{
  DunActor *monster = hunt->monster;
  int distance = dun_distance (monster->cell, hunt->goal);

  if (!hunt->sees || !dun_is_hostile (monster) ||
      (hunt->hero != NULL && dun_has_talent (hunt->hero, DUN_QUIET) && distance > QUIET_STEPS) ||
      (dun_has (monster, DUN_LURKS) && distance > DUN_LURK_STEPS))
    {
      if (hunt->game->fire[monster->cell] == 0)
        return wander (hunt->game, monster);
    }
  monster->alert_turns = DUN_ALERT_TURNS;
  dun_emit_about (hunt->game, DUN_EVENT_NOTICED, monster, 0);
  return dun_has (monster, DUN_LURKS) ? dun_spring (hunt) : DUN_DEED_NOTICE;
}

/* Goes for a decoy if one is near, or else for the nearest hero, preferring one that it sees. */
static DunHunt
choose_target (Dungeon *game, DunActor *monster)
{
  DunHunt hunt = { game, monster, &game->heroes[0].body, game->heroes[0].body.cell };
  gboolean just_struck = monster->crack_turns > DUN_CRACK_TURNS;
  int least = G_MAXINT;

  for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    {
      DunActor *body = &hero->body;
      gboolean hidden = body->conditions[DUN_UNSEEN] > 0 && !just_struck;
      gboolean sees = !hidden && dun_in_sight (game->tiles, monster->cell, body->cell);
      int remoteness = dun_distance (monster->cell, body->cell) + (hidden + !sees) * DUN_N_CELLS;

      if (hero->decoy_turns > 0 && dun_distance (monster->cell, hero->decoy) <= DECOY_STEPS &&
          dun_in_sight (game->tiles, monster->cell, hero->decoy))
        return (DunHunt) { game, monster, NULL, hero->decoy, TRUE };
      if (!dun_is_active (hero) || remoteness >= least)
        continue;
      least = remoteness;
      hunt = (DunHunt) { game, monster, body, body->cell, sees };
    }
  if (hunt.hero->conditions[DUN_UNSEEN] > 0 && !just_struck)
    monster->alert_turns = 0;
  if (monster->alert_turns > 0)
    monster->alert_turns = hunt.sees ? DUN_ALERT_TURNS : monster->alert_turns - 1;
  return hunt;
}

/* A guardian does not fight in a doorway, where it would keep the heroes out and heal. */
static DunDeed
withdraw (Dungeon *game, DunActor *guardian)
{
  int centre = game->arena + dun_cell (DUN_ARENA_WIDTH / 2, DUN_ARENA_HEIGHT / 2);
  int cell = dun_distance (guardian->cell, centre) > 1 && !dun_has (guardian, DUN_ROOTED)
               ? dun_find_step_towards (game, guardian, centre)
               : GK_NO_CELL;

  if (cell == GK_NO_CELL)
    return DUN_DEED_HEAL;
  dun_enter_cell (game, guardian, cell);
  return DUN_DEED_FLEE;
}

static DunDeed
act (Dungeon *game, DunActor *monster)
{
  DunHunt hunt;

  monster->cooldown -= monster->cooldown > 0;
  monster->heavy_cooldown -= monster->heavy_cooldown > 0;
  monster->retreat_cooldown -= monster->retreat_cooldown > 0;
  if (monster->conditions[DUN_STUNNED] > 0 || monster->resting || monster->is_dormant)
    {
      monster->resting = FALSE;
      monster->aim = 0;
      return DUN_DEED_REST;
    }
  hunt = choose_target (game, monster);
  if (monster->aim == 0 && dun_has (monster, DUN_GUARDS) && !dun_is_arena_entered (game))
    return withdraw (game, monster);
  if (monster->aim == 0)
    return monster->alert_turns > 0 ? dun_hunt (&hunt) : act_idle (&hunt);
  dun_land_heavy_attack (game, monster);
  return DUN_DEED_SMASH;
}

/* Bones wait while another monster stands on them. */
static void
stir_bones (Dungeon *game, DunActor *monster)
{
  DunActor risen = { monster->kind,
                     monster->cell,
                     .has_risen = TRUE,
                     .is_minion = TRUE,
                     .alert_turns = DUN_ALERT_TURNS,
                     .group = monster->group };

  if (game->fire[monster->cell] > 0)
    monster->rise_turns = 0;
  else if (monster->rise_turns > 1)
    monster->rise_turns--;
  else if (dun_is_free (game, monster->cell))
    {
      *monster = risen;
      dun_monster_refresh (game, monster);
      monster->hp = monster->powers.hp;
      dun_emit_about (game, DUN_EVENT_ROSE, monster, 0);
    }
}

/* A monster that has the heroes in sight alerts its group, but for the ambushers. */
static void
alert_groups (Dungeon *game)
{
  guint64 alerted = 0;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (monster->hp > 0 && monster->alert_turns == DUN_ALERT_TURNS && monster->group != 0)
      alerted |= G_GUINT64_CONSTANT (1) << monster->group;
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    if ((alerted >> monster->group & 1) && monster->alert_turns == 0 &&
        !dun_has (monster, DUN_LURKS))
      monster->alert_turns = DUN_ALERT_TURNS - 1;
}

void
dun_monsters_act (Dungeon *game, const DunHero *mover)
{
  for (int i = 0; i < game->n_monsters && game->cause == NULL; i++)
    {
      DunActor *monster = &game->monsters[i];

      if (monster->hp + monster->rise_turns == 0 || !dun_monster_steps_with (game, monster, mover))
        continue;
      if (monster->hp == 0)
        {
          stir_bones (game, monster);
          continue;
        }
      if (game->tally != NULL)
        game->tally->acting = i;
      monster->deed = act (game, monster);
      dun_tick_conditions (game, monster);
      dun_explode_kegs (game);
    }
  if (game->tally != NULL)
    game->tally->acting = -1;
  alert_groups (game);
}
