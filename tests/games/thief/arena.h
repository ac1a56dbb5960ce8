/* A Jewel Thief arena that a test sets up for itself. Lengths are in pixels. */
#pragma once

#include "games/thief/thief.h"

ThiefPoint at (int x, int y);

/* No guards, no danger in the thief's first minute, and one gem in the far corner so that the stage
 * does not end. The thief is at (100, 100), under the pointer. */
Thief *new_arena (void);

void add_gem (Thief *game, ThiefGemId kind, int x, int y);

/* @dx and @dy are in pixels a tick. */
ThiefGuard *add_guard (Thief *game, ThiefGuardId kind, int x, int y, int dx, int dy);

void give (Thief *game, GkInput input, int ticks);
void point (Thief *game, int x, int y, int ticks);
void click (Thief *game);

/* Pauses, and then rests the pointer in the ring until play resumes. */
void pause_and_resume (Thief *game);
