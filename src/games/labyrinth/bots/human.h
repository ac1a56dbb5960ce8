/* A bot that plays as a person does. It goes by its LabPerception, 250 ms late give or take 67, and
 * thinks about a second and a half ahead. It uses no decoy or dash. */
#pragma once

#include "games/labyrinth/rules/state.h"

/* Its memory of one level. */
typedef struct LabHuman LabHuman;

/* A greedy one goes for treasure and catches before the door. Free it with g_free(). */
LabHuman *lab_human_new (const Labyrinth *game, gboolean is_greedy);

/* Call it on every tick of the level. */
GkInput lab_human_play (LabHuman *self, const Labyrinth *game);
