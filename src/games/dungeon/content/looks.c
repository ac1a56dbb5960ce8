#include "games/dungeon/content/looks.h"

#include <glib/gi18n.h>

static const GkEntry entries[DUN_N_LOOKS] = {
  [DUN_PICTURES] = { "pictures", N_ ("Pictures"), .sprite = { "dungeon/look-pictures" } },
  [DUN_LETTERS] = { "letters", N_ ("Letters"), .sprite = { "dungeon/look-letters" } },
};

static const GkContentTable looks = GK_CONTENT_TABLE ("looks", NULL, entries);

const GkOption dun_look_option = {
  "look",
  N_ ("Look"),
  GK_OPTION_LOOK,
  DUN_PICTURES,
  .choices = &looks,
  .heading = N_ ("Dungeon’s look"),
  .comment = N_ ("How Dungeon’s map is drawn"),
};
