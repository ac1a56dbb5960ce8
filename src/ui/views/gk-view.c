#include "ui/views/gk-view.h"

#include "ui/views/labyrinth/view.h"
#include "ui/views/thief/view.h"

static const GkView *const views[] = { &lab_view, &thief_view };

const GkView *
gk_view_for (const GkRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (views[i]->rules == rules)
      return views[i];
  g_error ("The game %s has no view", rules->id);
}
