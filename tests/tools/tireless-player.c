/* tireless-player GAME RUNS: plays ranked runs into the user's store as fast as the disk
 * allows, through the same model as the window. It prints each thing at the moment when the window
 * would show it:
 *
 *   step RUN PLAYED_MS HASH
 *   score RUN POINTS */
#include "core/gk-save.h"
#include "games/gk-games.h"
#include "player.h"

#include <stdlib.h>

static void
play_aloud (GkGame *game, GkStore *store)
{
  const GkRules *rules = gk_game_get_rules (game);
  gpointer memory = rules->bot->create ();
  while (gk_game_get_status (game)->outcome == GK_PLAYING)
    {
      g_autofree char *hash = gk_save_hash (rules, gk_game_get_state (game));

      g_print ("step %s %" G_GINT64_FORMAT " %s\n", gk_game_get_run (game),
               gk_game_get_played_ms (game), hash);
      /* A person gives the disk that long between two turns. */
      gk_store_wait (store);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      play_frame (game, memory);
    }
  /* The window shows a score with no banner only once the store has caught up. */
  gk_store_wait (store);
  g_print ("score %s %d\n", gk_game_get_run (game), gk_game_get_status (game)->score);
  rules->bot->free (memory);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = gk_store_get_default_path ();
  g_autofree char *settings_path = gk_settings_get_default_path ();
  g_autoptr (GkSettings) settings = gk_settings_new (settings_path);
  g_autoptr (GkKeeper) keeper = gk_keeper_new (path, settings);
  const GkRules *rules;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);
  rules = gk_games_find (argv[1], NULL);
  for (guint64 run = 0; run < g_ascii_strtoull (argv[2], NULL, 10); run++)
    {
      /* Runs that start late end soon, so that many endings are written. */
      if (!gk_keeper_continue (keeper, rules, NULL))
        gk_keeper_start (keeper, rules, &(GkSetup) { run, rules->n_levels * 2 / 3 }, GK_RANKED);
      play_aloud (gk_keeper_get_game (keeper), gk_keeper_get_store (keeper));
    }
  gk_keeper_leave (keeper);
  gk_store_finish (gk_keeper_get_store (keeper));
  return EXIT_SUCCESS;
}
