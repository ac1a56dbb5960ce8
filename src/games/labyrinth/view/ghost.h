/* Racing a ghost through a maze. Whoever has fewer steps left to the keys and the door is ahead. */
#pragma once

#include "games/labyrinth/view/scene.h"
#include "view/gk-ghost-figure.h"

extern const GkRaceRules lab_race_rules;

/* These are for a scene that has a ghost. */
GkPoint lab_ghost_locate (const LabScene *scene);
void lab_ghost_paint (const LabScene *scene);
