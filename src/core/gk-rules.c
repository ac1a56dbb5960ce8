#include "core/gk-rules.h"

void
gk_emit (GArray *events, int kind, int x, int y, int value)
{
  GkEvent event = { kind, x, y, value };

  if (events != NULL)
    g_array_append_val (events, event);
}

const GkEntry *
gk_rules_get_difficulty (const GkRules *rules, const char *id)
{
  int index;

  if (rules->difficulties == NULL)
    return NULL;
  index = gk_chapter_find (rules->difficulties, id);
  return gk_chapter_get (rules->difficulties, index >= 0 ? index : rules->default_difficulty);
}

const char *
gk_rules_get_board (const GkRules *rules, const GkEntry *difficulty)
{
  g_autofree char *board =
    g_strjoin (":", rules->id, difficulty != NULL ? difficulty->id : NULL, NULL);

  return g_intern_string (board);
}

const GkEntry *
gk_rules_find_cause (const GkRules *rules, const char *id)
{
  for (const GkChapter *const *chapter = rules->chapters; *chapter != NULL; chapter++)
    {
      int index = gk_chapter_find (*chapter, id);

      if (index >= 0 && gk_chapter_get (*chapter, index)->defeat != NULL)
        return gk_chapter_get (*chapter, index);
    }
  return NULL;
}

gboolean
gk_rules_is_custom (const GkRules *rules, const GkEntry *difficulty)
{
  return difficulty != NULL &&
         difficulty == gk_chapter_get (rules->difficulties, rules->difficulties->length - 1);
}
