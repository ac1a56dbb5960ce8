/* The parts of a level that never change while it is played. */
#pragma once

#include "core/gk-grid.h"

#define LAB_MAX_WIDTH 40
#define LAB_MAX_HEIGHT 24
#define LAB_N_CELLS 960
#define LAB_MAX_ENEMIES 20
#define LAB_MAX_PICKUPS 64
#define LAB_MAX_KEYS 3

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

/* Where an enemy starts, and the far end of its beat: the same cell if it has none. */
typedef struct
{
  int kind;
  int home;
  int far_end;
} LabPost;

typedef struct
{
  int item;
  int cell;
} LabPickup;

/* Cells are numbered by lab_cell(), and a wall runs all round the edge. */
typedef struct
{
  int level;
  int width, height;
  guchar tiles[LAB_N_CELLS];
  int start, exit;
  int lesson; /* where the level's new mechanic is first met, or GK_NO_CELL */
  int par_seconds;
  int n_posts;
  LabPost posts[LAB_MAX_ENEMIES];
  int n_keys;
  int n_pickups;
  LabPickup pickups[LAB_MAX_PICKUPS]; /* the keys come first */

  /* Not saved: both follow from the rest. */
  GByteArray *proof;    /* see lab_prove(); NULL in a loaded maze */
  gint16 **enemy_steps; /* for each goal, measured when first asked for */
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
lab_beside (int cell, GkDirection direction)
{
  return cell + lab_cell (gk_direction_dx (direction), gk_direction_dy (direction));
}

/* Steps between two cells if there were no walls. */
static inline int
lab_span (int a, int b)
{
  return ABS (lab_x (a) - lab_x (b)) + ABS (lab_y (a) - lab_y (b));
}

/* A maze of solid wall. */
LabMaze *lab_maze_new (int level, int width, int height);
void lab_maze_free (LabMaze *maze);

void lab_maze_set (LabMaze *maze, int cell, LabTile tile);
void lab_maze_add_pickup (LabMaze *maze, int item, int cell);

/* The index of the pickup that starts on @cell, or -1. */
int lab_maze_find_pickup (const LabMaze *maze, int cell);

/* Whether @cell lies within the outer wall. */
gboolean lab_maze_is_inside (const LabMaze *maze, int cell);

/* Whether @cell is plain or noisy floor. Enemies use nothing else. */
gboolean lab_maze_is_ground (const LabMaze *maze, int cell);

/* Whether @cell is part of a wall, as the exit is. */
gboolean lab_maze_is_solid (const LabMaze *maze, int cell);

/* How many of the four cells beside @cell are not wall. */
int lab_maze_count_ways (const LabMaze *maze, int cell);

/* The way through a one-way door, or GK_NOWHERE for any other tile. */
GkDirection lab_tile_get_direction (LabTile tile);
LabTile lab_tile_one_way (GkDirection direction);

/* Whether the hero may step from @cell, once any gate there is open. */
gboolean
lab_maze_lets_pass (const LabMaze *maze, int cell, GkDirection direction, gboolean unlocked);

/* Where a hero who arrives on @cell ends up: there, or on the other teleporter. */
int lab_maze_get_landing (const LabMaze *maze, int cell);

/* The maze as the hero can walk it, with or without all the keys, and as enemies can. */
GkGrid lab_maze_hero_grid (const LabMaze *maze, gboolean unlocked);
GkGrid lab_maze_enemy_grid (const LabMaze *maze);

/* How far an enemy has to walk to @goal from each cell. This fills a cache, so only one thread
 * at a time may use it on a maze. */
const gint16 *lab_maze_enemy_steps (const LabMaze *maze, int goal);

/* The tiles, a line for each row. */
GString *lab_maze_to_text (const LabMaze *maze);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabMaze, lab_maze_free)
