#include "games/gk-views.h"

/* GK_EACH_GAME is as in gk-games.c. */
#define GAME(name) extern const GkView name##_view;
GK_EACH_GAME
#undef GAME

#define GAME(name) &name##_view,
static const GkView *const views[] = { GK_EACH_GAME };

const GkView *
gk_view_for (const GkRules *rules)
{
  g_return_val_if_fail (rules != NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (views[i]->rules == gk_rules_get_solo (rules))
      return views[i];
  g_error ("The game %s has no view", rules->id);
}
