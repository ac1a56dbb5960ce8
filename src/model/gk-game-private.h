/* GkGame is in two files: gk-game-pair.c has what only a game for two needs. */
#pragma once

#include "model/gk-game.h"

struct _GkGame
{
  GObject parent_instance;

  const GkRules *rules;
  GkSetup setup;
  GkMode mode;
  const GkEntry *character;
  char *run;

  GkState *state;
  GkStatus status;
  GArray *events;
  gpointer bot;
  gboolean paused;
  int speed; /* in percent, as is the next */
  int slowest_speed;
  int frame_rate;
  gint64 next_frame_us;
  gint64 played_us;
  gint64 last_turn_us; /* when it was taken, or 0 */
  gint64 owed;         /* time not yet stepped, in millionths of a tick */
  gint64 borrowed;     /* time stepped early, likewise */
  gboolean hurried;

  int player;
  GkPlayer friend;
  gboolean requesting;
};

/* Brings the status up to date with the state, and tells of the events and any ending. */
void gk_game_report (GkGame *self);

/* The same after the state has taken @input as a turn. */
void gk_game_report_turn (GkGame *self, const GkInput *input);
