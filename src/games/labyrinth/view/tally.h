#pragma once

#include "games/labyrinth/view/scene.h"

/* Paints the card of medals and points that a cleared level ends with. */
void lab_tally_paint (const LabScene *scene);
