/* Hazards: the shapes that hurt, and the marks that warn of them.
 *
 * Dangers, bosses and some guards describe themselves as hazards on each tick. The collisions, the
 * view and the bots all read the same list, so what hurts is what is shown. */
#pragma once

#include "games/thief/rules/state.h"

#define THIEF_MAX_HAZARDS 384

/* The ThiefHazard.warning_ticks of a mark that never hurts. */
#define THIEF_NEVER (G_MAXINT / 2)

/* What a hazard is. It gives the radius, and the view's picture. */
typedef enum
{
  /* Those that a boss can shoot. Saves hold their numbers. */
  THIEF_HAZARD_SEED,
  THIEF_HAZARD_SNOWBALL,
  THIEF_HAZARD_CANNONBALL,
  THIEF_HAZARD_MINE,
  THIEF_HAZARD_COG,
  THIEF_N_SHOT_KINDS,

  THIEF_HAZARD_LIGHT = THIEF_N_SHOT_KINDS,
  THIEF_HAZARD_HOLE,
  THIEF_HAZARD_VINE,
  THIEF_HAZARD_BOULDER,
  THIEF_HAZARD_ICICLE,
  THIEF_HAZARD_KEG,
  THIEF_HAZARD_CURRENT,
  THIEF_HAZARD_JELLYFISH,
  THIEF_HAZARD_HAND,
  THIEF_HAZARD_HUB,
  THIEF_HAZARD_SLIME,
  THIEF_HAZARD_CHAIN,
  THIEF_HAZARD_BALL,
  THIEF_HAZARD_SPRING,
  THIEF_HAZARD_BOSS,
  THIEF_HAZARD_LANDING,
  THIEF_HAZARD_BEAM,
  THIEF_HAZARD_NARROW_LANE, /* this and the next show where something is about to go */
  THIEF_HAZARD_WIDE_LANE,
  THIEF_N_HAZARD_KINDS,
} ThiefHazardKind;

/* All the points within the radius of a line. For a disc, the line's ends are the same. */
typedef struct
{
  ThiefHazardKind kind;
  ThiefPoint from, to;
  int radius;
  int warning_ticks; /* until it hurts; 0 if it does now */
  const GkEntry *cause;
  int id; /* the same for the same thing on the next tick */
} ThiefHazard;

/* A list of hazards. */
typedef struct
{
  int length;
  const GkEntry *cause; /* for the next hazard that is added */
  int id;               /* the same */
  ThiefHazard items[THIEF_MAX_HAZARDS];
} ThiefHazards;

int thief_hazard_kind_get_radius (ThiefHazardKind kind);

/* A negative @warning_ticks counts as 0. A full list stays as it is. */
void thief_hazards_add (ThiefHazards *self,
                        ThiefHazardKind kind,
                        ThiefPoint from,
                        ThiefPoint to,
                        int warning_ticks);
void
thief_hazards_add_disc (ThiefHazards *self, ThiefHazardKind kind, ThiefPoint at, int warning_ticks);

/* Whether the edge of @hazard is less than @gap from @point. */
gboolean thief_hazard_is_within (const ThiefHazard *hazard, ThiefPoint point, int gap);
