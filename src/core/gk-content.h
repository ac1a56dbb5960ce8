#pragma once

#include <glib.h>

/* One frame of a sprite sheet under data/art. */
typedef struct
{
  const char *sheet;
  int frame;
} GkSprite;

/* These sheets are not files. A frame of one is the Unicode character of that number, on a plate.
 */
#define GK_GLYPHS_MONSTER "glyphs/monster"
#define GK_GLYPHS_TERRAIN "glyphs/terrain"

/* What players can read about one thing in a game. The texts are marked with N_(). */
typedef struct
{
  const char *id; /* its name in saves and scores */
  const char *name;
  const char *description;
  const char *defeat; /* the sentence for a run that it ended */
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
} GkChapter;

#define GK_CHAPTER(id, title, rows) { id, title, rows, sizeof (rows)[0], G_N_ELEMENTS (rows) }

const GkEntry *gk_chapter_get (const GkChapter *chapter, int index);

/* The index of the entry called @id, or -1. */
int gk_chapter_find (const GkChapter *chapter, const char *id);

/* The picture of a medal that has not been won. These follow the medals on their sheet. */
GkSprite gk_medal_get_socket (const GkChapter *medals, int index);
