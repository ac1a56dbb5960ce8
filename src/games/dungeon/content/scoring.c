#include "games/dungeon/content/scoring.h"

#include <glib/gi18n.h>

static const GkEntry scoring[] = {
  [DUN_SCORE_FLOORS] = { "floors", N_ ("Floors"), N_ ("For each flight of stairs."),
                         .sprite = { "items/flag" }, .points = 500 },
  [DUN_SCORE_TREASURE] = { "treasure", N_ ("Treasure"),
                           N_ (
                             "A point for each piece of gold that you find, even if you spend it."),
                           .sprite = { "items/coin" } },
  [DUN_SCORE_MONSTERS] = { "monsters", N_ ("Monsters"),
                           N_ ("More for those of higher floors. Servants and split halves are "
                               "worth nothing."),
                           .sprite = { "items/skull" } },
  [DUN_SCORE_VICTORY] = { "victory", N_ ("Victory"),
                          N_ ("And a point for each turn that it took under 5,000."),
                          .sprite = { "items/crown" }, .points = 5000 },
  [DUN_SCORE_TIER] = { "tier", N_ ("Tier Bonus"), N_ ("A tenth of all the rest for each tier."),
                       .sprite = { "items/cup" } },
};

const GkContentTable dun_scoring = GK_CONTENT_TABLE ("scoring", N_ ("Scoring"), scoring);
