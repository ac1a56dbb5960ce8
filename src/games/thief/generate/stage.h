/* Sets up each stage's gems and new guards. */
#pragma once

#include "games/thief/rules/state.h"

/* Places the gems of @stage and announces its new guards. Older guards keep their positions. */
void thief_stage_begin (Thief *game, int stage);

/* The guard or gem that the current stage introduces, or NULL. */
const GkEntry *thief_stage_get_introduction (const Thief *game);
