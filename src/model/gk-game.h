/* One run of any game. It has no timer: whoever shows it calls gk_game_advance() on each frame.
 *
 * Properties: "score", "lives", "level" and "paused".
 * Signals: "event" with a const GkEvent *, "stepped" after the steps of each frame, and "finished"
 * once the run is won or lost. */
#pragma once

#include "core/gk-rules.h"
#include "model/gk-store-saves.h"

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

/* One step of a game that has no ticks. */
void gk_game_act (GkGame *self, GkInput input);

/* How far time has gone towards the next tick, from 0 to 1, for drawing between ticks. */
double gk_game_get_tick_fraction (GkGame *self);

/* Takes a lost run back to its checkpoint. */
void gk_game_go_on (GkGame *self);
