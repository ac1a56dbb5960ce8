#include "games/labyrinth/view/ghost.h"

#include "games/labyrinth/view/actors.h"

#include <glib/gi18n.h>

#define N_KEY_SETS (1 << LAB_MAX_KEYS)

/* The distances in a maze, with its locks and gates open. */
typedef struct
{
  int n_keys;
  gint16 to_key[LAB_MAX_KEYS][LAB_N_CELLS];
  gint16 to_door[LAB_N_CELLS];
  /* From a key to the door, by way of a set of the others, which has a bit for each. */
  int onward[LAB_MAX_KEYS][N_KEY_SETS];
} Survey;

static int
count_steps (const Survey *survey, int cell, int keys_left)
{
  int fewest = keys_left == 0 ? survey->to_door[cell] : GK_UNREACHABLE;

  for (int key = 0; key < survey->n_keys; key++)
    if (keys_left >> key & 1)
      fewest = MIN (fewest, survey->to_key[key][cell] + survey->onward[key][keys_left ^ 1 << key]);
  return fewest;
}

static gpointer
survey_maze (const GkState *state)
{
  const LabMaze *maze = ((const Labyrinth *) state)->maze;
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  Survey *survey = g_new0 (Survey, 1);

  survey->n_keys = maze->n_keys;
  gk_grid_measure_to (&grid, maze->exit, survey->to_door);
  for (int key = 0; key < maze->n_keys; key++)
    gk_grid_measure_to (&grid, maze->pickups[key].cell, survey->to_key[key]);
  /* Each set needs only smaller ones. */
  for (int set = 0; set < 1 << maze->n_keys; set++)
    for (int key = 0; key < maze->n_keys; key++)
      survey->onward[key][set] = count_steps (survey, maze->pickups[key].cell, set);
  return survey;
}

static GkRacer
read_racer (const GkState *state, gconstpointer survey)
{
  const Labyrinth *game = state;
  const LabWorld *world = &game->world;
  LabPoint point = lab_mover_get_position (&world->hero);
  int all_keys = (1 << ((const Survey *) survey)->n_keys) - 1;

  return (GkRacer) {
    .ticks = world->tick,
    .has_cleared = game->phase == LAB_CLEARED || game->phase == LAB_WON,
    .x = (double) point.x / LAB_CELL_UNITS,
    .y = (double) point.y / LAB_CELL_UNITS,
    .to_go =
      count_steps (survey, world->hero.cell, all_keys & ~lab_world_get_keys (world, game->maze)),
  };
}

static char *
describe_lead (int lead)
{
  return lead > 0
           ? g_strdup_printf (ngettext ("You are %d step ahead", "You are %d steps ahead", lead),
                              lead)
           : g_strdup_printf (ngettext ("You are %d step behind", "You are %d steps behind", -lead),
                              -lead);
}

static gboolean
has_same_walls (const GkState *a, const GkState *b)
{
  const LabMaze *first = ((const Labyrinth *) a)->maze, *second = ((const Labyrinth *) b)->maze;

  return memcmp (first->tiles, second->tiles, sizeof first->tiles) == 0;
}

const GkRaceRules lab_race_rules = { read_racer, describe_lead, survey_maze, has_same_walls };

GkPoint
lab_ghost_locate (const LabScene *scene)
{
  gboolean is_running = scene->game->phase == LAB_RUNNING && !scene->game->is_held;

  return gk_ghost_figure_locate (scene->ghost, is_running ? scene->frame->tick_fraction : 1);
}

void
lab_ghost_paint (const LabScene *scene)
{
  gk_ghost_figure_paint (scene->ghost, scene->frame,
                         gk_point_add (lab_ghost_locate (scene), 0, LAB_FEET_DROP), LAB_ACTOR_SIZE);
}
