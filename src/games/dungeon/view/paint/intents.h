/* Paints what the next turn holds: dangers, the monsters' intents and the cost of each step. */
#pragma once

#include "games/dungeon/view/paint/figures.h"

/* What lies under the figures: the dangerous cells and the targets. */
void dun_intents_paint_ground (GkPainter *painter, const DunScene *scene);

/* What lies over a guardian and under the rest: those cells' numbers, and where everyone moves. */
void dun_intents_paint_signs (GkPainter *painter, const DunScene *scene);

/* What lies over them: the cost of each step, and each monster's intent and mood. */
void dun_intents_paint_badges (GkPainter *painter, const DunScene *scene);
