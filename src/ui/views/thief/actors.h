/* The gems, the guards and the thief. */
#pragma once

#include "ui/views/thief/scene.h"

void thief_actors_prepare (GkScenery *scenery, const GkEntry *character);
void thief_actors_paint (const ThiefScene *scene);
