#include "games/dungeon/rules/damage.h"

void
dun_heal (Dungeon *game, DunActor *actor, int amount)
{
  amount = MIN (amount, actor->powers.hp - actor->hp);
  if (amount <= 0 || actor->hp <= 0)
    return;
  actor->hp += amount;
  dun_emit_about (game, DUN_EVENT_HEALED, actor, amount);
}

void
dun_afflict (Dungeon *game, DunActor *actor, DunCondition condition, int turns)
{
  g_return_if_fail (condition < DUN_N_CONDITIONS);

  static const guint64 immunities[DUN_N_CONDITIONS] = {
    [DUN_POISONED] = DUN_BIT (POISONPROOF), [DUN_BURNING] = DUN_BIT (FIREPROOF),
    [DUN_STUNNED] = DUN_BIT (STEADY),       [DUN_SNARED] = DUN_BIT (STEADY),
    [DUN_AFRAID] = DUN_BIT (STEADY),
  };

  if (actor->hp <= 0 || (actor->powers.traits & immunities[condition]) != 0 ||
      (condition == DUN_BURNING && game->tiles[actor->cell] == DUN_WATER))
    return;
  if (actor->conditions[condition] == 0)
    dun_emit_about (game, DUN_EVENT_AFFLICTED, actor, (int) condition);
  actor->conditions[condition] = MAX (actor->conditions[condition], turns);
}

void
dun_corrode (Dungeon *game, DunActor *actor, int amount)
{
  amount = MIN (amount, actor->powers.defence - actor->corrosion);
  if (amount <= 0)
    return;
  actor->corrosion += amount;
  dun_emit_about (game, DUN_EVENT_CORRODED, actor, amount);
}

static void
handle_monster_death (Dungeon *game, DunActor *monster)
{
  const char *next_form = dun_monster_kind (monster->kind)->next_form;

  game->score[DUN_SCORE_TREASURE] += monster->stolen_gold;
  if (!monster->is_minion)
    game->score[DUN_SCORE_MONSTERS] += dun_monster_get_points (monster->kind);
  for (int i = 0; i < game->n_heroes; i++)
    if (dun_has (&game->heroes[i].body, DUN_HARVEST) && !monster->is_minion &&
        !game->heroes[i].away)
      dun_heal (game, &game->heroes[i].body, 1);
  if (next_form == NULL)
    return;
  *monster = (DunActor) { gk_content_find (&dun_monsters, next_form), monster->cell,
                          .alert_turns = DUN_ALERT_TURNS, .resting = TRUE };
  dun_monster_refresh (game, monster);
  monster->hp = monster->powers.hp;
  dun_emit_about (game, DUN_EVENT_APPEARED, monster, 0);
}

void
dun_hurt (Dungeon *game, DunActor *actor, int damage, const GkEntry *cause)
{
  if (actor->hp <= 0)
    return;
  actor->hp = MAX (actor->hp - damage, 0);
  game->hits += actor->kind == DUN_HERO;
  dun_emit_about (game, DUN_EVENT_HURT, actor, damage);
  if (actor->hp > 0)
    return;

  if (dun_has (actor, DUN_REVIVES) && !actor->has_risen)
    {
      actor->has_risen = TRUE;
      actor->hp = actor->powers.hp / 2;
      dun_emit_about (game, DUN_EVENT_ROSE, actor, 0);
      return;
    }
  dun_emit_about (game, DUN_EVENT_DIED, actor, 0);
  if (actor->kind != DUN_HERO)
    handle_monster_death (game, actor);
  else if (dun_count_active (game) == 0)
    game->cause = cause;
}
