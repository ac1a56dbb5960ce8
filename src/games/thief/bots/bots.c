#include "games/thief/bots/bots.h"

#include "games/thief/rules/bosses.h"
#include "games/thief/rules/chain.h"
#include "games/thief/rules/daring.h"
#include "games/thief/rules/ending.h"
#include "games/thief/rules/guards.h"

#define N_HEADINGS 16
#define LOOK_AHEAD_TICKS 24
#define LOOK_EVERY_TICKS 2
#define N_LOOKS (LOOK_AHEAD_TICKS / LOOK_EVERY_TICKS)
#define MAX_NEAR_THREATS 32
#define BORDER_GAP THIEF_PX (30)
/* How long a detour a bot accepts to avoid one unit of danger. */
#define CAUTION 12

/* A bot with no gems to take keeps this far from a boss, on an oval with this radius from top to
 * bottom. */
#define BOSS_DISTANCE THIEF_PX (330)
#define OVAL_HEIGHT THIEF_PX (185)

/* The gaps that a bot tries to keep. */
#define CAREFUL_GAP THIEF_PX (26)
#define BOLD_GAP THIEF_PX (18)

/* The bold bot goes this far out of its way for a near miss, and for a pocket. */
#define BRUSHING_RANGE THIEF_PX (130)
#define ROBBING_RANGE THIEF_PX (420)
/* It saves its Daring for at least this multiplier, and this many pockets within range. */
#define DARING_MULTIPLIER 4
#define DARING_POCKETS 2

/* What a bot has seen, and where its pointer is. */
typedef struct
{
  ThiefSight sight;
  ThiefPoint hand;
  guint64 reached;  /* a bit for each gem of this wave that the pointer has been to */
  int daring_ticks; /* left since it last clicked */
  int visited_until[THIEF_MAX_GUARDS]; /* it leaves each guard alone until this ThiefSight.n_seen */
  ThiefThreat threats[THIEF_MAX_THREATS];
  int n_threats;
} Memory;

/* The hazards that will be near the pointer at each of the times that a bot looks ahead to. */
typedef struct
{
  int counts[N_LOOKS];
  ThiefHazard shapes[N_LOOKS][MAX_NEAR_THREATS];
} Forecast;

static gpointer
create (void)
{
  return g_new0 (Memory, 1);
}

static const Thief *
observe (Memory *memory, const Thief *game)
{
  if (memory->sight.n_seen == 0)
    memory->hand = game->at;
  return thief_sight_observe (&memory->sight, game);
}

static ThiefPoint
stride_toward (ThiefPoint from, ThiefPoint to)
{
  ThiefPoint offset = thief_subtract (to, from);

  return thief_length (offset) > THIEF_HAND_SPEED ? thief_resize (offset, THIEF_HAND_SPEED)
                                                  : offset;
}

static ThiefPoint
choose_gem (Memory *memory, const Thief *seen)
{
  ThiefPoint goal = memory->hand;
  int nearest = G_MAXINT;

  for (int i = 0; i < seen->n_gems; i++)
    {
      ThiefPoint at = thief_sight_locate_gem (&memory->sight, i);
      int distance = thief_distance (at, memory->hand);

      if (seen->gems[i].taken || (memory->reached >> i & 1) != 0)
        continue;
      if (distance < THIEF_GEM_REACH * 2 / 3 && seen->drop_ticks == 0 && seen->safe_ticks == 0)
        memory->reached |= (guint64) 1 << i;
      else if (distance < nearest)
        {
          goal = at;
          nearest = distance;
        }
    }
  /* The pointer has been to every gem that still seems to be there, so try them again. */
  if (nearest == G_MAXINT || seen->drop_ticks > 0)
    memory->reached = 0;
  return goal;
}

/* A little further round an oval in the middle of the arena, on the side away from the boss. */
static ThiefPoint
keep_from_boss (ThiefPoint hand, ThiefPoint boss)
{
  ThiefPoint offset = thief_subtract (hand, THIEF_CENTRE), best = hand;

  if (!thief_is_within (hand, boss, BOSS_DISTANCE))
    return thief_confine (hand, OVAL_HEIGHT / 2);
  offset = thief_resize ((ThiefPoint) { offset.x / 2 | 1, offset.y }, OVAL_HEIGHT);
  for (int degrees = -40; degrees <= 40; degrees += 80)
    {
      ThiefPoint turned = thief_rotate (offset, degrees);
      ThiefPoint point = thief_add (THIEF_CENTRE, (ThiefPoint) { 2 * turned.x, turned.y });

      if (degrees < 0 || thief_distance (point, boss) > thief_distance (best, boss))
        best = point;
    }
  return best;
}

static ThiefPoint
choose_goal (Memory *memory, const Thief *seen)
{
  if (seen->is_choosing)
    return thief_exit_get_place (THIEF_EXIT_VICTORY);
  if (thief_boss_has_dropped_jewel (seen))
    return seen->boss.target;
  if (seen->boss.grip > 0 &&
      (thief_count_gems_left (seen) == 0 || thief_boss_get_move (seen) == THIEF_MOVE_CHASE))
    return keep_from_boss (memory->hand, seen->boss.at);
  return choose_gem (memory, seen);
}

/* While play is frozen, the pointer goes to the ring instead. */
static GkInput
move_hand (Memory *memory, const Thief *game, const Thief *seen, ThiefPoint stride)
{
  memory->hand =
    thief_add (memory->hand, game->frozen ? stride_toward (memory->hand, game->at) : stride);
  return (GkInput) { .action = seen->is_choosing && thief_is_at_exit (seen, THIEF_EXIT_VICTORY),
                     .command = THIEF_POINT,
                     .x = memory->hand.x,
                     .y = memory->hand.y };
}

static GkInput
play_recklessly (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Thief *seen = observe (memory, state);

  return move_hand (memory, state, seen, stride_toward (memory->hand, choose_goal (memory, seen)));
}

/* A watchman is predictable, and a slow guard can't surprise by much. */
static gboolean
is_safe_to_brush (const ThiefGuard *guard)
{
  return guard->kind == THIEF_WATCHMAN || thief_guard_kind (guard->kind)->speed_percent <= 60;
}

/* Each shape's radius includes the thief's, and the gap to keep. */
static void
make_forecast (const Memory *memory, int guard_gap, Forecast *forecast)
{
  for (int look = 0; look < N_LOOKS; look++)
    {
      int ticks = (look + 1) * LOOK_EVERY_TICKS;
      int reach = THIEF_HAND_SPEED * MIN (ticks, LOOK_AHEAD_TICKS / 2);
      int *count = &forecast->counts[look];

      *count = 0;
      for (int i = 0; i < memory->n_threats && *count < MAX_NEAR_THREATS; i++)
        {
          const ThiefThreat *threat = &memory->threats[i];
          ThiefHazard shape = thief_threat_predict (threat, ticks);

          if (threat->guard != NULL && ticks + THIEF_REACTION_TICKS < memory->daring_ticks)
            continue;
          shape.radius +=
            THIEF_RADIUS +
            (threat->guard != NULL && is_safe_to_brush (threat->guard) ? guard_gap : CAREFUL_GAP);
          if (shape.warning_ticks < THIEF_REACTION_TICKS &&
              thief_hazard_is_within (&shape, memory->hand, reach))
            forecast->shapes[look][(*count)++] = shape;
        }
    }
}

static int
measure_danger (ThiefPoint hand, const Forecast *forecast, int look)
{
  int danger = 4 * MAX (BORDER_GAP - thief_get_clearance (hand), 0);

  for (int i = 0; i < forecast->counts[look]; i++)
    {
      const ThiefHazard *shape = &forecast->shapes[look][i];
      ThiefPoint nearest = thief_find_nearest_on_line (shape->from, shape->to, hand);

      if (thief_is_within (hand, nearest, shape->radius))
        danger += shape->radius - thief_distance (hand, nearest);
    }
  return danger;
}

/* The cost of moving at @stride for half of the look-ahead time or until the goal, and then
 * standing still: the danger on the way, and the distance that is left. Counting stops at @limit.
 */
static int
rate_stride (ThiefPoint hand,
             ThiefPoint stride,
             ThiefPoint goal,
             const Forecast *forecast,
             int limit)
{
  gint64 closest = G_MAXINT64;
  ThiefPoint there = hand, best = hand;
  int cost = 0;

  for (int look = 0; look < N_LOOKS && cost < limit; look++)
    {
      if (look < N_LOOKS / 2 && !thief_is_within (there, goal, look > 0 ? THIEF_GEM_REACH / 2 : 0))
        there = thief_add (hand, thief_scale (stride, (look + 1) * LOOK_EVERY_TICKS, 1));
      if (thief_length_squared (thief_subtract (there, goal)) < closest)
        {
          closest = thief_length_squared (thief_subtract (there, goal));
          best = there;
        }
      cost += CAUTION * measure_danger (there, forecast, look) / (look + 1);
    }
  return cost + thief_distance (best, goal);
}

static ThiefPoint
steer (const Memory *memory, ThiefPoint goal, int guard_gap)
{
  ThiefPoint best = stride_toward (memory->hand, goal);
  Forecast forecast;
  int least;

  make_forecast (memory, guard_gap, &forecast);
  least = rate_stride (memory->hand, best, goal, &forecast, G_MAXINT);
  for (int i = 0; i <= 2 * N_HEADINGS; i++)
    {
      /* Each heading at full speed, then at half, and last of all standing still. */
      ThiefPoint stride = thief_polar (i, N_HEADINGS, THIEF_HAND_SPEED * (2 - i / N_HEADINGS) / 2);
      int cost = rate_stride (memory->hand, stride, goal, &forecast, least);

      if (cost < least)
        {
          best = stride;
          least = cost;
        }
    }
  return best;
}

static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Thief *seen = observe (memory, state);

  if (((const Thief *) state)->frozen)
    return move_hand (memory, state, seen, (ThiefPoint) { 0, 0 });
  memory->n_threats = thief_sight_list_threats (&memory->sight, memory->threats);
  return move_hand (memory, state, seen, steer (memory, choose_goal (memory, seen), CAREFUL_GAP));
}

/* Sets @goal to the nearest guard within @range that is worth going to, for its pocket or else for
 * a near miss. Returns how many there are. */
static int
find_guards (Memory *memory, const Thief *seen, gboolean for_pocket, int range, ThiefPoint *goal)
{
  int count = 0, nearest = range;

  for (const ThiefThreat *threat = memory->threats;
       threat < memory->threats + memory->n_threats && threat->guard != NULL; threat++)
    {
      const ThiefGuard *guard = threat->guard;
      int *visited_until = &memory->visited_until[guard - seen->guards];
      int distance = thief_distance (threat->shape.from, memory->hand);
      int gap = distance - THIEF_RADIUS - thief_guard_get_radius (guard);

      if (gap < THIEF_NEAR_GAP * 5 / 6)
        *visited_until = memory->sight.n_seen + 2 * THIEF_REACTION_TICKS;
      if (distance >= range || *visited_until > memory->sight.n_seen ||
          (for_pocket ? guard->is_robbed
                      : guard->near_miss != THIEF_NEAR_MISS_NONE || !is_safe_to_brush (guard)))
        continue;
      count++;
      if (distance < nearest)
        *goal = threat->shape.from;
      nearest = MIN (nearest, distance);
    }
  return count;
}

GkInput
thief_play_boldly (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Thief *seen = observe (memory, state);
  ThiefPoint goal = choose_goal (memory, seen), pocket = goal;
  gboolean clicks;
  int n_pockets;
  GkInput input;

  memory->n_threats = thief_sight_list_threats (&memory->sight, memory->threats);
  n_pockets = find_guards (memory, seen, TRUE, ROBBING_RANGE, &pocket);
  clicks = seen->meter == THIEF_FULL_METER && memory->daring_ticks == 0 && seen->safe_ticks == 0 &&
           thief_get_multiplier (seen) >= DARING_MULTIPLIER && n_pockets >= DARING_POCKETS;
  memory->daring_ticks = clicks ? THIEF_DARING_TICKS : MAX (memory->daring_ticks - 1, 0);
  if (seen->safe_ticks > 0)
    memory->daring_ticks = 0;

  if (memory->daring_ticks > 2 * THIEF_REACTION_TICKS)
    goal = pocket;
  else if (!thief_boss_has_dropped_jewel (seen) && seen->safe_ticks == 0)
    find_guards (memory, seen, FALSE, BRUSHING_RANGE, &goal);
  input = move_hand (memory, state, seen, steer (memory, goal, BOLD_GAP));
  input.action |= clicks;
  return input;
}

const GkBotRules thief_bots = { create, g_free, play_recklessly, play_carefully };
