/* Finding the way over what the party knows. Travel, auto-explore and the bots share it. */
#pragma once

#include "games/dungeon/rules/world.h"

typedef gboolean (*DunGoalFunc) (const Dungeon *game, int cell, gconstpointer data);

/* The first step to the nearest cell that @is_goal, or GK_NOWHERE. The way avoids what the party
 * can see of traps, fire, springs and harmless monsters; if it is @daring, only where it can. */
GkDirection dun_route_find (const Dungeon *game,
                            const DunHero *hero,
                            DunGoalFunc is_goal,
                            gconstpointer data,
                            gboolean daring);

GkDirection dun_route_to (const Dungeon *game, const DunHero *hero, int cell, gboolean daring);

/* The goal of exploring: an unknown place, or an item that has not been looked at. */
gboolean dun_is_worth_a_look (const Dungeon *game, int cell, gconstpointer body);
GkDirection dun_route_explore (const Dungeon *game, const DunHero *hero, gboolean daring);

/* Where the party knows a @tile to be, or GK_NO_CELL. */
int dun_find_known (const Dungeon *game, DunTile tile);

/* The nearest monster in sight that is hostile, or NULL. */
const DunActor *dun_find_threat (const Dungeon *game, const DunHero *hero);

/* Whether one of those is after the hero. */
gboolean dun_is_hunted (const Dungeon *game, const DunHero *hero);

/* Two who go the same way down a passage would swap places for ever, unless one waits. */
gboolean dun_would_swap_back (const Dungeon *game, const DunHero *hero, GkDirection way);

/* Whether the party can see that @cell is one to walk round. */
gboolean dun_is_hazard (const Dungeon *game, const DunActor *hero, int cell);

/* What a journey stops for, if there is more of it after a step than before. */
typedef struct
{
  int hp;
  guint64 monsters; /* a bit for each hostile one in sight */
  int n_finds;      /* items but gold, gifts and stairs */
  int n_passed_over;
} DunNews;

DunNews dun_gather_news (const Dungeon *game, const DunHero *hero);
gboolean dun_has_news (const Dungeon *game, const DunHero *hero, const DunNews *before);
