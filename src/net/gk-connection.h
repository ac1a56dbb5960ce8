/* The state and the functions that the host and the client share. */
#pragma once

#include "config.h"
#include "model/gk-model.h"
#include "net/gk-invitation.h"
#include "net/gk-link.h"

/* Both sides must have exactly the same rules. Raise the last number when the rules or the messages
 * change within one version of Gemkeep. */
#define GK_WIRE_VERSION VERSION "/4"

/* One side of a game for two. */
typedef struct
{
  GObject *owner; /* emits "changed" */
  GkModel *model;
  int player; /* GK_HOST or GK_FRIEND: the one at this computer */

  const GkRules *rules;
  GkInvitation invitation;
  char *problem;

  GkLink *link;
  GCancellable *stretching; /* cancels making the link's key */
  GkPeer *peer;             /* NULL until the other side is admitted */
  GkRemotePlayer friend;
  const GkEntry *picks[2]; /* for the next run, by player */
  int tier;                /* for the next run. The host chooses it */
  GkRun *run;
  GSignalGroup *run_signals;
} GkConnection;

/* @owner and @model must outlive @self. */
void gk_connection_init (GkConnection *self, GObject *owner, GkModel *model, int player);
void gk_connection_clear (GkConnection *self);

/* Emits "changed" on the owner. */
void gk_connection_notify (GkConnection *self);

/* Takes ownership of @link, and gives it the key for the invitation's code. If there can be none,
 * this closes the link and sets the problem. */
void gk_connection_open (GkConnection *self, GkLink *link);

/* Closes the link, if any, and releases the run. Keeps the problem and the invitation. */
void gk_connection_close (GkConnection *self);

/* @problem is a message for the user, or NULL. It is copied. */
void gk_connection_set_problem (GkConnection *self, const char *problem);

/* Also clears both players' picks, and takes the tier of @run for the next one. @run may be NULL.
 */
void gk_connection_set_run (GkConnection *self, GkRun *run);

/* Whether a run is in progress. */
gboolean gk_connection_has_run (const GkConnection *self);

/* Sends @message with the user's name and character in it. */
void gk_connection_send_with_user (GkConnection *self, GkPeer *peer, GkMessage message);

/* Stores the other player's pick. Returns FALSE if the game has no such value. */
gboolean gk_connection_receive_pick (GkConnection *self, const GkMessage *message);

/* Tells the other side, if there is one, whether the run is paused at this computer. */
void gk_connection_send_pause (GkConnection *self);

/* Notes whether the other player has paused. Does nothing without a run. */
void gk_connection_set_friend_paused (GkConnection *self, gboolean paused);

/* Reads a name and a character from @message. Returns FALSE if the name is not a valid username. An
 * empty name is allowed. */
gboolean gk_connection_read_player (const GkMessage *message, GkRemotePlayer *player);
