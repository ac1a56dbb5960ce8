/* A host and its clients, in one process and over loopback. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "net/gk-connection.h"
#include "net/gk-net-session.h"

#define PATIENCE_US (30 * G_TIME_SPAN_SECOND)
#define UNTIL(condition)                                                                           \
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; !(condition);)                     \
  spin (deadline)

#define RULES (&dungeon_coop_rules)

typedef struct
{
  GkModel *models[3];
  GkNetSession *host, *friend, *third;
  GkInvitation invitation;

  /* A raw link, on which the test sends and receives messages directly. */
  GkLink *link;
  GkPeer *peer;
  int n_received;
  int reason; /* the disconnect reason, or -1 until there is one */
} Fixture;

/* A test, for run_cases(). */
typedef struct
{
  const char *path;
  void (*run) (Fixture *, gconstpointer);
} Case;

/* In each, Aino hosts, and "<b>&Eero" and Third have not joined. */
int run_cases (int argc, char **argv, const Case *cases, gsize n_cases);

/* Runs the main loop once, and fails after @deadline. */
void spin (gint64 deadline);
int find_free_port (void);

GkNetSession *new_session (GkModel *model);

/* Hosts anew, on another port. */
void host (Fixture *f);
void join (GkNetSession *session, const GkInvitation *invitation);
void assert_refused (GkNetSession *session, const GkInvitation *invitation, const char *message);

/* The friend joins, and a run begins. */
void begin (Fixture *f);

GkRun *get_run (GkNetSession *session);
Dungeon *get_dungeon (GkNetSession *session);

/* Whether the host and the friend show the same state. */
gboolean agree (Fixture *f);
