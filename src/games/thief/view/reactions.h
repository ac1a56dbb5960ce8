/* Turns the run's events into effects. */
#pragma once

#include "games/thief/view/scene.h"

void thief_react (GkCanvas *canvas, const GkEvent *event);
