#include "games/dungeon/turn.h"

#include "games/dungeon/combat.h"
#include "games/dungeon/effects.h"
#include "games/dungeon/hero.h"
#include "games/dungeon/minds.h"
#include "games/dungeon/pack.h"

static gboolean
walk_or_swing (Dungeon *game, DunHero *hero, GkDirection way)
{
  DunActor *body = &hero->body;
  int cell = dun_beside (body->cell, way);

  if (dun_can_swing (game, body, way))
    dun_swing (game, body, way);
  else if (!dun_is_free (game, cell))
    return FALSE;
  /* Struggling in a snare takes the turn. */
  else if (body->conditions[DUN_SNARED] == 0)
    {
      dun_enter (game, body, cell);
      dun_pack_notice (game, hero);
    }
  return TRUE;
}

static gboolean
obey (Dungeon *game, DunHero *hero, const GkInput *input)
{
  gboolean on_grid =
    input->x >= 0 && input->x < DUN_WIDTH && input->y >= 0 && input->y < DUN_HEIGHT;

  switch (input->command)
    {
    case DUN_USE:
      return dun_pack_use (game, hero, input->choice,
                           on_grid ? dun_cell (input->x, input->y) : GK_NO_CELL);
    case DUN_DROP:
      return dun_pack_drop (game, hero, input->choice);
    case DUN_TAKE:
      return dun_pack_take (game, hero);
    default:
      return input->pressed != GK_NOWHERE ? walk_or_swing (game, hero, input->pressed)
                                          : input->action;
    }
}

static void
step_world (Dungeon *game, DunHero *hero)
{
  dun_pass_time (game, &hero->body);
  dun_monsters_act (game);
  dun_spread_fire (game);
  game->turn++;
}

gboolean
dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input)
{
  if (hero->n_offers > 0)
    {
      if (input->command == DUN_CHOOSE_BOON && input->choice >= 0 && input->choice < hero->n_offers)
        dun_hero_take_boon (hero, input->choice);
      return FALSE;
    }
  if (!obey (game, hero, input))
    return FALSE;

  step_world (game, hero);
  /* A stun costs one turn, however many land. */
  if (hero->body.conditions[DUN_STUNNED] > 0 && game->cause == NULL)
    step_world (game, hero);
  hero->body.conditions[DUN_STUNNED] = 0;
  if (game->cause != NULL)
    game->outcome = GK_LOST;
  return TRUE;
}

gboolean
dun_is_fatal (const Dungeon *game, const GkInput *input)
{
  g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);

  trial->events = NULL;
  dun_take_turn (trial, &trial->party[0], input);
  return trial->outcome == GK_LOST;
}
