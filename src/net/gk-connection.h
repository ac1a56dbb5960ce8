/* What the host and the guest each know of the other player, and the things that both do. */
#pragma once

#include "config.h"
#include "model/gk-model.h"
#include "net/gk-invitation.h"
#include "net/gk-link.h"

/* Both sides must have the very same rules. The last number counts changes to those or to the
 * messages within one version. */
#define GK_WIRE_VERSION VERSION "/2"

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
  GkPeer *peer; /* once admitted */
  GkRemotePlayer friend;
  const GkEntry *picks[2]; /* for the next run, by player */
  GkRun *run;
  GSignalGroup *run_signals;
} GkConnection;

/* @owner and @model must outlive @self. */
void gk_connection_init (GkConnection *self, GObject *owner, GkModel *model, int player);
void gk_connection_clear (GkConnection *self);

/* Has the owner emit "changed". */
void gk_connection_notify (GkConnection *self);

/* Closes any link, and lets go of the run. The problem and the invitation stay. */
void gk_connection_close (GkConnection *self);

void gk_connection_set_problem (GkConnection *self, const char *problem);
void gk_connection_set_run (GkConnection *self, GkRun *run);

/* Whether a run is under way. */
gboolean gk_connection_has_run (const GkConnection *self);

/* Sends @message with the user's name and character in it. */
void gk_connection_introduce (GkConnection *self, GkPeer *peer, GkMessage message);

/* Notes the other player's pick. Returns FALSE if the game has no such value. */
gboolean gk_connection_receive_pick (GkConnection *self, const GkMessage *message);

/* Reads a name and a character. Returns FALSE if the name is one that no user could have. */
gboolean gk_connection_read_player (const GkMessage *message, GkRemotePlayer *player);
