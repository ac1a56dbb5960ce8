/* The interface between a game's rules and everything that the games share. */
#pragma once

#include "core/gk-action.h"
#include "core/gk-grid.h"
#include "core/gk-json.h"
#include "core/gk-setup.h"

#define GK_MAX_SCORE_PARTS 12
#define GK_MAX_MEDAL_LEVELS 64

/* The players of a game for two. The player of a game for one is GK_HOST. */
enum
{
  GK_HOST,
  GK_FRIEND,
};

/* The state of a run, and a level generated in advance. Both are opaque outside their own game. */
typedef void GkState;
typedef void GkLevel;

/* The commands that shared code gives. A game numbers its own from GK_FIRST_OWN_COMMAND. */
enum
{
  GK_NO_COMMAND,
  GK_COMMAND_RESTART_CHECKPOINT, /* for a lost run that has a checkpoint */
  GK_COMMAND_FRIEND_JOINS,       /* this and the next are for a game for two */
  GK_COMMAND_FRIEND_LEAVES,
  GK_FIRST_OWN_COMMAND = GK_FIRST_OWN_ACTION, /* so that a game's actions can be its commands */
};

/* All that a player does in one step. */
typedef struct
{
  GkDirection pressed;     /* pressed since the last step, even if already released */
  GkDirection held;        /* the newest direction that is still down */
  GkDirection held_before; /* the second newest direction that is still down */
  gboolean action;         /* GK_ACTION_ACT was pressed */
  int command;
  int x, y, value; /* the game defines what these mean for each of its commands */
  int player;
} GkInput;

/* Something that happened in a step. The game defines its kinds, units and values. */
typedef struct
{
  int kind;
  int x, y;
  int value;
  int subject;
  int player;      /* the player that it is about, if any */
  guint unseen_by; /* a bit for each player who is too far away to notice it */
} GkEvent;

/* Whether a run has ended, and how. */
typedef enum
{
  GK_PLAYING,
  GK_WON,
  GK_LOST,
} GkOutcome;

/* What shared code needs to know about every run. */
typedef struct
{
  GkOutcome outcome;
  const GkEntry *cause; /* what ended a lost run */
  const GkEntry *place; /* its name is shown beside the level's number */
  int level;
  int lives;
  int hits;
  int score;
  int score_parts[GK_MAX_SCORE_PARTS]; /* in the order of GkRules.scoring */
} GkStatus;

/* Where a lost run can restart. */
typedef struct
{
  int level;        /* 0 until a checkpoint has been reached */
  int full_score;   /* that the run had there */
  int cost_percent; /* of that */
  int score;        /* the score after that cost is taken off */
  int restarts;     /* so far in this run */
} GkCheckpoint;

/* Chooses the next input. @memory is the bot's own, and is never saved or hashed. */
typedef GkInput (*GkBotFunc) (gpointer memory, const GkState *state);

/* A game's bots, which play demos and tests. */
typedef struct
{
  gpointer (*create) (void); /* the memory of one bot, which may be NULL */
  void (*free) (gpointer memory);
  GkBotFunc reckless;
  GkBotFunc careful;
  GkBotFunc habit; /* plays by rote, to measure what thought is worth. May be NULL */
  GkBotFunc human; /* sees and reacts as a person does, to measure fairness. May be NULL */
} GkBotRules;

/* Generates levels in advance, for a game where that is slow. Offering a level saves time, and
 * never changes how the run plays. */
typedef struct
{
  GkLevel *(*make) (const GkSetup *setup); /* safe on any thread */
  void (*offer) (GkState *state, GkLevel *level);
  void (*free) (GkLevel *level);
} GkLevelRules;

/* For a game that gives medals on each level. */
typedef struct
{
  const GkContentTable *kinds;
  const guint8 *(*get_won) (const GkState *state); /* for each level, a bit for each kind */
} GkMedalRules;

/* A game's search for a way out of a death. See gk-way-out-rules.h. */
typedef struct GkWayOutRules GkWayOutRules;

/* A game's leg of the Daily Heist. See gk-daily.h. */
typedef struct GkDailyRules GkDailyRules;

/* Edits the JSON of a save, to upgrade it to the game's next format. */
typedef void (*GkMigration) (GkReader *reader, JsonObject *state, JsonObject *setup);

/* A game. The same setup and inputs give the same run on every machine. */
struct GkRules
{
  const char *id; /* its name on the command line and in the store */
  int version;    /* from 1. It rises when a seed or an input would play differently */
  int tick_hz;    /* 0 for a game that steps only on input */
  int n_levels;   /* in an endless game, those that a run may start at */

  const GkContentTable *const *tables; /* all its content. Ends with NULL */
  const GkContentTable *scoring;

  GkState *(*create) (const GkSetup *setup);
  void (*free) (GkState *state);
  /* Plays one tick or turn, and appends what happened to @events, an array of GkEvent. */
  void (*step) (GkState *state, const GkInput *input, GArray *events);
  GkStatus (*status) (const GkState *state);
  JsonNode *(*save) (const GkState *state);
  GkState *(*load) (JsonNode *node, GError **error);
  char *(*map) (const GkState *state); /* the level as text */
  const GkBotRules *bot;

  /* The remaining members are optional. */

  const GkOption *options;
  int n_options;
  const GkOption *look;          /* a GK_OPTION_LOOK, which is not among the options */
  const GkActionKind *actions;   /* the game's own. The last has a NULL id */
  gboolean has_vi_keys;          /* H, J, K and L move too */
  const GkMigration *migrations; /* one for each new save format. Ends with NULL */
  GkCheckpoint (*checkpoint) (const GkState *state);
  const GkMedalRules *medals;
  const GkContentTable *trophies; /* of GkTrophy. It is among the `tables` too */
  const GkLevelRules *levels;
  const GkWayOutRules *way_out;
  const GkDailyRules *daily;

  /* A game for two has its own GkRules, and so its own saves and leaderboard. `coop` points from
   * the one-player rules to the two-player rules, and `solo` points back. */
  const GkRules *coop;
  const GkRules *solo;
  /* In a game for two: whether each player can take turns without waiting for the other. */
  gboolean (*are_apart) (const GkState *state);
};

/* For a game for two, the same game for one; otherwise @rules. */
static inline const GkRules *
gk_rules_get_solo (const GkRules *rules)
{
  return rules->solo != NULL ? rules->solo : rules;
}

/* The role of the option that @player picks before a run. */
static inline GkOptionRole
gk_get_pick_role (int player)
{
  return player == GK_FRIEND ? GK_OPTION_FRIEND_PICK : GK_OPTION_PICK;
}

/* Adds an event to @events, unless that is NULL. */
void gk_emit (GArray *events, int kind, int x, int y, int value);

/* The first option with @role, or NULL. */
const GkOption *gk_rules_find_option (const GkRules *rules, GkOptionRole role);

/* The number of the hardest tier, or 0 in a game without tiers. */
int gk_rules_get_last_tier (const GkRules *rules);
