/* All that is drawn over the cells: flames, marks, items and whoever is there. */
#pragma once

#include "games/dungeon/view/cells.h"
#include "games/dungeon/view/viewpoint.h"
#include "view/paint/gk-effects.h"

/* The heroes come after the monsters. */
#define DUN_N_FIGURES (DUN_MAX_MONSTERS + DUN_MAX_HEROES)

const DunActor *dun_figure_get_actor (const Dungeon *game, int figure);

/* @spots has where each figure is to be drawn. @time, in seconds, makes flames flicker. */
void
dun_figures_paint (GkPainter *painter, const DunViewpoint *view, const GkPoint *spots, double time);

/* The flags, and the friend if they are out of the view. Both are kept within @half of @centre. */
void dun_figures_paint_pointers (GkPainter *painter,
                                 const DunViewpoint *view,
                                 GkPoint centre,
                                 GkPoint half);

void dun_react (GkEffects *effects, const GkEvent *event);
