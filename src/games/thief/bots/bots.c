/* The bots imitate a person with a mouse. They know where their own pointer is, but see everything
 * else THIEF_REACTION_TICKS late. They assume that each guard continues in a straight line. */
#include "games/thief/bots/bots.h"

#include "games/thief/rules/guards.h"

/* The current state, the delayed ones, and one more for computing velocities. */
#define HISTORY_LENGTH (THIEF_REACTION_TICKS + 2)
#define N_HEADINGS 16
#define LOOK_AHEAD_TICKS 24
#define LOOK_EVERY_TICKS 2
#define GUARD_GAP THIEF_PX (26)
#define BORDER_GAP THIEF_PX (30)
/* How long a detour the careful bot accepts to avoid one unit of danger. */
#define CAUTION 12

/* What a bot has seen, and where its pointer is. */
typedef struct
{
  Thief history[HISTORY_LENGTH]; /* a ring buffer of the latest states */
  int n_seen;
  ThiefPoint hand;

  guint32 reached; /* a bit for each gem that the pointer has been to on this stage */
} Memory;

/* A guard's estimated current position and velocity. */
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
  return &memory->history[MAX (memory->n_seen - 1 - ticks_ago, 0) % HISTORY_LENGTH];
}

/* Records @game, and returns the delayed state that the bot reacts to. */
static const Thief *
observe (Memory *memory, const Thief *game)
{
  if (memory->n_seen == 0)
    memory->hand = game->at;
  memory->history[memory->n_seen++ % HISTORY_LENGTH] = *game;
  return recall (memory, THIEF_REACTION_TICKS);
}

static ThiefPoint
stride_toward (ThiefPoint from, ThiefPoint to)
{
  ThiefPoint offset = thief_subtract (to, from);

  return thief_length (offset) > THIEF_HAND_SPEED ? thief_resize (offset, THIEF_HAND_SPEED)
                                                  : offset;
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
  /* The pointer has been to every gem that still seems to be there, so try them again. */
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
  ThiefPoint goal = choose_goal (memory, observe (memory, state));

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

      /* This guard is only waiting for the thief to move away, so it need not be avoided. */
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

/* Where @threat will be after @ticks if it moves straight and bounces off the border. */
static ThiefPoint
predict_position (const Threat *threat, int ticks)
{
  ThiefPoint straight = thief_add (threat->at, thief_scale (threat->velocity, ticks, 1));

  return thief_mix (straight, thief_confine (straight, threat->radius), 2, 1);
}

static int
measure_danger (ThiefPoint hand, const Threat *threats, int n_threats, int ticks)
{
  int danger = 4 * MAX (BORDER_GAP - thief_get_clearance (hand), 0);

  for (int i = 0; i < n_threats; i++)
    {
      ThiefPoint guard = predict_position (&threats[i], ticks);
      int safe_distance = threats[i].radius + THIEF_RADIUS + GUARD_GAP;

      if (thief_is_within (hand, guard, safe_distance))
        danger += safe_distance - thief_distance (hand, guard);
    }
  return danger;
}

/* The cost of moving at @stride for half of the look-ahead time or until the goal, and then
 * standing still. */
static int
rate_stride (ThiefPoint hand,
             ThiefPoint stride,
             ThiefPoint goal,
             const Threat *threats,
             int n_threats)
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
        CAUTION * LOOK_EVERY_TICKS * measure_danger (there, threats, n_threats, ticks) / ticks;
    }
  return cost + closest;
}

static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Thief *seen = observe (memory, state);
  ThiefPoint goal = choose_goal (memory, seen);
  ThiefPoint best = stride_toward (memory->hand, goal);
  Threat threats[THIEF_MAX_GUARDS] = { 0 };
  int n_threats = list_threats (memory, threats);
  int least = rate_stride (memory->hand, best, goal, threats, n_threats);

  for (int i = 0; i <= 2 * N_HEADINGS && !seen->frozen; i++)
    {
      /* Each heading at full speed, then at half, and last of all standing still. */
      ThiefPoint stride = thief_polar (i, N_HEADINGS, THIEF_HAND_SPEED * (2 - i / N_HEADINGS) / 2);
      int cost = rate_stride (memory->hand, stride, goal, threats, n_threats);

      if (cost < least)
        {
          best = stride;
          least = cost;
        }
    }
  return move_hand (memory, best);
}

const GkBotRules thief_bots = { create, g_free, play_recklessly, play_carefully };
