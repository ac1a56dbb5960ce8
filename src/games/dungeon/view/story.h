/* The sentence for each thing that happens. */
#pragma once

#include "games/dungeon/rules/world.h"

/* @striker is the kind of monster whose blow led to @event, or DUN_HERO. @friend_name is NULL
 * unless the event's player is the other one. Returns NULL for what is not worth telling. */
char *dun_mark_up_event (const GkEvent *event, int striker, const char *friend_name);
