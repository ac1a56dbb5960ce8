#include "core/gk-json.h"

#include "core/gk-error.h"

#include <glib/gi18n.h>

gboolean
gk_reader_check (GkReader *reader, gboolean is_valid, const char *name)
{
  if (!is_valid && reader->fault == NULL)
    reader->fault = name;
  return reader->fault == NULL;
}

gboolean
gk_reader_finish (const GkReader *reader, GError **error)
{
  g_return_val_if_fail (reader != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (reader->fault == NULL)
    return TRUE;

  g_set_error (error, GK_ERROR, GK_ERROR_DAMAGED,
               _ ("The saved run is damaged: its “%s” is missing or wrong."), reader->fault);
  return FALSE;
}

static JsonNode *
expect (GkReader *reader, JsonNode *node, GType type, const char *name)
{
  gboolean is_valid = node != NULL && json_node_get_value_type (node) == type;

  return gk_reader_check (reader, is_valid, name) ? node : NULL;
}

static JsonNode *
expect_member (GkReader *reader, JsonObject *object, const char *name, GType type)
{
  return expect (reader, object != NULL ? json_object_get_member (object, name) : NULL, type, name);
}

static JsonObject *
object_or_null (JsonNode *node)
{
  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonObject *
gk_read_root (GkReader *reader, JsonNode *node)
{
  return object_or_null (expect (reader, node, JSON_TYPE_OBJECT, "root"));
}

JsonObject *
gk_read_object (GkReader *reader, JsonObject *object, const char *name)
{
  return object_or_null (expect_member (reader, object, name, JSON_TYPE_OBJECT));
}

JsonObject *
gk_read_element (GkReader *reader, JsonObject *object, const char *name, int index)
{
  JsonNode *element = NULL;

  if (index < gk_read_length (reader, object, name, G_MAXINT))
    element = json_array_get_element (json_object_get_array_member (object, name), index);
  return object_or_null (expect (reader, element, JSON_TYPE_OBJECT, name));
}

gboolean
gk_json_lacks (JsonObject *object, const char *name)
{
  return object != NULL && !json_object_has_member (object, name);
}

int
gk_read_length (GkReader *reader, JsonObject *object, const char *name, int max)
{
  JsonNode *node =
    gk_json_lacks (object, name) ? NULL : expect_member (reader, object, name, JSON_TYPE_ARRAY);
  guint length = node != NULL ? json_array_get_length (json_node_get_array (node)) : 0;

  return gk_reader_check (reader, length <= (guint) max, name) ? (int) length : 0;
}

int
gk_read_int (GkReader *reader, JsonObject *object, const char *name, int min, int max)
{
  JsonNode *node = expect_member (reader, object, name, G_TYPE_INT64);
  gint64 value = node != NULL ? json_node_get_int (node) : min;

  return gk_reader_check (reader, value >= min && value <= max, name) ? (int) value : min;
}

guint64
gk_read_uint64 (GkReader *reader, JsonObject *object, const char *name)
{
  const char *digits = gk_read_string (reader, object, name);
  guint64 value = 0;

  gk_reader_check (reader, g_ascii_string_to_unsigned (digits, 10, 0, G_MAXUINT64, &value, NULL),
                   name);
  return value;
}

const char *
gk_read_string (GkReader *reader, JsonObject *object, const char *name)
{
  JsonNode *node = expect_member (reader, object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : "";
}

int
gk_read_id (GkReader *reader, JsonObject *object, const char *name, const GkContentTable *table)
{
  int index = gk_content_find (table, gk_read_string (reader, object, name));

  return gk_reader_check (reader, index >= 0, name) ? index : 0;
}

void
gk_write_id (JsonObject *object, const char *name, const GkContentTable *table, int index)
{
  json_object_set_string_member (object, name, gk_content_get (table, index)->id);
}

void
gk_read_counts (GkReader *reader,
                JsonObject *object,
                const char *name,
                const GkContentTable *table,
                int min,
                int max,
                int *counts)
{
  JsonObject *by_id = gk_json_lacks (object, name) ? NULL : gk_read_object (reader, object, name);

  for (int i = 0; i < table->length && by_id != NULL; i++)
    if (!gk_json_lacks (by_id, gk_content_get (table, i)->id))
      counts[i] = gk_read_int (reader, by_id, gk_content_get (table, i)->id, min, max);
}

void
gk_write_counts (JsonObject *object,
                 const char *name,
                 const GkContentTable *table,
                 const int *counts)
{
  JsonObject *by_id = gk_write_object (object, name);

  for (int i = 0; i < table->length; i++)
    json_object_set_int_member (by_id, gk_content_get (table, i)->id, counts[i]);
}

void
gk_read_fields (GkReader *reader, JsonObject *object, const GkField *fields, gpointer target)
{
  for (const GkField *field = fields; field->name != NULL; field++)
    {
      int *value = G_STRUCT_MEMBER_P (target, field->offset);

      if (!gk_json_lacks (object, field->name) || *value < field->min || *value > field->max)
        *value = gk_read_int (reader, object, field->name, field->min, field->max);
    }
}

void
gk_write_fields (JsonObject *object, const GkField *fields, gconstpointer source)
{
  for (const GkField *field = fields; field->name != NULL; field++)
    json_object_set_int_member (object, field->name, G_STRUCT_MEMBER (int, source, field->offset));
}

void
gk_write_uint64 (JsonObject *object, const char *name, guint64 value)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, value);

  json_object_set_string_member (object, name, digits);
}

JsonObject *
gk_write_object (JsonObject *object, const char *name)
{
  JsonObject *child = json_object_new ();

  json_object_set_object_member (object, name, child);
  return child;
}

JsonArray *
gk_write_array (JsonObject *object, const char *name)
{
  JsonArray *child = json_array_new ();

  json_object_set_array_member (object, name, child);
  return child;
}

JsonObject *
gk_write_element (JsonArray *array)
{
  JsonObject *child = json_object_new ();

  json_array_add_object_element (array, child);
  return child;
}

JsonNode *
gk_write_root (void)
{
  JsonNode *root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, json_object_new ());
  return root;
}

void
gk_read_digits (GkReader *reader,
                JsonObject *object,
                const char *name,
                guint8 *values,
                int count,
                int max)
{
  const char *digits = gk_json_lacks (object, name) ? "" : gk_read_string (reader, object, name);

  gk_reader_check (reader, strlen (digits) <= (gsize) count, name);
  for (int i = 0; digits[i] != '\0' && reader->fault == NULL; i++)
    if (gk_reader_check (reader, digits[i] >= '0' && digits[i] <= '0' + max, name))
      values[i] = digits[i] - '0';
}

void
gk_write_digits (JsonObject *object, const char *name, const guint8 *values, int count)
{
  g_autofree char *digits = g_malloc0 (count + 1);

  for (int i = 0; i < count; i++)
    digits[i] = (char) ('0' + values[i]);
  json_object_set_string_member (object, name, digits);
}
