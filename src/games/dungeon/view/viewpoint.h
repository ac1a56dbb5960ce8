/* The run as the player at this computer sees it. */
#pragma once

#include "games/dungeon/rules/world.h"
#include "model/run/gk-run.h"

typedef struct
{
  const Dungeon *game;
  const DunHero *hero;
  const DunHero *friend; /* in any state; NULL in a game for one */
  const char *friend_name;
} DunViewpoint;

/* Good until the game's next step. */
static inline DunViewpoint
dun_get_viewpoint (GkRun *run)
{
  const Dungeon *game = gk_run_get_state (run);
  int player = gk_run_get_player (run);
  DunViewpoint view = { game, &game->party[player] };

  if (gk_run_get_friend (run) != NULL)
    {
      view.friend = &game->party[1 - player];
      view.friend_name = gk_remote_player_get_name (gk_run_get_friend (run));
    }
  return view;
}

/* Whom the view is centred on: the fallen watch their friend. */
static inline const DunHero *
dun_viewpoint_get_centre (const DunViewpoint *view)
{
  return view->hero->body.hp == 0 && view->friend != NULL && dun_is_active (view->friend)
           ? view->friend
           : view->hero;
}
