#include "player.h"

#include "support.h"

#define FRAMES_PER_SECOND 20

typedef struct
{
  GkGame *game;
  gpointer memory;
} Player;

GkKeeper *
open_keeper_on (const char *file)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"));
  GkKeeper *keeper = gk_keeper_new (get_test_path (file), settings);

  g_object_set_data (G_OBJECT (keeper), "path", (gpointer) get_test_path (file));
  return keeper;
}

GkKeeper *
open_keeper (void)
{
  return open_keeper_on ("gemkeep.db");
}

void
drop_keeper (GkKeeper *keeper)
{
  GkStore *store = gk_keeper_get_store (keeper);

  gk_settings_wait (gk_keeper_get_settings (keeper));
  g_object_add_weak_pointer (G_OBJECT (store), (gpointer *) &store);
  g_object_unref (keeper);
  g_assert_null (store);
}

void
close_keeper (GkKeeper *keeper)
{
  gk_keeper_leave (keeper);
  gk_store_finish (gk_keeper_get_store (keeper));
  drop_keeper (keeper);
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
read_stored (GkKeeper *keeper, const GkQueryKind *kind, GkQuery query)
{
  g_autoptr (GkDatabase) database = NULL;

  gk_store_wait (gk_keeper_get_store (keeper));
  database = gk_database_connect (g_object_get_data (G_OBJECT (keeper), "path"), NULL);
  return read_database (database, kind, query);
}

static GkInput
decide (gpointer data)
{
  Player *player = data;

  return gk_game_get_rules (player->game)
    ->bot->reckless (player->memory, gk_game_get_state (player->game));
}

void
play_frame (GkGame *game, gpointer memory)
{
  Player player = { game, memory };

  gk_game_set_paused (game, FALSE);
  if (gk_game_get_rules (game)->tick_hz > 0)
    gk_game_advance (game, G_USEC_PER_SEC / FRAMES_PER_SECOND, decide, &player);
  else
    gk_game_act (game, decide (&player));
}

const GkStatus *
play (GkKeeper *keeper, int seconds)
{
  GkGame *game = gk_keeper_get_game (keeper);
  const GkBotRules *bot = gk_game_get_rules (game)->bot;
  const GkStatus *status = gk_game_get_status (game);
  gpointer memory = bot->create ();

  for (int frame = 0; frame < seconds * FRAMES_PER_SECOND && status->outcome == GK_PLAYING; frame++)
    play_frame (game, memory);
  bot->free (memory);
  return status;
}

const GkStatus *
play_until_lost (GkKeeper *keeper)
{
  const GkStatus *status = play (keeper, 1000);

  g_assert_cmpint (status->outcome, ==, GK_LOST);
  return status;
}
