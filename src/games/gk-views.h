/* Finds the GkView of a game. */
#pragma once

#include "view/gk-view.h"

/* Never returns NULL. A co-op game shares the view of its solo game. */
const GkView *gk_view_for (const GkRules *rules);
