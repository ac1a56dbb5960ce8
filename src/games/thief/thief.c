#include "games/thief/thief.h"

#include "games/thief/bots.h"
#include "games/thief/gems.h"
#include "games/thief/guards.h"
#include "games/thief/motion.h"
#include "games/thief/save.h"
#include "games/thief/stage.h"

/* Twice round the settings. */
#define N_STARTING_STAGES 48

#define GEMS_PER_MULTIPLE 3
#define MAX_MULTIPLIER 5

#define KEY_SPEED THIEF_PX_PER_SECOND (400)
/* Gathering speed lets a tap be a small step. */
#define KEY_RAMP_TICKS 6
#define STICK_SPEED THIEF_PX_PER_SECOND (520)

#define MAP_CELL THIEF_PX (20)

G_STATIC_ASSERT (THIEF_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS);

int
thief_get_score (const Thief *game)
{
  int sum = 0;

  for (int part = 0; part < THIEF_N_SCORE_PARTS; part++)
    sum += game->score[part];
  return sum;
}

int
thief_get_multiplier (const Thief *game)
{
  return MIN (1 + game->chain / GEMS_PER_MULTIPLE, MAX_MULTIPLIER);
}

int
thief_count_gems_left (const Thief *game)
{
  int left = 0;

  for (int i = 0; i < game->n_gems; i++)
    left += !game->gems[i].taken;
  return left;
}

int
thief_get_clean_points (const Thief *game)
{
  if (game->stage_hits > 0)
    return 0;
  return game->stage * gk_chapter_get (&thief_scoring, THIEF_SCORE_CLEAN_STAGES)->points;
}

void
thief_award (Thief *game, ThiefScorePart part, int points, GArray *events)
{
  int earned = thief_count_extra_lives (thief_get_score (game));

  game->score[part] = MIN (game->score[part] + points, THIEF_MAX_POINTS);
  for (; earned < thief_count_extra_lives (thief_get_score (game)); earned++)
    {
      game->lives++;
      thief_emit (events, THIEF_EVENT_EXTRA_LIFE, game->at, 0);
    }
}

static ThiefPoint
pointer_of (const GkInput *input)
{
  return thief_confine ((ThiefPoint) { input->x, input->y }, -THIEF_WIDTH);
}

static void
wait_for_player (Thief *game, const GkInput *input)
{
  gboolean in_ring = input->pointing &&
                     thief_is_within (pointer_of (input), game->at, THIEF_RING_RADIUS) &&
                     thief_get_clearance (pointer_of (input)) >= THIEF_RADIUS;

  game->ring_ticks = in_ring ? game->ring_ticks + 1 : 0;
  if (game->ring_ticks < THIEF_RING_TICKS && (input->pointing || input->pressed == GK_NOWHERE))
    return;
  game->frozen = FALSE;
  game->by_keys = !input->pointing;
  game->ring_ticks = 0;
}

static ThiefPoint
steer_by_keys (Thief *game, const GkInput *input)
{
  GkDirection first = input->held != GK_NOWHERE ? input->held : input->pressed;
  GkDirection second =
    input->held_before != gk_direction_opposite (first) ? input->held_before : GK_NOWHERE;
  ThiefPoint way = { gk_direction_dx (first) + gk_direction_dx (second),
                     gk_direction_dy (first) + gk_direction_dy (second) };

  ThiefPoint stick = { CLAMP (input->stick_x, -100, 100), CLAMP (input->stick_y, -100, 100) };

  if (stick.x != 0 || stick.y != 0)
    {
      game->by_keys = TRUE;
      return thief_add (game->at, thief_scale (stick, STICK_SPEED, 100));
    }
  game->by_keys |= first != GK_NOWHERE;
  game->key_ticks = first != GK_NOWHERE ? MIN (game->key_ticks + 1, KEY_RAMP_TICKS) : 0;
  return thief_add (game->at, thief_resize (thief_scale (way, KEY_SPEED, 1),
                                            KEY_SPEED * game->key_ticks / KEY_RAMP_TICKS));
}

/* The chain's clock stops between stages, so that it can be kept up all through a run. */
static void
run_clocks (Thief *game, GArray *events)
{
  game->safe_ticks = MAX (game->safe_ticks - 1, 0);
  if (game->beat_ticks > 0)
    {
      if (--game->beat_ticks == 0)
        thief_stage_begin (game, MIN (game->stage + 1, THIEF_MAX_STAGE));
      return;
    }
  game->tick++;
  game->chain_ticks = MAX (game->chain_ticks - 1, 0);
  if (game->chain_ticks == 0)
    game->chain = 0;
  if (thief_count_gems_left (game) == 0)
    {
      game->beat_ticks = THIEF_BEAT_TICKS;
      thief_emit (events, THIEF_EVENT_CLEARED, game->at, 0);
      thief_award (game, THIEF_SCORE_CLEAN_STAGES, thief_get_clean_points (game), events);
    }
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Thief *game = state;

  if (game->lives == 0)
    return;
  if (input->interrupted || (game->by_keys && input->pointing))
    game->frozen = TRUE;
  if (game->frozen)
    wait_for_player (game, input);
  if (game->frozen)
    return;

  thief_gems_step (game, events);
  thief_move (game, input->pointing ? pointer_of (input) : steer_by_keys (game, input), events);
  if (game->lives > 0)
    run_clocks (game, events);
}

static GkStatus
get_status (const GkState *state)
{
  const Thief *game = state;
  GkStatus status = {
    .place = &thief_get_setting (game->stage)->entry,
    .difficulty = &thief_difficulty (game->difficulty)->entry,
    .seed = game->seed,
    .level = game->stage,
    .lives = game->lives,
    .hits = game->hits,
    .score = thief_get_score (game),
  };

  if (game->lives == 0)
    {
      status.outcome = GK_LOST;
      status.cause = thief_get_culprit (game);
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

/* The gems are the way on. */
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
  const GkEntry *difficulty = gk_rules_get_difficulty (&gk_thief_rules, setup->difficulty);
  const int *custom = setup->tuning;
  Thief *game = g_new0 (Thief, 1);

  game->seed = setup->seed;
  game->difficulty = gk_chapter_find (&thief_difficulties, difficulty->id);
  game->tuning = thief_difficulty (game->difficulty)->tuning;
  if (game->difficulty == THIEF_CUSTOM && custom[0] > 0)
    game->tuning =
      (ThiefTuning) { custom[0], custom[1], 100 * custom[2], custom[3], custom[4], custom[5] };
  game->lives = game->tuning.lives;
  game->at = (ThiefPoint) { THIEF_WIDTH / 2, THIEF_HEIGHT / 2 };
  game->frozen = TRUE;
  for (int stage = 1; stage <= setup->level; stage++)
    thief_stage_begin (game, stage);
  return game;
}

static const GkChapter *const chapters[] = {
  &thief_guards,       &thief_gems, &thief_features, &thief_scoring, &thief_settings,
  &thief_difficulties, NULL
};

const GkRules gk_thief_rules = {
  .id = "thief",
  .tick_hz = THIEF_TICK_HZ,
  .n_levels = N_STARTING_STAGES,
  .chapters = chapters,
  .scoring = &thief_scoring,
  .difficulties = &thief_difficulties,
  .default_difficulty = THIEF_NORMAL,
  .create = create,
  .free = g_free,
  .step = step,
  .status = get_status,
  .save = thief_save,
  .load = thief_load,
  .map = draw_map,
  .bot = &thief_bots,
};
