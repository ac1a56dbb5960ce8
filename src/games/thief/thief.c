#include "games/thief/thief.h"

#include "games/thief/bots/bots.h"
#include "games/thief/bots/way-out.h"
#include "games/thief/content/trophies.h"
#include "games/thief/generate/stage.h"
#include "games/thief/generate/waves.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/chain.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/daring.h"
#include "games/thief/rules/ending.h"
#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"
#include "games/thief/rules/save.h"
#include "games/thief/rules/stops.h"

/* Enough to go through all the themes twice. */
#define N_STARTING_STAGES 48

#define MAP_CELL THIEF_PX (20)

G_STATIC_ASSERT (THIEF_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS);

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
      return thief_add (game->at, thief_scale (stick, THIEF_STICK_SPEED, 100));
    }
  game->by_keys |= first != GK_NOWHERE;
  game->key_ticks = first != GK_NOWHERE ? MIN (game->key_ticks + 1, THIEF_KEY_RAMP_TICKS) : 0;
  return thief_add (game->at,
                    thief_resize (thief_scale (direction, THIEF_KEY_SPEED, 1),
                                  THIEF_KEY_SPEED * game->key_ticks / THIEF_KEY_RAMP_TICKS));
}

static void
get_away (Thief *game, GArray *events)
{
  game->has_won = TRUE;
  thief_award (game, THIEF_SCORE_GETAWAY, thief_get_getaway_points (game), events);
}

static void
step_intermission (Thief *game, GArray *events)
{
  if (--game->intermission_ticks > 0)
    return;
  game->is_choosing = game->stage == THIEF_LAST_VAULT;
  if (game->stage == game->leg.last_level)
    get_away (game, events);
  else if (!game->is_choosing)
    thief_stage_begin (game, MIN (game->stage + 1, THIEF_MAX_STAGE), events);
}

static void
take_exit (Thief *game, GArray *events)
{
  if (thief_is_at_exit (game, THIEF_EXIT_VICTORY))
    get_away (game, events);
  else if (thief_is_at_exit (game, THIEF_EXIT_ENDLESS))
    {
      game->is_choosing = FALSE;
      thief_stage_begin (game, game->stage + 1, events);
    }
}

static void
step_stage (Thief *game, GArray *events)
{
  game->tick++;
  thief_chain_step (game, events);
  game->daring_ticks = MAX (game->daring_ticks - 1, 0);
  game->wave_ticks += game->drop_ticks == 0;
  if (game->drop_ticks == 1 && thief_get_twist (game)->waves_fill_meter)
    thief_fill_meter (game, THIEF_FULL_METER, events);
  game->drop_ticks = MAX (game->drop_ticks - 1, 0);
  if (thief_stage_is_done (game))
    {
      game->intermission_ticks = THIEF_INTERMISSION_TICKS;
      game->daring_ticks = 0;
      thief_emit (events, THIEF_EVENT_CLEARED, game->at, 0);
      thief_award (game, THIEF_SCORE_CLEAN_STAGES, thief_get_clean_points (game), events);
    }
  /* In a vault, each wave but the first also waits for a snatch of the jewel. */
  else if (thief_count_gems_left (game) == 0 && game->waves_left >= MAX (game->boss.grip, 1))
    thief_wave_drop (game, game->waves_left - 1);
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Thief *game = state;
  gboolean pointing = input->command == THIEF_POINT, interrupted = input->value;
  ThiefPoint pointer = thief_confine ((ThiefPoint) { input->x, input->y }, -THIEF_WIDTH);

  if (game->lives == 0 || game->has_won)
    return;
  if (interrupted || (game->by_keys && pointing))
    thief_stop (game, events);
  if (game->frozen)
    thief_wait_for_player (game, pointing ? &pointer : NULL, input->pressed != GK_NOWHERE);
  if (game->frozen)
    return;

  if (input->action)
    thief_daring_start (game, events);
  thief_gems_step (game, events);
  thief_move (game, pointing ? pointer : steer_by_keys (game, input), events);
  if (game->lives == 0)
    return;
  game->safe_ticks = MAX (game->safe_ticks - 1, 0);
  if (game->intermission_ticks > 0)
    step_intermission (game, events);
  else if (!game->is_choosing)
    step_stage (game, events);
  else if (input->action)
    take_exit (game, events);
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
    .outcome = game->has_won ? GK_WON : GK_PLAYING,
    .score = thief_get_score (game),
  };

  if (game->lives == 0)
    {
      status.outcome = GK_LOST;
      status.cause = game->cause;
    }
  memcpy (status.score_parts, game->score, sizeof game->score);
  return status;
}

static void
mark (GString *map, ThiefPoint point, char sign)
{
  point = thief_confine (point, 1);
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
    if (!game->guards[i].is_aside)
      mark (map, game->guards[i].at, 'g');
  if (game->boss.grip > 0)
    mark (map, game->boss.at, 'G');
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
  game->leg = gk_setup_get_leg (setup);
  if (game->leg.twist != GK_NO_TWIST)
    game->tuning = thief_twist_get_tuning (game->leg.twist);
  game->lives = game->tuning.lives;
  game->at = THIEF_CENTRE;
  game->cause = gk_content_get (&thief_features, THIEF_FEATURE_BORDER);
  game->frozen = TRUE;
  for (int stage = 1; stage <= setup->level; stage++)
    thief_stage_begin (game, stage, NULL);
  for (int i = 0; i < game->n_guards; i++)
    game->guards[i].at = game->guards[i].post;
  return game;
}

static const GkContentTable *const tables[] = {
  &thief_guards, &thief_gems,   &thief_features, &thief_scoring,      &thief_dangers,
  &thief_bosses, &thief_jewels, &thief_themes,   &thief_difficulties, &thief_trophies,
  NULL
};

const GkRules thief_rules = {
  .id = "thief",
  .version = 2,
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
  .trophies = &thief_trophies,
  .way_out = &thief_way_out,
  .daily = &thief_daily,
};
