/* Why travel and exploring have stopped, in words. The caller frees each returned string. */
#pragma once

#include "games/dungeon/rules/route.h"
#include "games/dungeon/view/viewpoint.h"

/* NULL if what is on screen says it already. */
char *dun_describe_stop (const DunViewpoint *view, DunStop stop);

/* Why there is nothing more to explore, and what is left for the player to decide. */
char *dun_describe_explored (const DunViewpoint *view);
