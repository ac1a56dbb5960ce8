/* A recorded run: its inputs, a snapshot every few seconds or turns, and marks for a timeline.
 *
 * Steps count from the beginning of the run. The state at step N is the one after N inputs, and the
 * input of step N is played on it. */
#pragma once

#include "core/gk-rules.h"

/* The input of every step from `step` until the next change. */
typedef struct
{
  int step;
  GkInput input;
} GkInputChange;

/* The state at a step. */
typedef struct
{
  int step;
  int gap;           /* how many steps just before it were not recorded */
  int rules_version; /* of the rules that played the inputs after it */
  char *text;        /* from gk_save_write() */
} GkSnapshot;

/* What a mark is for. The last three are endings. A run that goes on from a checkpoint has several.
 */
typedef enum
{
  GK_MARK_LEVEL, /* a level begins, other than the first */
  GK_MARK_HIT,
  GK_MARK_WON,
  GK_MARK_LOST,
  GK_MARK_ABANDONED,
  GK_N_MARK_KINDS,
} GkMarkKind;

/* Something that shows at a step, with the level and score there. */
typedef struct
{
  int step;
  GkMarkKind kind;
  int level;
  int score;
} GkMark;

/* Someone who played in a replay. Neither string is NULL. */
typedef struct
{
  char *name;      /* empty for a player without one */
  char *character; /* an id, which may be unknown or empty */
} GkReplayPlayer;

/* It is a reference-counted box. Only its recorder or reader changes it. */
typedef struct
{
  const GkRules *rules;
  GkReplayPlayer players[2]; /* the owner of the replay, and the other player of a game for two */
  int player;                /* whether the owner was GK_HOST or GK_FRIEND */
  int last_step;

  /* Each is in order of steps. There is always a snapshot at the first step. */
  GArray *inputs;    /* of GkInputChange */
  GArray *snapshots; /* of GkSnapshot */
  GArray *marks;     /* of GkMark */
} GkReplay;

/* The names of the kinds of mark, in files and in the output of --verify. */
extern const char *const gk_mark_names[GK_N_MARK_KINDS];

GkReplay *gk_replay_new (const GkRules *rules);
GkReplay *gk_replay_ref (GkReplay *self);
void gk_replay_unref (GkReplay *self);

/* A deep copy, which is safe to use on another thread while the original's recording goes on. */
GkReplay *gk_replay_copy (const GkReplay *self);

/* Sets the owner if @index is 0, and the other player if it is 1. NULL stands for an empty string.
 */
void gk_replay_set_player (GkReplay *self, int index, const char *name, const char *character);

/* The name to show for the owner, who may have been the guest. */
const char *gk_replay_name_owner (const GkReplay *self);

/* The last step that a replay of @rules can have. */
int gk_replay_get_step_limit (const GkRules *rules);

int gk_replay_get_first_step (const GkReplay *self);
GkInput gk_replay_get_input (const GkReplay *self, int step);

/* The latest snapshot at or before @step, or else the first. */
const GkSnapshot *gk_replay_find_snapshot (const GkReplay *self, int step);

/* The ending with the highest score, which is the one in the score table. NULL if there is none. */
const GkMark *gk_replay_get_result (const GkReplay *self);

/* Whether all of it was played under today's rules. Otherwise it can only be shown approximately.
 */
gboolean gk_replay_is_exact (const GkReplay *self);

/* The rest is for recording and reading. */

/* Adds @count steps that have the same @input. */
void gk_replay_add_inputs (GkReplay *self, const GkInput *input, int count);

/* Makes @step the last step, with the snapshot @text, which it takes. That drops whatever was
 * recorded after it, or leaves a gap before it. */
void gk_replay_add_snapshot (GkReplay *self, int step, int rules_version, char *text);

/* Appends to @marks those of a step that has changed the status from @before to @after. */
void gk_mark_changes (GArray *marks, int step, const GkStatus *before, const GkStatus *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkReplay, gk_replay_unref)
