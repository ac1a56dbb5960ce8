#include "core/gk-content.h"

const GkEntry *
gk_chapter_get (const GkChapter *chapter, int index)
{
  g_assert (index >= 0 && index < chapter->length);

  return (gconstpointer) ((const char *) chapter->rows + chapter->row_size * index);
}

int
gk_chapter_find (const GkChapter *chapter, const char *id)
{
  for (int i = 0; i < chapter->length; i++)
    if (g_strcmp0 (gk_chapter_get (chapter, i)->id, id) == 0)
      return i;
  return -1;
}

GkSprite
gk_medal_get_socket (const GkChapter *medals, int index)
{
  GkSprite sprite = gk_chapter_get (medals, index)->sprite;

  sprite.frame += medals->length;
  return sprite;
}
