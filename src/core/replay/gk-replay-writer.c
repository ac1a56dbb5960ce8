#include "core/replay/gk-replay-writer.h"

/* Larger than any game's command numbers, values and coordinates. */
#define MAX_OPERAND 10000000

const GkField gk_input_fields[] = {
  GK_FIELD ("p", GkInput, pressed, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("h", GkInput, held, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("b", GkInput, held_before, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("a", GkInput, action, FALSE, TRUE),
  GK_FIELD ("c", GkInput, command, 0, MAX_OPERAND),
  GK_FIELD ("x", GkInput, x, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("y", GkInput, y, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("v", GkInput, value, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("f", GkInput, player, GK_HOST, GK_FRIEND),
  { 0 },
};

static void
write_difference (GString *text, const GkInput *before, const GkInput *after)
{
  for (const GkField *field = gk_input_fields; field->name != NULL; field++)
    {
      int difference =
        G_STRUCT_MEMBER (int, after, field->offset) - G_STRUCT_MEMBER (int, before, field->offset);

      if (difference != 0)
        g_string_append_printf (text, "%s%d", field->name, difference);
    }
}

static int
count_repeats (const GkReplay *replay, const GkInput *input, int step, int end)
{
  int count = 1;

  for (; step + count < end; count++)
    {
      GkInput next = gk_replay_get_input (replay, step + count);

      if (memcmp (input, &next, sizeof next) != 0)
        break;
    }
  return count;
}

/* Writes those of the steps from @step until just before @end. */
static void
write_inputs (GString *text, const GkReplay *replay, int step, int end)
{
  GkInput before = { 0 };

  if (step >= end)
    return;
  g_string_append_printf (text, "inputs %d", step);
  while (step < end)
    {
      GkInput input = gk_replay_get_input (replay, step);
      int count = count_repeats (replay, &input, step, end);

      g_string_append_c (text, ' ');
      write_difference (text, &before, &input);
      if (count > 1 || memcmp (&input, &before, sizeof input) == 0)
        g_string_append_printf (text, "*%d", count);
      before = input;
      step += count;
    }
  g_string_append_c (text, '\n');
}

void
gk_replay_write_lines (const GkReplay *replay, GkReplayPosition *position, GString *text)
{
  g_return_if_fail (replay != NULL);
  g_return_if_fail (position != NULL);
  g_return_if_fail (text != NULL);

  for (; position->n_snapshots < replay->snapshots->len; position->n_snapshots++)
    {
      const GkSnapshot *snapshot =
        &g_array_index (replay->snapshots, GkSnapshot, position->n_snapshots);

      write_inputs (text, replay, position->step, snapshot->step - snapshot->gap);
      g_string_append_printf (text, "snapshot %d %d %s\n", snapshot->step, snapshot->rules_version,
                              snapshot->text);
      position->step = snapshot->step;
    }
  write_inputs (text, replay, position->step, replay->last_step);
  position->step = replay->last_step;
  for (; position->n_marks < replay->marks->len; position->n_marks++)
    {
      const GkMark *mark = &g_array_index (replay->marks, GkMark, position->n_marks);

      g_string_append_printf (text, "%s %d %d %d\n", gk_mark_names[mark->kind], mark->step,
                              mark->level, mark->score);
    }
}

char *
gk_replay_to_text (const GkReplay *replay)
{
  g_return_val_if_fail (replay != NULL, NULL);

  const GkReplayPlayer *players = replay->players;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %d\ngame %s\n", GK_REPLAY_SIGNATURE, GK_REPLAY_FORMAT,
                   replay->rules->id);
  g_string_append_printf (text, "player %s %s\n", players[0].character, players[0].name);
  if (replay->rules->solo != NULL)
    g_string_append_printf (text, "friend %s %s\nside %d\n", players[1].character, players[1].name,
                            replay->player);
  gk_replay_write_lines (replay, &(GkReplayPosition) { gk_replay_get_first_step (replay) }, text);
  return g_string_free (text, FALSE);
}

gboolean
gk_replay_save_text (const char *text, GFile *file, GError **error)
{
  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
  GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM (memory);

  return g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error) &&
         g_file_replace_contents (file, g_memory_output_stream_get_data (packed),
                                  g_memory_output_stream_get_data_size (packed), NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error);
}

gboolean
gk_replay_save (const GkReplay *replay, GFile *file, GError **error)
{
  g_autofree char *text = gk_replay_to_text (replay);

  return gk_replay_save_text (text, file, error);
}
