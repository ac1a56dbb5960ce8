/* Edits a real replay, reads it, plays it and verifies it. The first byte picks the replay, and
 * each four that follow are one edit of its text. A first byte of 255 offers the rest as its last
 * lines instead. A first byte of 254 edits a heist's file. The snapshots' own contents are for the
 * target `saves`. */
#include "core/gk-error.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-verify.h"
#include "fuzz/target.h"
#include "games/gk-games.h"
#include "model/replay/gk-heist-file.h"
#include "model/replay/gk-replay-reader.h"
#include "recording.h"
#include "support.h"

#define N_GAMES 4
#define EDIT_BYTES 4
#define N_STEPS 30
/* A longer replay is only read, to keep the fuzzer quick. */
#define MAX_PLAYED_STEPS 2000

static const char *
get_real_text (int game)
{
  static char *texts[N_GAMES];
  const GkRules *rules =
    gk_games[game] != NULL ? gk_games[game] : gk_games_find ("dungeon-pair", NULL);

  if (texts[game] == NULL)
    {
      g_autoptr (GkReplay) replay =
        record_run (SETUP (rules, 1, 2), rules->bot->careful, N_STEPS, 0);

      texts[game] = gk_replay_to_text (replay);
    }
  return texts[game];
}

static const char *
get_heist_text (void)
{
  static GString *text;

  if (text != NULL)
    return text->str;
  text = g_string_new ("gemkeep-heist 1\nday 2000-01-01\n");
  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    {
      GkSetup setup = gk_day_get_setup (GK_FIRST_DAY, *rules);
      g_autoptr (GkReplay) replay = record_run (&setup, (*rules)->bot->careful, N_STEPS, 0);
      g_autofree char *leg = gk_replay_to_text (replay);

      g_string_append (text, leg);
    }
  return text->str;
}

/* Counts @place characters outside the snapshots' JSON, going round the text as often as needed. */
static gsize
find_place (const GString *text, gsize place)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (gsize at = 0; at <= text->len; at++)
    {
      g_array_append_val (places, at);
      if (text->str[at] == '{')
        at += strcspn (text->str + at + 1, "\n");
    }
  return g_array_index (places, gsize, place % places->len);
}

static void
edit_text (GString *text, const guint8 *edit)
{
  static const char letters[] = "phbacxyvf";
  gssize at = (gssize) find_place (text, edit[0] << 8 | edit[1]);
  g_autofree char *input = g_strdup_printf ("%c%d", letters[edit[2] / 4 % (sizeof letters - 1)],
                                            (gint8) edit[3] * (edit[2] < 192 ? 1 : 70001));

  if (edit[2] % 4 == 0)
    g_string_erase (text, at, MIN (edit[3] % 4, (gssize) text->len - at));
  else if (edit[2] % 4 == 1)
    g_string_insert_c (text, at, (char) edit[3]);
  else
    g_string_insert (text, at, input);
}

static void
play (GkReplay *replay)
{
  g_autoptr (GkPlayback) playback = gk_playback_new (replay, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gk_replay_to_text (replay);
  g_autoptr (GkReplay) again = gk_replay_from_text (text, gk_games, NULL);

  g_assert_nonnull (again);
  g_assert_cmpint (again->last_step, ==, replay->last_step);
  g_assert_true (gk_replay_verify (replay, &error) || error->domain == GK_ERROR);
  while (playback != NULL && !gk_playback_is_over (playback))
    gk_playback_step (playback, g_array_set_size (events, 0));
  if (playback != NULL)
    gk_playback_seek (playback, replay->last_step / 2);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GString) text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GkHeistFile) read = NULL;
  g_autofree char *valid = NULL;

  if (size == 0)
    return 0;
  text = g_string_new (data[0] == G_MAXUINT8 - 1 ? get_heist_text ()
                                                 : get_real_text (data[0] % N_GAMES));
  if (data[0] == G_MAXUINT8)
    g_string_append_len (text, (const char *) data + 1, (gssize) size - 1);
  for (gsize i = 1; data[0] != G_MAXUINT8 && i + EDIT_BYTES <= size; i += EDIT_BYTES)
    edit_text (text, data + i);
  valid = g_utf8_make_valid (text->str, (gssize) text->len);
  read = gk_heist_file_from_text (valid, gk_games, &error);
  g_assert_true (read != NULL || error->domain == GK_ERROR);
  for (guint i = 0; read != NULL && i < read->replays->len; i++)
    if (((GkReplay *) read->replays->pdata[i])->last_step <= MAX_PLAYED_STEPS)
      play (read->replays->pdata[i]);
  return 0;
}
