#include "games/thief/rules/motion.h"

#include "games/thief/rules/bosses.h"
#include "games/thief/rules/chain.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/daring.h"
#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/stops.h"

/* The thief's movement is split into strides of this length, so that even a very fast move meets
 * gems and guards in the right order. */
#define STRIDE THIEF_PX (3)

#define PUT_BACK_MARGIN THIEF_PX (80)

/* The danger, the boss and each guard number their hazards within a range of this size. */
#define IDS_PER_OWNER 1024

void
thief_list_hazards (const Thief *game, ThiefHazards *hazards)
{
  hazards->length = hazards->id = 0;
  if (thief_stage_is_done (game))
    return;
  thief_danger_list_hazards (game, hazards);
  hazards->id = IDS_PER_OWNER;
  thief_boss_list_hazards (game, hazards);
  /* With Daring the thief has to get close to the guards, so they put away what they carry. */
  for (int i = 0; i < game->n_guards && game->daring_ticks == 0; i++)
    {
      const ThiefGuardKind *kind = thief_guard_kind (game->guards[i].kind);

      hazards->id = (2 + i) * IDS_PER_OWNER;
      hazards->cause = &kind->entry;
      if (kind->list_hazards != NULL && thief_guard_is_active (&game->guards[i]))
        kind->list_hazards (&game->guards[i], hazards);
    }
}

static gboolean
is_in_play (const Thief *game)
{
  return game->safe_ticks == 0 && !thief_stage_is_done (game);
}

static void
take_hit (Thief *game, const GkEntry *cause, GArray *events)
{
  game->lives--;
  game->hits++;
  game->stage_hits++;
  game->cause = cause;
  game->safe_ticks = THIEF_SAFE_TICKS;
  game->daring_ticks = 0;
  if (!thief_get_twist (game)->hits_keep_chain)
    thief_chain_break (game, NULL);
  for (int i = 0; i < game->n_guards; i++)
    if (game->guards[i].near_miss == THIEF_NEAR_MISS_BEGUN)
      game->guards[i].near_miss = THIEF_NEAR_MISS_NONE;
  thief_emit (events, THIEF_EVENT_HIT, game->at, 0);
}

static void
check_guard (Thief *game, ThiefGuard *guard, ThiefPoint where, GArray *events)
{
  int touch = THIEF_RADIUS + thief_guard_get_radius (guard);

  if (game->daring_ticks > 0 && thief_is_within (game->at, where, touch + THIEF_NEAR_GAP))
    thief_pick_pocket (game, guard, events);
  else if (thief_is_within (game->at, where, touch))
    take_hit (game, &thief_guard_kind (guard->kind)->entry, events);
  else
    thief_check_near_miss (game, guard, where, events);
}

static void
check_hazard (Thief *game, const ThiefHazard *hazard, GArray *events)
{
  if (hazard->warning_ticks > 0 ||
      !thief_hazard_is_within (hazard, game->at, THIEF_RADIUS + THIEF_NEAR_GAP))
    return;
  thief_chain_refill (game);
  if (thief_hazard_is_within (hazard, game->at, THIEF_RADIUS))
    take_hit (game, hazard->cause, events);
}

/* For the thief at the end of a @stride. The guards have come as far from their @starts. */
static void
collide (Thief *game,
         const ThiefPoint *starts,
         int stride,
         int n_strides,
         const ThiefHazards *hazards,
         GArray *events)
{
  if (!is_in_play (game))
    return;
  thief_gems_collect (game, events);
  thief_boss_collect_jewel (game, events);
  if (!is_in_play (game))
    return;
  for (int i = 0; i < game->n_guards && game->safe_ticks == 0; i++)
    if (thief_guard_is_active (&game->guards[i]))
      check_guard (game, &game->guards[i],
                   thief_mix (starts[i], game->guards[i].at, stride, n_strides), events);
  for (int i = 0; i < hazards->length && game->safe_ticks == 0; i++)
    check_hazard (game, &hazards->items[i], events);
}

static void
cross_border (Thief *game, GArray *events)
{
  game->at = thief_confine (game->at, THIEF_RADIUS);
  if (is_in_play (game))
    take_hit (game, gk_content_get (&thief_features, THIEF_FEATURE_BORDER), events);
  if (game->lives == 0)
    return;
  game->at = thief_confine (game->at, PUT_BACK_MARGIN);
  thief_stop (game, events);
}

void
thief_move (Thief *game, ThiefPoint goal, GArray *events)
{
  ThiefPoint start = game->at;
  ThiefPoint guard_starts[THIEF_MAX_GUARDS] = { 0 };
  int n_strides = thief_distance (start, goal) / STRIDE + 1;
  int n_guards = thief_stage_is_done (game) ? 0 : game->n_guards;
  ThiefHazards hazards;

  for (int i = 0; i < n_guards; i++)
    {
      guard_starts[i] = game->guards[i].at;
      thief_guard_step (&game->guards[i], game, events);
    }
  thief_boss_step (game, events);
  thief_list_hazards (game, &hazards);

  for (int stride = 1; stride <= n_strides && game->lives > 0; stride++)
    {
      game->at = thief_mix (start, goal, stride, n_strides);
      if (thief_get_clearance (game->at) < THIEF_RADIUS)
        {
          cross_border (game, events);
          return;
        }
      collide (game, guard_starts, stride, n_strides, &hazards, events);
    }
}
