#include "games/thief/rules/guards.h"

gboolean
thief_guard_is_active (const ThiefGuard *guard)
{
  return guard->wait_ticks == 0 && !guard->is_aside && !guard->is_dazed;
}

static void
go_to_post (ThiefGuard *guard, GArray *events)
{
  guard->at = thief_mix (guard->at, guard->post, MIN (2, guard->wait_ticks), guard->wait_ticks);
  if (--guard->wait_ticks > 0 || !guard->is_new)
    return;
  guard->is_new = FALSE;
  thief_emit (events, THIEF_EVENT_ARRIVED, guard->at, 0);
}

/* Bounces on one axis. @overshoot is how far beyond the border the guard would have gone. */
static void
bounce (int *velocity, int overshoot)
{
  if (overshoot != 0)
    *velocity = overshoot > 0 ? -ABS (*velocity) : ABS (*velocity);
}

void
thief_guard_step (ThiefGuard *guard, const Thief *game, GArray *events)
{
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);
  /* What a guard carries reaches further than its body. */
  int gap = THIEF_WAKING_GAP * (kind->list_hazards != NULL ? 2 : 1);
  ThiefPoint goal;

  if (guard->wait_ticks > 0)
    {
      go_to_post (guard, events);
      return;
    }
  if (guard->is_aside)
    return;
  guard->is_dazed &=
    thief_is_within (guard->at, game->at, thief_guard_get_radius (guard) + THIEF_RADIUS + gap);
  guard->phase = (guard->phase + 1) % kind->cycle_ticks;
  goal = thief_add (guard->at, thief_scale (kind->stride (guard, game), kind->speed_percent, 100));
  guard->at = thief_confine (goal, THIEF_GUARD_MARGIN (kind->radius));
  bounce (&guard->velocity.x, goal.x - guard->at.x);
  bounce (&guard->velocity.y, goal.y - guard->at.y);
}
