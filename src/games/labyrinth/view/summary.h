/* The summary card that is shown when a level is cleared. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_summary_prepare (GkBackground *background);

/* Paints the card with the level's medals and points. Call it last: it changes the painter's
 * view. */
void lab_summary_paint (const LabScene *scene);

/* The same in words, for a screen reader. The caller frees it. */
char *lab_summary_describe (const Labyrinth *game);
