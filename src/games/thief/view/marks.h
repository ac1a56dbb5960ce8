/* Paints the marks on the floor that show where something is about to hurt. */
#pragma once

#include "games/thief/view/scene.h"

/* The colour of the rim that everything which hurts has. */
#define THIEF_RIM 0xff7a58

/* A circle that fills as @ripeness runs from 0 to 1. */
void thief_paint_target (GkPainter *painter, GkPoint centre, double radius, double ripeness);

/* A strip with chevrons that stream from @from to @to, by @shift units so far. */
void thief_paint_lane (GkPainter *painter,
                       GkColour colour,
                       GkPoint from,
                       GkPoint to,
                       double radius,
                       double shift,
                       double alpha);
