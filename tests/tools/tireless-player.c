/* tireless-player GAME RUNS: plays ranked runs into the user's store as fast as the disk
 * allows, through the same model as the window. It prints each thing at the moment when the window
 * would show it:
 *
 *   step RUN PLAYED_MS HASH
 *   score RUN POINTS */
#include "core/gk-save.h"
#include "games/gk-games.h"
#include "player.h"
#include "support.h"

#include <stdlib.h>

static void
play_aloud (GkRun *run, GkStore *store)
{
  const GkRules *rules = gk_run_get_rules (run);
  gpointer memory = rules->bot->create ();
  while (gk_run_get_status (run)->outcome == GK_PLAYING)
    {
      g_autofree char *hash = gk_save_hash (rules, gk_run_get_state (run));

      g_print ("step %s %" G_GINT64_FORMAT " %s\n", gk_run_get_id (run), gk_run_get_played_ms (run),
               hash);
      /* A person gives the disk that long between two turns. */
      gk_store_wait (store);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      play_frame (run, memory);
    }
  /* The window shows a score with no banner only once the store has caught up. */
  gk_store_wait (store);
  g_print ("score %s %d\n", gk_run_get_id (run), gk_run_get_status (run)->score);
  rules->bot->free (memory);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = gk_store_get_default_path ();
  g_autofree char *settings_path = gk_settings_get_default_path ();
  g_autoptr (GkSettings) settings = gk_settings_new (settings_path, gk_games);
  g_autoptr (GkModel) model = gk_model_new (path, gk_games, settings);
  const GkRules *rules;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);
  rules = gk_games_find (argv[1], NULL);
  for (guint64 run = 0; run < g_ascii_strtoull (argv[2], NULL, 10); run++)
    {
      /* Runs that start late end soon, so that many endings are written. */
      if (!gk_run_manager_continue (model->runs, rules, NULL))
        gk_run_manager_start (model->runs, SETUP (rules, run, rules->n_levels * 2 / 3), GK_RANKED);
      play_aloud (gk_run_manager_get_run (model->runs), model->store);
    }
  gk_run_manager_leave (model->runs);
  gk_store_finish (model->store);
  return EXIT_SUCCESS;
}
