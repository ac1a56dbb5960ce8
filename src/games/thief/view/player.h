/* Paints the thief, and the rings round the thief. */
#pragma once

#include "games/thief/view/scene.h"

/* Renders the sprites of @character. */
void thief_player_prepare (GkBackground *background, const GkEntry *character);

/* Paints the multiplier or the countdown under the thief. Call it before the actors, so that it
 * hides none. */
void thief_player_paint_number (const ThiefScene *scene);

void thief_player_paint (const ThiefScene *scene);
