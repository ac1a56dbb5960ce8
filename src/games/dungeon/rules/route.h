/* Path finding over the cells that the heroes know, for travel, auto-explore and the bots. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Tells whether a route may end on @cell. */
typedef gboolean (*DunGoalFunc) (const Dungeon *game, int cell, gconstpointer data);

/* The first step to the nearest cell that @is_goal, or GK_NOWHERE. The route avoids hazards (see
 * dun_is_hazard()). With @allow_hazards it crosses them if there is no other route. */
GkDirection dun_route_find (const Dungeon *game,
                            const DunHero *hero,
                            DunGoalFunc is_goal,
                            gconstpointer data,
                            gboolean allow_hazards);

GkDirection
dun_route_to (const Dungeon *game, const DunHero *hero, int cell, gboolean allow_hazards);

/* The DunGoalFunc of auto-explore: a safe cell that is beside an unknown one, or has an altar, an
 * anvil or an item not yet visited. @body is the hero's DunActor. */
gboolean dun_is_explore_goal (const Dungeon *game, int cell, gconstpointer body);
GkDirection dun_route_explore (const Dungeon *game, const DunHero *hero, gboolean allow_hazards);

/* The first known cell that has @tile, or GK_NO_CELL. */
int dun_find_known (const Dungeon *game, DunTile tile);

/* The nearest monster in sight that is hostile, or NULL. */
const DunActor *dun_find_threat (const Dungeon *game, const DunHero *hero);

/* Whether a hostile monster in sight is chasing @hero. */
gboolean dun_is_hunted (const Dungeon *game, const DunHero *hero);

/* Whether a step that @way would undo the friend's swap. Two heroes who go the same way along a
 * passage would swap places forever, unless one waits. */
gboolean dun_would_swap_back (const Dungeon *game, const DunHero *hero, GkDirection way);

/* Whether the heroes know that @cell has a trap, fire, a spring or a peaceful monster, which routes
 * avoid. */
gboolean dun_is_hazard (const Dungeon *game, const DunActor *hero, int cell);

/* The values that are compared before and after a step, to decide whether travel stops. */
typedef struct
{
  int hp;
  guint64 monsters; /* a bit for each hostile one in sight */
  int n_finds;      /* known items except gold, plus known gift tiles and stairs */
  int n_passed_over;
} DunTravelSnapshot;

DunTravelSnapshot dun_get_travel_snapshot (const Dungeon *game, const DunHero *hero);

/* Whether, since @before, @hero was hurt, saw a new monster or find, or stepped on an item and left
 * it; or has a boon to choose. */
gboolean
dun_should_stop_travel (const Dungeon *game, const DunHero *hero, const DunTravelSnapshot *before);
