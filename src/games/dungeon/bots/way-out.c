#include "games/dungeon/bots/way-out.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/bots/habit.h"
#include "games/dungeon/bots/tactics.h"
#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"

/* As long as a monster keeps up a chase. */
#define QUIET_TURNS DUN_ALERT_TURNS
/* Longer than poison or fire lasts. */
#define MAX_WAITED_TURNS 60

/* What comes of standing still, from the best to the worst. */
typedef enum
{
  LEFT_IN_PEACE,
  HUNTED,
  KILLED,
} Fate;

/* Of those who can act, the one who has had the fewest turns. */
static DunHero *
choose_hero (Dungeon *game)
{
  DunHero *best = game->heroes;

  for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (dun_can_act (hero) && (!dun_can_act (best) || hero->turns < best->turns))
      best = hero;
  return best;
}

static gboolean
is_ailing (const Dungeon *game, const DunHero *hero)
{
  return hero->body.conditions[DUN_POISONED] + hero->body.conditions[DUN_BURNING] > 0;
}

static gboolean
is_under_attack (const Dungeon *game, const DunHero *hero)
{
  const DunActor *guardian = dun_find_guardian (game);

  return dun_is_hunted (game, hero) ||
         (guardian != NULL && !guardian->is_dormant && dun_is_in_arena (game, hero->body.cell) &&
          guardian->alert_turns > 0);
}

static gboolean
is_any_hero (const Dungeon *game, gboolean (*test) (const Dungeon *, const DunHero *))
{
  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (dun_is_active (hero) && test (game, hero))
      return TRUE;
  return FALSE;
}

/* Has the heroes of @game wait for QUIET_TURNS, and until poison and fire have worn off. */
static Fate
stand_still (Dungeon *game)
{
  int n_active = dun_count_active (game);

  for (int i = 0; i < MAX_WAITED_TURNS * n_active; i++)
    {
      DunHero *hero = choose_hero (game);

      if (dun_count_active (game) < n_active)
        return KILLED;
      if (is_any_hero (game, is_under_attack))
        return HUNTED;
      if (i >= QUIET_TURNS * n_active && !is_any_hero (game, is_ailing))
        return LEFT_IN_PEACE;
      hero->n_offers = 0;
      dun_take_turn (game, hero, &(GkInput) { .action = TRUE });
    }
  return KILLED;
}

static GkDanger
judge (const GkState *state)
{
  Dungeon game = *(const Dungeon *) state;

  return game.outcome == GK_WON || stand_still (&game) == LEFT_IN_PEACE ? GK_DANGER_OVER
                                                                        : GK_IN_DANGER;
}

static gboolean
has_attacked (const DunActor *monster)
{
  return monster->deed == DUN_DEED_STRIKE || monster->deed == DUN_DEED_SHOOT ||
         monster->deed == DUN_DEED_SMASH || monster->deed == DUN_DEED_LEAP;
}

/* Each monster of the killer's kind that attacked in the last turn must be shown. Poison, fire and
 * spikes are left to can_begin(), since the previews show them. */
static gboolean
shows_killer (const GkState *state, const GkState *dead_state)
{
  const Dungeon *game = state, *dead = dead_state;

  for (int i = 0; i < dead->n_monsters; i++)
    if (&dun_monster_kind (dead->monsters[i].kind)->entry == dead->cause &&
        has_attacked (&dead->monsters[i]) &&
        (i >= game->n_monsters || !dun_is_shown (game, &game->monsters[i])))
      return FALSE;
  return TRUE;
}

/* The player must have had a reason to do otherwise: a danger that they knew of, or a move that was
 * shown to hurt. */
static gboolean
can_begin (const GkState *state, const GkInput *input)
{
  g_autofree DunPreview *preview = dun_preview (state, input);
  Dungeon known;

  dun_copy_known (&known, state);
  return stand_still (&known) != LEFT_IN_PEACE ||
         (preview != NULL && dun_preview_get_damage (preview) > 0);
}

static gboolean
saves_life (const Dungeon *known, int player, const GkInput *input)
{
  Dungeon trial = *known;

  return dun_take_turn (&trial, &trial.heroes[player], input) != DUN_REFUSED &&
         dun_count_active (&trial) == dun_count_active (known) && stand_still (&trial) != KILLED;
}

/* With no monster in sight it waits, unless only a step or a potion would save it. */
static GkInput
recover (const Dungeon *known, const DunHero *hero)
{
  int player = dun_get_player (known, hero);

  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT; way++)
    {
      GkInput input = { .pressed = way, .action = way == GK_NOWHERE };

      if (saves_life (known, player, &input))
        return input;
    }
  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    {
      GkInput input = { .command = DUN_USE, .value = slot };

      if (hero->pack[slot].count > 0 &&
          dun_item_kind (hero->pack[slot].kind)->class == DUN_POTION &&
          saves_life (known, player, &input))
        return input;
    }
  return dun_bot_step_safely (known, hero, (GkInput) { .action = TRUE });
}

/* It fights as the careful bot does, on a copy that holds only what the heroes know. */
static int
play (gpointer memory, const GkState *state, GkInput *input)
{
  Dungeon known;
  const DunHero *hero;

  dun_copy_known (&known, state);
  hero = choose_hero (&known);
  if (hero->n_offers > 0)
    *input = (GkInput) { .command = DUN_CHOOSE_BOON, .value = dun_bot_choose_boon (&known, hero) };
  else if (dun_bot_find_foe (&known, hero) == NULL)
    *input = recover (&known, hero);
  else if (known.n_heroes == 1 && dun_can_climb (&known, hero))
    *input = (GkInput) { .command = DUN_CLIMB };
  else
    *input = dun_bot_fight (&known, hero, TRUE);
  /* A step means the same with or without it, and a player's step has none. */
  input->action &= input->pressed == GK_NOWHERE;
  input->player = dun_get_player (&known, hero);
  return 1;
}

/* Its work is counted in inputs. */
const GkWayOutRules dun_way_out = {
  .max_back = 60,
  .stride = 1,
  .max_work = 400,
  .max_after = 60,
  .shows_killer = shows_killer,
  .can_begin = can_begin,
  .play = play,
  .judge = judge,
};
