#include "games/dungeon/generate/carve.h"

#include <string.h>

typedef struct
{
  int x, y, width, height;
} Box;

int
dun_random_cell (GkRandom *random)
{
  int x = gk_random_between (random, 1, DUN_WIDTH - 2);

  return dun_cell (x, gk_random_between (random, 1, DUN_HEIGHT - 2));
}

static void
fill (guint8 *tiles, Box box, DunTile tile)
{
  for (int y = MAX (box.y, 1); y < MIN (box.y + box.height, DUN_HEIGHT - 1); y++)
    for (int x = MAX (box.x, 1); x < MIN (box.x + box.width, DUN_WIDTH - 1); x++)
      tiles[dun_cell (x, y)] = tile;
}

void
dun_carve_patch (guint8 *tiles, GkRandom *random, DunTile tile, int length)
{
  int cell;

  do
    cell = dun_random_cell (random);
  while (dun_tiles[tiles[cell]].blocks);
  for (int i = 0; i < length; i++)
    {
      int next = dun_beside (cell, gk_random_between (random, GK_UP, GK_LEFT));

      if (tiles[cell] == DUN_FLOOR)
        tiles[cell] = tile;
      if (!dun_tiles[tiles[next]].blocks)
        cell = next;
    }
}

/* Digs an L-shaped passage, changing only wall cells. */
static void
tunnel (guint8 *tiles, int from, int to)
{
  while (from != to)
    {
      int corner = dun_x (from) != dun_x (to) ? dun_cell (dun_x (to), dun_y (from)) : to;

      from = dun_beside (from, dun_direction_to (from, corner));
      if (tiles[from] == DUN_WALL)
        tiles[from] = DUN_FLOOR;
    }
}

/* One room in each plot of a grid, with passages to most of its neighbours. */
void
dun_carve_cellars (guint8 *tiles, GkRandom *random)
{
  enum
  {
    COLUMNS = 4,
    ROWS = 3,
    PLOT_WIDTH = DUN_WIDTH / COLUMNS,
    PLOT_HEIGHT = DUN_HEIGHT / ROWS
  };
  int middles[COLUMNS * ROWS];

  for (int i = 0; i < COLUMNS * ROWS; i++)
    {
      Box room = { .width = gk_random_between (random, 5, PLOT_WIDTH - 3) };

      room.height = gk_random_between (random, 4, PLOT_HEIGHT - 3);
      room.x =
        i % COLUMNS * PLOT_WIDTH + gk_random_between (random, 1, PLOT_WIDTH - room.width - 1);
      room.y =
        i / COLUMNS * PLOT_HEIGHT + gk_random_between (random, 1, PLOT_HEIGHT - room.height - 1);
      fill (tiles, room, DUN_FLOOR);
      middles[i] = dun_cell (room.x + room.width / 2, room.y + room.height / 2);
      if (i % COLUMNS > 0 && gk_random_chance (random, 75))
        tunnel (tiles, middles[i], middles[i - 1]);
      if (i >= COLUMNS && gk_random_chance (random, 60))
        tunnel (tiles, middles[i], middles[i - COLUMNS]);
    }
}

static int
count_walls_round (const guint8 *tiles, int cell)
{
  int count = 0;

  for (int i = 0; i < 9; i++)
    count += tiles[cell + dun_cell (i % 3 - 1, i / 3 - 1)] == DUN_WALL;
  return count;
}

/* Random noise, smoothed by making each cell like the majority of the cells around it. */
void
dun_carve_caves (guint8 *tiles, GkRandom *random)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (dun_is_inside (cell) && gk_random_chance (random, 55))
      tiles[cell] = DUN_FLOOR;
  for (int round = 0; round < 4; round++)
    {
      guint8 before[DUN_N_CELLS];

      memcpy (before, tiles, sizeof before);
      for (int cell = 0; cell < DUN_N_CELLS; cell++)
        if (dun_is_inside (cell))
          tiles[cell] = count_walls_round (before, cell) >= 5 ? DUN_WALL : DUN_FLOOR;
    }
}

/* Rows of burial chambers, wall to wall, on both banks of a canal. */
void
dun_carve_crypt (guint8 *tiles, GkRandom *random)
{
  int canal = gk_random_between (random, 11, 15);

  for (int bank = 0; bank < 2; bank++)
    for (int x = 1; x < DUN_WIDTH - 5;)
      {
        Box chamber = { x, .width = gk_random_between (random, 5, 8) };

        chamber.height = gk_random_between (random, 5, 8);
        chamber.y = bank == 0 ? canal - 3 - chamber.height : canal + 5;
        fill (tiles, chamber, DUN_FLOOR);
        fill (tiles, (Box) { x + 2, bank == 0 ? canal - 3 : canal + 4, 1, 1 }, DUN_FLOOR);
        if (gk_random_chance (random, 45))
          fill (tiles, (Box) { x + 1, chamber.y + 1, chamber.width - 2, chamber.height - 2 },
                DUN_WATER);
        x += chamber.width + 1;
      }
  fill (tiles, (Box) { 1, canal - 2, DUN_WIDTH, 6 }, DUN_FLOOR);
  fill (tiles, (Box) { 1, canal - 1, DUN_WIDTH, 4 }, DUN_WATER);
  fill (tiles, (Box) { 1, canal, DUN_WIDTH, 2 }, DUN_DEEP);
  for (int x = gk_random_between (random, 3, 8); x < DUN_WIDTH - 2;
       x += gk_random_between (random, 9, 14))
    fill (tiles, (Box) { x, canal - 1, 1, 4 }, DUN_BRIDGE);
}

/* Pillared halls, with a river of lava winding down through them. */
void
dun_carve_forge (guint8 *tiles, GkRandom *random)
{
  int river = gk_random_between (random, 14, 28);

  for (int i = 0; i < 6; i++)
    {
      Box hall = { 1 + i % 3 * 14, 1 + i / 3 * 13, gk_random_between (random, 4, 6) * 2 + 1 };

      hall.height = gk_random_between (random, 3, 5) * 2 + 1;
      hall.y += i < 3 ? 12 - hall.height : 0;
      fill (tiles, hall, DUN_FLOOR);
      for (int x = hall.x + 2; x < hall.x + hall.width - 2; x += 4)
        for (int y = hall.y + 2; y < hall.y + hall.height - 2; y += 4)
          tiles[dun_cell (x, y)] = DUN_WALL;
    }
  for (int y = 1; y < DUN_HEIGHT - 1; y++)
    {
      river += gk_random_between (random, -1, 1);
      river = CLAMP (river, 6, DUN_WIDTH - 9);
      fill (tiles, (Box) { river - 1, y, 5, 1 }, DUN_FLOOR);
      fill (tiles, (Box) { river, y, 3, 1 }, y % 9 == 5 ? DUN_BRIDGE : DUN_LAVA);
    }
}

/* An octagonal tower of concentric corridors, divided by cross walls. */
void
dun_carve_spire (guint8 *tiles, GkRandom *random)
{
  int inner = gk_random_between (random, 3, 4);
  int spoke = gk_random_between (random, 3, 7);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      int dx = ABS (dun_x (cell) - DUN_WIDTH / 2), dy = ABS (dun_y (cell) - DUN_HEIGHT / 2);
      int ring = MAX (MAX (dx - 7, dy), (dx + dy) * 3 / 4 - 5);

      if (ring <= 12 && ring != inner && ring != 8 && (dx != spoke || ring < 8) &&
          (dy != 0 || ring < inner || ring > 8))
        tiles[cell] = DUN_FLOOR;
    }
}
