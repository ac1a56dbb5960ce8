/* Paints the clocks that go with the hero: the multiplier's, the moonstone's and the dash's. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_meters_paint (const LabScene *scene);
