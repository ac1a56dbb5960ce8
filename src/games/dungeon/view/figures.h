/* Draws everything that lies over the terrain: flames, intents, items, monsters and heroes. */
#pragma once

#include "games/dungeon/view/cells.h"
#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"
#include "view/paint/gk-effects.h"

/* A figure is the index of a monster or hero. The heroes come after the monsters. */
#define DUN_N_FIGURES (DUN_MAX_MONSTERS + DUN_MAX_HEROES)

/* Returns NULL for an unused index, or a hero who is away. */
const DunActor *dun_figure_get_actor (const Dungeon *game, int figure);

/* @spots has where each figure is to be drawn. @time, in seconds, makes flames flicker. */
void dun_figures_paint (GkPainter *painter,
                        const DunViewpoint *view,
                        const DunOutlook *outlook,
                        const GkPoint *spots,
                        double time);

/* Draws the flags, and a marker for a friend who is out of view. Both are kept within @half cells
 * of @centre. */
void dun_figures_paint_pointers (GkPainter *painter,
                                 const DunViewpoint *view,
                                 GkPoint centre,
                                 GkPoint half);

/* Starts the visual effects for @event, such as damage numbers. */
void dun_add_event_effects (GkEffects *effects, const GkEvent *event);
