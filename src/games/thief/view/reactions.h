/* The visual effects for Jewel Thief's events, and the banner between stages. */
#pragma once

#include "games/thief/view/scene.h"

void thief_react (GkCanvas *canvas, const GkEvent *event);
void thief_intermission_paint (const ThiefScene *scene);
