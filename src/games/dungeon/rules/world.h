/* The state of a run, and basic queries on it. The state is plain data, so a move can be tried out
 * on a copy. */
#pragma once

#include "core/gk-random.h"
#include "core/gk-rules.h"
#include "games/dungeon/content/boons.h"
#include "games/dungeon/content/kits.h"
#include "games/dungeon/content/monsters.h"
#include "games/dungeon/content/scoring.h"
#include "games/dungeon/content/terrain.h"
#include "games/dungeon/content/tiers.h"
#include "games/dungeon/content/twists.h"
#include "games/dungeon/content/zones.h"

#define DUN_N_FLOORS 15
#define DUN_MAX_HEROES 2
#define DUN_MAX_MONSTERS 40
#define DUN_MAX_LOOT 64
#define DUN_PACK_SLOTS 6
#define DUN_N_OFFERS 3
#define DUN_MAX_HARMS 48
#define DUN_MAX_SETBACKS 24
/* A multiple of every number of heavy attacks that a monster can have. */
#define DUN_HEAVY_CYCLE 12

/* How long a monster keeps chasing a hero whom it can't see. */
#define DUN_ALERT_TURNS 12

/* The kind of a hero's body, and the subject of events about one. */
#define DUN_HERO (-1)
/* In place of a pack slot: the item under the hero's feet. */
#define DUN_UNDERFOOT DUN_PACK_SLOTS

/* The values of GkInput.command. With no command, a pressed direction moves or attacks, and
 * GkInput.action waits a turn. */
typedef enum
{
  DUN_CLIMB = GK_FIRST_OWN_COMMAND,
  DUN_USE, /* use or wear. value: the slot; x and y: the target of a missile */
  DUN_DROP,
  DUN_TAKE,        /* take or buy the item underfoot, or pay the altar there */
  DUN_CHOOSE_BOON, /* value: the offer */
  DUN_GIVE,        /* value: the slot */
  DUN_FLAG,        /* x and y: the cell */
  DUN_ABILITY,     /* value: 0 or 1; x and y: the target */
} DunCommand;

/* The values of GkEvent.kind. An event happens on the cell (x, y), and is reported only if the
 * heroes can see that cell, it is about or aimed at a hero, or a sleeper wakes. Its subject is a
 * kind of monster or DUN_HERO, unless noted here. */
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
  DUN_EVENT_NOTICED,  /* value: whether it was dormant */
  DUN_EVENT_WINDS_UP, /* value: the monster's index */
  DUN_EVENT_SMASHED,  /* once for each marked cell */
  DUN_EVENT_APPEARED,
  DUN_EVENT_STOLE,
  DUN_EVENT_TOOK,    /* subject: the item; value: how many */
  DUN_EVENT_DROPPED, /* the same */
  DUN_EVENT_USED,    /* subject: the item; value: the cell that it acts on */
  DUN_EVENT_PACK_FULL,
  DUN_EVENT_DOOR,
  DUN_EVENT_TRIGGERED, /* subject: the tile */
  DUN_EVENT_ABILITY,   /* subject: the ability; value: the cell that it is aimed at */
  DUN_EVENT_CHARGED,   /* value: the ability that has become ready */
  DUN_EVENT_SHOVED,    /* value: the cell that it is moved to */
  DUN_EVENT_COLLIDED,  /* value: the cell that it ran into */
  DUN_EVENT_FELL,      /* value: the pit's cell */
  DUN_EVENT_BLOCKED,
  DUN_EVENT_STAGE,   /* value: the index of the guardian's stage that begins */
  DUN_EVENT_PAID,    /* value: the gold */
  DUN_EVENT_LOCKED,  /* a hero has tried a gate without a key */
  DUN_EVENT_SAPPED,  /* value: the charges that a hero loses */
  DUN_EVENT_DRAGGED, /* value: the kind of monster that drags a hero */
  DUN_EVENT_KNOCKED, /* a hero is knocked back */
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

/* Whether a hero has taken their turn in the current round. */
typedef enum
{
  DUN_TO_ACT,
  DUN_ACTED,
  DUN_SKIPPING, /* is stunned, and loses this turn */
} DunPhase;

/* What a monster does with its turn. Played on a copy of the game, it is the monster's intent. */
typedef enum
{
  DUN_DEED_NONE,
  DUN_DEED_STRIKE,
  DUN_DEED_SHOOT,
  DUN_DEED_SMASH,
  DUN_DEED_WIND_UP,
  DUN_DEED_MOVE,
  DUN_DEED_FLEE,
  DUN_DEED_REST,
  DUN_DEED_HEAL,
  DUN_DEED_SUMMON,
  DUN_DEED_PULL,
  DUN_DEED_GUARD,
  DUN_DEED_NOTICE,
  DUN_DEED_LEAP,
  DUN_N_DEEDS,
} DunDeed;

/* A hero's body, or a monster. It is dead when it has no hit points. */
typedef struct
{
  int kind;
  int cell;
  int hp;
  int conditions[DUN_N_CONDITIONS];
  int cracks;      /* defence lost to blows that did no damage */
  int crack_turns; /* until the cracks close */
  int corrosion;   /* defence lost to acid and rust */
  int blows;       /* blows struck, modulo 3: some traits act on every third blow */
  gboolean has_risen;
  int stance;       /* extra defence, until a hero's turn is over */
  gboolean parries; /* blocks and answers blows, until its next turn */

  /* Monsters only. */
  int alert_turns; /* 0 if it is not chasing anyone */
  int cooldown;    /* turns until it can shoot, heal, summon, pull or leap again */
  int heavy_cooldown;
  int retreat_cooldown;
  int heavies;        /* one with several heavy attacks takes them in turn, by this count */
  int aim;            /* the target cell of the heavy attack that it has marked, or 0 */
  gboolean resting;   /* it skips its next turn */
  int offspring;      /* how many minions it has made */
  gboolean is_minion; /* summoned or split off; scores no points */
  int stolen_gold;
  int group;           /* the same number for those that were placed together, or 0 */
  GkDirection drift;   /* the step that it will take next, if it is idle */
  int pursuit;         /* turns in a row that it has ended beside its target, since its last blow */
  int streak;          /* blows in a row without moving */
  int vengeance;       /* attack gained from its group's deaths */
  int rise_turns;      /* until its bones get up, or 0 */
  int stage;           /* how many of a guardian's later stages have begun */
  gboolean is_dormant; /* a sentinel or a guardian that has not been woken */
  gboolean was_seen;   /* one that lies still is remembered where it is */

  DunDeed deed;     /* not saved: what it did on its last turn */
  DunPowers powers; /* not saved: computed from the kind, or from what a hero has */
} DunActor;

/* One player's character: their body, belongings and progress in the round. */
typedef struct
{
  DunActor body;
  int kit;
  DunItem worn[DUN_N_WORN];
  DunItem pack[DUN_PACK_SLOTS];
  int boons[DUN_N_BOONS];
  int offered[DUN_N_BOONS];   /* the number of the offer that each boon was last in, from 1 */
  int extra_attack, extra_hp; /* from potions and altars */
  int gold;
  int charges[DUN_ABILITIES_PER_KIT];
  int decoy, decoy_turns;    /* its cell, and the turns that it has left */
  gboolean used_free_action; /* in this turn */
  gboolean is_flowing;       /* Flow has made an ability free, so this turn gives no charges */
  gboolean used_second_wind, used_altar; /* on this floor */
  int n_offers; /* while above 0, they must choose a boon before they act */
  int offers[DUN_N_OFFERS];
  DunPhase phase;
  int turns; /* counted for each hero separately */

  /* These matter only with a friend. */
  gboolean away;      /* their player is not connected, and they are off the floor */
  gboolean displaced; /* the friend has swapped places with them since their last turn */
  gboolean ready_to_climb;
  int flag; /* the cell that they have flagged for the friend, or GK_NO_CELL */
} DunHero;

/* An item that lies on the floor. */
typedef struct
{
  DunItem item;
  int cell;
  gboolean seen;
  gboolean passed_over; /* already stepped on, or dropped: auto-pickup and auto-explore ignore it */
  gboolean is_bait;     /* in a room with sentinels: auto-explore ignores it */
  int price;            /* before discounts; 0 if it is not for sale */
  int barred;           /* a bit for each player who must leave it for the other */
} DunLoot;

/* One loss of a hero's hit points. */
typedef struct
{
  int player;
  int monster; /* the index of the one whose turn it was, or -1 */
  const GkEntry *cause;
  int damage;
} DunHarm;

/* Something other than damage that is done to a hero, as the event that tells of it. */
typedef struct
{
  int player;
  int monster; /* the index of the one whose turn it was, or -1 */
  DunEventKind kind;
  int value;
} DunSetback;

/* Collects what a preview shows of a turn, besides the state that it ends in. */
typedef struct
{
  int acting; /* the index of the monster whose turn it is, or -1 */
  int n_harms;
  DunHarm harms[DUN_MAX_HARMS];
  int n_setbacks;
  DunSetback setbacks[DUN_MAX_SETBACKS];
  int healing[DUN_MAX_HEROES];
  guint64 touched; /* a bit for each monster that something happens to before the monsters' turn */
  const DunActor *spared; /* a hero who keeps a hit point, so that the turn is played to its end */
  int shoved_to[DUN_MAX_MONSTERS]; /* where the hero's action leaves each monster that it shoves, or
                                      0 */
} DunTally;

/* The whole state of a run, with its current floor. */
typedef struct
{
  guint64 seed;
  GkRandom random; /* for wandering only */
  GkOutcome outcome;
  const GkEntry *cause;
  DunTier tier;
  GkLeg leg;
  int floor;
  int keys;
  int turn; /* the higher of the heroes' turn counts */
  int hits;
  int score[DUN_N_SCORE_PARTS];

  int n_heroes;
  DunHero heroes[DUN_MAX_HEROES];

  gboolean made_for_two; /* the monsters have the health for two heroes */
  int entrance;
  int arena; /* the top left cell of the guardian's arena, or 0 if there is none */
  guint8 tiles[DUN_N_CELLS];
  guint8 fire[DUN_N_CELLS];  /* the turns that each cell will go on burning */
  guint8 known[DUN_N_CELLS]; /* the tiles as the heroes last saw them */
  int n_monsters;            /* including dead ones */
  DunActor monsters[DUN_MAX_MONSTERS];
  int n_loot;
  DunLoot loot[DUN_MAX_LOOT];

  guint8 visible[DUN_N_CELLS]; /* not saved */
  GArray *events;              /* only during a step */
  DunTally *tally;             /* only during a preview */
  gboolean has_lit_keg;        /* only during a step */
} Dungeon;

static inline gboolean
dun_has (const DunActor *actor, DunTrait trait)
{
  return (actor->powers.traits >> trait & 1) != 0;
}

static inline gboolean
dun_has_talent (const DunActor *actor, DunTalent talent)
{
  return (actor->powers.talents >> talent & 1) != 0;
}

static inline gboolean
dun_has_hardship (const Dungeon *game, DunTier hardship)
{
  return game->tier >= hardship;
}

/* The floor whose guardian's fall wins the run. */
static inline int
dun_get_last_floor (const Dungeon *game)
{
  return game->leg.twist != GK_NO_TWIST ? game->leg.last_level : DUN_N_FLOORS;
}

static inline int
dun_get_player (const Dungeon *game, const DunHero *hero)
{
  return (int) (hero - game->heroes);
}

/* The DunLoot.barred of an item that is kept for @player. */
static inline int
dun_bar_other (int player)
{
  return player == GK_HOST ? 1 << GK_FRIEND : 1 << GK_HOST;
}

static inline const DunTileKind *
dun_tile_at (const Dungeon *game, int cell)
{
  return &dun_tiles[game->tiles[cell]];
}

/* Whether @tile is a trap that @actor would set off. */
static inline gboolean
dun_would_spring (const DunActor *actor, DunTile tile)
{
  return dun_tiles[tile].is_trap && !dun_has (actor, DUN_FLIES) &&
         !(tile == DUN_WEB && dun_has (actor, DUN_SNARES));
}

/* Whether @hero is alive and on the floor. */
static inline gboolean
dun_is_active (const DunHero *hero)
{
  return hero->body.hp > 0 && !hero->away;
}

int dun_count_active (const Dungeon *game);

/* Whether an active hero has @talent. */
gboolean dun_party_has (const Dungeon *game, DunTalent talent);

/* These add an event to the current step: at @cell, or at and about @actor. */
void dun_emit (const Dungeon *game, DunEventKind kind, int cell, int subject, int value);
void dun_emit_about (const Dungeon *game, DunEventKind kind, const DunActor *actor, int value);

/* The cell that @fits and is the fewest steps from @cell, or GK_NO_CELL. */
int dun_find_nearest (const Dungeon *game, int cell, gboolean (*fits) (const Dungeon *, int));

/* These return NULL if there is none. Like strchr(), they take a const argument and return a
 * pointer that is not const. */
DunActor *dun_actor_at (const Dungeon *game, int cell);
DunLoot *dun_loot_at (const Dungeon *game, int cell);
DunHero *dun_hero_of (const Dungeon *game, const DunActor *actor);
DunActor *dun_find_guardian (const Dungeon *game);

/* Whether @cell is in the guardian's arena. On a floor without one, every cell is. */
gboolean dun_is_in_arena (const Dungeon *game, int cell);

/* Whether an active hero is in it. */
gboolean dun_is_arena_entered (const Dungeon *game);

/* Whether a hero's decoy stands on @cell. */
gboolean dun_is_decoy (const Dungeon *game, int cell);

/* Whether someone could step onto @cell now. */
gboolean dun_is_free (const Dungeon *game, int cell);

/* Gives @monster the powers of its kind and stage. */
void dun_monster_refresh (const Dungeon *game, DunActor *monster);

/* Returns NULL if the floor has all the monsters that it can hold. */
DunActor *dun_add_monster (Dungeon *game, int kind, int cell);

/* Adds a minion of @parent's group on the free @cell, or beside @parent if that is GK_NO_CELL.
 * Returns NULL if there is no room. */
DunActor *dun_add_minion (Dungeon *game, int kind, const DunActor *parent, int cell);

/* Puts @item on the plain cell nearest to @cell that has no item. Returns NULL if there is no
 * room. */
DunLoot *dun_add_loot (Dungeon *game, DunItem item, int cell);

/* Moves the last item into its place, so other DunLoot pointers become invalid. */
void dun_remove_loot (Dungeon *game, DunLoot *loot);
