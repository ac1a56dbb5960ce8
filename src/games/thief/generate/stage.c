#include "games/thief/generate/stage.h"

#include "games/thief/generate/waves.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/guards.h"

#define SPEED_RISE_PERCENT 15
#define MAX_SPEED_PERCENT 400
#define POST_MARGIN THIEF_PX (50)
/* Directions vary a little from the exact diagonal, so that no two guards move together for
 * long. */
#define COURSE_SPREAD_DEGREES 10
/* One guard in this many is a watchman, and the rest are of the theme's kinds. */
#define GUARDS_PER_WATCHMAN 3
/* One guard in this many stays for a vault. */
#define GUARDS_PER_VAULT_GUARD 4

static ThiefGuardId
choose_kind (const Thief *game, int index)
{
  int turn = index % GUARDS_PER_WATCHMAN;

  return turn == 0 ? THIEF_WATCHMAN : thief_get_theme (game->stage)->guards[turn - 1];
}

static int
get_new_speed (const Thief *game)
{
  int percent = 100 + (game->stage - 1) / game->tuning.stages_per_speedup * SPEED_RISE_PERCENT;

  return THIEF_PX_PER_SECOND (game->tuning.guard_speed) * MIN (percent, MAX_SPEED_PERCENT) / 100;
}

/* Returns the guard at @index as it starts the stage, standing at its post. */
static ThiefGuard
post_guard (const Thief *game, int index, int speed, GkRandom *random)
{
  ThiefGuard guard = { choose_kind (game, index), .speed = speed,
                       .wait_ticks = THIEF_ANNOUNCE_TICKS, .is_dazed = TRUE };
  const ThiefGuardKind *kind = thief_guard_kind (guard.kind);
  int degrees = 45 + 90 * gk_random_below (random, 4);

  degrees += gk_random_between (random, -COURSE_SPREAD_DEGREES, COURSE_SPREAD_DEGREES);
  guard.velocity = thief_polar (degrees, 360, speed);
  guard.phase =
    gk_random_below (random, kind->cycle_ticks - kind->warning_ticks - kind->acting_ticks);
  guard.post = thief_random_point (random, POST_MARGIN);
  guard.is_aside = game->boss.grip > 0 && index % GUARDS_PER_VAULT_GUARD != 0;
  if (guard.is_aside)
    guard.post.x = guard.post.x < THIEF_WIDTH / 2 ? 0 : THIEF_WIDTH;
  guard.at = guard.post;
  return guard;
}

void
thief_stage_begin (Thief *game, int stage, GArray *events)
{
  const ThiefTuning *tuning = &game->tuning;
  int wanted = MIN (tuning->first_guards + (stage - 1) * tuning->guards_per_100_stages / 100,
                    THIEF_MAX_GUARDS);
  GkRandom random = gk_random_new (game->seed, stage);

  g_return_if_fail (stage >= 1 && stage <= THIEF_MAX_STAGE);

  game->stage = stage;
  game->stage_hits = game->tick = game->daring_ticks = 0;
  game->n_stops = 0;
  thief_wave_drop (game, thief_count_waves (game) - 1);
  /* No gem can be taken before the guards are at their posts. */
  game->drop_ticks = THIEF_ANNOUNCE_TICKS;
  thief_boss_begin (game);
  for (int i = 0; i < game->n_guards; i++)
    {
      ThiefGuard before = game->guards[i];

      game->guards[i] = post_guard (game, i, before.speed, &random);
      game->guards[i].at = before.at;
      if (game->guards[i].kind != before.kind && !before.is_aside)
        thief_emit (events, THIEF_EVENT_CHANGED, before.at, 0);
    }
  for (; game->n_guards < wanted; game->n_guards++)
    {
      ThiefGuard *guard = &game->guards[game->n_guards];

      *guard = post_guard (game, game->n_guards, get_new_speed (game), &random);
      guard->is_new = !guard->is_aside;
    }
}
