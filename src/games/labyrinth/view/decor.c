#include "games/labyrinth/view/decor.h"

#include "core/gk-random.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/theme-style.h"

#include <math.h>

#define LAMP_SPACING 4.3
#define DECAL_PERCENT 13
#define WALL_PROP_PERCENT 24
#define FURNITURE_PERCENT 70
#define PROP_SIZE 1.07
#define FURNITURE_SIZE 0.8

/* Each kind of decoration has its own stream of random numbers. */
typedef enum
{
  LAMPS,
  DECALS,
  PROPS,
} Stream;

static GkRandom
random_for (const LabMaze *maze, Stream stream)
{
  return gk_random_new ((guint64) maze->start * LAB_N_CELLS + maze->exit, stream);
}

/* Whether @cell is a wall whose front can be seen. */
static gboolean
shows_front (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_WALL && lab_y (cell) < maze->height - 1 &&
         lab_maze_is_ground (maze, lab_neighbour (cell, GK_DOWN));
}

static gboolean
is_bare_floor (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_FLOOR && cell != maze->start &&
         cell != lab_neighbour (maze->exit, GK_DOWN) && lab_maze_find_pickup (maze, cell) < 0;
}

static gboolean
has_lamp_within (const GArray *lamps, int cell, double distance)
{
  for (guint i = 0; i < lamps->len; i++)
    {
      GkPoint lamp = g_array_index (lamps, GkPoint, i);

      if (hypot (lamp.x - lab_x (cell), lamp.y - lab_y (cell)) < distance)
        return TRUE;
    }
  return FALSE;
}

static void
offer_lamp (const LabMaze *maze, GArray *lamps, int cell, double spacing)
{
  GkPoint spot = gk_point_add (lab_spot (cell), 0, -0.08);

  if (shows_front (maze, cell) && !has_lamp_within (lamps, cell, spacing))
    g_array_append_val (lamps, spot);
}

void
lab_decor_place_lamps (const LabMaze *maze, GArray *lamps)
{
  GkRandom random = random_for (maze, LAMPS);

  g_return_if_fail (lamps != NULL);

  offer_lamp (maze, lamps, lab_neighbour (maze->exit, GK_LEFT), 0);
  offer_lamp (maze, lamps, lab_neighbour (maze->exit, GK_RIGHT), 0);
  for (int attempt = 0; attempt < 3 * LAB_N_CELLS; attempt++)
    offer_lamp (maze, lamps, gk_random_below (&random, LAB_N_CELLS), LAMP_SPACING);
}

static void
paint_prop (GkPainter *painter, const LabMaze *maze, int frame, double size, GkPoint spot)
{
  gk_paint_sprite (painter, (GkSprite) { lab_level_get_style (maze->level)->props, frame }, size,
                   spot, 1);
}

void
lab_decor_paint_floor (GkPainter *painter, const LabMaze *maze)
{
  GkRandom random = random_for (maze, DECALS);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_bare_floor (maze, cell) && gk_random_chance (&random, DECAL_PERCENT))
      {
        double dx = gk_random_between (&random, -20, 20) / 100.0;
        double dy = gk_random_between (&random, -20, 10) / 100.0;

        paint_prop (painter, maze, gk_random_between (&random, LAB_PROP_DECAL, LAB_N_PROPS - 1),
                    PROP_SIZE, gk_point_add (lab_spot (cell), dx, dy));
      }
  gk_paint_sprite (painter, (GkSprite) { "labyrinth/rug" }, 1.35,
                   gk_point_add (lab_spot (maze->exit), 0, 0.86), 1);
}

/* If @cell is an upper corner of a room or a dead end, where furniture hides no path, returns the
 * side that its wall is on. Otherwise returns GK_NOWHERE. */
static GkDirection
find_room_corner (const LabMaze *maze, int cell)
{
  int below = lab_neighbour (cell, GK_DOWN);

  if (!is_bare_floor (maze, cell) || maze->tiles[lab_neighbour (cell, GK_UP)] != LAB_WALL)
    return GK_NOWHERE;

  for (GkDirection side = GK_RIGHT; side <= GK_LEFT; side += 2)
    {
      GkDirection inward = gk_direction_opposite (side);
      gboolean in_room = lab_maze_is_ground (maze, below) &&
                         lab_maze_is_ground (maze, lab_neighbour (cell, inward)) &&
                         lab_maze_is_ground (maze, lab_neighbour (below, inward));

      if (maze->tiles[lab_neighbour (cell, side)] == LAB_WALL &&
          (in_room || lab_maze_count_open_sides (maze, cell) == 1))
        return side;
    }
  return GK_NOWHERE;
}

void
lab_decor_paint_props (GkPainter *painter, const LabMaze *maze, const GArray *lamps)
{
  GkRandom random = random_for (maze, PROPS);
  int last_wall_prop = GK_NO_CELL;

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      GkDirection corner = find_room_corner (maze, cell);
      int variant = gk_random_below (&random, 3);

      if (corner != GK_NOWHERE && gk_random_chance (&random, FURNITURE_PERCENT))
        {
          GkPoint spot = gk_point_add (lab_spot (cell), gk_direction_dx (corner) * 0.36, -0.56);

          gk_paint_shadow (painter, 0.27, gk_point_add (spot, 0.02, 0.3), 1);
          paint_prop (painter, maze, LAB_PROP_FURNITURE + variant, FURNITURE_SIZE, spot);
        }
      else if (shows_front (maze, cell) && cell > last_wall_prop + 2 &&
               !has_lamp_within (lamps, cell, 1.5) && gk_random_chance (&random, WALL_PROP_PERCENT))
        {
          paint_prop (painter, maze, LAB_PROP_WALL + variant, PROP_SIZE,
                      gk_point_add (lab_spot (cell), 0, -0.24));
          last_wall_prop = cell;
        }
    }
}
