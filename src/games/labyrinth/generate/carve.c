#include "games/labyrinth/generate/carve.h"

#include <string.h>

/* A shorter loop than this would go round only a tiny piece of wall. */
#define MIN_LOOP_STEPS 8

/* A loop of this length lets the player get round an enemy. Much longer loops are short cuts, which
 * make the maze too easy. */
#define BEST_LOOP_STEPS 16

typedef struct
{
  int x, y, width, height;
} Box;

static void
fill (LabMaze *maze, Box box, LabTile tile)
{
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (x < maze->width && lab_maze_is_inside (maze, lab_cell (x, y)))
        maze->tiles[lab_cell (x, y)] = (char) tile;
}

static int
random_odd (GkRandom *random, int low, int high)
{
  return 2 * gk_random_between (random, low / 2, (high - 1) / 2) + 1;
}

static Box
random_room (const LabMaze *maze, GkRandom *random, int width, int height)
{
  int x = random_odd (random, 1, maze->width - 1 - width);
  int y = random_odd (random, 1, maze->height - 1 - height);

  return (Box) { x, y, width, height };
}

static gboolean
is_plain_around (const LabMaze *maze, int cell)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      {
        int near = cell + lab_cell (dx, dy);

        if (maze->tiles[near] != LAB_WALL && !lab_maze_is_ground (maze, near))
          return FALSE;
      }
  return TRUE;
}

static gboolean
is_behind_lock (const LabMaze *maze, int cell)
{
  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    if (maze->tiles[lab_neighbour (cell, direction)] == LAB_LOCK)
      return TRUE;
  return FALSE;
}

/* The steps needed to walk between the floor cells on opposite sides of the wall @cell, or 0 if it
 * has no such pair. */
static int
measure_detour (const LabMaze *maze, int cell)
{
  int longest = 0;

  for (GkDirection direction = GK_UP; direction <= GK_RIGHT; direction++)
    {
      int a = lab_neighbour (cell, direction);
      int b = lab_neighbour (cell, gk_direction_opposite (direction));

      if (lab_maze_is_ground (maze, a) && lab_maze_is_ground (maze, b) &&
          !is_behind_lock (maze, a) && !is_behind_lock (maze, b))
        longest = MAX (longest, lab_maze_enemy_steps (maze, a)[b]);
    }
  return longest;
}

gboolean
lab_carve_loop (LabMaze *maze, GkRandom *random, int centre, int radius)
{
  GkPick pick = gk_pick_new (random);

  g_return_val_if_fail (maze != NULL, FALSE);
  g_return_val_if_fail (centre >= 0 && centre < LAB_N_CELLS, FALSE);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (maze->tiles[cell] == LAB_WALL && lab_maze_is_inside (maze, cell) &&
        lab_cell_distance (cell, centre) <= radius && is_plain_around (maze, cell))
      {
        int detour = measure_detour (maze, cell);

        if (detour >= MIN_LOOP_STEPS)
          gk_pick_offer (&pick, cell, -ABS (detour - BEST_LOOP_STEPS));
      }

  if (pick.best < 0)
    return FALSE;
  lab_maze_set (maze, pick.best, LAB_FLOOR);
  return TRUE;
}

/* Makes one attempt to add a loop for every @cells_per_loop cells of the maze. */
static void
add_loops (LabMaze *maze, GkRandom *random, int cells_per_loop)
{
  for (int i = maze->width * maze->height / cells_per_loop; i > 0; i--)
    {
      Box spot = random_room (maze, random, 1, 1);

      lab_carve_loop (maze, random, lab_cell (spot.x, spot.y), 3);
    }
}

static int
step_ignoring_walls (gconstpointer maze, int cell, GkDirection direction)
{
  int next = lab_neighbour (cell, direction);

  return lab_maze_is_inside (maze, next) ? next : GK_NO_CELL;
}

/* Digs the shortest straight tunnel from reachable floor to floor that is GK_UNREACHABLE in
 * @joined. Returns FALSE if there is none to dig. */
static gboolean
join_nearest (LabMaze *maze, GkRandom *random, const gint16 *joined)
{
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    for (GkDirection direction = GK_UP; direction <= GK_LEFT && joined[cell] != GK_UNREACHABLE;
         direction++)
      {
        int end = step_ignoring_walls (maze, cell, direction);

        while (end != GK_NO_CELL && maze->tiles[end] == LAB_WALL)
          end = step_ignoring_walls (maze, end, direction);
        if (end != GK_NO_CELL && joined[end] == GK_UNREACHABLE)
          gk_pick_offer (&pick, cell * 5 + (int) direction, -lab_cell_distance (cell, end));
      }

  for (int i = 1, cell = pick.best / 5; pick.best >= 0 && i < -pick.merit; i++)
    {
      cell = lab_neighbour (cell, pick.best % 5);
      maze->tiles[cell] = LAB_FLOOR;
    }
  return pick.best >= 0;
}

/* Connects all the floor. An area that no straight tunnel can reach is filled with wall. */
static void
join_all (LabMaze *maze, GkRandom *random)
{
  GkGrid grid = lab_maze_enemy_grid (maze);
  int first = (int) ((guchar *) memchr (maze->tiles, LAB_FLOOR, LAB_N_CELLS) - maze->tiles);
  gint16 joined[LAB_N_CELLS];

  do
    gk_grid_measure_from (&grid, first, joined);
  while (join_nearest (maze, random, joined));

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (joined[cell] == GK_UNREACHABLE)
      maze->tiles[cell] = LAB_WALL;
}

/* Carves a depth-first maze through the cells with odd coordinates. It prefers to go straight on
 * @straight_percent of the time. */
static void
carve_depth_first (LabMaze *maze, GkRandom *random, int straight_percent)
{
  int stack[LAB_N_CELLS] = { lab_cell (1, 1) };
  int length = 1;
  int heading = GK_RIGHT;

  maze->tiles[stack[0]] = LAB_FLOOR;
  while (length > 0)
    {
      int cell = stack[length - 1];
      gboolean straight = gk_random_chance (random, straight_percent);
      GkPick pick = gk_pick_new (random);

      for (int direction = GK_UP; direction <= GK_LEFT; direction++)
        {
          int wall = lab_neighbour (cell, direction);

          if (lab_maze_is_inside (maze, wall) &&
              maze->tiles[lab_neighbour (wall, direction)] == LAB_WALL)
            gk_pick_offer (&pick, direction, straight && direction == heading);
        }

      if (pick.best < 0)
        {
          length--;
          continue;
        }
      heading = pick.best;
      for (int i = 0; i < 2; i++)
        {
          cell = lab_neighbour (cell, heading);
          maze->tiles[cell] = LAB_FLOOR;
        }
      stack[length++] = cell;
    }
}

void
lab_carve_corridors (LabMaze *maze, GkRandom *random)
{
  carve_depth_first (maze, random, 45);
  for (int i = 0; i < 4; i++)
    fill (maze, random_room (maze, random, i == 0 ? 5 : 3, 3), LAB_FLOOR);
  add_loops (maze, random, 40);
}

/* Blocks a ring at its top and bottom, so that the player can't simply walk round it. */
static void
block_ring (LabMaze *maze, GkRandom *random, Box ring)
{
  for (int side = 0; side < 2; side++)
    {
      int x = random_odd (random, ring.x + 2, ring.x + ring.width - 5) + 1;

      fill (maze, (Box) { x, ring.y + side * (ring.height - 1), 1, 1 }, LAB_WALL);
    }
}

void
lab_carve_rings (LabMaze *maze, GkRandom *random)
{
  Box ring = { 1, 1, maze->width - 2, maze->height - 2 };

  for (; ring.height > 5; ring = (Box) { ring.x + 2, ring.y + 2, ring.width - 4, ring.height - 4 })
    {
      fill (maze, ring, LAB_FLOOR);
      fill (maze, (Box) { ring.x + 1, ring.y + 1, ring.width - 2, ring.height - 2 }, LAB_WALL);
      block_ring (maze, random, ring);
    }

  /* A lawn in the middle, with a row of bushes. */
  fill (maze, ring, LAB_FLOOR);
  for (int x = ring.x + 2; x < ring.x + ring.width - 4; x += 5)
    fill (maze, (Box) { x, ring.y + ring.height / 2, 3, 1 }, LAB_WALL);

  join_all (maze, random);
  add_loops (maze, random, 30);
}

/* Carves a room, with free-standing bookcases (walls) if it is large enough. */
static void
furnish_room (LabMaze *maze, GkRandom *random, Box room)
{
  fill (maze, room, LAB_FLOOR);
  if (room.width < 5)
    return;

  if (room.height > 3 && gk_random_chance (random, 50))
    for (int x = room.x + 1; x < room.x + room.width - 1; x += 2)
      fill (maze, (Box) { x, room.y + 1, 1, room.height - 2 }, LAB_WALL);
  else if (room.height > 3 || room.width > 5)
    for (int y = room.y + 1; y < room.y + room.height - 1; y += 2)
      fill (maze, (Box) { room.x + 1, y, room.width - 2, 1 }, LAB_WALL);
}

/* An odd size up to @most that either uses all of @space or leaves enough for another room. */
static int
choose_room_size (GkRandom *random, int space, int most)
{
  return space <= most ? space : random_odd (random, 3, MIN (most, space - 4));
}

void
lab_carve_rooms (LabMaze *maze, GkRandom *random)
{
  Box room = { .x = 1 };

  for (; room.x < maze->width - 1; room.x += room.width + 1)
    {
      room.width = choose_room_size (random, maze->width - 1 - room.x, 7);
      for (room.y = 1; room.y < maze->height - 1; room.y += room.height + 1)
        {
          room.height = choose_room_size (random, maze->height - 1 - room.y, 5);
          furnish_room (maze, random, room);
        }
    }
  join_all (maze, random);
  add_loops (maze, random, 40);
}

/* Whether exactly two sides of @cell are floor, and they meet in a corner. */
static gboolean
is_outer_corner (const LabMaze *maze, int cell)
{
  return lab_maze_count_open_sides (maze, cell) == 2 &&
         maze->tiles[lab_neighbour (cell, GK_UP)] != maze->tiles[lab_neighbour (cell, GK_DOWN)];
}

static int
count_floor_around (const LabMaze *maze, int cell)
{
  int count = 0;

  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      count += maze->tiles[cell + lab_cell (dx, dy)] == LAB_FLOOR;
  return count;
}

/* One step of a cellular automaton: a cell becomes floor if most cells round it are floor, and
 * otherwise wall. */
static void
smooth_caves (LabMaze *maze)
{
  char smoothed[LAB_N_CELLS];

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      int floor = lab_maze_is_inside (maze, cell) ? count_floor_around (maze, cell) : 0;

      /* Wide open areas get a boulder, so that the player always has something to dodge round. */
      smoothed[cell] = floor >= 5 && floor < 9 ? LAB_FLOOR : LAB_WALL;
    }
  memcpy (maze->tiles, smoothed, sizeof smoothed);
}

void
lab_carve_caves (LabMaze *maze, GkRandom *random)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_maze_is_inside (maze, cell) && gk_random_chance (random, 64))
      maze->tiles[cell] = LAB_FLOOR;
  smooth_caves (maze);
  smooth_caves (maze);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_maze_is_inside (maze, cell) && is_outer_corner (maze, cell) &&
        gk_random_chance (random, 15))
      maze->tiles[cell] = LAB_FLOOR;
  join_all (maze, random);
  add_loops (maze, random, 40);
}

/* An open hall with a pillar on every other cell. */
static void
carve_pillared_hall (LabMaze *maze, Box hall)
{
  fill (maze, hall, LAB_FLOOR);
  for (int y = hall.y + 1; y < hall.y + hall.height; y += 2)
    for (int x = hall.x + 1; x < hall.x + hall.width; x += 2)
      fill (maze, (Box) { x, y, 1, 1 }, LAB_WALL);
}

void
lab_carve_colonnades (LabMaze *maze, GkRandom *random)
{
  carve_depth_first (maze, random, 80);
  for (int i = 0; i < 3; i++)
    carve_pillared_hall (maze, random_room (maze, random, 9, 5));
  for (int i = 0; i < 3; i++)
    fill (maze, random_room (maze, random, 5, 3), LAB_FLOOR);
  add_loops (maze, random, 45);
}

void
lab_carve_mirrored (LabMaze *maze, GkRandom *random)
{
  int middle = maze->width / 2;
  Box hall = { middle - 5, (maze->height / 2 - 2) | 1, 11, 5 };

  carve_depth_first (maze, random, 60);
  for (int i = 0; i < 4; i++)
    fill (maze, random_room (maze, random, 3, 3), LAB_FLOOR);
  add_loops (maze, random, 30);

  fill (maze, hall, LAB_FLOOR);
  fill (maze, (Box) { hall.x + 2, hall.y + 1, 1, 1 }, LAB_WALL);
  fill (maze, (Box) { hall.x + 2, hall.y + 3, 1, 1 }, LAB_WALL);
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < middle; x++)
      lab_maze_set (maze, lab_cell (maze->width - 1 - x, y), maze->tiles[lab_cell (x, y)]);
  join_all (maze, random);
  add_loops (maze, random, 120);
}
