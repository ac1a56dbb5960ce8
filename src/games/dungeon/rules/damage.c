#include "games/dungeon/rules/damage.h"

#include "games/dungeon/rules/charges.h"

#define RISE_TURNS 3
#define CINDER_TURNS 3
#define VENGEANCE_ATTACK 3
#define GUARDIAN_GOLD 60

void
dun_wake_sleepers (Dungeon *game)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_RUNE)
      {
        game->tiles[cell] = game->arena != 0 ? DUN_PORTCULLIS : DUN_FLOOR;
        game->known[cell] = game->known[cell] == DUN_RUNE ? game->tiles[cell] : game->known[cell];
      }
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    if (monster->is_dormant)
      {
        monster->is_dormant = FALSE;
        monster->alert_turns = DUN_ALERT_TURNS;
        monster->resting = TRUE;
        dun_emit_about (game, DUN_EVENT_NOTICED, monster, TRUE);
      }
}

void
dun_provoke (Dungeon *game, DunActor *monster)
{
  if (monster->is_dormant)
    dun_wake_sleepers (game);
  monster->alert_turns = DUN_ALERT_TURNS;
}

static gboolean
is_firm_ground (const Dungeon *game, int cell)
{
  return dun_is_free (game, cell) && game->tiles[cell] != DUN_CRACKS &&
         dun_is_in_arena (game, cell);
}

static void
jump_off_cracks (Dungeon *game)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      DunActor *actor = game->tiles[cell] == DUN_CRACKS ? dun_actor_at (game, cell) : NULL;
      int refuge = actor != NULL ? dun_find_nearest (game, cell, is_firm_ground) : GK_NO_CELL;

      if (refuge != GK_NO_CELL)
        actor->cell = refuge;
    }
}

static void
change_arena (Dungeon *game, DunTile tile)
{
  if (tile == DUN_UNKNOWN)
    return;
  if (dun_tiles[tile].blocks)
    jump_off_cracks (game);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_CRACKS)
      {
        game->tiles[cell] = dun_tiles[tile].blocks && !dun_is_free (game, cell) ? DUN_FLOOR : tile;
        game->fire[cell] = 0;
      }
}

static void
begin_due_stages (Dungeon *game, DunActor *monster)
{
  const DunStage *stages = dun_monster_kind (monster->kind)->stages;

  while (monster->stage < DUN_MAX_STAGES &&
         monster->hp * 100 <= stages[monster->stage].hp_percent * monster->powers.hp)
    {
      dun_emit_about (game, DUN_EVENT_STAGE, monster, monster->stage);
      change_arena (game, stages[monster->stage].cracks_become);
      monster->stage++;
      /* Its heavy attacks change, so it drops the one that it has marked. */
      monster->aim = monster->heavy_cooldown = 0;
      dun_monster_refresh (game, monster);
    }
}

static void
reward_heroes (Dungeon *game, DunActor *monster)
{
  if (!monster->is_minion)
    game->score[DUN_SCORE_MONSTERS] += dun_monster_get_points (monster->kind);
  for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    {
      hero->gold += monster->stolen_gold;
      if (!dun_is_active (hero))
        continue;
      if (dun_has_talent (&hero->body, DUN_HARVEST) && !monster->is_minion)
        dun_heal (game, &hero->body, 1);
      if (dun_has_talent (&hero->body, DUN_REAPER))
        dun_charge (game, &hero->body, 1);
    }
  monster->stolen_gold = 0;
}

static void
leave_prize (Dungeon *game, const DunActor *guardian, const char *prize)
{
  for (int player = 0; player < game->n_heroes; player++)
    {
      DunLoot *loot = dun_add_loot (game, dun_item_new (prize, 1), guardian->cell);

      if (loot != NULL && game->n_heroes > 1)
        loot->barred = dun_bar_other (player);
    }
  dun_add_loot (game, dun_item_new ("gold", GUARDIAN_GOLD), guardian->cell);
}

static void
affect_group (Dungeon *game, const DunActor *dead)
{
  if (dead->conditions[DUN_BURNING] > 0 && dun_party_has (game, DUN_CINDERS))
    dun_afflict_near (game, dead, DUN_BURNING, CINDER_TURNS);
  for (DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    {
      if (other->group != dead->group || dead->group == 0)
        continue;
      if (other->is_minion && dun_has (dead, DUN_SUMMONS))
        {
          if (other->hp > 0)
            dun_emit_about (game, DUN_EVENT_DIED, other, 0);
          other->hp = other->rise_turns = 0;
        }
      if (other->hp > 0 && dun_has (other, DUN_AVENGES))
        {
          other->vengeance += VENGEANCE_ATTACK;
          dun_heal (game, other, other->powers.hp);
        }
    }
}

void
dun_destroy (Dungeon *game, DunActor *monster)
{
  const DunMonsterKind *kind = dun_monster_kind (monster->kind);

  monster->hp = monster->aim = 0;
  dun_emit_about (game, DUN_EVENT_DIED, monster, 0);
  reward_heroes (game, monster);
  affect_group (game, monster);
  if (kind->prize != NULL)
    leave_prize (game, monster, kind->prize);
  if (kind->next_form == NULL)
    return;
  *monster =
    (DunActor) { gk_content_find (&dun_monsters, kind->next_form), monster->cell,
                 .alert_turns = DUN_ALERT_TURNS, .resting = TRUE, .group = monster->group };
  dun_monster_refresh (game, monster);
  monster->hp = monster->powers.hp;
  dun_emit_about (game, DUN_EVENT_APPEARED, monster, 0);
}

/* Returns whether @actor, which has no hit points left, gets up at once. */
static gboolean
cheat_death (Dungeon *game, DunActor *actor)
{
  DunHero *hero = dun_hero_of (game, actor);

  if (dun_has_talent (actor, DUN_SECOND_WIND) && !hero->used_second_wind)
    {
      hero->used_second_wind = TRUE;
      actor->hp = 1;
      actor->conditions[DUN_POISONED] = actor->conditions[DUN_BURNING] = 0;
      dun_charge_fully (game, actor);
    }
  else if (dun_has (actor, DUN_REVIVES) && !actor->has_risen)
    {
      actor->has_risen = TRUE;
      actor->hp = actor->powers.hp / 2;
    }
  else
    return FALSE;
  dun_emit_about (game, DUN_EVENT_ROSE, actor, 0);
  return TRUE;
}

static void
hurt_hero (Dungeon *game, DunActor *body, int damage, const GkEntry *cause)
{
  DunTally *tally = game->tally;

  game->hits++;
  if (tally != NULL && tally->n_harms < DUN_MAX_HARMS)
    tally->harms[tally->n_harms++] =
      (DunHarm) { dun_get_player (game, dun_hero_of (game, body)), tally->acting, cause, damage };
  if (body->hp > 0 || cheat_death (game, body))
    return;
  if (tally != NULL && tally->spared == body)
    {
      body->hp = 1;
      return;
    }
  /* A decoy counts down on its hero's turns, so it would stand for ever. */
  dun_hero_of (game, body)->decoy_turns = 0;
  dun_emit_about (game, DUN_EVENT_DIED, body, 0);
  if (dun_count_active (game) == 0)
    game->cause = cause;
}

static void
hurt_monster (Dungeon *game, DunActor *monster)
{
  if (monster->is_dormant)
    dun_wake_sleepers (game);
  if (monster->hp > 0 || cheat_death (game, monster))
    {
      begin_due_stages (game, monster);
      return;
    }
  if (dun_has (monster, DUN_REASSEMBLES) && !monster->has_risen &&
      monster->conditions[DUN_BURNING] == 0)
    monster->rise_turns = RISE_TURNS + 1;
  dun_destroy (game, monster);
}

void
dun_hurt (Dungeon *game, DunActor *actor, int damage, const GkEntry *cause)
{
  if (actor->hp <= 0)
    return;
  actor->hp = MAX (actor->hp - damage, 0);
  dun_emit_about (game, DUN_EVENT_HURT, actor, damage);
  if (actor->kind == DUN_HERO)
    hurt_hero (game, actor, damage, cause);
  else
    hurt_monster (game, actor);
}
