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

/* Whether taking @loot has a cost, so that auto-explore leaves it to the player. */
gboolean dun_is_to_decide (const Dungeon *game, const DunLoot *loot);

/* The first step of a bot's exploring. It collects what has been seen before it opens another door.
 */
GkDirection dun_route_explore (const Dungeon *game, const DunHero *hero, gboolean allow_hazards);

/* The same two for a player. These also go round monsters, and keep out of archers' lines. If there
 * is no other way, they cross the line of one that is not ready, and a web while nothing is coming.
 */
GkDirection dun_travel_to (const Dungeon *game, const DunHero *hero, int cell);
GkDirection dun_travel_explore (const Dungeon *game, const DunHero *hero);

/* Whether @monster is a shown archer that has noticed the heroes, or is rooted and will. */
gboolean dun_is_ready_archer (const Dungeon *game, const DunActor *monster);

/* The first known cell that has @tile, or GK_NO_CELL. */
int dun_find_known (const Dungeon *game, DunTile tile);

/* The nearest monster in sight that is hostile, or NULL. */
const DunActor *dun_find_threat (const Dungeon *game, const DunHero *hero);

/* Whether a hostile monster in sight is chasing @hero. A rooted archer needs a line to them. */
gboolean dun_is_hunted (const Dungeon *game, const DunHero *hero);

/* Whether a step that @way would undo the friend's swap. Two heroes who go the same way along a
 * passage would swap places forever, unless one waits. */
gboolean dun_would_swap_back (const Dungeon *game, const DunHero *hero, GkDirection way);

/* An ambusher that is shown and would spring at a hero on @cell, or NULL. */
const DunActor *dun_find_ambusher (const Dungeon *game, int cell);

/* Whether the heroes know that @cell has a trap, fire, a spring, a rune, a decoy or a monster that
 * leaves them alone, or is in an ambusher's reach. Routes avoid such cells. */
gboolean dun_is_hazard (const Dungeon *game, const DunActor *hero, int cell);

/* The values that are compared before and after a step, to decide whether travel stops. */
typedef struct
{
  int hp;
  guint64 monsters;          /* a bit for each hostile one in sight */
  guint8 finds[DUN_N_CELLS]; /* known items except gold, and landmarks such as stairs */
  int n_passed_over;
} DunTravelSnapshot;

DunTravelSnapshot dun_get_travel_snapshot (const Dungeon *game, const DunHero *hero);

/* A cell with a find that is in @now but not in @before, or GK_NO_CELL. */
int dun_find_new_find (const DunTravelSnapshot *before, const DunTravelSnapshot *now);

/* Why travel stops. */
typedef enum
{
  DUN_NO_STOP,
  DUN_STOP_HURT,
  DUN_STOP_MONSTER,
  DUN_STOP_CHOICE, /* of boons, or about an item that the hero has stepped on */
  DUN_STOP_FIND,
} DunStopReason;

/* A reason to stop, and the cell that it is about. */
typedef struct
{
  DunStopReason reason;
  int cell;
} DunStop;

/* The weightiest reason to stop that has come up since @before. */
DunStop
dun_check_travel (const Dungeon *game, const DunHero *hero, const DunTravelSnapshot *before);
