#include "core/gk-save.h"

#include "core/gk-daily.h"
#include "core/gk-error.h"

#include <glib/gi18n.h>

#define MAX_NESTING 32

static const GkField setup_fields[] = {
  GK_FIELD ("rules_version", GkSetup, rules_version, 1, G_MAXINT),
  GK_FIELD ("level", GkSetup, level, 1, G_MAXINT),
  { 0 },
};

/* Each game numbers its own formats. */
static int
get_latest_format (const GkRules *rules)
{
  int format = 1;

  while (rules->migrations != NULL && rules->migrations[format - 1] != NULL)
    format++;
  return format;
}

/* @setup may be NULL. */
static char *
checksum_of (JsonNode *state, JsonNode *setup)
{
  g_autofree char *state_text = json_to_string (state, FALSE);
  g_autofree char *setup_text = setup != NULL ? json_to_string (setup, FALSE) : NULL;
  g_autofree char *text = g_strconcat (state_text, setup_text, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static void
write_setup (JsonObject *object, const GkSetup *setup)
{
  gk_write_uint64 (object, "seed", setup->seed);
  gk_write_fields (object, setup_fields, setup);
  if (setup->day != GK_NO_DAY)
    json_object_set_int_member (object, "day", setup->day);
  for (int i = 0; i < setup->rules->n_options; i++)
    {
      const GkOption *option = &setup->rules->options[i];

      if (option->choices != NULL)
        gk_write_id (object, option->id, option->choices, setup->options[i]);
      else
        json_object_set_int_member (object, option->id, setup->options[i]);
    }
}

char *
gk_save_write_with_notes (const GkSetup *setup, const GkState *state, const GkSaveNotes *notes)
{
  g_return_val_if_fail (setup != NULL, NULL);
  g_return_val_if_fail (state != NULL, NULL);
  g_return_val_if_fail (notes != NULL, NULL);

  g_autoptr (JsonNode) root = gk_write_root ();
  JsonObject *save = json_node_get_object (root);
  JsonNode *snapshot = setup->rules->save (state);
  g_autofree char *checksum = NULL;
  g_autofree char *lines = notes->log != NULL ? g_strjoinv ("\n", notes->log) : g_strdup ("");

  json_object_set_int_member (save, "version", get_latest_format (setup->rules));
  json_object_set_string_member (save, "game", setup->rules->id);
  write_setup (gk_write_object (save, "setup"), setup);
  checksum = checksum_of (snapshot, json_object_get_member (save, "setup"));
  json_object_set_string_member (save, "checksum", checksum);
  json_object_set_member (save, "state", snapshot);
  if (notes->steps > 0)
    json_object_set_int_member (save, "steps", notes->steps);
  if (lines[0] != '\0')
    json_object_set_string_member (save, "log", lines);
  if (notes->trophies != NULL)
    json_object_set_member (save, "trophies", json_node_ref (notes->trophies));
  return json_to_string (root, FALSE);
}

char *
gk_save_write (const GkSetup *setup, const GkState *state)
{
  return gk_save_write_with_notes (setup, state, &(GkSaveNotes) { 0 });
}

static gboolean
is_plain_json (char c)
{
  return g_ascii_isalnum (c) || strchr ("[]{}:,-. \t\r\n", c) != NULL;
}

static int
get_depth_change (char c)
{
  return (c == '[' || c == '{') - (c == ']' || c == '}');
}

/* Returns NULL for invalid JSON. JSON-GLib's parser recurses without limit, so check the nesting
 * depth first. Also reject comments and single quotes, which could hide a bracket from that check,
 * and \u escapes, some of which make the parser abort. A real save has none of these. */
static JsonNode *
parse (const char *text)
{
  gboolean quoted = FALSE;
  int depth = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      if (quoted && *p == '\\' && strspn (p + 1, "\"\\n") == 0)
        return NULL;
      if (quoted && *p == '\\')
        p++;
      else if (*p == '"')
        quoted = !quoted;
      else if (!quoted)
        {
          depth += get_depth_change (*p);
          if (depth > MAX_NESTING || !is_plain_json (*p))
            return NULL;
        }
    }
  return json_from_string (text, NULL);
}

static GkSetup
read_setup (GkReader *reader, JsonObject *object, const GkRules *rules)
{
  GkSetup setup = gk_setup_new (rules, gk_read_uint64 (reader, object, "seed"), 1);

  setup.rules_version = 1;
  gk_read_fields (reader, object, setup_fields, &setup);
  /* A replay's setup is used to begin new runs. */
  gk_reader_check (reader, setup.level <= rules->n_levels, "level");
  if (!gk_json_lacks (object, "day"))
    {
      setup.day = gk_read_int (reader, object, "day", GK_FIRST_DAY, GK_LAST_DAY);
      gk_reader_check (
        reader, rules->daily != NULL && setup.level + GK_LEG_LEVELS - 1 <= rules->n_levels, "day");
    }
  for (int i = 0; i < rules->n_options; i++)
    {
      const GkOption *option = &rules->options[i];

      if (!gk_json_lacks (object, option->id))
        setup.options[i] = option->choices != NULL
                             ? gk_read_id (reader, object, option->id, option->choices)
                             : gk_read_int (reader, object, option->id, option->min, option->max);
    }
  return setup;
}

/* Checks the game id and the checksum of @save, and migrates it from @format to the latest
 * format. */
static void
check_and_migrate (GkReader *reader, JsonObject *save, const GkRules *rules, int format)
{
  JsonObject *state = gk_read_object (reader, save, "state");
  g_autofree char *checksum = NULL;
  JsonObject *setup;

  if (!gk_reader_check (reader, g_str_equal (gk_read_string (reader, save, "game"), rules->id),
                        "game"))
    return;
  checksum =
    checksum_of (json_object_get_member (save, "state"), json_object_get_member (save, "setup"));
  gk_reader_check (reader, g_str_equal (gk_read_string (reader, save, "checksum"), checksum),
                   "checksum");
  setup = gk_json_lacks (save, "setup") ? gk_write_object (save, "setup")
                                        : gk_read_object (reader, save, "setup");
  for (; format < get_latest_format (rules) && reader->fault == NULL; format++)
    rules->migrations[format - 1](reader, state, setup);
}

static GkState *
refuse_as_too_new (GError **error)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_TOO_NEW,
                       _ ("The saved run is from a newer Gemkeep. Update to continue it."));
  return NULL;
}

/* Each note has a reader of its own, since one that is missing or damaged is just left out. */
static GkSaveNotes
read_notes (JsonObject *save)
{
  JsonNode *trophies = json_object_get_member (save, "trophies");

  return (GkSaveNotes) {
    gk_read_int (&(GkReader) { 0 }, save, "steps", 0, G_MAXINT),
    g_strsplit (gk_read_string (&(GkReader) { 0 }, save, "log"), "\n", -1),
    trophies != NULL ? json_node_copy (trophies) : NULL,
  };
}

void
gk_save_notes_clear (GkSaveNotes *notes)
{
  g_clear_pointer (&notes->log, g_strfreev);
  g_clear_pointer (&notes->trophies, json_node_unref);
}

GkState *
gk_save_read_with_notes (const GkRules *rules,
                         const char *text,
                         GkSetup *setup,
                         GkSaveNotes *notes,
                         GError **error)
{
  GkReader reader = { 0 };
  g_autoptr (JsonNode) root = NULL;
  JsonObject *save;
  GkSetup saved_setup;
  GkState *state;
  int format;

  g_return_val_if_fail (rules != NULL, NULL);
  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (strlen (text) > GK_MAX_SAVE_BYTES)
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                           _ ("The saved run is damaged: it is far too large."));
      return NULL;
    }
  root = parse (text);
  save = gk_read_root (&reader, root);
  format = gk_read_int (&reader, save, "version", 1, G_MAXINT);
  if (format > get_latest_format (rules))
    return refuse_as_too_new (error);

  check_and_migrate (&reader, save, rules, format);
  saved_setup = read_setup (&reader, gk_read_object (&reader, save, "setup"), rules);
  if (saved_setup.rules_version > rules->version)
    return refuse_as_too_new (error);
  if (!gk_reader_finish (&reader, error))
    return NULL;
  if (setup != NULL)
    *setup = saved_setup;
  state = rules->load (json_object_get_member (save, "state"), error);
  if (state != NULL && notes != NULL)
    *notes = read_notes (save);
  return state;
}

GkState *
gk_save_read (const GkRules *rules, const char *text, GkSetup *setup, GError **error)
{
  return gk_save_read_with_notes (rules, text, setup, NULL, error);
}

void
gk_save_copy_seed (GkReader *reader, JsonObject *state, JsonObject *setup)
{
  gk_write_uint64 (setup, "seed", gk_read_uint64 (reader, state, "seed"));
}

char *
gk_save_hash (const GkRules *rules, const GkState *state)
{
  g_return_val_if_fail (rules != NULL, NULL);
  g_return_val_if_fail (state != NULL, NULL);

  g_autoptr (JsonNode) snapshot = rules->save (state);

  return checksum_of (snapshot, NULL);
}

GkState *
gk_save_copy_state (const GkRules *rules, const GkState *state)
{
  g_return_val_if_fail (rules != NULL && state != NULL, NULL);

  g_autoptr (JsonNode) snapshot = rules->save (state);

  return rules->load (snapshot, NULL);
}
