#include "games/thief/rules/boss-moves.h"

/* Near enough to the border that a boss reaches into the corners. */
#define MARGIN THIEF_PX (44)
#define JEWEL_MARGIN THIEF_PX (75)
/* Keeps the jewel off a clock's hub. */
#define HUB_CLEARANCE THIEF_PX (110)
#define JEWEL_DISTANCE THIEF_PX (125)
#define STROLL_DISTANCE THIEF_PX (280)
#define STROLL_TICKS 70
#define CHARGE_OVERRUN THIEF_PX (150)
#define CHARGE_TICKS 40
#define LEAP_TICKS 48
#define LANDING_TICKS 12
#define N_SEEDS 5
#define SEED_DEGREES 20
#define BEAM_LENGTH THIEF_PX (600)
#define BEAM_DEGREES 70
#define BEAM_TICKS 80
#define N_RAYS 4
#define N_SNOWBALLS 20
#define N_CANNONS 10
#define CANNON_WARNING_TICKS 45
#define GAP_WIDTH 3 /* the shots that a ring or a broadside leaves out */
/* Slower than the keys. */
#define CHASE_SPEED THIEF_PX_PER_SECOND (240)
#define MINE_EVERY_TICKS 26
#define MINE_WARNING_TICKS 30
#define COG_EVERY_TICKS 12
#define COG_DEGREES 25
#define SHOT_LIFE_TICKS (7 * THIEF_TICK_HZ)

static void
shoot (Thief *game, ThiefHazardKind kind, ThiefPoint at, ThiefPoint velocity, int wait_ticks)
{
  for (ThiefShot *shot = game->shots; shot < game->shots + THIEF_MAX_SHOTS; shot++)
    if (shot->life_ticks == 0)
      {
        *shot = (ThiefShot) { kind, at, velocity, wait_ticks, SHOT_LIFE_TICKS };
        return;
      }
}

/* A vector of @length towards the boss's target, turned by @degrees. */
static ThiefPoint
get_aim (const ThiefBoss *boss, int length, int degrees)
{
  ThiefPoint aim = thief_subtract (boss->target, boss->from);

  if (thief_length_squared (aim) == 0)
    aim.x = 1;
  return thief_rotate (thief_resize (aim, length), degrees);
}

static ThiefPoint
aim_at_thief (const Thief *game, GkRandom *random)
{
  return game->at;
}

static ThiefPoint
aim_past_thief (const Thief *game, GkRandom *random)
{
  ThiefPoint overrun = thief_resize (thief_subtract (game->at, game->boss.at), CHARGE_OVERRUN);

  return thief_confine (thief_add (game->at, overrun), MARGIN);
}

static ThiefPoint
aim_anywhere (const Thief *game, GkRandom *random)
{
  return thief_random_point (random, JEWEL_MARGIN);
}

static ThiefPoint
aim_stroll (const Thief *game, GkRandom *random)
{
  ThiefPoint way = thief_subtract (thief_random_point (random, 2 * JEWEL_MARGIN), game->boss.at);

  return thief_add (game->boss.at, thief_resize (way, MIN (thief_length (way), STROLL_DISTANCE)));
}

/* The jewel rolls towards the middle of the arena, so that it never lies at the border. */
static ThiefPoint
aim_jewel (const Thief *game, GkRandom *random)
{
  ThiefPoint at = game->boss.at;
  ThiefPoint way = { at.x < THIEF_WIDTH / 2 ? JEWEL_DISTANCE : -JEWEL_DISTANCE, 0 };

  way = thief_rotate (way, gk_random_between (random, -30, 30));
  if (thief_is_within (thief_add (at, way), THIEF_CENTRE, HUB_CLEARANCE))
    way = thief_scale (way, -1, 1);
  return thief_confine (thief_add (at, way), JEWEL_MARGIN);
}

static void
travel (ThiefBoss *boss, int tick, int ticks)
{
  boss->at =
    thief_confine (thief_mix (boss->from, boss->target, MIN (tick + 1, ticks), ticks), MARGIN);
}

static void
stroll (Thief *game, int tick)
{
  travel (&game->boss, tick, STROLL_TICKS);
}

static void
charge (Thief *game, int tick)
{
  travel (&game->boss, tick, CHARGE_TICKS);
}

static void
leap (Thief *game, int tick)
{
  travel (&game->boss, tick, LEAP_TICKS);
}

static void
spit_fan (Thief *game, int tick)
{
  for (int i = 0; i < N_SEEDS && tick == 0; i++)
    shoot (game, THIEF_HAZARD_SEED, game->boss.at,
           get_aim (&game->boss, THIEF_PX_PER_SECOND (300), (i - N_SEEDS / 2) * SEED_DEGREES), 0);
}

static void
send_ring (Thief *game, int tick)
{
  for (int i = GAP_WIDTH; i < N_SNOWBALLS && tick == 0; i++)
    shoot (game, THIEF_HAZARD_SNOWBALL, game->boss.at,
           get_aim (&game->boss, THIEF_PX_PER_SECOND (240), i * 360 / N_SNOWBALLS), 0);
}

/* The cannons are on the side of the target, and the gap is at its height. */
static void
fire_broadside (Thief *game, int tick)
{
  gboolean from_left = game->boss.target.x < THIEF_WIDTH / 2;
  int gap = game->boss.target.y * N_CANNONS / THIEF_HEIGHT;

  for (int i = 0; i < N_CANNONS && tick == 0; i++)
    if (ABS (i - gap) > GAP_WIDTH / 2)
      shoot (
        game, THIEF_HAZARD_CANNONBALL,
        (ThiefPoint) { from_left ? 0 : THIEF_WIDTH, THIEF_HEIGHT * (2 * i + 1) / 2 / N_CANNONS },
        (ThiefPoint) { THIEF_PX_PER_SECOND (from_left ? 320 : -320), 0 }, CANNON_WARNING_TICKS);
}

/* It leaves a thief who has just been hit alone, so that one mistake costs only one life. */
static void
chase (Thief *game, int tick)
{
  ThiefBoss *boss = &game->boss;
  ThiefPoint stride = thief_resize (thief_subtract (game->at, boss->at), CHASE_SPEED);

  if (game->safe_ticks > 0)
    return;
  if (tick % MINE_EVERY_TICKS == 0)
    shoot (game, THIEF_HAZARD_MINE, boss->at, (ThiefPoint) { 0, 0 }, MINE_WARNING_TICKS);
  boss->at = thief_confine (thief_add (boss->at, stride), MARGIN);
}

static void
spin_cogs (Thief *game, int tick)
{
  for (int arm = 0; arm < 2 && tick % COG_EVERY_TICKS == 0; arm++)
    shoot (game, THIEF_HAZARD_COG, game->boss.at,
           get_aim (&game->boss, THIEF_PX_PER_SECOND (210),
                    180 * arm + tick / COG_EVERY_TICKS * COG_DEGREES),
           0);
}

static void
list_charge (const ThiefBoss *boss, int tick, ThiefHazards *hazards)
{
  if (tick < CHARGE_TICKS)
    thief_hazards_add (hazards, THIEF_HAZARD_WIDE_LANE, boss->at, boss->target, MAX (-tick, 1));
}

static void
list_landing (const ThiefBoss *boss, int tick, ThiefHazards *hazards)
{
  if (tick < LEAP_TICKS + LANDING_TICKS)
    thief_hazards_add_disc (hazards, THIEF_HAZARD_LANDING, thief_confine (boss->target, MARGIN),
                            LEAP_TICKS - tick);
}

/* The far end of the beam after @tick ticks of its sweep, which passes over where the thief
 * stood. */
static ThiefPoint
get_beam_end (const ThiefBoss *boss, int tick)
{
  int sweep = boss->n_moves % 2 == 0 ? BEAM_DEGREES : -BEAM_DEGREES;
  ThiefPoint way = thief_mix (get_aim (boss, BEAM_LENGTH, -sweep / 2),
                              get_aim (boss, BEAM_LENGTH, sweep / 2), tick, BEAM_TICKS);

  return thief_add (boss->at, thief_resize (way, BEAM_LENGTH));
}

/* Rays mark the floor that the beam has yet to sweep. */
static void
list_beam (const ThiefBoss *boss, int tick, ThiefHazards *hazards)
{
  if (tick >= BEAM_TICKS)
    return;
  thief_hazards_add (hazards, THIEF_HAZARD_BEAM, boss->at, get_beam_end (boss, MAX (tick, 0)),
                     -tick);
  for (int ray = BEAM_TICKS; ray > MAX (tick, 0); ray -= BEAM_TICKS / N_RAYS)
    thief_hazards_add (hazards, THIEF_HAZARD_NARROW_LANE, boss->at, get_beam_end (boss, ray),
                       ray - tick);
}

/* clang-format off */
static const ThiefMove moves[] = {
  /*                         wind-up ticks flying */
  [THIEF_MOVE_REST] =      { 20, 200,  0, aim_jewel },
  [THIEF_MOVE_STROLL] =    {  0,  75,  0, aim_stroll,     stroll },
  [THIEF_MOVE_CHARGE] =    { 50, 105,  0, aim_past_thief, charge, list_charge },
  [THIEF_MOVE_LEAP] =      { 14,  90, LEAP_TICKS, aim_at_thief, leap, list_landing },
  [THIEF_MOVE_FAN] =       { 30,  70,  0, aim_at_thief,   spit_fan },
  [THIEF_MOVE_BEAM] =      { 55, 145,  0, aim_at_thief,   NULL,   list_beam },
  [THIEF_MOVE_RING] =      { 35,  95,  0, aim_anywhere,   send_ring },
  [THIEF_MOVE_BROADSIDE] = { 20, 170,  0, aim_anywhere,   fire_broadside },
  [THIEF_MOVE_CHASE] =     { 30, 190,  0, aim_at_thief,   chase },
  [THIEF_MOVE_SPIRAL] =    { 30, 190,  0, aim_anywhere,   spin_cogs },
};
/* clang-format on */

const ThiefMove *
thief_move_get (ThiefMoveId id)
{
  return &moves[id];
}
