/* Gets the result of a run for two to a friend who did not see it end. The host's store keeps each
 * result until the friend's computer has confirmed it, and it is sent whenever that friend joins.
 */
#pragma once

#include "net/gk-connection.h"

/* On the host: sends the friend who has just joined the results that they lack. */
void gk_net_results_send (GkConnection *connection);

/* On the host: takes the friend's GK_MESSAGE_GOT_RESULT. */
void gk_net_results_mark_sent (GkConnection *connection, const GkMessage *message);

/* On the friend's computer: stores a GK_MESSAGE_RESULT, and confirms it. */
void gk_net_results_receive (GkConnection *connection, const GkMessage *message);

/* The friend's side of the run in a GK_MESSAGE_RUN or GK_MESSAGE_RESULT, or NULL if it is damaged.
 * The same run of the host's always gets the same id. */
GkRun *gk_net_load_friends_run (const GkConnection *connection, const GkMessage *message);
