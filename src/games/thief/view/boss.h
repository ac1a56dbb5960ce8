/* Paints a vault's boss and its great jewel. */
#pragma once

#include "games/thief/view/scene.h"

/* Renders the sprites of @theme's boss and jewel. */
void thief_boss_prepare (GkBackground *background, int theme);

/* Does nothing if there is no boss. */
void thief_boss_paint (const ThiefScene *scene);
