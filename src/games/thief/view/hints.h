/* Chooses the hint that is shown above the arena. */
#pragma once

#include "games/thief/rules/state.h"

/* The GkView.get_hint of Jewel Thief. */
const GkEntry *thief_get_hint (const GkState *state);
