#include "games/thief/rules/guards.h"

#include "games/thief/rules/gems.h"

#include <glib/gi18n.h>

#define RADIUS THIEF_PX (17)
#define DASH_PERCENT 300
#define WEAVE_PERCENT 150
#define LOOP_PERCENT 210
#define ORBIT_RADIUS THIEF_PX (78)
#define SWELL_TICKS 14
/* A ghost takes about this many ticks to reverse its direction. */
#define DRIFT_TICKS 70
/* After the intermission, an older guard starts moving once the gap between it and the thief is
 * this wide. */
#define WAKING_GAP THIEF_PX (45)

/* Ticks since the special part of the cycle began. It is negative before that. */
static int
get_ticks_acting (const ThiefGuard *guard)
{
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);

  return guard->phase - (kind->cycle_ticks - kind->acting_ticks);
}

gboolean
thief_guard_is_warning (const ThiefGuard *guard)
{
  return get_ticks_acting (guard) < 0 &&
         get_ticks_acting (guard) >= -thief_guard_kind (guard->kind)->warning_ticks;
}

int
thief_guard_get_radius (const ThiefGuard *guard)
{
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);
  int swelling = MIN (get_ticks_acting (guard), kind->cycle_ticks - guard->phase);

  if (kind->swollen_radius == 0)
    return kind->radius;
  return kind->radius +
         (kind->swollen_radius - kind->radius) * CLAMP (swelling, 0, SWELL_TICKS) / SWELL_TICKS;
}

static ThiefPoint
go_straight (ThiefGuard *guard, const Thief *game)
{
  return guard->velocity;
}

static ThiefPoint
pause_and_dash (ThiefGuard *guard, const Thief *game)
{
  if (thief_guard_is_warning (guard))
    return (ThiefPoint) { 0, 0 };
  return thief_scale (guard->velocity, get_ticks_acting (guard) >= 0 ? DASH_PERCENT : 50, 100);
}

static ThiefPoint
get_cycle_vector (const ThiefGuard *guard, int length)
{
  return thief_polar (guard->phase, thief_guard_kind (guard->kind)->cycle_ticks, length);
}

static ThiefPoint
weave (ThiefGuard *guard, const Thief *game)
{
  ThiefPoint across = { -guard->velocity.y, guard->velocity.x };

  return thief_add (guard->velocity,
                    thief_scale (across, get_cycle_vector (guard, WEAVE_PERCENT).x, 100));
}

static ThiefPoint
loop (ThiefGuard *guard, const Thief *game)
{
  return thief_add (guard->velocity, get_cycle_vector (guard, guard->speed * LOOP_PERCENT / 100));
}

static ThiefPoint
orbit_gem (ThiefGuard *guard, const Thief *game)
{
  const ThiefGem *gem = thief_gems_find_nearest (game, guard->at);
  ThiefPoint inward, tangent;

  if (gem == NULL)
    return guard->velocity;
  inward = thief_subtract (gem->at, guard->at);
  tangent = thief_resize ((ThiefPoint) { inward.y, -inward.x }, ORBIT_RADIUS / 3);
  return thief_resize (
    thief_add (tangent, thief_resize (inward, thief_length (inward) - ORBIT_RADIUS)), guard->speed);
}

/* It does not steer towards a thief who has just been hit, so that one mistake costs only one
 * life. */
static ThiefPoint
drift_to_thief (ThiefGuard *guard, const Thief *game)
{
  ThiefPoint pull =
    thief_resize (thief_subtract (game->at, guard->at), MAX (2 * guard->speed / DRIFT_TICKS, 2));

  if (game->safe_ticks == 0)
    guard->velocity = thief_add (guard->velocity, pull);
  if (thief_length (guard->velocity) > guard->speed)
    guard->velocity = thief_resize (guard->velocity, guard->speed);
  return guard->velocity;
}

static const ThiefGuardKind kinds[] = {
  [THIEF_WATCHMAN] = {
    .entry = {
      .id = "watchman",
      .name = N_ ("Watchman"),
      .description = N_ ("Marches in a straight line and bounces off the border."),
      .defeat = N_ ("A watchman collared you."),
      .sprite = { "thief/guards/watchman" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 100,
    .cycle_ticks = 1,
    .stride = go_straight,
  },
  [THIEF_CAT] = {
    .entry = {
      .id = "cat",
      .name = N_ ("Alley Cat"),
      .description = N_ ("Prowls, crouches, and then dashes the way it was going."),
      .defeat = N_ ("An alley cat pounced on you."),
      .sprite = { "thief/guards/cat" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 100,
    .cycle_ticks = 150,
    .warning_ticks = 42,
    .acting_ticks = 42,
    .stride = pause_and_dash,
  },
  [THIEF_MOTH] = {
    .entry = {
      .id = "moth",
      .name = N_ ("Moth"),
      .description = N_ ("Weaves from side to side. Give it a wide berth."),
      .defeat = N_ ("A moth fluttered into you."),
      .sprite = { "thief/guards/moth" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 80,
    .cycle_ticks = 80,
    .stride = weave,
  },
  [THIEF_SCARAB] = {
    .entry = {
      .id = "scarab",
      .name = N_ ("Scarab"),
      .description = N_ ("Circles the nearest gem. Dart in behind it."),
      .defeat = N_ ("A scarab kept its gem."),
      .sprite = { "thief/guards/scarab" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 110,
    .cycle_ticks = 1,
    .stride = orbit_gem,
  },
  [THIEF_YETI] = {
    .entry = {
      .id = "yeti",
      .name = N_ ("Yeti"),
      .description = N_ ("Slow, and very much in the way."),
      .defeat = N_ ("A yeti sat on you."),
      .sprite = { "thief/guards/yeti" },
      .damage = 1,
    },
    .radius = THIEF_PX (38),
    .speed_percent = 45,
    .cycle_ticks = 1,
    .stride = go_straight,
  },
  [THIEF_GHOST] = {
    .entry = {
      .id = "ghost",
      .name = N_ ("Ghost"),
      .description = N_ ("Drifts toward you, and is slow to turn. Keep moving."),
      .defeat = N_ ("A ghost caught up with you."),
      .sprite = { "thief/guards/ghost" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 55,
    .cycle_ticks = 1,
    .stride = drift_to_thief,
  },
  [THIEF_PUFFER] = {
    .entry = {
      .id = "puffer",
      .name = N_ ("Puffer"),
      .description = N_ ("Trembles, then swells to fill the circle round it."),
      .defeat = N_ ("A puffer pricked you."),
      .sprite = { "thief/guards/puffer" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 60,
    .cycle_ticks = 240,
    .warning_ticks = 45,
    .acting_ticks = 100,
    .swollen_radius = THIEF_PX (38),
    .stride = go_straight,
  },
  [THIEF_SPINNER] = {
    .entry = {
      .id = "spinner",
      .name = N_ ("Spinning Top"),
      .description = N_ ("Loops the loop, so it comes back to where it has just been."),
      .defeat = N_ ("A spinning top swept you off your feet."),
      .sprite = { "thief/guards/spinner" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 45,
    .cycle_ticks = 110,
    .stride = loop,
  },
};

const GkContentTable thief_guards = GK_CONTENT_TABLE ("enemies", N_ ("Guards"), kinds);

const ThiefGuardKind *
thief_guard_kind (int kind)
{
  return &kinds[kind];
}

static void
wait_until_thief_is_clear (ThiefGuard *guard, const Thief *game, GArray *events)
{
  int min_distance = guard->is_new ? THIEF_ARRIVAL_CLEARANCE
                                   : thief_guard_get_radius (guard) + THIEF_RADIUS + WAKING_GAP;

  if (guard->wait_ticks > 1 || !thief_is_within (guard->at, game->at, min_distance))
    guard->wait_ticks--;
  if (guard->wait_ticks == 0 && guard->is_new)
    {
      guard->is_new = FALSE;
      thief_emit (events, THIEF_EVENT_ARRIVED, guard->at, 0);
    }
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
  const ThiefGuardKind *kind = &kinds[guard->kind];
  ThiefPoint goal;

  if (guard->wait_ticks > 0)
    {
      wait_until_thief_is_clear (guard, game, events);
      return;
    }
  guard->phase = (guard->phase + 1) % kind->cycle_ticks;
  goal = thief_add (guard->at, kind->stride (guard, game));
  guard->at = thief_confine (goal, kind->radius * 5 / 4);
  bounce (&guard->velocity.x, goal.x - guard->at.x);
  bounce (&guard->velocity.y, goal.y - guard->at.y);
}
