#include "games/thief/view/hints.h"

#include "games/thief/rules/bosses.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/guards.h"

#define HINT_TICKS (5 * THIEF_TICK_HZ)

static const GkEntry *
get_feature (ThiefFeature feature)
{
  return gk_content_get (&thief_features, feature);
}

/* Each stage of the first round begins with two hints about what is new in it. */
static const GkEntry *
get_introduction (const Thief *game)
{
  int index = thief_get_theme_index (game->stage), turn = game->tick / HINT_TICKS;
  const ThiefTheme *theme = thief_get_theme (game->stage);
  const GkEntry *prize = &thief_gem_kind (theme->prize)->entry;
  const GkEntry *const hints[THIEF_STAGES_PER_THEME][2] = {
    { gk_content_get (&thief_dangers, index), &thief_guard_kind (theme->guards[0])->entry },
    { &thief_guard_kind (theme->guards[1])->entry,
      prize->description != NULL ? prize : get_feature (THIEF_FEATURE_WAVES) },
    { gk_content_get (&thief_bosses, index), get_feature (THIEF_FEATURE_VAULT) },
  };

  return turn < 2 && game->stage <= THIEF_LAST_VAULT
           ? hints[thief_get_stage_role (game->stage)][turn]
           : NULL;
}

const GkEntry *
thief_get_hint (const GkState *state)
{
  const Thief *game = state;

  if (game->frozen)
    return get_feature (THIEF_FEATURE_RING);
  if (game->is_choosing)
    return get_feature (THIEF_FEATURE_CHOICE);
  if (game->intermission_ticks > 0)
    return NULL;
  if (game->n_stops > 0)
    return get_feature (game->n_stops == THIEF_CHEAP_STOPS ? THIEF_FEATURE_DISCOUNT
                                                           : THIEF_FEATURE_PAUSE);
  if (get_introduction (game) != NULL)
    return get_introduction (game);
  if (game->meter == THIEF_FULL_METER && game->score[THIEF_SCORE_POCKETS] == 0)
    return get_feature (THIEF_FEATURE_DARING);
  return NULL;
}
