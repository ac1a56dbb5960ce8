/* The cards from which a perk is chosen at a checkpoint. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_perk_choice_prepare (GkBackground *background, const LabMaze *maze);
void lab_perk_choice_paint (const LabScene *scene);

/* The place among the offers of the card at @spot, which is in cells from the middle of the canvas.
 * -1 if there is none. */
int lab_perk_choice_find (GkPoint spot);

/* The perk that is pointed at, for a screen reader. The caller frees it. */
char *lab_perk_choice_describe (const Labyrinth *game, gboolean with_title);
