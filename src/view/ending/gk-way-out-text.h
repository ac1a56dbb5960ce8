/* Says what a way out is, from what its inputs do. */
#pragma once

#include "core/replay/gk-replay.h"
#include "view/ending/gk-ending-view.h"

/* Returns new, translated text on when @way_out departs from @lost, and on any items and abilities
 * that it uses. @view may be NULL. */
char *gk_way_out_describe (const GkReplay *lost, GkReplay *way_out, const GkEndingView *view);
