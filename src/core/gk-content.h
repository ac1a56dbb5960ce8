/* Content tables: the lists of enemies, items, characters and other things that a game has. */
#pragma once

#include <glib.h>

/* One frame of a sprite sheet. The sheet is named as in gk-art.h. */
typedef struct
{
  const char *sheet;
  int frame;
} GkSprite;

/* What players can read about one thing in a game. The texts are marked with N_(). */
typedef struct
{
  const char *id; /* its name in saves and scores */
  const char *name;
  const char *description;
  const char *defeat; /* the sentence shown when it has ended a run, or NULL */
  GkSprite sprite;
  int points;
  int damage;
} GkEntry;

/* A content table: an array of any struct that begins with a GkEntry. */
typedef struct
{
  const char *id;
  const char *title;
  gconstpointer rows;
  gsize row_size;
  int length;
} GkContentTable;

#define GK_CONTENT_TABLE(id, title, rows) { id, title, rows, sizeof (rows)[0], G_N_ELEMENTS (rows) }

/* The entry at @index, which must be in range. */
const GkEntry *gk_content_get (const GkContentTable *table, int index);

/* The index of the entry called @id, or -1. */
int gk_content_find (const GkContentTable *table, const char *id);

/* The entry called @id that has a `defeat` text, or NULL. @tables ends with NULL. */
const GkEntry *gk_content_find_cause (const GkContentTable *const *tables, const char *id);

/* The ids as one string, such as "easy, normal, hard". The caller frees it. */
char *gk_content_join_ids (const GkContentTable *table);

/* The sprite for a medal that has not been won. On the sheet, these sprites come after the
 * medals. */
GkSprite gk_medal_get_empty_sprite (const GkContentTable *medals, int index);
