/* Paints the hazards: what hurts, and the marks that warn of it. */
#pragma once

#include "games/thief/rules/hazards.h"
#include "games/thief/view/scene.h"

/* Renders the sprites that the hazards of @theme need. */
void thief_hazards_prepare (GkBackground *background, int theme);

/* These paint those that lie on the floor, under the gems, and those that move over it. */
void thief_hazards_paint_floor (const ThiefScene *scene, const ThiefHazards *hazards);
void thief_hazards_paint_raised (const ThiefScene *scene, const ThiefHazards *hazards);
