/* Reads bytes as a message, and does with it what either side would. The first byte picks a real
 * message, and each three that follow overwrite one byte of it. A first byte of 255 offers the rest
 * as a whole message instead. */
#include "fuzz/target.h"
#include "games/dungeon/dungeon.h"
#include "net/gk-connection.h"
#include "support.h"

#define EDIT_BYTES 3
#define N_REAL_MESSAGES 6
#define N_COMMANDS (DUN_ABILITY - GK_FIRST_OWN_COMMAND + 2)

static const GkRules *const rules = &dungeon_coop_rules;

static const Dungeon *
get_run (void)
{
  static Dungeon *game;

  if (game == NULL)
    {
      game = create_state_with (rules, 3, 9, GK_OPTION_FRIEND_PICK, "hunter");
      play_steps (rules, game, rules->bot->careful, 60);
    }
  return game;
}

static GByteArray *
write_real (int choice)
{
  int kind = choice % N_REAL_MESSAGES, variant = choice / N_REAL_MESSAGES;
  int beside = dun_beside (get_run ()->heroes[GK_HOST].body.cell, GK_UP + variant % 4);
  g_autofree char *snapshot = kind == 0 ? gk_save_write (SETUP (rules, 3, 9), get_run ()) : NULL;
  const GkMessage messages[N_REAL_MESSAGES] = {
    { variant % 2 ? GK_MESSAGE_RESULT : GK_MESSAGE_RUN, .run = "run", .snapshot = snapshot,
      .played_s = 600, .age_s = 60 },
    { GK_MESSAGE_HELLO, .version = GK_WIRE_VERSION, .name = "Väinö 👩‍🚀",
      .character = "fox" },
    { GK_MESSAGE_INPUT, .input = { .command = GK_FIRST_OWN_COMMAND - 1 + variant % N_COMMANDS,
                                   .value = variant / N_COMMANDS % 2,
                                   .x = dun_x (beside),
                                   .y = dun_y (beside) } },
    { GK_MESSAGE_STEP, .hash = "0", .input = { .pressed = variant % 5, .player = GK_FRIEND } },
    { GK_MESSAGE_TIER, .tier = variant },
    { GK_MESSAGE_PAUSE, .paused = variant % 2 },
  };

  return g_bytes_unref_to_array (gk_message_write (&messages[kind]));
}

static void
act_on (const GkMessage *message)
{
  g_autofree Dungeon *game = gk_save_read (rules, message->snapshot, NULL, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkRemotePlayer player = { 0 };

  g_assert_true (message->paused == FALSE || message->paused == TRUE);
  g_assert_cmpint (message->tier, >=, 0);
  g_assert_cmpint (message->age_s, >=, 0);
  if (gk_connection_read_player (message, &player))
    g_assert_true (g_utf8_validate (player.name, -1, NULL) && player.character != NULL);
  gk_remote_player_clear (&player);
  if (game == NULL)
    game = g_memdup2 (get_run (), sizeof *game);
  rules->step (game, &message->input, events);
  g_free (gk_save_hash (rules, game));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) wire = NULL;
  g_auto (GkMessage) message = { 0 };

  if (size == 0)
    return 0;
  wire = data[0] == G_MAXUINT8 ? g_byte_array_append (g_byte_array_new (), data + 1, size - 1)
                               : write_real (data[0]);
  for (gsize i = 1; i + EDIT_BYTES <= size && data[0] != G_MAXUINT8; i += EDIT_BYTES)
    wire->data[(data[i] << 8 | data[i + 1]) % wire->len] = data[i + 2];
  if (gk_message_read (&message, wire->data, wire->len))
    act_on (&message);
  return 0;
}
