/* pair-bot FOLDER SEED LAST_FLOOR PACE_MS PORT [CODE]: the careful bot as one side of a game for
 * two, on loopback. With a code it joins, and otherwise it hosts. It prints what becomes of it, a
 * line at a time, and stays until it is ended. */
#include "core/gk-save.h"
#include "games/dungeon/dungeon.h"
#include "net/gk-session.h"

#include <stdlib.h>

#define STEPS_PER_REPORT 20

static const GkRules *const rules = &gk_dungeon_pair_rules;

typedef struct
{
  GkKeeper *keeper;
  gpointer memory;
  int seed, last_floor;
  int own_steps;
  int mends; /* times that the state changed with no step to it */
  gboolean done;
} Side;

static void
acted (Side *side, const GkInput *input, GkGame *game)
{
  const GkStatus *status = gk_game_get_status (game);
  g_autofree char *hash = NULL;

  side->mends--;
  if (input->player == gk_game_get_player (game) && ++side->own_steps == STEPS_PER_REPORT)
    g_print ("playing\n");
  if (side->done || (status->level <= side->last_floor && status->outcome == GK_PLAYING))
    return;
  side->done = TRUE;
  hash = gk_save_hash (rules, gk_game_get_state (game));
  g_print ("done %d %d %s %d %d\n", status->outcome, status->level, hash, side->own_steps,
           side->mends + 1);
}

static void
stepped (Side *side)
{
  side->mends++;
}

static void
follow_game (Side *side)
{
  GkGame *game = gk_keeper_get_game (side->keeper);

  if (game == NULL)
    return;
  g_signal_connect_swapped (game, "acted", G_CALLBACK (acted), side);
  g_signal_connect_swapped (game, "stepped", G_CALLBACK (stepped), side);
}

static gboolean
play (gpointer data)
{
  Side *side = data;
  GkSession *session = gk_session_of (side->keeper);
  GkGame *game = gk_keeper_get_game (side->keeper);
  int kit = gk_session_is_host (session) ? side->seed : side->seed / rules->kits->length;

  if (side->done)
    return G_SOURCE_REMOVE;
  /* A person gives the disk that long between two turns. */
  gk_store_wait (gk_keeper_get_store (side->keeper));
  if (gk_session_get_problem (session) != NULL)
    {
      g_print ("failed %s\n", gk_session_get_problem (session));
      exit (EXIT_FAILURE);
    }
  if (gk_session_get_state (session) == GK_SESSION_CHOOSING && !gk_session_has_chosen (session))
    gk_session_choose_kit (session, gk_chapter_get (rules->kits, kit % rules->kits->length));
  else if (gk_session_get_state (session) == GK_SESSION_PLAYING && !gk_game_is_requesting (game) &&
           rules->party->can_act (gk_game_get_state (game), gk_game_get_player (game)))
    gk_game_act (game, rules->party->careful (side->memory, gk_game_get_state (game),
                                              gk_game_get_player (game)));
  return G_SOURCE_CONTINUE;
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
  g_autoptr (GkSettings) settings = gk_settings_new (config);
  Side side = { gk_keeper_new (store, settings), rules->bot->create (), get_number (argv[2]),
                get_number (argv[3]) };
  GkSession *session = gk_session_of (side.keeper);
  GkInvitation invitation = { "127.0.0.1", get_number (argv[5]) };

  g_setenv ("GEMKEEP_LISTEN_ADDRESS", invitation.host, TRUE);
  g_setenv ("GEMKEEP_TEST_SEED", argv[2], TRUE);
  g_signal_connect_swapped (side.keeper, "notify::game", G_CALLBACK (follow_game), &side);
  if (argc > 6 && gk_invitation_set_code (&invitation, argv[6], NULL))
    gk_session_join (session, rules, &invitation);
  else
    {
      gk_session_host (session, rules, invitation.port);
      g_print ("code %s\n", gk_session_get_invitation (session)->code);
    }
  g_timeout_add (get_number (argv[4]), play, &side);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return EXIT_SUCCESS;
}
