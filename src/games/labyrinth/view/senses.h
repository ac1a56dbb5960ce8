/* Shows what the enemies would notice, and where they patrol. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* The floor on which the hero would be noticed, and the beats. */
void lab_senses_paint_floor (const LabScene *scene);

/* An ear over each noisy cell and key that an enemy would hear. */
void lab_senses_paint_ears (const LabScene *scene);
