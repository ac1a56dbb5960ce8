#include "player.h"

#include "games/gk-games.h"
#include "support.h"

#define FRAMES_PER_SECOND 20

typedef struct
{
  GkRun *run;
  gpointer memory;
} Player;

GkModel *
open_model_on (const char *file)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  GkModel *model = gk_model_new (get_test_path (file), gk_games, settings);

  g_object_set_data (G_OBJECT (model), "path", (gpointer) get_test_path (file));
  return model;
}

GkModel *
open_model (void)
{
  return open_model_on ("gemkeep.db");
}

void
drop_model (GkModel *model)
{
  GkStore *store = model->store;

  gk_settings_wait (model->settings);
  g_object_add_weak_pointer (G_OBJECT (store), (gpointer *) &store);
  g_object_unref (model);
  g_assert_null (store);
}

void
close_model (GkModel *model)
{
  gk_run_manager_leave (model->runs);
  gk_store_finish (model->store);
  drop_model (model);
}

gpointer
read_database (GkDatabase *database, const GkQueryKind *kind, GkQuery query)
{
  g_autoptr (GError) error = NULL;
  gpointer answer = gk_database_read (database, kind, &query, &error);

  g_assert_no_error (error);
  g_test_queue_destroy (kind->free, answer);
  return answer;
}

gpointer
read_stored (GkModel *model, const GkQueryKind *kind, GkQuery query)
{
  g_autoptr (GkDatabase) database = NULL;

  gk_store_wait (model->store);
  database = gk_database_connect (g_object_get_data (G_OBJECT (model), "path"), NULL);
  return read_database (database, kind, query);
}

static GkInput
decide (gpointer data)
{
  Player *player = data;

  return gk_run_get_rules (player->run)
    ->bot->reckless (player->memory, gk_run_get_state (player->run));
}

void
play_frame (GkRun *run, gpointer memory)
{
  Player player = { run, memory };

  gk_run_set_paused (run, FALSE);
  if (gk_run_get_rules (run)->tick_hz > 0)
    gk_run_tick (run,
                 gk_clock_advance (&(GkClock) { 0 }, G_USEC_PER_SEC / FRAMES_PER_SECOND,
                                   gk_run_get_rules (run)->tick_hz, 100),
                 decide, &player);
  else
    gk_run_submit (run, decide (&player));
}

const GkStatus *
play (GkModel *model, int seconds)
{
  GkRun *run = gk_run_manager_get_run (model->runs);
  const GkBotRules *bot = gk_run_get_rules (run)->bot;
  const GkStatus *status = gk_run_get_status (run);
  gpointer memory = bot->create ();

  for (int frame = 0; frame < seconds * FRAMES_PER_SECOND && status->outcome == GK_PLAYING; frame++)
    play_frame (run, memory);
  bot->free (memory);
  return status;
}

const GkStatus *
play_until_lost (GkModel *model)
{
  const GkStatus *status = play (model, 1000);

  g_assert_cmpint (status->outcome, ==, GK_LOST);
  return status;
}
