/* The bots know where their own hand is, and all else as it was a reaction time ago. From what
 * they saw then, they expect each guard to go on in a straight line. */
#include "games/thief/bots/bots.h"

#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"

/* One sight more than the delay, to tell how things were moving. */
#define N_SIGHTS (THIEF_REACTION_TICKS + 2)
#define N_HEADINGS 16
#define LOOK_AHEAD_TICKS 24
#define LOOK_EVERY_TICKS 2
#define COMFORT_GAP THIEF_PX (26)
#define BORDER_GAP THIEF_PX (30)
/* How much detour, per unit of discomfort, the careful bot will go to. */
#define CAUTION 12

typedef struct
{
  Thief sights[N_SIGHTS]; /* a ring */
  int n_seen;
  ThiefPoint hand;

  guint32 reached; /* a bit for each gem that it has been to on this stage */
} Memory;

typedef struct
{
  ThiefPoint at;
  ThiefPoint velocity;
  int radius;
} Threat;

static gpointer
create (void)
{
  return g_new0 (Memory, 1);
}

static const Thief *
recall (const Memory *memory, int ticks_ago)
{
  return &memory->sights[MAX (memory->n_seen - 1 - ticks_ago, 0) % N_SIGHTS];
}

/* Returns the game as the bot knows it. */
static const Thief *
look (Memory *memory, const Thief *game)
{
  if (memory->n_seen == 0)
    memory->hand = game->at;
  memory->sights[memory->n_seen++ % N_SIGHTS] = *game;
  return recall (memory, THIEF_REACTION_TICKS);
}

static ThiefPoint
stride_toward (ThiefPoint from, ThiefPoint to)
{
  ThiefPoint way = thief_subtract (to, from);

  return thief_length (way) > THIEF_HAND_SPEED ? thief_resize (way, THIEF_HAND_SPEED) : way;
}

static ThiefPoint
choose_goal (Memory *memory, const Thief *seen)
{
  ThiefPoint goal = memory->hand;
  int nearest = G_MAXINT;

  if (seen->frozen)
    return seen->at;
  for (int i = 0; i < seen->n_gems; i++)
    if (!seen->gems[i].taken && thief_distance (seen->gems[i].at, memory->hand) < nearest &&
        (memory->reached >> i & 1) == 0)
      {
        goal = seen->gems[i].at;
        nearest = thief_distance (goal, memory->hand);
        memory->reached |= (guint32) (nearest < THIEF_GEM_REACH / 2) << i;
      }
  /* It has been to them all, and sees that some are left. */
  if (nearest == G_MAXINT)
    memory->reached = 0;
  return goal;
}

static GkInput
move_hand (Memory *memory, ThiefPoint stride)
{
  memory->hand = thief_add (memory->hand, stride);
  return (GkInput) { .command = THIEF_POINT, .x = memory->hand.x, .y = memory->hand.y };
}

static GkInput
play_recklessly (gpointer data, const GkState *state)
{
  Memory *memory = data;
  ThiefPoint goal = choose_goal (memory, look (memory, state));

  return move_hand (memory, stride_toward (memory->hand, goal));
}

static int
list_threats (const Memory *memory, Threat *threats)
{
  const Thief *seen = recall (memory, THIEF_REACTION_TICKS);
  const Thief *before = recall (memory, THIEF_REACTION_TICKS + 1);

  int count = 0;

  for (int i = 0; i < seen->n_guards; i++)
    {
      const ThiefGuard *guard = &seen->guards[i];
      ThiefPoint velocity =
        thief_subtract (guard->at, i < before->n_guards ? before->guards[i].at : guard->at);
      int radius = thief_guard_get_radius (guard);

      /* One that is only waiting for the thief to leave is no reason to stay away. */
      if (guard->wait_ticks == 1)
        continue;
      if (thief_guard_is_warning (guard))
        radius *= 2;
      threats[count++] =
        (Threat) { thief_add (guard->at, thief_scale (velocity, THIEF_REACTION_TICKS, 1)), velocity,
                   radius };
    }
  return count;
}

/* Where a straight line gets to if it bounces off the border. */
static ThiefPoint
foresee (const Threat *threat, int ticks)
{
  ThiefPoint straight = thief_add (threat->at, thief_scale (threat->velocity, ticks, 1));

  return thief_mix (straight, thief_confine (straight, threat->radius), 2, 1);
}

static int
measure_discomfort (ThiefPoint hand, const Threat *threats, int n_threats, int ticks)
{
  int discomfort = 4 * MAX (BORDER_GAP - thief_get_clearance (hand), 0);

  for (int i = 0; i < n_threats; i++)
    {
      ThiefPoint guard = foresee (&threats[i], ticks);
      int accessibility = threats[i].radius + THIEF_RADIUS + COMFORT_GAP;

      if (thief_is_within (hand, guard, accessibility))
        discomfort += accessibility - thief_distance (hand, guard);
    }
  return discomfort;
}

/* The cost of keeping up @stride for half of the look ahead or until the goal, and then standing.
 */
static int
judge (ThiefPoint hand, ThiefPoint stride, ThiefPoint goal, const Threat *threats, int n_threats)
{
  int cost = 0;
  int closest = G_MAXINT;

  ThiefPoint there = hand;

  for (int ticks = LOOK_EVERY_TICKS; ticks <= LOOK_AHEAD_TICKS; ticks += LOOK_EVERY_TICKS)
    {
      if (ticks <= LOOK_AHEAD_TICKS / 2 && closest > THIEF_GEM_REACH / 2)
        there = thief_add (hand, thief_scale (stride, ticks, 1));
      closest = MIN (closest, thief_distance (there, goal));
      cost +=
        CAUTION * LOOK_EVERY_TICKS * measure_discomfort (there, threats, n_threats, ticks) / ticks;
    }
  return cost + closest;
}

static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Thief *seen = look (memory, state);
  ThiefPoint goal = choose_goal (memory, seen);
  ThiefPoint best = stride_toward (memory->hand, goal);
  Threat threats[THIEF_MAX_GUARDS] = { 0 };
  int n_threats = list_threats (memory, threats);
  int least = judge (memory->hand, best, goal, threats, n_threats);

  for (int i = 0; i <= 2 * N_HEADINGS && !seen->frozen; i++)
    {
      /* Each heading at full speed, then at half, and last of all standing still. */
      ThiefPoint stride = thief_rotor (i, N_HEADINGS, THIEF_HAND_SPEED * (2 - i / N_HEADINGS) / 2);
      int cost = judge (memory->hand, stride, goal, threats, n_threats);

      if (cost < least)
        {
          best = stride;
          least = cost;
        }
    }
  return move_hand (memory, best);
}

const GkBotRules thief_bots = { create, g_free, play_recklessly, play_carefully };
