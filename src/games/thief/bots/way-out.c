#include "games/thief/bots/way-out.h"

#include "games/thief/bots/bots.h"
#include "games/thief/bots/hand.h"
#include "games/thief/bots/perception.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"

/* It holds an aim for at least this long, which is about as fast as a finger taps. */
#define AIM_TICKS 8

#define TICKS_PER_LOOK 2
#define N_LOOKS 18
#define MAX_NEAR_THREATS 48

/* It starts to mind a threat or the border at this gap. */
#define WARY_GAP THIEF_PX (50)
/* Costs are in units of distance from its goal. These are for touching a threat at once, and for
 * changing its velocity by one unit. */
#define TOUCH_COST THIEF_PX (3000)
#define TURN_COST 3

/* A guard that hits goes on to the end of its tick, and gets no further away than this. */
#define HIT_GAP THIEF_PX (20)

/* Out of danger means at least this far from all that hurts. */
#define SAFE_GAP THIEF_PX (40)

typedef struct
{
  ThiefSight sight;
  ThiefHand hand;
  int n_played;

  /* The hazards that it expects within reach at each look ahead, grown by the thief's radius. */
  int counts[N_LOOKS];
  ThiefHazard shapes[N_LOOKS][MAX_NEAR_THREATS];
} Memory;

static void
watch (gpointer data, const GkState *state, const GkInput *input)
{
  Memory *memory = data;

  thief_sight_observe (&memory->sight, state);
  thief_hand_follow (&memory->hand, state, input);
}

static void
forecast (Memory *memory)
{
  ThiefThreat threats[THIEF_MAX_THREATS];
  int n_threats = thief_sight_list_threats (&memory->sight, threats);

  for (int look = 0; look < N_LOOKS; look++)
    {
      int ticks = (look + 1) * TICKS_PER_LOOK;
      int reach = THIEF_HAND_SPEED * MIN (ticks, 3 * AIM_TICKS) + WARY_GAP;
      int *count = &memory->counts[look];

      *count = 0;
      for (int i = 0; i < n_threats && *count < MAX_NEAR_THREATS; i++)
        {
          ThiefHazard shape = thief_threat_predict (&threats[i], ticks);

          shape.radius += THIEF_RADIUS;
          if (shape.warning_ticks < THIEF_REACTION_TICKS &&
              thief_hazard_is_within (&shape, memory->hand.at, reach))
            memory->shapes[look][(*count)++] = shape;
        }
    }
}

/* It rises steeply as the gap closes, and goes on rising inside a threat. */
static gint64
rate_gap (int gap)
{
  gint64 depth = MAX (WARY_GAP - gap, 0);

  return depth * depth / WARY_GAP * depth / WARY_GAP * TOUCH_COST / WARY_GAP;
}

static gint64
rate_place (const Memory *memory, ThiefPoint at, int look)
{
  gint64 cost = rate_gap (thief_get_clearance (at) - THIEF_RADIUS);

  for (const ThiefHazard *shape = memory->shapes[look];
       shape < memory->shapes[look] + memory->counts[look]; shape++)
    {
      ThiefPoint nearest = thief_find_nearest_on_line (shape->from, shape->to, at);

      if (thief_is_within (at, nearest, shape->radius + WARY_GAP))
        cost += rate_gap (thief_distance (at, nearest) - shape->radius);
    }
  return cost;
}

/* The cost of holding @aim for @ticks and then stopping. Counting stops at @limit. */
static gint64
rate_move (const Memory *memory, ThiefPoint aim, int ticks, ThiefPoint goal, gint64 limit)
{
  ThiefHand hand = memory->hand;
  gint64 cost = (gint64) TURN_COST * thief_distance (aim, hand.aim);

  for (int look = 0; look < N_LOOKS && cost < limit; look++)
    {
      for (int tick = look * TICKS_PER_LOOK; tick < (look + 1) * TICKS_PER_LOOK; tick++)
        thief_hand_move (&hand, tick < ticks ? aim : (ThiefPoint) { 0, 0 });
      cost +=
        rate_place (memory, hand.at, look) / (look + 2) + thief_distance (hand.at, goal) / N_LOOKS;
    }
  return cost;
}

/* It goes on with the stage when it can. A player knows at once what they have taken. */
static ThiefPoint
choose_goal (const Memory *memory, const Thief *seen, const Thief *game)
{
  ThiefPoint goal = THIEF_CENTRE;
  int nearest = G_MAXINT;

  if (thief_boss_has_dropped_jewel (seen))
    return seen->boss.target;
  for (int i = 0; i < seen->n_gems; i++)
    {
      ThiefPoint at = thief_sight_locate_gem (&memory->sight, i);

      if (seen->gems[i].taken || game->gems[i].taken || thief_distance (at, game->at) >= nearest)
        continue;
      goal = at;
      nearest = thief_distance (at, game->at);
    }
  return goal;
}

static ThiefPoint
choose_aim (Memory *memory, ThiefPoint goal)
{
  ThiefPoint best = { 0, 0 };
  gint64 least = G_MAXINT64;

  forecast (memory);
  for (int i = 0; i < thief_hand_count_aims (&memory->hand); i++)
    for (int ticks = AIM_TICKS; ticks <= 3 * AIM_TICKS; ticks += AIM_TICKS)
      {
        ThiefPoint aim = thief_hand_get_aim (&memory->hand, i);
        gint64 cost = rate_move (memory, aim, ticks, goal, least);

        if (cost < least)
          {
            best = aim;
            least = cost;
          }
      }
  return best;
}

static int
play (gpointer data, const GkState *state, GkInput *input)
{
  Memory *memory = data;
  const Thief *game = state, *seen = thief_sight_observe (&memory->sight, game);
  ThiefPoint aim = memory->hand.aim;

  if (game->frozen)
    return 0;
  memory->hand.at = game->at;
  memory->hand.key_ticks = game->key_ticks;
  if (memory->n_played++ % AIM_TICKS == 0)
    aim = choose_aim (memory, choose_goal (memory, seen, game));
  *input = thief_hand_play (&memory->hand, aim);
  return 1;
}

/* The index of the guard that has hit the thief of @dead, or -1. */
static int
find_fatal_guard (const Thief *dead)
{
  for (int i = 0; i < dead->n_guards; i++)
    {
      const ThiefGuard *guard = &dead->guards[i];

      if (&thief_guard_kind (guard->kind)->entry == dead->cause && thief_guard_is_active (guard) &&
          thief_is_within (dead->at, guard->at,
                           THIEF_RADIUS + thief_guard_get_radius (guard) + HIT_GAP))
        return i;
    }
  return -1;
}

/* The id of the hazard that has hit the thief of @dead, or -1. */
static int
find_fatal_hazard (const Thief *dead)
{
  ThiefHazards hazards;

  thief_list_hazards (dead, &hazards);
  for (const ThiefHazard *hazard = hazards.items; hazard < hazards.items + hazards.length; hazard++)
    if (hazard->warning_ticks == 0 && hazard->cause == dead->cause &&
        thief_hazard_is_within (hazard, dead->at, THIEF_RADIUS))
      return hazard->id;
  return -1;
}

/* A guard that has yet to come in is not shown, nor a hazard before its warning. */
static gboolean
shows_killer (const GkState *state, const GkState *dead)
{
  const Thief *game = state;
  int id = find_fatal_hazard (dead), guard = find_fatal_guard (dead);
  ThiefHazards hazards;

  if (id < 0 && guard >= 0)
    return guard < game->n_guards && thief_guard_is_active (&game->guards[guard]);
  thief_list_hazards (game, &hazards);
  for (const ThiefHazard *hazard = hazards.items; hazard < hazards.items + hazards.length; hazard++)
    if (hazard->id == id && hazard->warning_ticks < THIEF_NEVER)
      return TRUE;
  return ((const Thief *) dead)->cause == gk_content_get (&thief_features, THIEF_FEATURE_BORDER);
}

static gboolean
can_begin (const GkState *state, const GkInput *input)
{
  return !((const Thief *) state)->frozen;
}

static gboolean
has_room (const Thief *game)
{
  ThiefHazards hazards;

  for (const ThiefGuard *guard = game->guards; guard < game->guards + game->n_guards; guard++)
    if (thief_guard_is_active (guard) &&
        thief_is_within (game->at, guard->at,
                         THIEF_RADIUS + thief_guard_get_radius (guard) + SAFE_GAP))
      return FALSE;
  thief_list_hazards (game, &hazards);
  for (const ThiefHazard *hazard = hazards.items; hazard < hazards.items + hazards.length; hazard++)
    if (hazard->warning_ticks < THIEF_NEVER &&
        thief_hazard_is_within (hazard, game->at, THIEF_RADIUS + SAFE_GAP))
      return FALSE;
  return thief_get_clearance (game->at) >= THIEF_RADIUS + SAFE_GAP;
}

static GkDanger
judge (const GkState *state)
{
  const Thief *game = state;

  if (thief_stage_is_done (game))
    return GK_DANGER_OVER;
  return game->safe_ticks == 0 && game->daring_ticks == 0 && has_room (game) ? GK_OUT_OF_DANGER
                                                                             : GK_IN_DANGER;
}

/* Its work is counted in ticks. */
const GkWayOutRules thief_way_out = {
  .max_back = 8 * THIEF_TICK_HZ,
  .stride = 4,
  .max_work = 6000,
  .min_after = 3 * THIEF_TICK_HZ,
  .max_after = 8 * THIEF_TICK_HZ,
  .proof = 2 * THIEF_TICK_HZ,
  .shows_killer = shows_killer,
  .reaction = THIEF_REACTION_TICKS,
  .can_begin = can_begin,
  .memory_size = sizeof (Memory),
  .n_watched = 2 * THIEF_REACTION_TICKS,
  .watch = watch,
  .play = play,
  .judge = judge,
};
