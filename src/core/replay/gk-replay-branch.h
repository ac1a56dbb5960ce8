/* Puts another ending on a replay. */
#pragma once

#include "core/replay/gk-replay.h"

/* A new replay that is @trunk until the first step of @branch, and @branch from there on. @branch
 * has no gaps. */
GkReplay *gk_replay_new_branch (const GkReplay *trunk, const GkReplay *branch);
