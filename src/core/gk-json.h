/* Reading and writing the JSON of saves.
 *
 * Data that is missing from an older save gets a default: an array is empty, and a field, a count
 * or a digit keeps the value that it had before the read. So adding one of these needs no
 * migration. */
#pragma once

#include "core/gk-content.h"

#include <json-glib/json-glib.h>

/* The error state while reading JSON that may be damaged. After an error, every function returns
 * harmless values. So a loader reads everything and checks only once, with gk_reader_finish(). */
typedef struct
{
  const char *fault; /* the first member that was wrong */
} GkReader;

/* An int member of a struct, and its valid range. The name is part of a released format, so it must
 * not change when the member is renamed. */
typedef struct
{
  const char *name;
  gsize offset;
  int min, max;
} GkField;

/* clang-format off */
#define GK_FIELD(name, type, member, min, max) { name, G_STRUCT_OFFSET (type, member), min, max }
/* clang-format on */

/* Records @name as wrong unless @is_valid. Returns TRUE if there has been no error so far. */
gboolean gk_reader_check (GkReader *reader, gboolean is_valid, const char *name);

/* Sets @error and returns FALSE if anything was wrong. */
gboolean gk_reader_finish (const GkReader *reader, GError **error);

/* Whether @object is not NULL and has no member called @name. */
gboolean gk_json_lacks (JsonObject *object, const char *name);

/* These return NULL after an error. All gk_read_*() functions accept a NULL @object. */
JsonObject *gk_read_root (GkReader *reader, JsonNode *node);
JsonObject *gk_read_object (GkReader *reader, JsonObject *object, const char *name);
JsonObject *gk_read_element (GkReader *reader, JsonObject *object, const char *name, int index);

/* The length of an array, which is 0 if the array is missing. */
int gk_read_length (GkReader *reader, JsonObject *object, const char *name, int max);

/* After an error these return @min, 0 and "". The string belongs to @object. */
int gk_read_int (GkReader *reader, JsonObject *object, const char *name, int min, int max);
guint64 gk_read_uint64 (GkReader *reader, JsonObject *object, const char *name);
const char *gk_read_string (GkReader *reader, JsonObject *object, const char *name);

/* Reads a string id, and returns its index in @table. */
int
gk_read_id (GkReader *reader, JsonObject *object, const char *name, const GkContentTable *table);

void gk_write_id (JsonObject *object, const char *name, const GkContentTable *table, int index);

/* One number for each entry of @table, stored as an object whose member names are the entries'
 * ids. */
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

/* The last of @fields has a NULL name. A field that is missing from @object is an error only if its
 * current value in @target is out of range. */
void gk_read_fields (GkReader *reader, JsonObject *object, const GkField *fields, gpointer target);
void gk_write_fields (JsonObject *object, const GkField *fields, gconstpointer source);

/* Writes @value as a string, because many JSON readers round numbers above 2^53. */
void gk_write_uint64 (JsonObject *object, const char *name, guint64 value);

/* These add an empty container to their first argument, which owns it. */
JsonObject *gk_write_object (JsonObject *object, const char *name);
JsonArray *gk_write_array (JsonObject *object, const char *name);
JsonObject *gk_write_element (JsonArray *array);

/* A new node that holds an empty object. The caller owns it. */
JsonNode *gk_write_root (void);
