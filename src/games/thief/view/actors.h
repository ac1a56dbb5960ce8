/* The gems, the guards and the thief. */
#pragma once

#include "games/thief/view/scene.h"

void thief_actors_prepare (GkBackground *background, const GkEntry *character);
void thief_actors_paint (const ThiefScene *scene);
