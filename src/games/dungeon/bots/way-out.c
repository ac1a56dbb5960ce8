#include "games/dungeon/bots/way-out.h"

#include "games/dungeon/bots/habit.h"
#include "games/dungeon/bots/tactics.h"
#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/turn.h"

#define QUIET_TURNS 12

static gboolean
can_begin (const GkState *state, const GkInput *input)
{
  const Dungeon *game = state;

  return dun_bot_find_foe (game, game->heroes) != NULL;
}

static int
play (gpointer memory, const GkState *state, GkInput *input)
{
  Dungeon known;

  dun_copy_known (&known, state);
  if (known.heroes->n_offers > 0)
    input->command = DUN_CHOOSE_BOON;
  else if (dun_bot_find_foe (&known, known.heroes) != NULL)
    *input = dun_bot_fight (&known, known.heroes, TRUE);
  else
    input->action = TRUE;
  return 1;
}

static GkDanger
judge (const GkState *state)
{
  Dungeon game = *(const Dungeon *) state;

  if (game.outcome == GK_WON)
    return GK_DANGER_OVER;
  if (dun_bot_find_foe (&game, game.heroes) != NULL)
    return GK_IN_DANGER;
  game.heroes->n_offers = 0;
  for (int i = 0; i < QUIET_TURNS; i++)
    dun_take_turn (&game, game.heroes, &(GkInput) { .action = TRUE });
  return game.outcome == GK_LOST ? GK_IN_DANGER : GK_DANGER_OVER;
}

const GkWayOutRules dun_way_out = {
  .max_back = 60,
  .stride = 1,
  .max_work = 400,
  .max_after = 60,
  .can_begin = can_begin,
  .play = play,
  .judge = judge,
};
