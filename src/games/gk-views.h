/* The view of each game. */
#pragma once

#include "view/gk-view.h"

/* A game for two has the view of the same game for one. */
const GkView *gk_view_for (const GkRules *rules);
