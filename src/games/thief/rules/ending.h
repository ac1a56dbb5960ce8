/* The choice after the last vault: the victory, or endless stages. */
#pragma once

#include "games/thief/rules/state.h"

#define THIEF_EXIT_RADIUS THIEF_PX (80)

/* The two places that the thief can leave by. */
typedef enum
{
  THIEF_EXIT_VICTORY,
  THIEF_EXIT_ENDLESS,
  THIEF_N_EXITS,
} ThiefExit;

ThiefPoint thief_exit_get_place (ThiefExit exit);
gboolean thief_is_at_exit (const Thief *game, ThiefExit exit);

/* What taking the victory would add to the score. */
int thief_get_getaway_points (const Thief *game);
