#include "core/gk-content.h"

const GkEntry *
gk_content_get (const GkContentTable *table, int index)
{
  g_assert (index >= 0 && index < table->length);

  return (gconstpointer) ((const char *) table->rows + table->row_size * index);
}

int
gk_content_find (const GkContentTable *table, const char *id)
{
  for (int i = 0; i < table->length; i++)
    if (g_strcmp0 (gk_content_get (table, i)->id, id) == 0)
      return i;
  return -1;
}

const GkEntry *
gk_content_find_cause (const GkContentTable *const *tables, const char *id)
{
  for (; *tables != NULL; tables++)
    {
      int index = gk_content_find (*tables, id);

      if (index >= 0 && gk_content_get (*tables, index)->defeat != NULL)
        return gk_content_get (*tables, index);
    }
  return NULL;
}

char *
gk_content_join_ids (const GkContentTable *table)
{
  GString *ids = g_string_new (NULL);

  for (int i = 0; i < table->length; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", gk_content_get (table, i)->id);
  return g_string_free (ids, FALSE);
}

GkSprite
gk_medal_get_empty_sprite (const GkContentTable *medals, int index)
{
  GkSprite sprite = gk_content_get (medals, index)->sprite;

  sprite.frame += medals->length;
  return sprite;
}
