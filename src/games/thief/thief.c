#include "games/thief/thief.h"

#include "games/thief/bots/bots.h"
#include "games/thief/generate/stage.h"
#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"
#include "games/thief/rules/save.h"

/* Enough to go through all the themes twice. */
#define N_STARTING_STAGES 48

#define KEY_SPEED THIEF_PX_PER_SECOND (400)
/* The thief accelerates for this long, so that a tap moves only a little. */
#define KEY_RAMP_TICKS 6
#define STICK_SPEED THIEF_PX_PER_SECOND (520)

#define MAP_CELL THIEF_PX (20)

G_STATIC_ASSERT (THIEF_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS);

static ThiefPoint
pointer_of (const GkInput *input)
{
  return thief_confine ((ThiefPoint) { input->x, input->y }, -THIEF_WIDTH);
}

static void
wait_for_player (Thief *game, const GkInput *input)
{
  gboolean pointing = input->command == THIEF_POINT;
  gboolean in_ring = pointing &&
                     thief_is_within (pointer_of (input), game->at, THIEF_RING_RADIUS) &&
                     thief_get_clearance (pointer_of (input)) >= THIEF_RADIUS;

  game->ring_ticks = in_ring ? game->ring_ticks + 1 : 0;
  if (game->ring_ticks < THIEF_RING_TICKS && (pointing || input->pressed == GK_NOWHERE))
    return;
  game->frozen = FALSE;
  game->by_keys = !pointing;
  game->ring_ticks = 0;
}

static ThiefPoint
steer_by_keys (Thief *game, const GkInput *input)
{
  GkDirection first = input->held != GK_NOWHERE ? input->held : input->pressed;
  GkDirection second =
    input->held_before != gk_direction_opposite (first) ? input->held_before : GK_NOWHERE;
  ThiefPoint direction = { gk_direction_dx (first) + gk_direction_dx (second),
                           gk_direction_dy (first) + gk_direction_dy (second) };
  ThiefPoint stick = { CLAMP (input->x, -100, 100), CLAMP (input->y, -100, 100) };

  if (input->command == THIEF_STEER)
    {
      game->by_keys = TRUE;
      return thief_add (game->at, thief_scale (stick, STICK_SPEED, 100));
    }
  game->by_keys |= first != GK_NOWHERE;
  game->key_ticks = first != GK_NOWHERE ? MIN (game->key_ticks + 1, KEY_RAMP_TICKS) : 0;
  return thief_add (game->at, thief_resize (thief_scale (direction, KEY_SPEED, 1),
                                            KEY_SPEED * game->key_ticks / KEY_RAMP_TICKS));
}

/* The chain's timer stops between stages, so that a chain can last for a whole run. */
static void
advance_timers (Thief *game, GArray *events)
{
  game->safe_ticks = MAX (game->safe_ticks - 1, 0);
  if (game->intermission_ticks > 0)
    {
      if (--game->intermission_ticks == 0)
        thief_stage_begin (game, MIN (game->stage + 1, THIEF_MAX_STAGE));
      return;
    }
  game->tick++;
  game->chain_ticks = MAX (game->chain_ticks - 1, 0);
  if (game->chain_ticks == 0)
    game->chain = 0;
  if (thief_count_gems_left (game) == 0)
    {
      game->intermission_ticks = THIEF_INTERMISSION_TICKS;
      thief_emit (events, THIEF_EVENT_CLEARED, game->at, 0);
      thief_award (game, THIEF_SCORE_CLEAN_STAGES, thief_get_clean_points (game), events);
    }
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Thief *game = state;
  gboolean pointing = input->command == THIEF_POINT, interrupted = input->value;

  if (game->lives == 0)
    return;
  if (interrupted || (game->by_keys && pointing))
    game->frozen = TRUE;
  if (game->frozen)
    wait_for_player (game, input);
  if (game->frozen)
    return;

  thief_gems_step (game, events);
  thief_move (game, pointing ? pointer_of (input) : steer_by_keys (game, input), events);
  if (game->lives > 0)
    advance_timers (game, events);
}

static GkStatus
get_status (const GkState *state)
{
  const Thief *game = state;
  GkStatus status = {
    .place = &thief_get_theme (game->stage)->entry,
    .level = game->stage,
    .lives = game->lives,
    .hits = game->hits,
    .score = thief_get_score (game),
  };

  if (game->lives == 0)
    {
      status.outcome = GK_LOST;
      status.cause = thief_get_hit_cause (game);
    }
  memcpy (status.score_parts, game->score, sizeof game->score);
  return status;
}

static void
mark (GString *map, ThiefPoint point, char sign)
{
  /* A row has a wall at each end, and a line break. */
  map->str[(point.y / MAP_CELL + 1) * (THIEF_WIDTH / MAP_CELL + 3) + point.x / MAP_CELL + 1] = sign;
}

/* Gems are marked '>', like the exits of other games, since they lead to the next stage. */
static char *
draw_map (const GkState *state)
{
  const Thief *game = state;
  const int columns = THIEF_WIDTH / MAP_CELL, rows = THIEF_HEIGHT / MAP_CELL;
  GString *map = g_string_new (NULL);

  for (int y = -1; y <= rows; y++)
    {
      for (int x = -1; x <= columns; x++)
        g_string_append_c (map, x < 0 || x == columns || y < 0 || y == rows ? '#' : '.');
      g_string_append_c (map, '\n');
    }
  for (int i = 0; i < game->n_guards; i++)
    mark (map, game->guards[i].at, 'g');
  for (int i = 0; i < game->n_gems; i++)
    mark (map, game->gems[i].at, '>');
  mark (map, game->at, '@');
  return g_string_free (map, FALSE);
}

static GkState *
create (const GkSetup *setup)
{
  const int *options = setup->options;
  Thief *game = g_new0 (Thief, 1);

  game->seed = setup->seed;
  game->difficulty = options[THIEF_OPTION_DIFFICULTY];
  game->tuning = thief_difficulty (game->difficulty)->tuning;
  if (game->difficulty == THIEF_CUSTOM)
    game->tuning = (ThiefTuning) { options[THIEF_OPTION_LIVES],
                                   options[THIEF_OPTION_GUARDS],
                                   options[THIEF_OPTION_GUARDS_PER_STAGE] * 100,
                                   options[THIEF_OPTION_GUARD_SPEED],
                                   options[THIEF_OPTION_FASTER_EVERY],
                                   options[THIEF_OPTION_GEMS] };
  game->lives = game->tuning.lives;
  game->at = (ThiefPoint) { THIEF_WIDTH / 2, THIEF_HEIGHT / 2 };
  game->frozen = TRUE;
  for (int stage = 1; stage <= setup->level; stage++)
    thief_stage_begin (game, stage);
  return game;
}

static const GkContentTable *const tables[] = {
  &thief_guards,       &thief_gems, &thief_features, &thief_scoring, &thief_themes,
  &thief_difficulties, NULL
};

const GkRules thief_rules = {
  .id = "thief",
  .version = 1,
  .tick_hz = THIEF_TICK_HZ,
  .n_levels = N_STARTING_STAGES,
  .tables = tables,
  .scoring = &thief_scoring,
  .create = create,
  .free = g_free,
  .step = step,
  .status = get_status,
  .save = thief_save,
  .load = thief_load,
  .map = draw_map,
  .bot = &thief_bots,
  .options = thief_options,
  .n_options = THIEF_N_OPTIONS,
  .migrations = thief_migrations,
};
