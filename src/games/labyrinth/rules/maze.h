/* The parts of a level that never change while it is played. */
#pragma once

#include "core/gk-grid.h"

#define LAB_MAX_WIDTH 40
#define LAB_MAX_HEIGHT 24
#define LAB_N_CELLS 960
#define LAB_MAX_ENEMIES 20
#define LAB_MAX_PICKUPS 128
#define LAB_MAX_KEYS 5

G_STATIC_ASSERT (LAB_N_CELLS == LAB_MAX_WIDTH * LAB_MAX_HEIGHT);

/* Each tile is the character that stands for it in saves and maps. */
typedef enum
{
  LAB_WALL = '#',
  LAB_FLOOR = '.',
  LAB_NOISY = '~',
  LAB_EXIT = '>', /* a door in the south face of a wall */
  LAB_LOCK = '+',
  LAB_GATE = '=',
  LAB_TELEPORTER = 'O',
  LAB_ONLY_UP = 'U',
  LAB_ONLY_RIGHT = 'R',
  LAB_ONLY_DOWN = 'D',
  LAB_ONLY_LEFT = 'L',
} LabTile;

#define LAB_TILES "#.~>+=OURDL"

/* What a level asks for. Saves hold these numbers. */
typedef enum
{
  LAB_GOAL_DOOR,   /* fetch the keys, if there are any, and leave */
  LAB_GOAL_VAULT,  /* the keys are gold bars, all in one place */
  LAB_GOAL_GLOOM,  /* keep ahead of the gloom */
  LAB_GOAL_SNEAK,  /* waking nobody earns a prize */
  LAB_GOAL_KEEPER, /* a key's cell is a trap, and the key is won by getting the keeper into it */
  LAB_GOAL_CROWN,  /* the key is the crown, which wakes the keeper */
} LabGoal;

/* An enemy's kind, the cell where it starts, and the other end of its patrol. The two cells are the
 * same if it does not patrol. */
typedef struct
{
  int kind;
  int home;
  int patrol_end;
} LabPlacement;

/* A LabItem and the cell that it lies on. */
typedef struct
{
  int item;
  int cell;
} LabPickup;

/* A level's tiles, enemies and pickups. Cells are numbered by lab_cell(), and a wall runs all round
 * the edge. */
typedef struct
{
  int level;
  LabGoal goal;
  int width, height;
  guchar tiles[LAB_N_CELLS];
  int start, exit;
  int tutorial_cell; /* where the player first meets the level's new mechanic, or GK_NO_CELL */
  int par_seconds;
  int n_enemies;
  LabPlacement placements[LAB_MAX_ENEMIES];
  int n_keys;
  int n_pickups;
  LabPickup pickups[LAB_MAX_PICKUPS]; /* the keys come first */

  /* These are not saved, since they can be computed from the rest. */
  guint8 pickup_numbers[LAB_N_CELLS]; /* the index of the pickup on each cell, plus 1 */
  GByteArray *solution;               /* see lab_solve(); NULL in a loaded maze */
  gint16 **enemy_steps;               /* the cache of lab_maze_enemy_steps() */
} LabMaze;

static inline int
lab_cell (int x, int y)
{
  return y * LAB_MAX_WIDTH + x;
}

static inline int
lab_x (int cell)
{
  return cell % LAB_MAX_WIDTH;
}

static inline int
lab_y (int cell)
{
  return cell / LAB_MAX_WIDTH;
}

static inline int
lab_neighbour (int cell, GkDirection direction)
{
  return cell + lab_cell (gk_direction_dx (direction), gk_direction_dy (direction));
}

/* The Manhattan distance: the steps between two cells if there were no walls. */
static inline int
lab_cell_distance (int a, int b)
{
  return ABS (lab_x (a) - lab_x (b)) + ABS (lab_y (a) - lab_y (b));
}

static inline GkDirection
lab_direction_between (int from, int to)
{
  return gk_direction_of (lab_x (to) - lab_x (from), lab_y (to) - lab_y (from));
}

/* A maze of solid wall. */
LabMaze *lab_maze_new (int level, int width, int height);
void lab_maze_free (LabMaze *maze);

/* Changes a tile, and clears the cache of lab_maze_enemy_steps(). */
void lab_maze_set (LabMaze *maze, int cell, LabTile tile);
void lab_maze_add_pickup (LabMaze *maze, int item, int cell);

/* The index of the pickup that starts on @cell, or -1. */
static inline int
lab_maze_find_pickup (const LabMaze *maze, int cell)
{
  return maze->pickup_numbers[cell] - 1;
}

/* Whether @cell lies within the outer wall. */
gboolean lab_maze_is_inside (const LabMaze *maze, int cell);

/* Whether @cell is plain or noisy floor. */
gboolean lab_maze_is_ground (const LabMaze *maze, int cell);

/* Enemies walk only on the ground, but a keeper also goes through the gates of its arena. */
gboolean lab_maze_lets_enemy_in (const LabMaze *maze, int cell);

/* Whether @cell is a wall or the exit, which is set in a wall. */
gboolean lab_maze_is_solid (const LabMaze *maze, int cell);

/* How many of the four cells beside @cell are not wall. */
int lab_maze_count_open_sides (const LabMaze *maze, int cell);

/* The direction of a one-way door, or GK_NOWHERE for any other tile. */
GkDirection lab_tile_get_direction (LabTile tile);
LabTile lab_tile_one_way (GkDirection direction);

/* Whether the hero may step from @cell in @direction. Gates count as open, and @unlocked means that
 * the hero has all the keys. */
gboolean
lab_maze_lets_pass (const LabMaze *maze, int cell, GkDirection direction, gboolean unlocked);

/* Where a hero who arrives on @cell ends up: there, or on the next teleporter. */
int lab_maze_get_landing (const LabMaze *maze, int cell);

/* Grids for path finding: for the hero, with or without all the keys, and for enemies. */
GkGrid lab_maze_hero_grid (const LabMaze *maze, gboolean unlocked);
GkGrid lab_maze_enemy_grid (const LabMaze *maze);

/* How far an enemy has to walk to @goal from each cell. This fills a cache, so only one thread
 * at a time may use it on a maze. */
const gint16 *lab_maze_enemy_steps (const LabMaze *maze, int goal);

/* The tiles as a new string, with a line for each row. */
GString *lab_maze_to_text (const LabMaze *maze);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabMaze, lab_maze_free)
