/* One run of any game: its setup, and the state that its inputs have led to. It has no timer.
 *
 * Properties: "score", "lives", "level" and "paused".
 *
 * Signals:
 *   event (const GkEvent *)      for each event of a step that this computer's player notices
 *   finished                     once the run is won or lost
 *   acted (const GkInput *)      after a turn
 *   jumped                       when a replay has gone to another moment, with an empty log
 *   stepped                      last, after a turn, a command or the ticks of a frame; and
 *                                when the other player has paused or resumed, or the host has
 *                                confirmed a step
 *   requested (const GkInput *)  on the friend's computer, for an input that the host is to play */
#pragma once

#include "core/gk-daily.h"
#include "core/replay/gk-recorder.h"
#include "model/run/gk-clock.h"
#include "model/run/gk-log.h"
#include "model/storage/gk-record.h"

#include <gio/gio.h>

/* Who plays a run, and whether it counts. */
typedef enum
{
  GK_RANKED,
  GK_PRACTICE, /* nothing is stored */
  GK_DEMO,     /* practice, played by the careful bot */
  GK_REPLAY,   /* see gk-run-replay.h */
} GkMode;

/* A source of inputs. It is asked once for each tick. */
typedef GkInput (*GkInputFunc) (gpointer data);

#define GK_TYPE_RUN (gk_run_get_type ())
G_DECLARE_FINAL_TYPE (GkRun, gk_run, GK, RUN, GObject)

/* Starts a new run, with a copy of @setup. */
GkRun *gk_run_new (const GkSetup *setup, GkMode mode, const GkEntry *character);

/* Loads a saved run for @player, GK_HOST or GK_FRIEND. A real-time run starts paused. */
GkRun *gk_run_new_from_record (const GkRules *rules,
                               const GkRecord *record,
                               const GkEntry *character,
                               int player,
                               GError **error);

/* A new record of the run as it is now. The caller owns it, and sets its user. */
GkRecord *gk_run_to_record (GkRun *self);

/* These return data that the caller must not free. */
const GkRules *gk_run_get_rules (GkRun *self);
const GkSetup *gk_run_get_setup (GkRun *self);
const GkState *gk_run_get_state (GkRun *self);
const GkStatus *gk_run_get_status (GkRun *self);
const GkEntry *gk_run_get_character (GkRun *self);
GkLog *gk_run_get_log (GkRun *self);
GkMode gk_run_get_mode (GkRun *self);
const char *gk_run_get_id (GkRun *self);
gint64 gk_run_get_played_ms (GkRun *self);

/* Whether it is a leg of a Daily Heist, in any mode. */
gboolean gk_run_is_leg (GkRun *self);

/* FALSE in a demo or a replay. */
gboolean gk_run_takes_input (GkRun *self);

/* It has what has been played since the run was begun or loaded. NULL in a demo or a replay. */
GkRecorder *gk_run_get_recorder (GkRun *self);

/* What this computer's player has gained. Only a ranked run gains any, for as long as it has been
 * at full speed, and never as a leg or with the custom value of the board option. */
GkTrophyProgress gk_run_get_trophies (GkRun *self);

/* All zero in a game without checkpoints. */
GkCheckpoint gk_run_get_checkpoint (GkRun *self);

/* Whether it is lost, and has a checkpoint to go on from. */
gboolean gk_run_can_go_on (GkRun *self);

gboolean gk_run_get_paused (GkRun *self);
void gk_run_set_paused (GkRun *self, gboolean paused);

/* Plays one frame of a real-time game, unless it is paused. */
void gk_run_tick (GkRun *self, GkTicks ticks, GkInputFunc read_input, gpointer data);

/* Plays a turn of this computer's player, unless the run is paused or waiting. On the friend's
 * computer it only emits "requested". */
void gk_run_submit (GkRun *self, GkInput input);

/* Plays a turn of either player, even during a pause. */
void gk_run_take_turn (GkRun *self, GkInput input);

/* Plays one of the shared commands, such as GK_COMMAND_RESTART_CHECKPOINT. */
void gk_run_command (GkRun *self, int command);

/* The rest is for games for two. */

/* The player at this computer: GK_HOST or GK_FRIEND. */
int gk_run_get_player (GkRun *self);

/* The player at the other computer. NULL in a game for one. */
const GkRemotePlayer *gk_run_get_friend (GkRun *self);
void gk_run_set_friend (GkRun *self, const GkRemotePlayer *friend);

/* Whether the player at the other computer has paused. That does not stop this computer's player.
 */
gboolean gk_run_get_friend_paused (GkRun *self);
void gk_run_set_friend_paused (GkRun *self, gboolean paused);

/* Whether the friend's computer is waiting for an answer from the host. */
gboolean gk_run_is_waiting (GkRun *self);

/* The run as a save for the friend's computer. It has the counts for trophies, but no progress,
 * which may be an earlier friend's. The caller frees it. */
char *gk_run_save_for_friend (GkRun *self);
