/* Draws the next turn on the map: dangerous cells, what each monster will do, and what comes of the
 * move that is pointed at. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"
#include "view/paint/gk-painter.h"

/* The part that goes under the figures. @time, in seconds, makes marked cells pulse. */
void dun_intents_paint_ground (GkPainter *painter,
                               const DunViewpoint *view,
                               const DunOutlook *outlook,
                               double time);

/* The part that goes over them. @spots has where each figure is drawn. */
void dun_intents_paint_badges (GkPainter *painter,
                               const DunViewpoint *view,
                               const DunOutlook *outlook,
                               const GkPoint *spots);
