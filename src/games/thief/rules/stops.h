/* Stopping play and resuming it.
 *
 * A pause, a resize, a change from the keys to the mouse and a trip over the border all stop play.
 * It resumes exactly where it stopped, so a stop is no escape. The time to think that it gives is
 * paid for with the stage's chain and Daring. Stopping again and again would take away the need for
 * reflexes and so save lives, which is why that discounts the rest of the run. */
#pragma once

#include "games/thief/rules/state.h"

/* @events may be NULL. */
void thief_stop (Thief *game, GArray *events);

/* Runs one tick of a frozen game. @pointer is NULL unless the pointer is in control. */
void thief_wait_for_player (Thief *game, const ThiefPoint *pointer, gboolean key_pressed);

/* Whether a stage is under way, so that a stop hides the arena and ends with a countdown. */
gboolean thief_is_under_way (const Thief *game);
