#include "games/rain/rain.h"

#include "games/rain/rules/save.h"

#include <glib/gi18n.h>

#define GEMS_PER_LEVEL 10

static const GkEntry things[] = {
  [RAIN_GEM] = { "gem", N_ ("Gem"), N_ ("Catch it."), .sprite = { "items/ruby" } },
  [RAIN_SKULL] = { "skull", N_ ("Skull"), N_ ("Dodge it."), N_ ("A skull fell on you."),
                   .sprite = { "items/skull" }, .damage = 1 },
};

static const GkEntry scoring[] = {
  { "gems", N_ ("Gems"), N_ ("For each gem."), .sprite = { "items/ruby" }, .points = 10 },
};

static const struct
{
  GkEntry entry;
  int ticks_per_row; /* before the level is taken off */
} paces[] = {
  { { "drizzle", N_ ("Drizzle"), N_ ("Things fall slowly.") }, 40 },
  { { "storm", N_ ("Storm"), N_ ("Things fall fast.") }, 24 },
};

const GkContentTable rain_things = GK_CONTENT_TABLE ("things", N_ ("What Falls"), things);
const GkContentTable rain_paces = GK_CONTENT_TABLE ("paces", N_ ("Paces"), paces);
static const GkContentTable rain_scoring = GK_CONTENT_TABLE ("scoring", N_ ("Scoring"), scoring);
static const GkContentTable *const tables[] = { &rain_things, &rain_scoring, &rain_paces, NULL };

enum
{
  OPTION_PACE,
};

static const GkOption options[] = {
  [OPTION_PACE] = {
    .id = "pace",
    .role = GK_OPTION_BOARD,
    .name = N_ ("Pace"),
    .choices = &rain_paces,
    .heading = N_ ("Gem Rain’s pace"),
    .comment = N_ ("The pace of new Gem Rain runs"),
  },
};

enum
{
  COMMAND_LEAP = GK_FIRST_OWN_COMMAND,
};

static const GkActionKind actions[] = {
  { "leap", N_ ("Leap to the other side"), "e", "X" },
  { NULL },
};

static int
get_level (const Rain *game)
{
  return MIN (game->first_level + game->gems / GEMS_PER_LEVEL, RAIN_MAX_LEVEL);
}

static int
get_thing_above (const Rain *game, int lane)
{
  return game->cells[RAIN_CELLS - RAIN_LANES + lane];
}

/* Moves every row down by one, and puts one new thing in the first. */
static void
add_row (Rain *game)
{
  int lane = gk_random_below (&game->random, RAIN_LANES);

  memmove (game->cells + RAIN_LANES, game->cells, RAIN_CELLS - RAIN_LANES);
  memset (game->cells, RAIN_NOTHING, RAIN_LANES);
  game->cells[lane] = gk_random_chance (&game->random, 40) ? RAIN_SKULL : RAIN_GEM;
}

static GkState *
create (const GkSetup *setup)
{
  Rain *game = g_new (Rain, 1);

  *game = (Rain) {
    .random = gk_random_new (setup->seed, 0),
    .pace = setup->options[OPTION_PACE],
    .first_level = setup->level,
    .lane = RAIN_LANES / 2,
    .lives = RAIN_LIVES,
  };
  memset (game->cells, RAIN_NOTHING, sizeof game->cells);
  for (int row = 0; row < RAIN_ROWS / 2; row++)
    add_row (game);
  return game;
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Rain *game = state;
  int thing;

  if (game->lives == 0)
    return;
  if (input->command == COMMAND_LEAP)
    game->lane = RAIN_LANES - 1 - game->lane;
  game->lane = CLAMP (game->lane + gk_direction_dx (input->pressed), 0, RAIN_LANES - 1);
  if (++game->ticks < paces[game->pace].ticks_per_row - get_level (game))
    return;

  thing = get_thing_above (game, game->lane);
  game->ticks = 0;
  game->gems += thing == RAIN_GEM;
  game->lives -= thing == RAIN_SKULL;
  if (thing != RAIN_NOTHING)
    gk_emit (events, thing, game->lane, RAIN_ROWS, 0);
  add_row (game);
}

static GkStatus
get_status (const GkState *state)
{
  const Rain *game = state;
  int score = game->gems * scoring[0].points;

  return (GkStatus) {
    .outcome = game->lives > 0 ? GK_PLAYING : GK_LOST,
    .cause = game->lives > 0 ? NULL : &things[RAIN_SKULL],
    .place = &paces[game->pace].entry,
    .level = get_level (game),
    .lives = game->lives,
    .hits = RAIN_LIVES - game->lives,
    .score = score,
    .score_parts = { score },
  };
}

static char *
draw_map (const GkState *state)
{
  const Rain *game = state;
  GString *map = g_string_new (NULL);

  for (int cell = 0; cell < RAIN_CELLS; cell++)
    {
      g_string_append_c (map, ">#."[game->cells[cell]]);
      if (cell % RAIN_LANES == RAIN_LANES - 1)
        g_string_append_c (map, '\n');
    }
  g_string_append_printf (map, "%*s\n", game->lane + 1, "@");
  return g_string_free (map, FALSE);
}

/* These bots remember nothing. */
static gpointer
create_memory (void)
{
  return NULL;
}

static GkInput
stand_still (gpointer memory, const GkState *state)
{
  return (GkInput) { 0 };
}

static GkInput
catch_gems (gpointer memory, const GkState *state)
{
  const Rain *game = state;

  for (int lane = 0; lane < RAIN_LANES; lane++)
    if (get_thing_above (game, lane) == RAIN_GEM && lane != game->lane)
      return (GkInput) { .pressed = lane < game->lane ? GK_LEFT : GK_RIGHT };
  if (get_thing_above (game, game->lane) == RAIN_SKULL)
    return (GkInput) { .pressed = game->lane > 0 ? GK_LEFT : GK_RIGHT };
  return (GkInput) { 0 };
}

static const GkBotRules bots = { create_memory, g_free, stand_still, catch_gems };

const GkRules rain_rules = {
  .id = "rain",
  .version = 1,
  .tick_hz = 60,
  .n_levels = RAIN_MAX_LEVEL,
  .tables = tables,
  .scoring = &rain_scoring,
  .create = create,
  .free = g_free,
  .step = step,
  .status = get_status,
  .save = rain_save,
  .load = rain_load,
  .map = draw_map,
  .bot = &bots,
  .options = options,
  .n_options = G_N_ELEMENTS (options),
  .actions = actions,
};
