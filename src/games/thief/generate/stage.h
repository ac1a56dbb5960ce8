#pragma once

#include "games/thief/rules/state.h"

/* Lays out the gems of @stage and announces its new guards. Older guards stay as they are. */
void thief_stage_begin (Thief *game, int stage);

/* The guard or gem that @stage is the first to have, or NULL. */
const GkEntry *thief_stage_get_novelty (const Thief *game);
