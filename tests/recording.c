#include "recording.h"

#include "core/gk-save.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "games/gk-games.h"
#include "model/replay/gk-replay-reader.h"

#define LOST_STEPS 3

static void
play_step (const GkRules *rules, GkState *state, GkInput input, GkRecorder *recorder)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  rules->step (state, &input, events);
  gk_recorder_add_step (recorder, &input, state);
}

static void
collect_lines (GkReplay *replay, GkRecorder *recorder)
{
  g_autofree char *lines = gk_recorder_take_lines (recorder);
  g_autoptr (GError) error = NULL;

  gk_replay_read_lines (replay, lines, &error);
  g_assert_no_error (error);
}

static void
crash_and_reload (const GkSetup *setup, GkState **state, GkRecorder **recorder, GkReplay *replay)
{
  GkSaveNotes notes = { gk_recorder_get_replay (*recorder)->last_step };
  g_autofree char *save = gk_save_write_with_notes (setup, *state, &notes);

  collect_lines (replay, *recorder);
  for (int i = 0; i < LOST_STEPS; i++)
    play_step (setup->rules, *state, (GkInput) { .pressed = GK_LEFT }, *recorder);
  collect_lines (replay, *recorder);
  gk_recorder_free (*recorder);
  setup->rules->free (*state);

  *state = gk_save_read_with_notes (setup->rules, save, NULL, &notes, NULL);
  *recorder = gk_recorder_new (setup, *state, notes.steps);
  gk_save_notes_clear (&notes);
}

GkReplay *
record_run (const GkSetup *setup, GkBotFunc bot, int max_steps, int reload_every)
{
  const GkRules *rules = setup->rules;
  GkReplay *replay = gk_replay_new (rules);
  GkState *state = rules->create (setup);
  g_autoptr (GkRecorder) recorder = gk_recorder_new (setup, state, 0);
  gpointer memory = rules->bot->create ();

  for (int step = 0; step < max_steps && rules->status (state).outcome == GK_PLAYING; step++)
    {
      if (reload_every > 0 && step % reload_every == 0)
        crash_and_reload (setup, &state, &recorder, replay);
      play_step (rules, state, bot (memory, state), recorder);
    }
  gk_recorder_abandon (recorder, state);
  collect_lines (replay, recorder);
  rules->bot->free (memory);
  rules->free (state);
  return replay;
}

GkReplay *
edit_replay (const GkReplay *replay, const char *old, const char *new, GError **error)
{
  g_autofree char *text = gk_replay_to_text (replay);
  g_autoptr (GString) edited = g_string_new (text);

  g_assert_cmpuint (g_string_replace (edited, old, new, 1), ==, 1);
  return gk_replay_from_text (edited->str, gk_games, error);
}

void
add_for_each_game (const char *group, const char *name, GTestDataFunc test)
{
  static const char *const games[] = { "labyrinth", "thief", "dungeon", "dungeon-pair" };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s/%s", group, games[i], name);

      g_test_add_data_func (path, gk_games_find (games[i], NULL), test);
    }
}
