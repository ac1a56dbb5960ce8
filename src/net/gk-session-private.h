/* GkSession is in three files: what both sides do, and what each does alone. */
#pragma once

#include "config.h"
#include "net/gk-budget.h"
#include "net/gk-link.h"
#include "net/gk-session.h"

/* Both sides must have the very same rules. The last number counts changes to those or to the
 * messages within one version. */
#define GK_WIRE_VERSION VERSION "/1"

struct _GkSession
{
  GObject parent_instance;

  GkKeeper *keeper; /* owns this */
  const GkRules *rules;
  gboolean is_host;
  GkInvitation invitation;
  char *problem;

  GkLink *link;
  GkPeer *peer; /* once admitted */
  GkPlayer friend;
  const GkEntry *kits[2]; /* chosen for the next run, by GK_HOST and GK_FRIEND */
  GkGame *game;
  GSignalGroup *game_signals;

  /* The host's */
  GkBudget guesses;
  GkBudget mends;
  GkPeer *rival; /* has the code, while the place is taken */
  GkPlayer rival_player;
  guint rival_source;

  /* The friend's */
  GCancellable *lookup;
  gboolean awaits_run;
  gboolean adrift; /* has asked for a snapshot */
};

/* gk-session.c */
void gk_session_announce (GkSession *self);
void gk_session_begin (GkSession *self, const GkRules *rules, gboolean is_host);
void gk_session_set_problem (GkSession *self, const char *problem);
void gk_session_fail (GkSession *self, const char *problem);
void gk_session_set_game (GkSession *self, GkGame *game);
gboolean gk_session_has_run (GkSession *self);

/* Sends @message with the user's name and character in it. */
void gk_session_introduce (GkSession *self, GkPeer *peer, GkMessage message);

/* Returns FALSE if there is no such kit. */
gboolean gk_session_note_kit (GkSession *self, const GkMessage *message);

/* Returns FALSE if the name is one that no user could have. */
gboolean gk_session_read_player (const GkMessage *message, GkPlayer *player);

/* gk-session-host.c */
void gk_session_start_if_chosen (GkSession *self);
void gk_session_relay (GkSession *self, const GkInput *input);

/* gk-session-friend.c */
void gk_session_request (GkSession *self, const GkInput *input);
