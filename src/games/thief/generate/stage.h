/* Sets up each stage. Its gems, its guards and their posts depend only on the seed and the
 * difficulty. */
#pragma once

#include "games/thief/rules/state.h"

/* Drops the first wave, announces the new guards and sends the others to their posts. @events may
 * be NULL. */
void thief_stage_begin (Thief *game, int stage, GArray *events);
