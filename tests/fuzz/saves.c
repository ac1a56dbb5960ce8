/* Edits a real save, mends its checksum, loads it and plays on. The first byte picks the save, and
 * each five that follow are one edit. A first byte of 255 offers the rest as a whole save instead.
 */
#include "core/gk-error.h"
#include "core/gk-save.h"
#include "fuzz/target.h"
#include "games/gk-games.h"
#include "support.h"

#define N_GAMES 4
#define N_STAGES 4
#define EDIT_BYTES 5
#define N_STEPS 60

static const GkRules *
get_rules (int game)
{
  return gk_games[game] != NULL ? gk_games[game] : gk_games_find ("dungeon-pair", NULL);
}

static const char *
get_real_save (int game, int stage)
{
  static char *saves[N_GAMES][N_STAGES];
  const GkRules *rules = get_rules (game);

  if (saves[game][stage] == NULL)
    {
      GkState *state = create_state (rules, stage, rules->n_levels * (stage + 1) / N_STAGES);

      play_steps (rules, state, rules->bot->careful, 25 * stage);
      saves[game][stage] = gk_save_write (SETUP (rules, stage, 1), state);
      rules->free (state);
    }
  return saves[game][stage];
}

static void
edit_text (JsonNode *value, const guint8 *edit)
{
  g_autofree char *text = json_node_dup_string (value);
  gsize length = strlen (text);

  /* From the middle of itself, so that a map mostly stays a map. */
  if (length > 0)
    {
      gsize at = (edit[3] << 8 | edit[4]) % length;

      text[at] = (char) (edit[2] & 1 ? text[(gsize) edit[2] * 7 % length] : edit[2] >> 1);
    }
  json_node_set_string (value, text);
}

static void
edit_value (GPtrArray *values, const guint8 *edit)
{
  JsonNode *value = values->pdata[(edit[0] << 8 | edit[1]) % values->len];
  JsonNode *other = values->pdata[(edit[3] << 8 | edit[4]) % values->len];
  gint64 number = (gint16) (edit[3] << 8 | edit[4]);
  g_auto (GValue) borrowed = G_VALUE_INIT;

  if (edit[2] % 8 == 0)
    {
      json_node_get_value (other, &borrowed);
      json_node_set_value (value, &borrowed);
    }
  else if (json_node_get_value_type (value) == G_TYPE_STRING)
    edit_text (value, edit);
  else if (edit[2] % 8 < 4)
    json_node_set_int (value, json_node_get_int (value) + number % 4);
  else
    json_node_set_int (value, edit[2] % 8 == 7 ? number * (1 << (edit[2] >> 4))
                                               : ABS (number) >> (edit[2] >> 4));
}

static char *
edit_save (const char *real, const guint8 *edits, gsize size)
{
  g_autoptr (JsonNode) root = json_from_string (real, NULL);
  JsonNode *state = json_object_get_member (json_node_get_object (root), "state");
  g_autoptr (GPtrArray) values = list_json_values (state);
  g_autofree char *text = NULL, *checksum = NULL;

  for (gsize i = 0; i + EDIT_BYTES <= size; i += EDIT_BYTES)
    edit_value (values, edits + i);
  text = json_to_string (state, FALSE);
  checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  json_object_set_string_member (json_node_get_object (root), "checksum", checksum);
  return json_to_string (root, FALSE);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const GkRules *rules;
  GkState *state;
  GkSetup setup;

  if (size == 0)
    return 0;
  rules = get_rules (data[0] % N_GAMES);
  text = data[0] == G_MAXUINT8
           ? g_utf8_make_valid ((const char *) data + 1, (gssize) size - 1)
           : edit_save (get_real_save (data[0] % N_GAMES, data[0] / N_GAMES % N_STAGES), data + 1,
                        size - 1);
  state = gk_save_read (rules, text, &setup, &error);
  g_assert_true (state != NULL || error->domain == GK_ERROR);
  if (state == NULL)
    return 0;
  play_steps (rules, state, rules->bot->reckless, N_STEPS);
  g_free (gk_save_write (&setup, state));
  rules->free (state);
  return 0;
}
