#include "core/gk-save.h"

#include "core/gk-error.h"
#include "core/gk-json.h"

#include <glib/gi18n.h>

#define SAVE_VERSION 1
#define MAX_NESTING 32

static char *
checksum_of (JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

char *
gk_save_write (const GkRules *rules, const GkState *state)
{
  g_autoptr (JsonNode) root = gk_write_root ();
  JsonObject *save = json_node_get_object (root);
  JsonNode *snapshot = rules->save (state);
  g_autofree char *checksum = checksum_of (snapshot);

  json_object_set_int_member (save, "version", SAVE_VERSION);
  json_object_set_string_member (save, "game", rules->id);
  json_object_set_string_member (save, "checksum", checksum);
  json_object_set_member (save, "state", snapshot);
  return json_to_string (root, FALSE);
}

static gboolean
is_plain_json (char c)
{
  return g_ascii_isalnum (c) || strchr ("[]{}:,-. \t\r\n", c) != NULL;
}

static int
measure_nesting (char c)
{
  return (c == '[' || c == '{') - (c == ']' || c == '}');
}

/* JSON-GLib's parser recurses without limit, so the nesting is counted first. Its comments and
 * single quotes, which could hide a bracket from the count, are in no real save. Nor are \u
 * escapes, some of which make it abort. */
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
          depth += measure_nesting (*p);
          if (depth > MAX_NESTING || !is_plain_json (*p))
            return NULL;
        }
    }
  return json_from_string (text, NULL);
}

GkState *
gk_save_read (const GkRules *rules, const char *text, GError **error)
{
  GkReader reader = { 0 };
  g_autoptr (JsonNode) root = NULL;
  JsonObject *save;

  if (strlen (text) > GK_MAX_SAVE_BYTES)
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                           _ ("The saved run is damaged: it is far too large."));
      return NULL;
    }
  root = parse (text);
  save = gk_read_root (&reader, root);

  if (gk_read_int (&reader, save, "version", 1, G_MAXINT) > SAVE_VERSION)
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_TOO_NEW,
                           _ ("The saved run is from a newer Gemkeep. Update to continue it."));
      return NULL;
    }

  gk_reader_check (&reader, g_str_equal (gk_read_string (&reader, save, "game"), rules->id),
                   "game");
  if (gk_read_object (&reader, save, "state") != NULL)
    {
      g_autofree char *checksum = checksum_of (json_object_get_member (save, "state"));

      gk_reader_check (&reader, g_str_equal (gk_read_string (&reader, save, "checksum"), checksum),
                       "checksum");
    }

  if (!gk_reader_finish (&reader, error))
    return NULL;
  return rules->load (json_object_get_member (save, "state"), error);
}

char *
gk_save_hash (const GkRules *rules, const GkState *state)
{
  g_autoptr (JsonNode) snapshot = rules->save (state);

  return checksum_of (snapshot);
}
