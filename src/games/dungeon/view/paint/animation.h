/* How figures move between two turns: sliding, lunging and flinching, with the effects of each
 * event. The game never waits for any of it. */
#pragma once

#include "games/dungeon/view/paint/look.h"
#include "games/dungeon/view/paint/numbers.h"
#include "games/dungeon/view/viewpoint.h"

/* A figure's number is the index of a monster or hero. The heroes come after the monsters. */
#define DUN_N_FIGURES (DUN_MAX_MONSTERS + DUN_MAX_HEROES)

/* The state of one figure's animation. */
typedef struct
{
  GkPoint spot;
  GkPoint room; /* as in DunFigure */
  int cell;     /* that it is sliding to */
  gboolean faces_left;
  gboolean is_shoved;
  DunPose pose;
  double pose_seconds; /* until it stands again */
  DunChanges changes;  /* in this step, until they are shown */
} DunMotion;

/* The motions of all figures. It starts out all zero. */
typedef struct
{
  DunMotion motions[DUN_N_FIGURES];
} DunAnimation;

/* Returns NULL for an unused number, or a hero who is away. */
const DunActor *dun_figure_get_actor (const Dungeon *game, int number);

/* How to draw a figure now. dun_figure_get_actor() must not be NULL for it. */
DunFigure dun_animation_get_figure (const DunAnimation *self, const DunViewpoint *view, int number);

/* Moves @spot a @share of the way to @goal, or all of it if that is far. Returns whether it has
 * further to go. */
gboolean dun_slide (GkPoint *spot, GkPoint goal, double share);

/* Returns whether anything is still moving. Infinite @seconds end every animation. */
gboolean dun_animation_advance (DunAnimation *self, const Dungeon *game, double seconds);

/* Starts the poses and the effects for @event. */
void dun_animation_add_event (DunAnimation *self,
                              const DunViewpoint *view,
                              const DunLook *look,
                              GkEffects *effects,
                              const GkEvent *event);

/* Call this after a step's events. Shows one number for all that each figure lost in the step. */
void dun_animation_end_step (DunAnimation *self, const DunViewpoint *view, GkEffects *effects);
