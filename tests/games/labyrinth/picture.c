#include "games/labyrinth/picture.h"

#include "games/labyrinth/rules/enemies.h"

#include <string.h>

static void
add_pickups (LabMaze *maze, const char *picture, char mark, LabItem item)
{
  for (const char *p = strchr (picture, mark); p != NULL; p = strchr (p + 1, mark))
    {
      int offset = (int) (p - picture);

      lab_maze_add_pickup (maze, item,
                           lab_cell (offset % (maze->width + 1), offset / (maze->width + 1)));
    }
}

/* Adds what opens the door. If there is any, it sets the level's goal. */
static void
add_keys (LabMaze *maze, const char *picture, char mark, LabItem item, LabGoal goal)
{
  add_pickups (maze, picture, mark, item);
  if (maze->n_pickups > maze->n_keys)
    maze->goal = goal;
  maze->n_keys = maze->n_pickups;
}

static LabTile
get_tile (char mark)
{
  if (mark == 'N')
    return LAB_NOISY;
  if (mark == 'G')
    return LAB_GATE;
  return strchr (LAB_TILES, mark) != NULL ? (LabTile) mark : LAB_FLOOR;
}

static void
read_cell (LabMaze *maze, int cell, char mark, int *patrol_end)
{
  int kind = lab_enemy_kind_from_letter (mark);

  lab_maze_set (maze, cell, get_tile (mark));
  if (mark == '@')
    maze->start = cell;
  else if (mark == LAB_EXIT)
    maze->exit = cell;
  else if (mark == '!')
    *patrol_end = cell;
  else if (kind >= 0)
    maze->placements[maze->n_enemies++] = (LabPlacement) { kind, cell, cell };
}

Labyrinth *
labyrinth_ready_from_picture (const char *picture, guint64 seed, int level)
{
  int width = (int) strcspn (picture, "\n");
  LabMaze *maze = lab_maze_new (level, width, (int) strlen (picture) / (width + 1));
  int patrol_end = GK_NO_CELL;

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < width; x++)
      read_cell (maze, lab_cell (x, y), picture[y * (width + 1) + x], &patrol_end);
  if (patrol_end != GK_NO_CELL)
    maze->placements[0].patrol_end = patrol_end;
  add_keys (maze, picture, 'k', LAB_ITEM_KEY, LAB_GOAL_DOOR);
  add_keys (maze, picture, 'i', LAB_ITEM_INGOT, LAB_GOAL_VAULT);
  add_keys (maze, picture, 'W', LAB_ITEM_CROWN, LAB_GOAL_CROWN);
  for (const char *trap = "XNG"; *trap != '\0'; trap++)
    add_keys (maze, picture, *trap, LAB_ITEM_KEY, LAB_GOAL_KEEPER);
  add_pickups (maze, picture, 'o', LAB_ITEM_COIN);
  add_pickups (maze, picture, 'C', LAB_ITEM_CHEST);
  add_pickups (maze, picture, 'M', LAB_ITEM_MOONSTONE);
  add_pickups (maze, picture, '$', LAB_ITEM_RUBY);
  add_pickups (maze, picture, '*', LAB_ITEM_DECOY);
  maze->par_seconds = 10;
  return labyrinth_new (seed, maze);
}

Labyrinth *
labyrinth_from_picture (const char *picture)
{
  Labyrinth *game = labyrinth_ready_from_picture (picture, 1, LAB_N_LEVELS - 1);

  game->phase = LAB_RUNNING;
  return game;
}

void
give_input (Labyrinth *game, GkInput input, int ticks)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  for (int tick = 0; tick < ticks; tick++)
    {
      labyrinth_rules.step (game, &input, events);
      input.pressed = GK_NOWHERE;
      input.action = FALSE;
    }
}

void
wait_seconds (Labyrinth *game, double seconds)
{
  give_input (game, (GkInput) { 0 }, (int) (seconds * LAB_TICK_HZ));
}

void
hold (Labyrinth *game, GkDirection direction, int ticks)
{
  give_input (game, (GkInput) { .pressed = direction, .held = direction }, ticks);
}

void
walk (Labyrinth *game, const char *steps)
{
  static const char letters[] = "urdl";

  for (; *steps != '\0'; steps++)
    give_input (game, (GkInput) { .pressed = GK_UP + (strchr (letters, *steps) - letters) },
                LAB_HERO_TICKS_PER_CELL);
}

int
play_level (Labyrinth *game, GkBotFunc bot)
{
  gpointer memory = labyrinth_rules.bot->create ();

  for (int steps = 0; game->phase <= LAB_RUNNING; steps++)
    {
      g_assert_cmpint (steps / LAB_TICK_HZ, <, 600);
      give_input (game, bot (memory, game), 1);
    }
  labyrinth_rules.bot->free (memory);
  return game->hits;
}
