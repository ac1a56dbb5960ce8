/* Paints the large texts on the floor, and the two exits after the last vault. Actors are painted
 * over them. */
#pragma once

#include "games/thief/view/scene.h"

void thief_banners_prepare (GkBackground *background, int theme);
void thief_banners_paint (const ThiefScene *scene);
