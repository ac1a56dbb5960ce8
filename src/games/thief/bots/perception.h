/* What a bot sees: the arena as it was THIEF_REACTION_TICKS ago, and only what is drawn in it. It
 * expects everything to go on in a straight line. */
#pragma once

#include "games/thief/rules/hazards.h"

#define THIEF_REACTION_TICKS (THIEF_TICK_HZ / 5)
#define THIEF_MAX_THREATS (THIEF_MAX_GUARDS + THIEF_MAX_HAZARDS)

/* The latest states that a bot has been shown. */
typedef struct
{
  /* A ring buffer: the current state, the delayed ones, and one more for finding velocities. */
  Thief history[THIEF_REACTION_TICKS + 2];
  int n_seen;
  int lag; /* in ticks. The bot catches up while play is frozen */
} ThiefSight;

/* Where a guard or a hazard seems to be now, and how it moves. */
typedef struct
{
  ThiefHazard shape;
  ThiefPoint from_velocity, to_velocity; /* of the shape's two ends */
  const ThiefGuard *guard;               /* as it was seen; NULL for a hazard */
} ThiefThreat;

/* Records @game, and returns the delayed state that the bot reacts to. */
const Thief *thief_sight_observe (ThiefSight *self, const Thief *game);

/* Fills in at most THIEF_MAX_THREATS, and returns their number. */
int thief_sight_list_threats (const ThiefSight *self, ThiefThreat *threats);

/* Where the gem at @index seems to be now. */
ThiefPoint thief_sight_locate_gem (const ThiefSight *self, int index);

/* The shape that @threat is expected to have after @ticks. */
ThiefHazard thief_threat_predict (const ThiefThreat *threat, int ticks);
