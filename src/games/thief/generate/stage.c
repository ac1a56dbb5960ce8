#include "games/thief/generate/stage.h"

#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"

#define SPEED_RISE_PERCENT 15
#define MAX_SPEED_PERCENT 400
#define ARRIVAL_DISTANCE (2 * THIEF_ARRIVAL_CLEARANCE)
#define ARRIVAL_MARGIN THIEF_PX (50)
/* Directions vary a little from the exact diagonal, so that no two guards move together for
 * long. */
#define COURSE_SPREAD_DEGREES 10

static int
count_guards (const Thief *game, ThiefGuardId kind)
{
  int count = 0;

  for (int i = 0; i < game->n_guards; i++)
    count += game->guards[i].kind == (int) kind;
  return count;
}

/* The first new guard on a theme's first and last stage is the theme's special kind, as long as
 * watchmen stay the most common kind. All others are watchmen. */
static ThiefGuardId
choose_kind (const Thief *game, gboolean first_of_stage)
{
  ThiefGuardId special = thief_get_theme (game->stage)->guard;

  if (!first_of_stage || (game->stage - 1) % THIEF_STAGES_PER_THEME == 1 ||
      count_guards (game, special) + 1 >= count_guards (game, THIEF_WATCHMAN))
    return THIEF_WATCHMAN;
  return special;
}

static void
announce_guard (Thief *game, ThiefGuardId kind, GkRandom *random)
{
  const ThiefTuning *tuning = &game->tuning;
  int percent = MIN (100 + (game->stage - 1) / tuning->stages_per_speedup * SPEED_RISE_PERCENT,
                     MAX_SPEED_PERCENT);
  int degrees = 45 + 90 * gk_random_below (random, 4);
  ThiefGuard *guard = &game->guards[game->n_guards++];

  *guard = (ThiefGuard) { .kind = kind, .wait_ticks = THIEF_ANNOUNCE_TICKS, .is_new = TRUE };
  guard->speed = THIEF_PX_PER_SECOND (tuning->guard_speed) * percent / 100 *
                 thief_guard_kind (kind)->speed_percent / 100;
  degrees += gk_random_between (random, -COURSE_SPREAD_DEGREES, COURSE_SPREAD_DEGREES);
  guard->velocity = thief_polar (degrees, 360, guard->speed);
  do
    guard->at = thief_random_point (random, ARRIVAL_MARGIN);
  while (thief_is_within (guard->at, game->at, ARRIVAL_DISTANCE));
}

void
thief_stage_begin (Thief *game, int stage)
{
  const ThiefTuning *tuning = &game->tuning;
  int wanted = MIN (tuning->first_guards + (stage - 1) * tuning->guards_per_100_stages / 100,
                    THIEF_MAX_GUARDS);
  int n_older = game->n_guards;
  GkRandom random = gk_random_new (game->seed, stage);

  g_return_if_fail (stage >= 1 && stage <= THIEF_MAX_STAGE);

  game->stage = stage;
  game->stage_hits = 0;
  game->tick = 0;
  thief_gems_scatter (game, &random);
  for (int i = 0; i < n_older; i++)
    {
      game->guards[i].near_miss = THIEF_NEAR_MISS_NONE;
      game->guards[i].wait_ticks = MAX (game->guards[i].wait_ticks, 1);
    }
  while (game->n_guards < wanted)
    announce_guard (game, choose_kind (game, game->n_guards == n_older), &random);
}

static gboolean
introduces_gem (int stage, int kind)
{
  int first = 1;

  while (thief_get_theme (first)->gem_shares[kind] == 0)
    first += THIEF_STAGES_PER_THEME;
  /* A gem's hint is shown on the theme's second stage, because the first shows the guard's hint. */
  return stage == first + 1 && thief_gem_kind (kind)->entry.description != NULL;
}

const GkEntry *
thief_stage_get_introduction (const Thief *game)
{
  int stages_per_cycle = THIEF_STAGES_PER_THEME * thief_themes.length;

  for (int kind = 0; kind < THIEF_N_GEM_KINDS; kind++)
    if (introduces_gem (game->stage, kind))
      return &thief_gem_kind (kind)->entry;
  if (game->stage > stages_per_cycle || (game->stage - 1) % THIEF_STAGES_PER_THEME != 0)
    return NULL;
  return gk_content_get (&thief_guards, thief_get_theme (game->stage)->guard);
}
