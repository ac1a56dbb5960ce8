#include "games/thief/rules/guard-kinds.h"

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
#define MARCH_PERCENT 150
#define SLIDE_PERCENT 260
#define SLIME_SPACING THIEF_PX (17)
#define N_SLIMES 5
#define CHAIN_LENGTH THIEF_PX (52)
#define SPRING_LENGTH THIEF_PX (105)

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

static ThiefPoint
march_and_halt (ThiefGuard *guard, const Thief *game)
{
  return thief_scale (guard->velocity, get_ticks_acting (guard) >= 0 ? 0 : MARCH_PERCENT, 100);
}

/* It takes the one of the four diagonals that leads most nearly to the thief. */
static ThiefPoint
bark_and_turn (ThiefGuard *guard, const Thief *game)
{
  ThiefPoint *velocity = &guard->velocity;

  if (!thief_guard_is_warning (guard))
    return *velocity;
  if (get_ticks_acting (guard) == -thief_guard_kind (guard->kind)->warning_ticks)
    *velocity = (ThiefPoint) { game->at.x < guard->at.x ? -ABS (velocity->x) : ABS (velocity->x),
                               game->at.y < guard->at.y ? -ABS (velocity->y) : ABS (velocity->y) };
  return (ThiefPoint) { 0, 0 };
}

static ThiefPoint
flap_and_swerve (ThiefGuard *guard, const Thief *game)
{
  if (guard->phase == 0)
    guard->velocity = (ThiefPoint) { -guard->velocity.y, guard->velocity.x };
  return guard->velocity;
}

static ThiefPoint
go_and_back_up (ThiefGuard *guard, const Thief *game)
{
  if (thief_guard_is_warning (guard))
    return (ThiefPoint) { 0, 0 };
  return thief_scale (guard->velocity, get_ticks_acting (guard) >= 0 ? -1 : 1, 1);
}

static ThiefPoint
waddle_and_slide (ThiefGuard *guard, const Thief *game)
{
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);
  int slide = SLIDE_PERCENT * (kind->cycle_ticks - guard->phase) / kind->acting_ticks;

  return thief_scale (guard->velocity, 50 + (get_ticks_acting (guard) >= 0 ? slide : 0), 100);
}

/* It follows its diagonal as a flight of stairs. */
static ThiefPoint
scuttle (ThiefGuard *guard, const Thief *game)
{
  if (guard->phase < thief_guard_kind (guard->kind)->cycle_ticks / 2)
    return (ThiefPoint) { 2 * guard->velocity.x, 0 };
  return (ThiefPoint) { 0, 2 * guard->velocity.y };
}

static ThiefPoint
stop_to_strike (ThiefGuard *guard, const Thief *game)
{
  gboolean stands = thief_guard_is_warning (guard) || get_ticks_acting (guard) >= 0;

  return stands ? (ThiefPoint) { 0, 0 } : guard->velocity;
}

static void
list_slime (const ThiefGuard *guard, ThiefHazards *hazards)
{
  for (int i = 1; i <= N_SLIMES; i++)
    {
      ThiefPoint behind = thief_add (guard->at, thief_resize (guard->velocity, -i * SLIME_SPACING));

      thief_hazards_add_disc (hazards, THIEF_HAZARD_SLIME,
                              thief_reflect (behind, THIEF_GUARD_MARGIN (RADIUS)), 0);
    }
}

static void
list_ball_and_chain (const ThiefGuard *guard, ThiefHazards *hazards)
{
  ThiefPoint ball = thief_add (guard->at, get_cycle_vector (guard, CHAIN_LENGTH));

  thief_hazards_add (hazards, THIEF_HAZARD_CHAIN, guard->at, ball, THIEF_NEVER);
  thief_hazards_add_disc (hazards, THIEF_HAZARD_BALL, ball, 0);
}

static void
list_bird_on_spring (const ThiefGuard *guard, ThiefHazards *hazards)
{
  int acting = get_ticks_acting (guard);
  int length =
    thief_polar (MAX (acting, 0), 2 * thief_guard_kind (guard->kind)->acting_ticks, SPRING_LENGTH)
      .y;

  if (thief_guard_is_warning (guard))
    thief_hazards_add (hazards, THIEF_HAZARD_NARROW_LANE, guard->at,
                       thief_add (guard->at, thief_resize (guard->velocity, SPRING_LENGTH)),
                       -acting);
  else if (acting >= 0)
    thief_hazards_add (hazards, THIEF_HAZARD_SPRING, guard->at,
                       thief_add (guard->at, thief_resize (guard->velocity, length)), 0);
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
  [THIEF_ARMOUR] = {
    .entry = {
      .id = "armour",
      .name = N_ ("Suit of Armour"),
      .description = N_ ("Marches and halts, to a steady beat."),
      .defeat = N_ ("A suit of armour trod on you."),
      .sprite = { "thief/guards/armour" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 100,
    .cycle_ticks = 90,
    .acting_ticks = 30,
    .stride = march_and_halt,
  },
  [THIEF_HOUND] = {
    .entry = {
      .id = "hound",
      .name = N_ ("Guard Dog"),
      .description = N_ ("Stops to bark, and then takes the diagonal that leads to you."),
      .defeat = N_ ("A guard dog had you by the sleeve."),
      .sprite = { "thief/guards/hound" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 110,
    .cycle_ticks = 200,
    .warning_ticks = 36,
    .stride = bark_and_turn,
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
  [THIEF_PIGEON] = {
    .entry = {
      .id = "pigeon",
      .name = N_ ("Pigeon"),
      .description = N_ ("Throws up its wings, and then swerves to its right."),
      .defeat = N_ ("A pigeon flew in your face."),
      .sprite = { "thief/guards/pigeon" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 100,
    .cycle_ticks = 170,
    .warning_ticks = 36,
    .stride = flap_and_swerve,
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
    .speed_percent = 105,
    .cycle_ticks = 80,
    .stride = weave,
  },
  [THIEF_SNAIL] = {
    .entry = {
      .id = "snail",
      .name = N_ ("Snail"),
      .description = N_ ("Slow, but its trail of slime hurts too."),
      .defeat = N_ ("You slipped in a snail’s slime."),
      .sprite = { "thief/guards/snail" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 60,
    .cycle_ticks = 1,
    .stride = go_straight,
    .list_hazards = list_slime,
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
    .speed_percent = 105,
    .cycle_ticks = 1,
    .stride = orbit_gem,
  },
  [THIEF_MUMMY] = {
    .entry = {
      .id = "mummy",
      .name = N_ ("Mummy"),
      .description = N_ ("Groans, and walks backwards for a while. Don’t follow it."),
      .defeat = N_ ("A mummy backed into you."),
      .sprite = { "thief/guards/mummy" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 80,
    .cycle_ticks = 240,
    .warning_ticks = 30,
    .acting_ticks = 60,
    .stride = go_and_back_up,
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
    .radius = THIEF_PX (32),
    .speed_percent = 65,
    .cycle_ticks = 1,
    .stride = go_straight,
  },
  [THIEF_PENGUIN] = {
    .entry = {
      .id = "penguin",
      .name = N_ ("Penguin"),
      .description = N_ ("Waddles, and then flops into a long slide."),
      .defeat = N_ ("A penguin bowled you over."),
      .sprite = { "thief/guards/penguin" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 105,
    .cycle_ticks = 210,
    .warning_ticks = 36,
    .acting_ticks = 100,
    .stride = waddle_and_slide,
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
    .speed_percent = 90,
    .cycle_ticks = 1,
    .stride = drift_to_thief,
  },
  [THIEF_SKELETON] = {
    .entry = {
      .id = "skeleton",
      .name = N_ ("Deckhand"),
      .description = N_ ("Whirls a ball on a chain. The chain itself is harmless."),
      .defeat = N_ ("A deckhand’s iron ball caught you."),
      .sprite = { "thief/guards/skeleton" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 80,
    .cycle_ticks = 130,
    .stride = go_straight,
    .list_hazards = list_ball_and_chain,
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
    .speed_percent = 65,
    .cycle_ticks = 240,
    .warning_ticks = 45,
    .acting_ticks = 100,
    .swollen_radius = THIEF_PX (38),
    .stride = go_straight,
  },
  [THIEF_CRAB] = {
    .entry = {
      .id = "crab",
      .name = N_ ("Crab"),
      .description = N_ ("Scuttles along its diagonal in steps: sideways, then up or down."),
      .defeat = N_ ("A crab nipped you."),
      .sprite = { "thief/guards/crab" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 45,
    .cycle_ticks = 180,
    .stride = scuttle,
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
    .speed_percent = 46,
    .cycle_ticks = 110,
    .stride = loop,
  },
  [THIEF_CUCKOO] = {
    .entry = {
      .id = "cuckoo",
      .name = N_ ("Cuckoo Clock"),
      .description = N_ ("Stops, and its bird springs out ahead of it."),
      .defeat = N_ ("A cuckoo called time on you."),
      .sprite = { "thief/guards/cuckoo" },
      .damage = 1,
    },
    .radius = RADIUS,
    .speed_percent = 70,
    .cycle_ticks = 230,
    .warning_ticks = 40,
    .acting_ticks = 44,
    .stride = stop_to_strike,
    .list_hazards = list_bird_on_spring,
  },
};

const GkContentTable thief_guards = GK_CONTENT_TABLE ("enemies", N_ ("Guards"), kinds);

const ThiefGuardKind *
thief_guard_kind (int kind)
{
  return &kinds[kind];
}
