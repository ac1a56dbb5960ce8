#include "ui/views/gk-view.h"

#include "ui/input/gk-controls.h"
#include "ui/views/dungeon/view.h"
#include "ui/views/labyrinth/view.h"
#include "ui/views/thief/view.h"

#include <glib/gi18n.h>

static const GkView *const views[] = { &lab_view, &thief_view, &dun_view };

const GkView *
gk_view_for (const GkRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (views[i]->rules == gk_rules_get_solo (rules))
      return views[i];
  g_error ("The game %s has no view", rules->id);
}

char *
gk_view_describe (const GkView *view, const GkChapter *chapter, int index)
{
  const char *description = gk_chapter_get (chapter, index)->description;

  if (view->describe != NULL)
    return view->describe (chapter, index);
  return description != NULL ? gk_controls_expand (gk_controls_get_default (), _ (description))
                             : NULL;
}
