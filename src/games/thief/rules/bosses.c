#include "games/thief/rules/bosses.h"

#include "games/thief/rules/chain.h"
#include "games/thief/rules/guards.h"

#include <glib/gi18n.h>

#define POST ((ThiefPoint) { THIEF_WIDTH * 5 / 6, THIEF_HEIGHT / 2 })
#define JEWEL_REACH THIEF_PX (44)
/* The moves' own hazards have ids before those of the shots. */
#define IDS_PER_MOVE 16

/* A row of thief_bosses. */
typedef struct
{
  GkEntry entry;
  ThiefMoveId patterns[THIEF_FULL_GRIP][THIEF_MAX_MOVES]; /* by the snatches so far */
} Boss;

static const Boss bosses[THIEF_N_THEMES] = {
  {
    .entry = {
      .id = "curator",
      .name = N_ ("The Curator"),
      .description = N_ ("Lowers his horn, and charges down the lane that is marked."),
      .defeat = N_ ("The Curator ran you down."),
      .sprite = { "thief/bosses/curator" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE },
      { THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE },
      { THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE, THIEF_MOVE_CHARGE },
    },
  },
  {
    .entry = {
      .id = "gargoyle",
      .name = N_ ("The Gargoyle"),
      .description = N_ ("Leaps to where you stand. Leave the circle before it lands."),
      .defeat = N_ ("The Gargoyle landed on you."),
      .sprite = { "thief/bosses/gargoyle" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_LEAP, THIEF_MOVE_LEAP },
      { THIEF_MOVE_LEAP, THIEF_MOVE_LEAP, THIEF_MOVE_LEAP },
      { THIEF_MOVE_LEAP, THIEF_MOVE_LEAP, THIEF_MOVE_CHARGE, THIEF_MOVE_LEAP },
    },
  },
  {
    .entry = {
      .id = "flytrap",
      .name = N_ ("The Flytrap Queen"),
      .description = N_ ("Spits fans of seeds at you. The gaps are wider further away."),
      .defeat = N_ ("The Flytrap Queen made a meal of you."),
      .sprite = { "thief/bosses/flytrap" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_FAN, THIEF_MOVE_STROLL, THIEF_MOVE_FAN },
      { THIEF_MOVE_FAN, THIEF_MOVE_FAN, THIEF_MOVE_STROLL, THIEF_MOVE_FAN },
      { THIEF_MOVE_FAN, THIEF_MOVE_FAN, THIEF_MOVE_STROLL, THIEF_MOVE_FAN, THIEF_MOVE_FAN, THIEF_MOVE_FAN },
    },
  },
  {
    .entry = {
      .id = "sphinx",
      .name = N_ ("The Sphinx"),
      .description = N_ ("Its gaze sweeps across the rays that are marked. Get out of the fan."),
      .defeat = N_ ("The Sphinx’s gaze fell on you."),
      .sprite = { "thief/bosses/sphinx" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_BEAM, THIEF_MOVE_STROLL },
      { THIEF_MOVE_BEAM, THIEF_MOVE_STROLL, THIEF_MOVE_BEAM },
      { THIEF_MOVE_BEAM, THIEF_MOVE_BEAM, THIEF_MOVE_LEAP, THIEF_MOVE_BEAM },
    },
  },
  {
    .entry = {
      .id = "walrus",
      .name = N_ ("The Walrus Tsar"),
      .description = N_ ("Sends out rings of snowballs. Each has a gap."),
      .defeat = N_ ("The Walrus Tsar snowed you under."),
      .sprite = { "thief/bosses/walrus" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_RING, THIEF_MOVE_STROLL, THIEF_MOVE_RING },
      { THIEF_MOVE_RING, THIEF_MOVE_CHARGE, THIEF_MOVE_RING },
      { THIEF_MOVE_RING, THIEF_MOVE_RING, THIEF_MOVE_CHARGE, THIEF_MOVE_RING, THIEF_MOVE_RING },
    },
  },
  {
    .entry = {
      .id = "captain",
      .name = N_ ("The Captain"),
      .description = N_ ("Orders broadsides from either side. Find the gap early."),
      .defeat = N_ ("The Captain sank you."),
      .sprite = { "thief/bosses/captain" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_BROADSIDE, THIEF_MOVE_STROLL },
      { THIEF_MOVE_BROADSIDE, THIEF_MOVE_BROADSIDE, THIEF_MOVE_STROLL },
      { THIEF_MOVE_BROADSIDE, THIEF_MOVE_CHARGE, THIEF_MOVE_BROADSIDE, THIEF_MOVE_BROADSIDE },
    },
  },
  {
    .entry = {
      .id = "angler",
      .name = N_ ("The Angler"),
      .description = N_ ("Chases you, and leaves urchins in its wake. Lead it round the edge."),
      .defeat = N_ ("The Angler reeled you in."),
      .sprite = { "thief/bosses/angler" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_CHASE },
      { THIEF_MOVE_CHASE, THIEF_MOVE_CHARGE },
      { THIEF_MOVE_CHASE, THIEF_MOVE_CHARGE, THIEF_MOVE_CHASE },
    },
  },
  {
    .entry = {
      .id = "timekeeper",
      .name = N_ ("The Timekeeper"),
      .description = N_ ("Spins out cogs, and has learned the other bosses’ tricks."),
      .defeat = N_ ("The Timekeeper stopped your clock."),
      .sprite = { "thief/bosses/timekeeper" },
      .damage = 1,
    },
    .patterns = {
      { THIEF_MOVE_SPIRAL, THIEF_MOVE_STROLL },
      { THIEF_MOVE_SPIRAL, THIEF_MOVE_LEAP, THIEF_MOVE_LEAP },
      { THIEF_MOVE_CHARGE, THIEF_MOVE_BEAM, THIEF_MOVE_LEAP, THIEF_MOVE_SPIRAL },
    },
  },
};

const GkContentTable thief_bosses = GK_CONTENT_TABLE ("bosses", N_ ("Bosses"), bosses);

static const Boss *
get_boss (const Thief *game)
{
  return &bosses[thief_get_theme_index (game->stage)];
}

ThiefMoveId
thief_boss_get_move (const Thief *game)
{
  g_return_val_if_fail (game->boss.grip > 0, THIEF_MOVE_REST);

  return get_boss (game)->patterns[THIEF_FULL_GRIP - game->boss.grip][game->boss.move];
}

gboolean
thief_boss_has_dropped_jewel (const Thief *game)
{
  return game->boss.grip > 0 && thief_boss_get_move (game) == THIEF_MOVE_REST &&
         game->boss.tick >= thief_move_get (THIEF_MOVE_REST)->wind_up_ticks;
}

static void
remove_boss (Thief *game)
{
  game->boss = (ThiefBoss) { 0 };
  memset (game->shots, 0, sizeof game->shots);
}

void
thief_boss_begin (Thief *game)
{
  remove_boss (game);
  if (thief_get_stage_role (game->stage) == THIEF_STAGE_VAULT)
    game->boss = (ThiefBoss) { THIEF_FULL_GRIP, POST, POST, POST, .is_dazed = TRUE };
}

static void
step_shot (ThiefShot *shot)
{
  if (shot->wait_ticks > 0)
    {
      shot->wait_ticks--;
      return;
    }
  shot->at = thief_add (shot->at, shot->velocity);
  if (--shot->life_ticks == 0 || thief_get_clearance (shot->at) < 0)
    *shot = (ThiefShot) { 0 };
}

static gboolean
is_attacking (const Thief *game)
{
  return thief_boss_get_move (game) != THIEF_MOVE_REST &&
         thief_boss_get_move (game) != THIEF_MOVE_STROLL;
}

static void
begin_move (Thief *game, const ThiefMove *move, GArray *events)
{
  ThiefBoss *boss = &game->boss;
  GkRandom random = gk_random_new (~game->seed, (guint64) game->stage << 32 | boss->n_moves++);

  boss->from = boss->at;
  boss->target = move->aim (game, &random);
  if (is_attacking (game))
    thief_emit (events, THIEF_EVENT_WIND_UP, boss->at, 0);
}

void
thief_boss_step (Thief *game, GArray *events)
{
  ThiefBoss *boss = &game->boss;
  const ThiefMove *move;

  if (boss->grip == 0 || game->tick < THIEF_BOSS_ENTRY_TICKS)
    return;
  for (int i = 0; i < THIEF_MAX_SHOTS; i++)
    if (game->shots[i].life_ticks > 0)
      step_shot (&game->shots[i]);
  boss->is_dazed &= thief_is_within (
    boss->at, game->at, thief_hazard_kind_get_radius (THIEF_HAZARD_BOSS) + THIEF_WAKING_GAP);

  if (boss->tick >= thief_move_get (thief_boss_get_move (game))->ticks)
    {
      boss->move =
        thief_boss_get_move (game) == THIEF_MOVE_REST ? 0 : (boss->move + 1) % THIEF_MAX_MOVES;
      boss->tick = 0;
    }
  move = thief_move_get (thief_boss_get_move (game));
  if (boss->tick == 0)
    begin_move (game, move, events);
  if (is_attacking (game) && boss->tick == move->wind_up_ticks + move->flying_ticks)
    thief_emit (events, THIEF_EVENT_ATTACK, boss->at, 0);
  if (move->act != NULL && boss->tick >= move->wind_up_ticks)
    move->act (game, boss->tick - move->wind_up_ticks);
  boss->tick++;
}

void
thief_boss_list_hazards (const Thief *game, ThiefHazards *hazards)
{
  const ThiefBoss *boss = &game->boss;
  int first_id = hazards->id;
  const ThiefMove *move;
  int acting;

  if (boss->grip == 0)
    return;
  move = thief_move_get (thief_boss_get_move (game));
  acting = boss->tick - move->wind_up_ticks;
  hazards->cause = &get_boss (game)->entry;
  thief_hazards_add_disc (
    hazards, THIEF_HAZARD_BOSS, boss->at,
    boss->is_dazed || (acting >= 0 && acting < move->flying_ticks) ? THIEF_NEVER : 0);
  if (move->list_hazards != NULL && boss->tick > 0)
    move->list_hazards (boss, acting, hazards);
  for (int i = 0; i < THIEF_MAX_SHOTS; i++)
    {
      const ThiefShot *shot = &game->shots[i];

      hazards->id = first_id + IDS_PER_MOVE + i;
      if (shot->life_ticks > 0)
        thief_hazards_add_disc (hazards, shot->kind, shot->at, shot->wait_ticks);
    }
}

void
thief_boss_collect_jewel (Thief *game, GArray *events)
{
  ThiefBoss *boss = &game->boss;
  int points = gk_content_get (&thief_jewels, thief_get_theme_index (game->stage))->points;

  if (!thief_boss_has_dropped_jewel (game) ||
      !thief_is_within (boss->target, game->at, JEWEL_REACH))
    return;
  if (--boss->grip > 0)
    {
      thief_chain_award (game, THIEF_SCORE_JEWELS, thief_get_points (THIEF_SCORE_JEWELS),
                         THIEF_EVENT_SNATCHED, boss->target, events);
      boss->move = boss->tick = 0;
      return;
    }
  thief_chain_award (game, THIEF_SCORE_JEWELS, points, THIEF_EVENT_JEWEL, boss->at, events);
  remove_boss (game);
}
