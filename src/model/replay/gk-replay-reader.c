#include "model/replay/gk-replay-reader.h"

#include "core/gk-error.h"
#include "core/gk-save.h"
#include "core/replay/gk-replay-writer.h"
#include "model/storage/gk-name.h"

#include <glib/gi18n.h>

/* Several times what the longest replay has. They bound the work of playing one through. */
#define MAX_SNAPSHOTS 10000
#define MAX_MARKS 100000
/* More than any id or name has. */
#define MAX_WORD_BYTES 1000

/* A place in the text. After an error, reading goes on harmlessly, as with GkReader. */
typedef struct
{
  const char *at;
  gboolean is_wrong;
  gboolean is_too_long;
} Cursor;

static gboolean
skip (Cursor *cursor, const char *prefix)
{
  gboolean is_there = strncmp (cursor->at, prefix, strlen (prefix)) == 0;

  cursor->at += is_there ? strlen (prefix) : 0;
  return is_there;
}

static void
expect (Cursor *cursor, const char *prefix)
{
  cursor->is_wrong |= !skip (cursor, prefix);
}

/* Returns @min after an error. */
static int
read_number (Cursor *cursor, int min, int max)
{
  const char *begin = cursor->at;
  gint64 number = 0;

  if (g_ascii_isdigit (*begin) || *begin == '-')
    number = g_ascii_strtoll (begin, (char **) &cursor->at, 10);
  cursor->is_wrong |= cursor->at == begin || number < min || number > max;
  return cursor->is_wrong ? min : (int) number;
}

static int
read_spaced_number (Cursor *cursor, int min, int max)
{
  expect (cursor, " ");
  return read_number (cursor, min, max);
}

/* Reads a space, and returns a copy of what follows it until one of @ends. */
static char *
read_text (Cursor *cursor, const char *ends, gsize max_length)
{
  gsize length;

  expect (cursor, " ");
  length = strcspn (cursor->at, ends);
  cursor->is_wrong |= length > max_length;
  cursor->at += length;
  return g_strndup (cursor->at - length, MIN (length, max_length));
}

static void
read_snapshot (Cursor *cursor, GkReplay *replay)
{
  int step = read_spaced_number (cursor, 0, G_MAXINT);
  int rules_version = read_spaced_number (cursor, 1, G_MAXINT);
  g_autofree char *text = read_text (cursor, "\n", GK_MAX_SAVE_BYTES);

  cursor->is_too_long |=
    step > gk_replay_get_step_limit (replay->rules) || replay->snapshots->len >= MAX_SNAPSHOTS;
  cursor->is_wrong |= cursor->is_too_long || *cursor->at != '\n';
  if (!cursor->is_wrong)
    gk_replay_add_snapshot (replay, step, rules_version, g_steal_pointer (&text));
}

static void
read_difference (Cursor *cursor, GkInput *input)
{
  for (const GkField *field = gk_input_fields; field->name != NULL; field++)
    {
      int *value = G_STRUCT_MEMBER_P (input, field->offset);

      if (skip (cursor, field->name))
        *value += read_number (cursor, field->min - *value, field->max - *value);
    }
}

static void
read_inputs (Cursor *cursor, GkReplay *replay)
{
  GkInput input = { 0 };

  read_spaced_number (cursor, replay->last_step, replay->last_step);
  cursor->is_wrong |= replay->snapshots->len == 0;
  while (!cursor->is_wrong && skip (cursor, " "))
    {
      int count;

      read_difference (cursor, &input);
      count = skip (cursor, "*") ? read_number (cursor, 1, G_MAXINT) : 1;
      cursor->is_too_long |= count > gk_replay_get_step_limit (replay->rules) - replay->last_step;
      cursor->is_wrong |= cursor->is_too_long || (*cursor->at != ' ' && *cursor->at != '\n') ||
                          (input.player == GK_FRIEND && replay->rules->solo == NULL);
      if (!cursor->is_wrong)
        gk_replay_add_inputs (replay, &input, count);
    }
}

static void
read_mark (Cursor *cursor, GkReplay *replay)
{
  GArray *marks = replay->marks;
  int earliest = marks->len > 0 ? g_array_index (marks, GkMark, marks->len - 1).step : 0;
  GkMark mark = { 0 };

  while (mark.kind < GK_N_MARK_KINDS && !skip (cursor, gk_mark_names[mark.kind]))
    mark.kind++;
  mark.step = read_spaced_number (cursor, earliest, replay->last_step);
  mark.level = read_spaced_number (cursor, 1, G_MAXINT);
  mark.score = read_spaced_number (cursor, G_MININT, G_MAXINT);
  cursor->is_too_long |= marks->len >= MAX_MARKS;
  cursor->is_wrong |= cursor->is_too_long || mark.kind == GK_N_MARK_KINDS ||
                      replay->snapshots->len == 0 || *cursor->at != '\n';
  if (!cursor->is_wrong)
    g_array_append_val (marks, mark);
}

static gboolean
check_cursor (const Cursor *cursor, const char *text, GError **error)
{
  int line = 1;

  if (!cursor->is_wrong)
    return TRUE;
  for (; text < cursor->at; text++)
    line += *text == '\n';
  if (cursor->is_too_long)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                         _ ("The replay is too long: the limit is 3 hours, or 25,000 turns."));
  else
    g_set_error (error, GK_ERROR, GK_ERROR_DAMAGED, _ ("The replay is damaged at line %d."), line);
  return FALSE;
}

static void
read_lines (Cursor *cursor, GkReplay *replay)
{
  while (!cursor->is_wrong && *cursor->at != '\0')
    {
      if (skip (cursor, "snapshot"))
        read_snapshot (cursor, replay);
      else if (skip (cursor, "inputs"))
        read_inputs (cursor, replay);
      else
        read_mark (cursor, replay);
      if (!cursor->is_wrong)
        expect (cursor, "\n");
    }
}

gboolean
gk_replay_read_lines (GkReplay *replay, const char *text, GError **error)
{
  g_return_val_if_fail (replay != NULL, FALSE);
  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  Cursor cursor = { text };

  read_lines (&cursor, replay);
  return check_cursor (&cursor, text, error);
}

static void
read_player (Cursor *cursor, GkReplay *replay, int index)
{
  g_autofree char *character = NULL, *name = NULL;

  expect (cursor, index == 0 ? "\nplayer" : "\nfriend");
  character = read_text (cursor, " \n", MAX_WORD_BYTES);
  name = read_text (cursor, "\n", MAX_WORD_BYTES);
  gk_replay_set_player (replay, index, name, character);
}

static gboolean
clean_names (GkReplay *replay, GError **error)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (replay->players); i++)
    {
      const GkReplayPlayer *player = &replay->players[i];
      g_autofree char *name =
        player->name[0] != '\0' ? gk_name_clean (player->name, error) : g_strdup ("");

      if (name == NULL)
        {
          g_prefix_error (error, "%s ", _ ("A player’s name in the replay is not allowed."));
          return FALSE;
        }
      gk_replay_set_player (replay, i, name, player->character);
    }
  return TRUE;
}

static const GkRules *
find_game (const GkRules *const *games, const char *id)
{
  for (; *games != NULL; games++)
    {
      if (g_str_equal ((*games)->id, id))
        return *games;
      if ((*games)->coop != NULL && g_str_equal ((*games)->coop->id, id))
        return (*games)->coop;
    }
  return NULL;
}

static gpointer
refuse (GError **error, GkError code, const char *message)
{
  g_set_error_literal (error, GK_ERROR, (int) code, message);
  return NULL;
}

static gpointer
refuse_as_foreign (GError **error)
{
  return refuse (error, GK_ERROR_DAMAGED, _ ("This is not a Gemkeep replay."));
}

/* Reads the first two lines. */
static const GkRules *
read_game (Cursor *cursor, const GkRules *const *games, GError **error)
{
  g_autofree char *id = NULL;
  const GkRules *rules;
  int format;

  expect (cursor, GK_REPLAY_SIGNATURE);
  format = read_spaced_number (cursor, 1, G_MAXINT);
  expect (cursor, "\ngame");
  id = read_text (cursor, "\n", MAX_WORD_BYTES);
  rules = find_game (games, id);
  if (cursor->is_wrong && format <= GK_REPLAY_FORMAT)
    return refuse_as_foreign (error);
  if (format > GK_REPLAY_FORMAT || rules == NULL)
    return refuse (error, GK_ERROR_TOO_NEW,
                   _ ("The replay is from a newer Gemkeep. Update to open it."));
  return rules;
}

GkReplay *
gk_replay_from_text (const char *text, const GkRules *const *games, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (games != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  Cursor cursor = { text };
  const GkRules *rules = read_game (&cursor, games, error);
  g_autoptr (GkReplay) replay = NULL;

  if (rules == NULL)
    return NULL;
  replay = gk_replay_new (rules);
  read_player (&cursor, replay, 0);
  if (rules->solo != NULL)
    {
      read_player (&cursor, replay, 1);
      expect (&cursor, "\nside");
      replay->player = read_spaced_number (&cursor, GK_HOST, GK_FRIEND);
    }
  expect (&cursor, "\n");
  read_lines (&cursor, replay);
  if (!check_cursor (&cursor, text, error) || !clean_names (replay, error))
    return NULL;
  if (gk_replay_get_result (replay) == NULL)
    return refuse (error, GK_ERROR_DAMAGED, _ ("The replay is damaged: it has no ending."));
  return g_steal_pointer (&replay);
}

/* Reads @stream to its end, or until it has more than @max_bytes. */
static GString *
read_up_to (GInputStream *stream, gsize max_bytes, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char buffer[16384];
  gssize count;

  do
    {
      count = g_input_stream_read (stream, buffer, sizeof buffer, NULL, error);
      g_string_append_len (bytes, buffer, MAX (count, 0));
    }
  while (count > 0 && bytes->len <= max_bytes);
  return count >= 0 ? g_steal_pointer (&bytes) : NULL;
}

static GString *
unpack (const GString *packed, GError **error)
{
  g_autoptr (GInputStream) memory =
    g_memory_input_stream_new_from_data (packed->str, (gssize) packed->len, NULL);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (memory, G_CONVERTER (gzip));
  g_autoptr (GString) text = read_up_to (stream, GK_MAX_REPLAY_TEXT_BYTES, NULL);

  if (text == NULL)
    return refuse (error, GK_ERROR_DAMAGED,
                   _ ("This is not a Gemkeep replay, or it is damaged or cut short."));
  if (text->len > GK_MAX_REPLAY_TEXT_BYTES)
    return refuse (error, GK_ERROR_DAMAGED,
                   _ ("The replay is too large: the limit is 64 MiB when it is unpacked."));
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    return refuse_as_foreign (error);
  return g_steal_pointer (&text);
}

char *
gk_replay_load_text (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GString) packed =
    stream != NULL ? read_up_to (G_INPUT_STREAM (stream), GK_MAX_REPLAY_FILE_BYTES, error) : NULL;
  GString *text;

  if (packed == NULL)
    return NULL;
  if (packed->len > GK_MAX_REPLAY_FILE_BYTES)
    return refuse (error, GK_ERROR_DAMAGED, _ ("The replay is too large: the limit is 8 MiB."));
  text = unpack (packed, error);
  return text != NULL ? g_string_free (text, FALSE) : NULL;
}

GkReplay *
gk_replay_load (GFile *file, const GkRules *const *games, GError **error)
{
  g_autofree char *text = gk_replay_load_text (file, error);

  return text != NULL ? gk_replay_from_text (text, games, error) : NULL;
}
