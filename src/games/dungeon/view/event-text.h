/* The log sentence for each event. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Returns new Pango markup, or NULL for an event that is not logged. @striker is the kind of
 * monster whose blow led to @event, or DUN_HERO. @friend_name is NULL unless the event is about the
 * other player. */
char *dun_mark_up_event (const GkEvent *event, int striker, const char *friend_name);
