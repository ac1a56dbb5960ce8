/* Tests that the replays in tests/formats still play. They are never made again. */
#include "core/gk-error.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-verify.h"
#include "games/gk-games.h"
#include "model/replay/gk-replay-reader.h"

typedef struct
{
  const char *game;
  const char *sha256;
  int score, level;
} Kept;

static const Kept kept[] = {
  { "labyrinth", "04bf9d8e54498ace1d55ce54feabfaea388ce1c28caa2cfc168e622ea9dc4ad1", 11630, 7 },
  { "thief", "f77d5fd1d00b43008f9d9790b25a3f2309771814eb1bf3def0c417bbd4974d36", 130600, 8 },
  { "dungeon", "a7880efa8bf8174c98da75c042fdb1b9b1b651452e290dfd7de70babafbc5195", 1410, 3 },
  { "dungeon-pair", "77df3d0a9a420a93511c94744ff4180ce3334676cc1506eaac75daae44dea11f", 986, 2 },
};

static GkReplay *
load (const Kept *expected)
{
  g_autofree char *name = g_strconcat (expected->game, ".gemkeep", NULL);
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "formats", name, NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  g_assert_cmpstr (checksum, ==, expected->sha256);
  return gk_replay_load (file, gk_games, NULL);
}

/* Every level and ending has a snapshot, so it shows as it was under any rules. */
static void
assert_marks_show (GkReplay *replay)
{
  g_autoptr (GkPlayback) playback = gk_playback_new (replay, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  for (guint i = 0; i < replay->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (replay->marks, GkMark, i);
      GkStatus status;

      while (gk_playback_get_step (playback) < mark->step)
        gk_playback_step (playback, events);
      status = replay->rules->status (gk_playback_get_state (playback));
      if (mark->kind == GK_MARK_HIT)
        continue;
      g_assert_cmpint (status.level, ==, mark->level);
      g_assert_cmpint (status.score, ==, mark->score);
    }
  g_assert_true (gk_playback_is_over (playback));
  g_assert_cmpuint (events->len, >, replay->snapshots->len);
}

static void
test_replay_plays_and_keeps_its_result (gconstpointer data)
{
  const Kept *expected = data;
  g_autoptr (GkReplay) replay = load (expected);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (gk_replay_get_result (replay)->score, ==, expected->score);
  g_assert_cmpint (gk_replay_get_result (replay)->level, ==, expected->level);
  assert_marks_show (replay);
  gk_replay_verify (replay, &error);
  g_test_message ("%s is %s", expected->game,
                  gk_replay_is_exact (replay) ? "exact" : "approximate");
  if (gk_replay_is_exact (replay))
    g_assert_no_error (error);
  else
    g_assert_error (error, GK_ERROR, GK_ERROR_OTHER_RULES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autofree char *path =
        g_strdup_printf ("/kept-replays/%s-plays-and-keeps-its-result", kept[i].game);

      g_test_add_data_func (path, &kept[i], test_replay_plays_and_keeps_its_result);
    }
  return g_test_run ();
}
