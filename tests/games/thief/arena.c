#include "games/thief/arena.h"

#include "support.h"

ThiefPoint
at (int x, int y)
{
  return (ThiefPoint) { THIEF_PX (x), THIEF_PX (y) };
}

void
add_gem (Thief *game, ThiefGemId kind, int x, int y)
{
  game->gems[game->n_gems++] = (ThiefGem) { kind, at (x, y) };
}

Thief *
new_arena (void)
{
  Thief *game = create_state (&thief_rules, 1, 1);

  game->n_guards = game->n_gems = game->waves_left = game->drop_ticks = 0;
  game->tick = -60 * THIEF_TICK_HZ;
  game->at = at (100, 100);
  game->frozen = FALSE;
  add_gem (game, THIEF_TOPAZ, 1090, 450);
  return game;
}

ThiefGuard *
add_guard (Thief *game, ThiefGuardId kind, int x, int y, int dx, int dy)
{
  game->guards[game->n_guards] =
    (ThiefGuard) { kind, at (x, y), at (dx, dy), thief_length (at (dx, dy)) };
  return &game->guards[game->n_guards++];
}

void
give (Thief *game, GkInput input, int ticks)
{
  for (int tick = 0; tick < ticks; tick++)
    thief_rules.step (game, &input, NULL);
}

void
point (Thief *game, int x, int y, int ticks)
{
  give (game, (GkInput) { .command = THIEF_POINT, .x = THIEF_PX (x), .y = THIEF_PX (y) }, ticks);
}

void
click (Thief *game)
{
  give (game,
        (GkInput) { .action = TRUE, .command = THIEF_POINT, .x = game->at.x, .y = game->at.y }, 1);
}

void
pause_and_resume (Thief *game)
{
  give (game, (GkInput) { .value = TRUE }, 1);
  while (game->frozen)
    give (game, (GkInput) { .command = THIEF_POINT, .x = game->at.x, .y = game->at.y }, 1);
}
