/* Paints the gems and the guards. */
#pragma once

#include "games/thief/view/scene.h"

/* Renders the sprites of the gems, and of the guards that @theme has. */
void thief_actors_prepare (GkBackground *background, const ThiefTheme *theme);

void thief_gems_paint (const ThiefScene *scene);

/* A gem that a guard covers shows through it. */
void thief_guards_paint (const ThiefScene *scene);
