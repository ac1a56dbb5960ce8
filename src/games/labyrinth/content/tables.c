#include "games/labyrinth/content/tables.h"

#include <glib/gi18n.h>

static const GkEntry items[] = {
  [LAB_ITEM_COIN] = { "coin", N_ ("Coin"), .sprite = { "items/coin" }, .points = 10 },
  [LAB_ITEM_TOPAZ] = { "topaz", N_ ("Topaz"), .sprite = { "items/topaz" }, .points = 50 },
  [LAB_ITEM_EMERALD] = { "emerald", N_ ("Emerald"), .sprite = { "items/emerald" }, .points = 75 },
  [LAB_ITEM_SAPPHIRE] = { "sapphire", N_ ("Sapphire"), .sprite = { "items/sapphire" },
                          .points = 100 },
  [LAB_ITEM_AMETHYST] = { "amethyst", N_ ("Amethyst"), .sprite = { "items/amethyst" },
                          .points = 150 },
  [LAB_ITEM_RUBY] = { "ruby", N_ ("Ruby"), .sprite = { "items/ruby" }, .points = 200 },
  [LAB_ITEM_DIAMOND] = { "diamond", N_ ("Diamond"), .sprite = { "items/diamond" }, .points = 300 },
  [LAB_ITEM_CHEST] = { "chest", N_ ("Chest"), .sprite = { "items/chest" }, .points = 500 },
  [LAB_ITEM_CROWN] = { "crown", N_ ("Crown"), .sprite = { "items/crown" }, .points = 5000 },
  [LAB_ITEM_KEY] = { "key", N_ ("Key"), N_ ("Opens locks"), .sprite = { "items/key" } },
  [LAB_ITEM_DECOY] = { "decoy", N_ ("Decoy"), N_ ("Lures hunters"), .sprite = { "items/decoy" } },
};

/* A description is also shown as the hint on the first level that has the mechanic. */
static const GkEntry mechanics[] = {
  [LAB_MECHANIC_DOOR] = {
    .id = "door",
    .name = N_ ("The Door"),
    .description = N_ ("Gather what you can, then walk up through the door."),
    .sprite = { "items/door", 1 },
  },
  [LAB_MECHANIC_LOCKS] = {
    .id = "locks",
    .name = N_ ("Keys and Locks"),
    .description = N_ ("Every lock on a level opens once you hold all its keys."),
    .sprite = { "labyrinth/lock" },
  },
  [LAB_MECHANIC_GATES] = {
    .id = "gates",
    .name = N_ ("Timed Gates"),
    .description = N_ ("The spikes rise and sink. Cross while they are sunk; enemies never do."),
    .sprite = { "labyrinth/gate", 3 },
  },
  [LAB_MECHANIC_NOISE] = {
    .id = "noise",
    .name = N_ ("Noisy Floor"),
    .description = N_ ("Crockery clatters and keys jingle, and enemies come to look."),
    .sprite = { "labyrinth/noisy" },
  },
  [LAB_MECHANIC_ONE_WAY] = {
    .id = "one-way",
    .name = N_ ("One-Way Doors"),
    .description = N_ ("They let you by along the arrows only, and enemies not at all."),
    .sprite = { "labyrinth/one-way", 1 },
  },
  [LAB_MECHANIC_DARKNESS] = {
    .id = "darkness",
    .name = N_ ("Darkness"),
    .description = N_ ("Explore to find the way, and watch for eyes in the dark."),
    .sprite = { "labyrinth/signs", 4 },
  },
  [LAB_MECHANIC_DECOYS] = {
    .id = "decoys",
    .name = N_ ("Decoys"),
    .description = N_ ("Drop one with {act} or a right click, and hunters go for it instead."),
    .sprite = { "items/decoy" },
  },
  [LAB_MECHANIC_TELEPORTERS] = {
    .id = "teleporters",
    .name = N_ ("Teleporters"),
    .description = N_ ("Step on one to come out at the other. Enemies keep off them."),
    .sprite = { "labyrinth/teleporter" },
  },
};

static const GkEntry medals[] = {
  [LAB_MEDAL_PAR] = { "par", N_ ("Swift"), N_ ("Clear the level within its par time."),
                      .sprite = { "items/medals", 0 } },
  [LAB_MEDAL_TREASURE] = { "treasure", N_ ("Greedy"), N_ ("Take all of the level’s treasure."),
                           .sprite = { "items/medals", 1 } },
  [LAB_MEDAL_UNHIT] = { "unhit", N_ ("Untouched"), N_ ("Clear the level without a hit."),
                        .sprite = { "items/medals", 2 } },
};

static const GkEntry scoring[] = {
  [LAB_SCORE_LEVELS] = {
    .id = "levels",
    .name = N_ ("Levels"),
    .description = N_ ("For each level that you clear, times its number."),
    .sprite = { "items/door", 2 },
    .points = 100,
  },
  [LAB_SCORE_TREASURE] = {
    .id = "treasure",
    .name = N_ ("Treasure"),
    .description = N_ ("Coins lie along the corridors, and gems near the enemies."),
    .sprite = { "items/diamond" },
  },
  [LAB_SCORE_TIME] = {
    .id = "time",
    .name = N_ ("Time"),
    .description = N_ ("For each second under a level’s par time."),
    .sprite = { "items/clock" },
    .points = 20,
  },
  [LAB_SCORE_MEDALS] = {
    .id = "medals",
    .name = N_ ("Medals"),
    .description = N_ ("For each of the three medals on every level."),
    .sprite = { "items/medals", 1 },
    .points = 250,
  },
  [LAB_SCORE_RESTARTS] = {
    .id = "going-on",
    .name = N_ ("Checkpoints"),
    .description = N_ ("Every fifth level is a checkpoint. Going on from it after a Game Over costs a quarter of the score that you had there."),
    .sprite = { "items/flag" },
  },
};

const GkContentTable lab_items = GK_CONTENT_TABLE ("items", N_ ("Items"), items);
const GkContentTable lab_mechanics = GK_CONTENT_TABLE ("mechanics", N_ ("In the Maze"), mechanics);
const GkContentTable lab_medals = GK_CONTENT_TABLE ("medals", N_ ("Medals"), medals);
const GkContentTable lab_scoring = GK_CONTENT_TABLE ("scoring", N_ ("Scoring"), scoring);
