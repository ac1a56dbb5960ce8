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
  [LAB_ITEM_MOONSTONE] = { "moonstone", N_ ("Moonstone"), N_ ("Scares enemies"),
                           .sprite = { "labyrinth/moonstone" } },
  [LAB_ITEM_INGOT] = { "ingot", N_ ("Gold Bars"), .sprite = { "labyrinth/ingot" }, .points = 50 },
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
    .description = N_ ("It is loud underfoot, and keys jingle. An ear shows where an enemy would hear you."),
    .sprite = { "labyrinth/themes/library/noisy" },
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
  [LAB_MECHANIC_MULTIPLIER] = {
    .id = "multiplier",
    .name = N_ ("The Multiplier"),
    .description = N_ ("Keep taking treasure before the ring runs out, for up to five times the points. A hit ends it."),
    .sprite = { "labyrinth/icons", LAB_ICON_MULTIPLIER },
  },
  [LAB_MECHANIC_MOONSTONE] = {
    .id = "moonstone",
    .name = N_ ("The Moonstone"),
    .description = N_ ("For a few seconds the enemies flee, and you can catch them. Lure several near it first."),
    .sprite = { "labyrinth/moonstone" },
  },
  [LAB_MECHANIC_ALARM] = {
    .id = "alarm",
    .name = N_ ("The Alarm"),
    .description = N_ ("The chest wakes everything, and treasure counts double from there to the door."),
    .sprite = { "labyrinth/icons", LAB_ICON_ALARM },
  },
  [LAB_MECHANIC_SENSES] = {
    .id = "senses",
    .name = N_ ("Red Floor"),
    .description = N_ ("An enemy notices you on the red floor round it. A dashed line is the beat that it walks."),
    .sprite = { "labyrinth/signs" },
  },
  [LAB_MECHANIC_VAULT] = {
    .id = "vault",
    .name = N_ ("A Vault to Empty"),
    .description = N_ ("The door opens once you have taken all the gold bars."),
    .sprite = { "labyrinth/ingot" },
  },
  [LAB_MECHANIC_GLOOM] = {
    .id = "gloom",
    .name = N_ ("The Gloom"),
    .description = N_ ("It pours out of the start and closes the way behind you. Keep ahead of it."),
    .defeat = N_ ("The gloom caught up with you."),
    .sprite = { "labyrinth/gloom", 2 },
    .damage = 1,
  },
  [LAB_MECHANIC_SNEAK] = {
    .id = "sneak",
    .name = N_ ("Let Them Sleep"),
    .description = N_ ("There is a way to the door that wakes nobody, and a prize for finding it."),
    .sprite = { "labyrinth/icons", LAB_ICON_SNEAK },
  },
};

static const GkEntry medals[] = {
  [LAB_MEDAL_PAR] = { "par", N_ ("Swift"), N_ ("Clear the level within its par time."),
                      .sprite = { "items/medals", 0 } },
  [LAB_MEDAL_TREASURE] = { "treasure", N_ ("Greedy"),
                           N_ ("Take all of the level’s gems, and its chest."),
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
    .description = N_ ("Gems lie near the enemies, and trails of coins lead from one to the next."),
    .sprite = { "items/diamond" },
  },
  [LAB_SCORE_CATCHES] = {
    .id = "catches",
    .name = N_ ("Catches"),
    .description = N_ ("For the first enemy that you catch with a moonstone. Each further one is worth twice the last."),
    .sprite = { "labyrinth/icons", LAB_ICON_NET },
    .points = 400,
  },
  [LAB_SCORE_FEATS] = {
    .id = "feats",
    .name = N_ ("Feats"),
    .description = N_ ("For beating a keeper, and for waking nobody on a level of sleepers."),
    .sprite = { "items/cup" },
    .points = 1000,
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
    .description = N_ ("Every fifth level is a checkpoint, and gives a perk. Going on from it after a Game Over costs a quarter of the score that you had there."),
    .sprite = { "items/flag" },
  },
};

const GkContentTable lab_items = GK_CONTENT_TABLE ("items", N_ ("Items"), items);
const GkContentTable lab_mechanics = GK_CONTENT_TABLE ("mechanics", N_ ("In the Maze"), mechanics);
const GkContentTable lab_medals = GK_CONTENT_TABLE ("medals", N_ ("Medals"), medals);
const GkContentTable lab_scoring = GK_CONTENT_TABLE ("scoring", N_ ("Scoring"), scoring);
