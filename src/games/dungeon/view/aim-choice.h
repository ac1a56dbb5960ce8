/* Where the cursor goes while an ability or a missile is aimed. @outlook has the targets of
 * @aimed. */
#pragma once

#include "games/dungeon/view/outlook.h"

/* The target with the best preview, or the hero's cell if there is none. */
int dun_choose_aim (const Dungeon *game, const DunOutlook *outlook, GkInput aimed);

/* For what goes along a row or column: where a press of @way takes the cursor from @cursor. The
 * first press picks the best target that way, and further ones go through the others. */
int dun_turn_aim (const Dungeon *game,
                  const DunOutlook *outlook,
                  GkInput aimed,
                  int cursor,
                  GkDirection way);
