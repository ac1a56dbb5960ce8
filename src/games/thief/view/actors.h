/* Paints the gems, the guards and the thief. */
#pragma once

#include "games/thief/view/scene.h"

/* Preloads the sprites that thief_actors_paint() needs. */
void thief_actors_prepare (GkBackground *background, const GkEntry *character);
void thief_actors_paint (const ThiefScene *scene);
