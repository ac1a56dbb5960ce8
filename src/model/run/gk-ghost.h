/* GkGhost: the replay that a practice run races, one level at a time.
 *
 * Both go by the level's own clock, which stands still while a player waits, chooses or pauses. So
 * they start each level together, and a level that the player starts again starts the ghost again.
 * Where the replay has several tries at a level, the ghost is the first that cleared it, or else
 * the last.
 *
 * It emits "changed" after each frame of the run's ticks. */
#pragma once

#include "model/run/gk-run.h"

/* Where the player or the ghost is in a level. */
typedef struct
{
  int ticks; /* on the level's clock */
  gboolean has_cleared;
  double x, y; /* in a painter's units */
  int to_go;   /* what is left of the level, in the game's own measure */

  /* The game need not set these. */
  int score;
  gboolean faces_left;
} GkRacer;

/* What a game provides so that it can be raced. */
typedef struct
{
  GkRacer (*read) (const GkState *state, gconstpointer survey);
  /* Returns a new, translated sentence such as "You are 3 gems behind". @lead is the ghost's
   * GkRacer.to_go less the player's, and is not 0. */
  char *(*describe_lead) (int lead);

  /* These may be NULL. */

  /* Works out what @read needs to know of the player's level. It is freed with g_free(). */
  gpointer (*survey) (const GkState *state);
  /* Whether two states of one level have the same walls, which they may not under other rules. */
  gboolean (*has_same_walls) (const GkState *a, const GkState *b);
} GkRaceRules;

/* What the ghost is doing on the player's level. */
typedef enum
{
  GK_GHOST_ABSENT, /* the replay does not have the level */
  GK_GHOST_RACING,
  GK_GHOST_CLEARED,
  GK_GHOST_ENDED, /* its run was lost or given up here */
} GkGhostPhase;

/* How the race stands. */
typedef struct
{
  int level;
  GkRacer player;
  GkGhostPhase phase;
  gboolean has_other_walls; /* so the ghost's place and GkRacer.to_go mean nothing here */

  /* The ghost at the player's tick, or at its last; and one tick earlier. */
  GkRacer ghost, ghost_before;

  /* How the ghost's level ends, and its last moment. The phase is GK_GHOST_RACING for the first
   * frames of a level, until that is known. */
  GkGhostPhase last_phase;
  GkRacer last;
} GkRace;

#define GK_TYPE_GHOST (gk_ghost_get_type ())
G_DECLARE_FINAL_TYPE (GkGhost, gk_ghost, GK, GHOST, GObject)

/* The ghost of @run, which is made on the first call and belongs to the run. NULL if the run has no
 * ghost replay, or @rules is NULL. */
GkGhost *gk_ghost_for_run (GkRun *run, const GkRaceRules *rules);

const GkRace *gk_ghost_get_race (GkGhost *self);

/* The recorded player's name, which is "Guest" if they had none, and their character. */
const char *gk_ghost_get_name (GkGhost *self);
const GkEntry *gk_ghost_get_character (GkGhost *self);
