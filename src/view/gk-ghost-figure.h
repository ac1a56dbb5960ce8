/* Paints a ghost: its character, pale and see-through, afloat in a dashed ring under its name. */
#pragma once

#include "model/run/gk-ghost.h"
#include "view/gk-canvas.h"

#define GK_GHOST_COLOUR 0xe6dcff

/* How visible the ghost is, from 0 to 1. It fades once it has cleared the level. */
double gk_ghost_figure_get_alpha (GkGhost *ghost);

/* Where it is, @fraction of the way from the tick before to the latest. */
GkPoint gk_ghost_figure_locate (GkGhost *ghost, double fraction);

/* @size is that of the player's sprite. Paint it before anything that can hurt. */
void gk_ghost_figure_paint (GkGhost *ghost, const GkFrame *frame, GkPoint feet, double size);
