/* The run as the player at this computer sees it. */
#pragma once

#include "games/dungeon/rules/world.h"
#include "model/run/gk-run.h"

/* A run, with the local player's hero and the other player's. */
typedef struct
{
  const Dungeon *game;
  const DunHero *hero;
  const GkEntry *character;
  const DunHero *friend; /* even if dead or away; NULL in a game for one */
  const GkEntry *friend_character;
  const char *friend_name;
  gboolean friend_paused;
  gboolean is_replay;
} DunViewpoint;

/* The result is valid until the game's next step. */
static inline DunViewpoint
dun_get_viewpoint (GkRun *run)
{
  const Dungeon *game = gk_run_get_state (run);
  int player = gk_run_get_player (run);
  DunViewpoint view = { game, &game->heroes[player], gk_run_get_character (run),
                        .is_replay = gk_run_get_mode (run) == GK_REPLAY };

  if (gk_run_get_friend (run) != NULL)
    {
      view.friend = &game->heroes[1 - player];
      view.friend_name = gk_remote_player_get_name (gk_run_get_friend (run));
      view.friend_character = gk_run_get_friend (run)->character != NULL
                                ? gk_run_get_friend (run)->character
                                : view.character;
      view.friend_paused = gk_run_get_friend_paused (run);
    }
  return view;
}
