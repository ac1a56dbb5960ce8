#include "games/labyrinth/generate/carve.h"

#include <string.h>

/* Opening a wall that saves fewer steps than this only leaves a stump. */
#define MIN_LOOP_STEPS 8

/* Short enough to dodge round. Much longer loops are short cuts, which flatten the maze. */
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
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (maze->tiles[lab_beside (cell, way)] == LAB_LOCK)
      return TRUE;
  return FALSE;
}

/* How long a walk the wall on @cell forces between the floors on its two sides; 0 if none. */
static int
measure_detour (const LabMaze *maze, int cell)
{
  int longest = 0;

  for (GkDirection way = GK_UP; way <= GK_RIGHT; way++)
    {
      int a = lab_beside (cell, way);
      int b = lab_beside (cell, gk_direction_opposite (way));

      if (lab_maze_is_ground (maze, a) && lab_maze_is_ground (maze, b) &&
          !is_behind_lock (maze, a) && !is_behind_lock (maze, b))
        longest = MAX (longest, lab_maze_enemy_steps (maze, a)[b]);
    }
  return longest;
}

gboolean
lab_carve_loop (LabMaze *maze, GkRandom *random, int centre, int reach)
{
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (maze->tiles[cell] == LAB_WALL && lab_maze_is_inside (maze, cell) &&
        lab_span (cell, centre) <= reach && is_plain_around (maze, cell))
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

/* Tries for a loop once in every @cells_per_loop cells of the maze. */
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
step_through_anything (gconstpointer maze, int cell, GkDirection direction)
{
  int next = lab_beside (cell, direction);

  return lab_maze_is_inside (maze, next) ? next : GK_NO_CELL;
}

/* Digs from the nearest floor that @joined leaves out to the floor that it reaches. */
static gboolean
join_nearest (LabMaze *maze, GkRandom *random, const gint16 *joined)
{
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    for (GkDirection way = GK_UP; way <= GK_LEFT && joined[cell] != GK_UNREACHABLE; way++)
      {
        int end = step_through_anything (maze, cell, way);

        while (end != GK_NO_CELL && maze->tiles[end] == LAB_WALL)
          end = step_through_anything (maze, end, way);
        if (end != GK_NO_CELL && joined[end] == GK_UNREACHABLE)
          gk_pick_offer (&pick, cell * 5 + (int) way, -lab_span (cell, end));
      }

  for (int i = 1, cell = pick.best / 5; pick.best >= 0 && i < -pick.merit; i++)
    {
      cell = lab_beside (cell, pick.best % 5);
      maze->tiles[cell] = LAB_FLOOR;
    }
  return pick.best >= 0;
}

/* Joins all the floor into one, and fills in any pocket that no straight tunnel reaches. */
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

/* Winds one corridor through every odd cell, going straight on @straight_percent of the time. */
static void
wind (LabMaze *maze, GkRandom *random, int straight_percent)
{
  int trail[LAB_N_CELLS] = { lab_cell (1, 1) };
  int length = 1;
  int heading = GK_RIGHT;

  maze->tiles[trail[0]] = LAB_FLOOR;
  while (length > 0)
    {
      int cell = trail[length - 1];
      gboolean straight = gk_random_chance (random, straight_percent);
      GkPick pick = gk_pick_new (random);

      for (int way = GK_UP; way <= GK_LEFT; way++)
        {
          int wall = lab_beside (cell, way);

          if (lab_maze_is_inside (maze, wall) && maze->tiles[lab_beside (wall, way)] == LAB_WALL)
            gk_pick_offer (&pick, way, straight && way == heading);
        }

      if (pick.best < 0)
        {
          length--;
          continue;
        }
      heading = pick.best;
      for (int i = 0; i < 2; i++)
        {
          cell = lab_beside (cell, heading);
          maze->tiles[cell] = LAB_FLOOR;
        }
      trail[length++] = cell;
    }
}

void
lab_carve_corridors (LabMaze *maze, GkRandom *random)
{
  wind (maze, random, 45);
  for (int i = 0; i < 4; i++)
    fill (maze, random_room (maze, random, i == 0 ? 5 : 3, 3), LAB_FLOOR);
  add_loops (maze, random, 40);
}

/* Hedges that stand across a ring, so that the way in is not simply round. */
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

/* A room with a bookcase or two standing free in it. */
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

/* An odd size up to @most, that leaves either nothing of @space or enough for another room. */
static int
share_out (GkRandom *random, int space, int most)
{
  return space <= most ? space : random_odd (random, 3, MIN (most, space - 4));
}

void
lab_carve_rooms (LabMaze *maze, GkRandom *random)
{
  Box room = { .x = 1 };

  for (; room.x < maze->width - 1; room.x += room.width + 1)
    {
      room.width = share_out (random, maze->width - 1 - room.x, 7);
      for (room.y = 1; room.y < maze->height - 1; room.y += room.height + 1)
        {
          room.height = share_out (random, maze->height - 1 - room.y, 5);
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
  return lab_maze_count_ways (maze, cell) == 2 &&
         maze->tiles[lab_beside (cell, GK_UP)] != maze->tiles[lab_beside (cell, GK_DOWN)];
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

/* Rock grows where it is thick and crumbles where it is thin. */
static void
weather (LabMaze *maze)
{
  char weathered[LAB_N_CELLS];

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      int floor = lab_maze_is_inside (maze, cell) ? count_floor_around (maze, cell) : 0;

      /* The widest spaces get a boulder, so that there is always something to dodge round. */
      weathered[cell] = floor >= 5 && floor < 9 ? LAB_FLOOR : LAB_WALL;
    }
  memcpy (maze->tiles, weathered, sizeof weathered);
}

void
lab_carve_caves (LabMaze *maze, GkRandom *random)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_maze_is_inside (maze, cell) && gk_random_chance (random, 64))
      maze->tiles[cell] = LAB_FLOOR;
  weather (maze);
  weather (maze);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_maze_is_inside (maze, cell) && is_outer_corner (maze, cell) &&
        gk_random_chance (random, 15))
      maze->tiles[cell] = LAB_FLOOR;
  join_all (maze, random);
  add_loops (maze, random, 40);
}

/* An open hall with a pillar on every other cell. */
static void
raise_pillars (LabMaze *maze, Box hall)
{
  fill (maze, hall, LAB_FLOOR);
  for (int y = hall.y + 1; y < hall.y + hall.height; y += 2)
    for (int x = hall.x + 1; x < hall.x + hall.width; x += 2)
      fill (maze, (Box) { x, y, 1, 1 }, LAB_WALL);
}

void
lab_carve_colonnades (LabMaze *maze, GkRandom *random)
{
  wind (maze, random, 80);
  for (int i = 0; i < 3; i++)
    raise_pillars (maze, random_room (maze, random, 9, 5));
  for (int i = 0; i < 3; i++)
    fill (maze, random_room (maze, random, 5, 3), LAB_FLOOR);
  add_loops (maze, random, 45);
}

void
lab_carve_mirrored (LabMaze *maze, GkRandom *random)
{
  int middle = maze->width / 2;
  Box hall = { middle - 5, (maze->height / 2 - 2) | 1, 11, 5 };

  wind (maze, random, 60);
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
