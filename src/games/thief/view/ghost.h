/* Racing a ghost through a stage. Whoever has fewer gems left is ahead. */
#pragma once

#include "games/thief/view/scene.h"
#include "view/gk-ghost-figure.h"

extern const GkRaceRules thief_race_rules;

void thief_ghost_paint (const ThiefScene *scene, GkGhost *ghost);
