#include "games/dungeon/view/basics.h"

#include <glib/gi18n.h>

static const GkEntry basics[] = {
  {
    .name = N_ ("No Dice"),
    .description = N_ ("A blow deals the attack minus the defence, or cracks the defence by 1 if "
                       "that comes to nothing."),
    .sprite = { "dungeon/stats" },
  },
  {
    .name = N_ ("Look Before You Move"),
    .description = N_ ("Each monster’s badge shows what it does if you stay, and pointing at any "
                       "move shows its outcome."),
    .sprite = { "dungeon/intents", 3 },
  },
  {
    .name = N_ ("Asleep or Hunting"),
    .description = N_ ("A sleeping monster has a Z, a peaceful one a flower, and one that hunts "
                       "you an exclamation mark."),
    .sprite = { "dungeon/moods" },
  },
  {
    .name = N_ ("Earn Your Abilities"),
    .description = N_ ("Your two abilities are charged by blows, never by waiting."),
    .sprite = { "dungeon/intents", 2 },
  },
  {
    .name = N_ ("Use the Room"),
    .description = N_ ("Shove monsters into walls, traps, pits and each other’s attacks."),
    .sprite = { "dungeon/abilities" },
  },
  {
    .name = N_ ("Backing Away"),
    .description = N_ ("A monster follows when you step away, and strikes if you do it twice."),
    .sprite = { "dungeon/intents", 4 },
  },
  {
    .name = N_ ("Out of Sight"),
    .description = N_ ("Monsters out of sight may be heard or sensed, but scrolls reach only those "
                       "that you see."),
    .sprite = { "dungeon/conditions", 9 },
  },
  {
    .name = N_ ("Once Is Enough"),
    .description = N_ ("A trait counts once, however many things give it."),
    .sprite = { "dungeon/rings" },
  },
};

const GkContentTable dun_basics = GK_CONTENT_TABLE ("basics", N_ ("The Basics"), basics);
