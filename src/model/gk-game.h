/* One run of any game. It has no timer: whoever shows it calls gk_game_advance() on each frame.
 *
 * Properties: "score", "lives", "level" and "paused".
 * Signals: "event" with a const GkEvent *, "stepped" after the steps of each frame, and "finished"
 * once the run is won or lost. In a game of turns, "acted" with a const GkInput * comes before
 * "stepped", and "requested" with the same asks the host to play a friend's input. */
#pragma once

#include "core/gk-rules.h"
#include "model/gk-record.h"

#include <gio/gio.h>

typedef enum
{
  GK_RANKED,
  GK_PRACTICE, /* nothing is stored */
  GK_DEMO,     /* practice, played by the careful bot */
} GkMode;

/* Asked before each step. */
typedef GkInput (*GkInputFunc) (gpointer data);

#define GK_TYPE_GAME (gk_game_get_type ())
G_DECLARE_FINAL_TYPE (GkGame, gk_game, GK, GAME, GObject)

GkGame *
gk_game_new (const GkRules *rules, const GkSetup *setup, GkMode mode, const GkEntry *character);

/* A saved run, paused if it is one that would not wait. */
GkGame *gk_game_new_from_record (const GkRules *rules,
                                 const GkRecord *record,
                                 const GkEntry *character,
                                 GError **error);

GkRecord *gk_game_to_record (GkGame *self, int user);

const GkRules *gk_game_get_rules (GkGame *self);
const GkSetup *gk_game_get_setup (GkGame *self);
const GkState *gk_game_get_state (GkGame *self);
const GkStatus *gk_game_get_status (GkGame *self);
const GkEntry *gk_game_get_character (GkGame *self);
GkMode gk_game_get_mode (GkGame *self);
const char *gk_game_get_run (GkGame *self);
const char *gk_game_get_board (GkGame *self);
gint64 gk_game_get_played_ms (GkGame *self);

gboolean gk_game_get_paused (GkGame *self);
void gk_game_set_paused (GkGame *self, gboolean paused);

/* @speed is in percent, and @frame_rate is 0 for no limit. */
void gk_game_set_pace (GkGame *self, int speed, int frame_rate);

/* Whether the frame rate allows a frame at @now_us. If so, that frame is counted. */
gboolean gk_game_claim_frame (GkGame *self, gint64 now_us);

/* Runs the whole ticks that fit into @elapsed_us and what was left over from last time. */
void gk_game_advance (GkGame *self, gint64 elapsed_us, GkInputFunc read_input, gpointer data);

/* The player has pressed a key, so the next frame is to show a step even if none is due. The time
 * that this takes is paid back over the frames that follow. */
void gk_game_hurry (GkGame *self);

/* One step of a game that has no ticks, by this computer's player. On the friend's computer it is
 * only requested, and not even that until the last request has been played. */
void gk_game_act (GkGame *self, GkInput input);

/* One such step by either player, even during a pause. */
void gk_game_apply (GkGame *self, GkInput input);

/* How far time has gone towards the next tick, from 0 to 1, for drawing between ticks. */
double gk_game_get_tick_fraction (GkGame *self);

/* Takes a lost run back to its checkpoint. */
void gk_game_go_on (GkGame *self);

/* The rest is for games for two. */

/* The friend's copy of the host's run, or NULL if @snapshot is not a sound save. */
GkGame *gk_game_new_for_friend (const GkRules *rules,
                                const char *snapshot,
                                gint64 played_ms,
                                const GkEntry *character,
                                const GkPlayer *host);

/* Which of the two is at this computer, and who the other is: NULL in a game for one. */
int gk_game_get_player (GkGame *self);
const GkPlayer *gk_game_get_friend (GkGame *self);

gboolean gk_game_is_requesting (GkGame *self);

/* On the host's computer: @friend has come, or with NULL has gone. */
void gk_game_set_friend (GkGame *self, const GkPlayer *friend);

/* On the friend's: takes the step that the host took. If that does not lead to @hash it returns
 * FALSE, and the game is of no use until it has been restored. */
gboolean gk_game_follow (GkGame *self, GkInput input, const char *hash);
gboolean gk_game_restore (GkGame *self, const char *snapshot);
