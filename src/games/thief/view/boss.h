/* Paints a vault's boss and its great jewel. */
#pragma once

#include "games/thief/view/scene.h"

/* Renders the sprites of @theme's boss and jewel. */
void thief_boss_prepare (GkBackground *background, int theme);

/* Adds the effect of the boss of @stage toppling at @centre. */
void thief_boss_add_fall (GkEffects *effects, int stage, GkPoint centre);

/* Paints any boss, or after its vault the jewel over the thief. */
void thief_boss_paint (const ThiefScene *scene);
