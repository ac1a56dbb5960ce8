/* Reading and writing the JSON of saves.
 *
 * What an older save lacks has a default: an array is empty, and a field, a count or a digit keeps
 * the value that it had before the read. So adding one of those needs no migration. */
#pragma once

#include "core/gk-content.h"

#include <json-glib/json-glib.h>

/* Checked reading of JSON that may be damaged. After a fault every function goes on returning
 * harmless values, so a loader reads everything and asks once, at the end, whether it went well. */
typedef struct
{
  const char *fault; /* the first member that was wrong */
} GkReader;

/* An int member of a struct, and the values that it may have. Its name is part of a released
 * format, so it stays when the member is renamed. */
typedef struct
{
  const char *name;
  gsize offset;
  int min, max;
} GkField;

/* clang-format off */
#define GK_FIELD(name, type, member, min, max) { name, G_STRUCT_OFFSET (type, member), min, max }
/* clang-format on */

/* Blames @name unless @sound holds, and returns whether all is well so far. */
gboolean gk_reader_check (GkReader *reader, gboolean sound, const char *name);

/* Sets @error and returns FALSE if anything was wrong. */
gboolean gk_reader_finish (const GkReader *reader, GError **error);

/* Whether @object is there, but has no member called @name. */
gboolean gk_json_lacks (JsonObject *object, const char *name);

/* These return NULL after a fault, which the others accept as their @object. */
JsonObject *gk_read_root (GkReader *reader, JsonNode *node);
JsonObject *gk_read_object (GkReader *reader, JsonObject *object, const char *name);
JsonObject *gk_read_element (GkReader *reader, JsonObject *object, const char *name, int index);

int gk_read_length (GkReader *reader, JsonObject *object, const char *name, int max);
int gk_read_int (GkReader *reader, JsonObject *object, const char *name, int min, int max);
guint64 gk_read_uint64 (GkReader *reader, JsonObject *object, const char *name);
const char *gk_read_string (GkReader *reader, JsonObject *object, const char *name);

/* Reads a string id, and returns its index in @table. */
int
gk_read_id (GkReader *reader, JsonObject *object, const char *name, const GkContentTable *table);

void gk_write_id (JsonObject *object, const char *name, const GkContentTable *table, int index);

/* A number for each entry of @table, as an object that has their ids as its names. */
void gk_read_counts (GkReader *reader,
                     JsonObject *object,
                     const char *name,
                     const GkContentTable *table,
                     int min,
                     int max,
                     int *counts);
void gk_write_counts (JsonObject *object,
                      const char *name,
                      const GkContentTable *table,
                      const int *counts);

/* Small numbers, as a string with one digit for each. */
void gk_read_digits (GkReader *reader,
                     JsonObject *object,
                     const char *name,
                     guint8 *values,
                     int count,
                     int max);
void gk_write_digits (JsonObject *object, const char *name, const guint8 *values, int count);

/* @fields ends with a field that has no name. A missing one is a fault only if its value in @target
 * is out of its range. */
void gk_read_fields (GkReader *reader, JsonObject *object, const GkField *fields, gpointer target);
void gk_write_fields (JsonObject *object, const GkField *fields, gconstpointer source);

/* As a string: many JSON readers round numbers above 2^53. */
void gk_write_uint64 (JsonObject *object, const char *name, guint64 value);

/* These add an empty container to their first argument, which owns it. */
JsonObject *gk_write_object (JsonObject *object, const char *name);
JsonArray *gk_write_array (JsonObject *object, const char *name);
JsonObject *gk_write_element (JsonArray *array);

/* A new node that holds an empty object. */
JsonNode *gk_write_root (void);
