#pragma once

#include "core/gk-content.h"
#include "core/gk-grid.h"

#include <json-glib/json-glib.h>

#define GK_MAX_SCORE_PARTS 6
#define GK_MAX_MEDAL_LEVELS 30
#define GK_N_TUNINGS 6

/* The players of a game for two. */
enum
{
  GK_HOST,
  GK_FRIEND,
};

/* A run in progress, and a level made ahead of need. Only their own game knows what is in them. */
typedef void GkState;
typedef void GkLevel;

typedef struct
{
  guint64 seed;
  int level;
  const char *difficulty;   /* its id, or NULL for the default */
  const char *kit;          /* the same */
  const char *friend_kit;   /* the same, in a game for two */
  int tuning[GK_N_TUNINGS]; /* the numbers of a custom difficulty; all 0 for its defaults */
} GkSetup;

/* All that a player does in one step. */
typedef struct
{
  GkDirection pressed;     /* went down since the last step, even if it is up again */
  GkDirection held;        /* the newest direction that is still down */
  GkDirection held_before; /* the one before that */
  gboolean action;
  gboolean pointing;    /* the pointer is in charge, rather than the keys */
  int x, y;             /* where it is, in the game's own units */
  int stick_x, stick_y; /* a gamepad's, in percent */
  gboolean interrupted; /* the player has been away since the last step */
  int command;          /* one of the game's own, or 0 */
  int choice;           /* what that is about */
  int player;           /* GK_HOST, unless it is the friend's in a game for two */
} GkInput;

/* Something that happened in a step. The game defines its kinds, units and values. */
typedef struct
{
  int kind;
  int x, y;
  int value;
  int subject;
  int player;      /* whom it is about, if anyone */
  guint unseen_by; /* a bit for each player who is too far off to notice */
} GkEvent;

typedef enum
{
  GK_PLAYING,
  GK_WON,
  GK_LOST,
} GkOutcome;

/* What the parts that all games share need to know about a run. */
typedef struct
{
  GkOutcome outcome;
  const GkEntry *cause; /* what ended a lost run */
  const GkEntry *place;
  const GkEntry *difficulty; /* NULL in a game that has none */
  const GkEntry *kit;        /* the same */
  const GkEntry *friend_kit;
  guint64 seed;
  int level;
  int lives;
  int hits;
  int score;
  int score_parts[GK_MAX_SCORE_PARTS]; /* in the order of GkRules.scoring */
  int checkpoint_level;                /* 0 without a checkpoint */
  int checkpoint_score;                /* what is left after paying to go on */
  int continues;
  guint8 medals[GK_MAX_MEDAL_LEVELS]; /* for each level, a bit for each of GkRules.medals */
} GkStatus;

/* Bots play through GkInput. Their memory is their own, and never saved or hashed. */
typedef struct
{
  gpointer (*create) (void);
  void (*free) (gpointer memory);
  GkInput (*reckless) (gpointer memory, const GkState *state);
  GkInput (*careful) (gpointer memory, const GkState *state);
} GkBotRules;

/* For a game whose levels are slow to make. Offering one changes nothing but the wait. */
typedef struct
{
  GkLevel *(*make) (const GkSetup *setup); /* safe on any thread */
  void (*offer) (GkState *state, GkLevel *level);
  void (*free) (GkLevel *level);
} GkLevelRules;

typedef struct GkRules GkRules;

/* What a game for two has besides. */
typedef struct
{
  const GkRules *solo;
  void (*set_friend_present) (GkState *state, gboolean present, GArray *events);
  gboolean (*can_act) (const GkState *state, int player);
  GkInput (*careful) (gpointer memory, const GkState *state, int player);
} GkPartyRules;

/* A game. The same setup and inputs give the same run on every machine. */
struct GkRules
{
  const char *id; /* its name on the command line and in the database */
  int tick_hz;    /* 0 for a game that steps only on input */
  int n_levels;   /* in an endless game, those that a run may start at */
  int go_on_cost_percent;

  const GkChapter *const *chapters; /* ends with NULL */
  const GkChapter *scoring;
  const GkChapter *medals; /* may be NULL, as may kits, difficulties, go_on and levels */
  const GkChapter *kits;
  const GkChapter *difficulties; /* the last is the custom one */
  int default_difficulty;

  GkState *(*create) (const GkSetup *setup);
  void (*free) (GkState *state);
  void (*step) (GkState *state, const GkInput *input, GArray *events);
  GkStatus (*status) (const GkState *state);
  void (*go_on) (GkState *state); /* takes a lost run back to its checkpoint */
  JsonNode *(*save) (const GkState *state);
  GkState *(*load) (JsonNode *node, GError **error);
  char *(*map) (const GkState *state);

  const GkLevelRules *levels;
  const GkBotRules *bot;

  const GkRules *pair;       /* the same game for two, with its own saves and board; or NULL */
  const GkPartyRules *party; /* NULL unless this is one */
};

/* @rules, or the game that they are for two players of. */
static inline const GkRules *
gk_rules_get_solo (const GkRules *rules)
{
  return rules->party != NULL ? rules->party->solo : rules;
}

/* Adds an event to @events, unless that is NULL. */
void gk_emit (GArray *events, int kind, int x, int y, int value);

/* The difficulty called @id, or else the default one. NULL for a game that has none. */
const GkEntry *gk_rules_get_difficulty (const GkRules *rules, const char *id);

gboolean gk_rules_is_custom (const GkRules *rules, const GkEntry *difficulty);

/* The name of a leaderboard in the store. Each difficulty has its own. */
const char *gk_rules_get_board (const GkRules *rules, const GkEntry *difficulty);

/* The thing called @id that can end a run, or NULL. */
const GkEntry *gk_rules_find_cause (const GkRules *rules, const char *id);
