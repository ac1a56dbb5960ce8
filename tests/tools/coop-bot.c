/* coop-bot FOLDER SEED LAST_FLOOR PACE_MS [HOST:]PORT [CODE]: the careful bot as one side of a game
 * for two, on loopback unless it is given a host. With a code it joins, and otherwise it hosts. It
 * prints what becomes of it, a line at a time, and stays until it is ended. */
#include "core/gk-save.h"
#include "games/dungeon/bots/bots.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/turn.h"
#include "games/gk-games.h"
#include "model/run/gk-run-prediction.h"
#include "model/storage/gk-database-replays.h"
#include "net/gk-link.h"
#include "net/gk-net-session.h"

#include <stdlib.h>

#define STEPS_PER_REPORT 20

static const GkRules *const rules = &dungeon_coop_rules;

typedef struct
{
  GkModel *model;
  gpointer memory;
  int seed, last_floor;
  int own_steps;
  const GkState *state; /* a snapshot replaces it */
  int resyncs;
  gboolean awaits_disk;
  gboolean done;
  GkNetSession *session;
} Side;

static void
acted (Side *side, const GkInput *input, GkRun *run)
{
  const GkStatus *status = gk_run_get_status (run);
  g_autofree char *hash = NULL;

  if (input->player == gk_run_get_player (run) && ++side->own_steps == STEPS_PER_REPORT)
    g_print ("playing\n");
  if (side->done || (status->level <= side->last_floor && status->outcome == GK_PLAYING))
    return;
  side->done = TRUE;
  hash = gk_save_hash (rules, gk_run_get_confirmed_state (run));
  g_print ("done %d %d %s %d %d\n", status->outcome, status->level, hash, side->own_steps,
           side->resyncs);
}

static void
stepped (Side *side, GkRun *run)
{
  side->resyncs += side->state != gk_run_get_confirmed_state (run);
  side->state = gk_run_get_confirmed_state (run);
}

static void
report_leaving (GkRun *run, const GkEvent *event)
{
  if (event->kind == DUN_EVENT_LEFT)
    g_print ("left %d\n", ((const Dungeon *) gk_run_get_state (run))->heroes[GK_FRIEND].turns);
}

static void
follow_run (Side *side)
{
  GkRun *run = gk_run_manager_get_run (side->model->runs);

  if (run == NULL)
    return;
  side->state = gk_run_get_confirmed_state (run);
  g_signal_connect_swapped (run, "acted", G_CALLBACK (acted), side);
  g_signal_connect_swapped (run, "stepped", G_CALLBACK (stepped), side);
  g_signal_connect (run, "event", G_CALLBACK (report_leaving), NULL);
}

static void
play (gpointer owner, gpointer answer, const GError *error)
{
  Side *side = g_object_get_data (owner, "side");
  GkNetSession *session = side->session;
  GkRun *run = gk_run_manager_get_run (side->model->runs);
  int kit = gk_net_session_is_host (session) ? side->seed : side->seed / dun_kits.length;

  side->awaits_disk = FALSE;
  if (side->done)
    return;
  if (gk_net_session_get_problem (session) != NULL)
    {
      g_print ("failed %s\n", gk_net_session_get_problem (session));
      exit (EXIT_FAILURE);
    }
  if (gk_net_session_get_state (session) == GK_NET_SESSION_CHOOSING &&
      !gk_net_session_has_picked (session))
    gk_net_session_pick (session, gk_content_get (&dun_kits, kit % dun_kits.length));
  else if (gk_net_session_get_state (session) == GK_NET_SESSION_PLAYING &&
           !gk_run_is_waiting (run) &&
           dun_can_act (
             &((const Dungeon *) gk_run_get_state (run))->heroes[gk_run_get_player (run)]))
    gk_run_submit (
      run, dun_bot_play_carefully (side->memory, gk_run_get_state (run), gk_run_get_player (run)));
}

/* A person gives the disk time to catch up between two turns. The answer to a query comes after all
 * earlier writes, and the link is served meanwhile, however slow they are. */
static gboolean
play_when_saved (gpointer data)
{
  Side *side = data;

  if (!side->awaits_disk)
    gk_store_query (side->model->store, &gk_query_deleted_runs, (GkQuery) { 0 }, play,
                    side->session);
  side->awaits_disk = TRUE;
  return !side->done;
}

static int
get_number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

int
main (int argc, char **argv)
{
  g_autofree char *store = g_build_filename (argv[1], "gemkeep.db", NULL);
  g_autofree char *config = g_build_filename (argv[1], "config.ini", NULL);
  g_autoptr (GkSettings) settings = gk_settings_new (config, gk_games);
  Side side = { gk_model_new (store, gk_games, settings), rules->bot->create (),
                get_number (argv[2]), get_number (argv[3]) };
  GkNetSession *session = side.session = gk_net_session_new (side.model);
  GkInvitation invitation = { "127.0.0.1", get_number (argv[5]) };

  g_object_set_data (G_OBJECT (session), "side", &side);
  g_setenv ("GEMKEEP_LISTEN_ADDRESS", invitation.host, TRUE);
  gk_users_create (side.model->users, argc > 6 ? "Eero the Friend" : "Aino the Host", NULL);
  g_setenv ("GEMKEEP_TEST_SEED", argv[2], TRUE);
  if (strchr (argv[5], ':') != NULL)
    gk_invitation_set_address (&invitation, argv[5], NULL);
  g_signal_connect_swapped (side.model->runs, "notify::run", G_CALLBACK (follow_run), &side);
  if (argc > 6 && gk_invitation_set_code (&invitation, argv[6], NULL))
    gk_net_session_join (session, rules, &invitation);
  else
    {
      gk_net_session_host (session, rules, invitation.port);
      g_print ("code %s\n", gk_net_session_get_invitation (session)->code);
    }
  /* A bot that thinks for longer than its pace is always due, and must not starve the link. */
  g_timeout_add_full (GK_LINK_PRIORITY, get_number (argv[4]), play_when_saved, &side, NULL);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return EXIT_SUCCESS;
}
