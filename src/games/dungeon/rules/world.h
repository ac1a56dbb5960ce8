/* A run of Dungeon. It is plain data, so that a copy can try what would happen. */
#pragma once

#include "core/gk-random.h"
#include "core/gk-rules.h"
#include "games/dungeon/content/kits.h"
#include "games/dungeon/content/monsters.h"
#include "games/dungeon/content/scoring.h"
#include "games/dungeon/content/terrain.h"

#define DUN_N_FLOORS 15
#define DUN_FLOORS_PER_ZONE 3
#define DUN_MAX_HEROES 2
#define DUN_MAX_MONSTERS 40
#define DUN_MAX_LOOT 64
#define DUN_PACK_SLOTS 6
#define DUN_N_OFFERS 3

/* How long a monster stays after a hero whom it can't see. */
#define DUN_ALERT_TURNS 12

/* The kind of a hero's body, and the subject of events about one. */
#define DUN_HERO (-1)
/* In place of a pack slot: the item under the hero's feet. */
#define DUN_UNDERFOOT DUN_PACK_SLOTS

/* GkInput.command. Without one, a pressed direction moves or strikes, and the action waits. */
typedef enum
{
  DUN_CLIMB = GK_FIRST_OWN_COMMAND,
  DUN_USE, /* or wear. value: the slot; x and y: where a missile goes */
  DUN_DROP,
  DUN_TAKE,
  DUN_CHOOSE_BOON, /* value: the offer */
  DUN_GIVE,        /* value: the slot */
  DUN_FLAG,        /* x and y: the cell */
} DunCommand;

/* Events are about the cell (x, y), and only those that the party can see are reported. Their
 * subject is a kind of monster or DUN_HERO, unless it says otherwise here. */
typedef enum
{
  DUN_EVENT_STRIKES, /* value: the target's cell */
  DUN_EVENT_HURT,    /* value: the damage */
  DUN_EVENT_CRACKED,
  DUN_EVENT_HEALED,    /* value: by how much */
  DUN_EVENT_AFFLICTED, /* value: the condition */
  DUN_EVENT_CORRODED,
  DUN_EVENT_DIED,
  DUN_EVENT_ROSE,
  DUN_EVENT_NOTICED,
  DUN_EVENT_WINDS_UP,
  DUN_EVENT_SMASHED, /* once for each marked cell */
  DUN_EVENT_APPEARED,
  DUN_EVENT_STOLE,
  DUN_EVENT_TOOK, /* subject: the item; value: how many */
  DUN_EVENT_USED, /* subject: the item; value: the cell that it acts on */
  DUN_EVENT_PACK_FULL,
  DUN_EVENT_DOOR,
  DUN_EVENT_TRIGGERED, /* subject: the tile */
  /* Both heroes learn of the rest, however far apart they are. */
  DUN_EVENT_ARRIVED, /* value: the floor */
  DUN_EVENT_SWAPPED,
  DUN_EVENT_GAVE,    /* subject: the item; value: the friend's cell */
  DUN_EVENT_FLAGGED, /* value: the cell */
  DUN_EVENT_READY,   /* to climb */
  DUN_EVENT_LEFT,
  DUN_EVENT_JOINED,
  DUN_N_EVENTS,
} DunEventKind;

/* How far a hero is in the round. */
typedef enum
{
  DUN_TO_ACT,
  DUN_ACTED,
  DUN_SKIPPING, /* a stun has taken the turn */
} DunPhase;

/* A hero's body, or a monster. One with no hit points is gone. */
typedef struct
{
  int kind;
  int cell;
  int hp;
  int conditions[DUN_N_CONDITIONS];
  int cracks; /* defence lost to blows that did nothing */
  int crack_turns;
  int corrosion;
  int blows; /* since the last third one */
  gboolean has_risen;

  /* Monsters only. */
  int alert_turns; /* 0 if it is not after anyone */
  int cooldown;
  int aim; /* the cell that its heavy attack is marked on, or 0 */
  gboolean resting;
  int offspring;
  gboolean is_minion; /* summoned or split off, and worth nothing */
  int stolen_gold;

  DunPowers powers; /* not saved: they follow from the kind, or from what a hero has */
} DunActor;

typedef struct
{
  DunActor body;
  int kit;
  DunItem worn[DUN_N_WORN];
  DunItem pack[DUN_PACK_SLOTS];
  int boons[DUN_N_BOONS];
  int extra_attack, extra_hp; /* from potions */
  int n_offers;               /* boons to choose from before anything else */
  int offers[DUN_N_OFFERS];
  DunPhase phase;
  int turns; /* on their own clock */

  /* These matter only with a friend. */
  gboolean away;      /* their player is not connected, and they are off the floor */
  gboolean displaced; /* by a swap, since their last turn */
  gboolean ready_to_climb;
  int flag; /* a cell, or GK_NO_CELL */
} DunHero;

typedef struct
{
  DunItem item;
  int cell;
  gboolean seen;
  gboolean passed_over; /* so it is neither picked up nor explored to unasked */
} DunLoot;

typedef struct
{
  guint64 seed;
  GkRandom random; /* for wandering only */
  GkOutcome outcome;
  const GkEntry *cause;
  int floor;
  int turn; /* the later of the heroes' clocks */
  int hits;
  int score[DUN_N_SCORE_PARTS];

  int n_heroes;
  DunHero party[DUN_MAX_HEROES];

  gboolean made_for_two; /* this floor */
  int entrance;
  guint8 tiles[DUN_N_CELLS];
  guint8 fire[DUN_N_CELLS];  /* turns left */
  guint8 known[DUN_N_CELLS]; /* the tiles as the party last saw them */
  int n_monsters;            /* including those that are gone */
  DunActor monsters[DUN_MAX_MONSTERS];
  int n_loot;
  DunLoot loot[DUN_MAX_LOOT];

  guint8 visible[DUN_N_CELLS]; /* not saved */
  GArray *events;              /* only during a step */
} Dungeon;

static inline gboolean
dun_has (const DunActor *actor, DunTrait trait)
{
  return (actor->powers.traits >> trait & 1) != 0;
}

static inline const DunTileKind *
dun_tile_at (const Dungeon *game, int cell)
{
  return &dun_tiles[game->tiles[cell]];
}

static inline gboolean
dun_is_active (const DunHero *hero)
{
  return hero->body.hp > 0 && !hero->away;
}

int dun_count_active (const Dungeon *game);

/* An event at @cell, and one about @actor. */
void dun_emit (const Dungeon *game, DunEventKind kind, int cell, int subject, int value);
void dun_report (const Dungeon *game, DunEventKind kind, const DunActor *actor, int value);

/* The cell that @fits and is the fewest steps from @cell, or GK_NO_CELL. */
int dun_find_nearest (const Dungeon *game, int cell, gboolean (*fits) (const Dungeon *, int));

/* These return NULL if there is none. Like strchr(), they leave constness to the caller. */
DunActor *dun_actor_at (const Dungeon *game, int cell);
DunLoot *dun_loot_at (const Dungeon *game, int cell);
DunHero *dun_hero_of (const Dungeon *game, const DunActor *actor);
DunActor *dun_find_guardian (const Dungeon *game);

/* Whether someone could step onto @cell now. */
gboolean dun_is_free (const Dungeon *game, int cell);

/* Gives @monster the powers of its kind. */
void dun_monster_refresh (const Dungeon *game, DunActor *monster);

/* Returns NULL if the floor has all the monsters that it can hold. */
DunActor *dun_add_monster (Dungeon *game, int kind, int cell);

/* The same on a free cell beside @parent, for one that is hunting already and worth nothing. */
DunActor *dun_add_minion (Dungeon *game, int kind, const DunActor *parent);

/* Lays @item on the plain cell nearest to @cell that has none. */
DunLoot *dun_add_loot (Dungeon *game, DunItem item, int cell);
void dun_remove_loot (Dungeon *game, DunLoot *loot);
