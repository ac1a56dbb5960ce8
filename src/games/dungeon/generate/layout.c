#include "games/dungeon/generate/layout.h"

#include "games/dungeon/content/zones.h"

#include <string.h>

/* The main rooms lie on a grid of 4 by 2 plots. Side rooms hang above and below it. */
#define COLUMNS 4
#define PLOT_WIDTH 9
#define PLOT_HEIGHT 7
#define GRID_X 2
#define GRID_Y 6
#define SIDE_WIDTH 7
#define SIDE_HEIGHT 4
#define DOUBLE_DOOR_PERCENT 35
#define SET_PIECE_STREAM 99
#define MAX_SET_PIECES 3

/* The two rows of the grid: S is the start, E the exit, H the hall, # another room with a group of
 * monsters, and o an empty one. Each shape has a loop. */
static const char *const shapes[] = {
  "S#H."
  ".#E.",
  "SH.."
  "##E.",
  "S#.."
  "#HE.",
  "SH#."
  ".oE.",
  "#HE."
  "S#..",
};
static const char guardian_shape[] = "S#.."
                                     ".#..";

/* The set pieces of a zone's first, second and third floor. */
static const struct
{
  int count;
  DunRoomRole roles[MAX_SET_PIECES];
} schedule[DUN_FLOORS_PER_ZONE] = {
  { 3, { DUN_HALL, DUN_VAULT, DUN_SHRINE } },
  { 3, { DUN_HALL, DUN_VAULT, DUN_RISK } },
  { 2, { DUN_ARENA, DUN_SHOP } },
};

int
dun_plot_get_cell (const DunPlot *plot, int index)
{
  int x = index % plot->width, y = index / plot->width;

  return dun_cell (plot->x + (plot->flip_x ? plot->width - 1 - x : x),
                   plot->y + (plot->flip_y ? plot->height - 1 - y : y));
}

char
dun_plot_get_letter (const DunPlot *plot, int index)
{
  return plot->room->plan[index + index / plot->width];
}

/* Picks a set piece with @role for @floor, and adds it to @used. Returns NULL if none is left. */
static const DunRoom *
deal_set_piece (DunRoomRole role, int floor, guint64 *used, GkRandom *random)
{
  GkPick pick = gk_pick_new (random);

  for (int room = 0; room < dun_rooms.length; room++)
    if (dun_room (room)->role == role && dun_room (room)->first_floor <= floor &&
        floor <= dun_room (room)->last_floor && (*used >> room & 1) == 0)
      gk_pick_offer (&pick, room, 0);
  if (pick.best < 0)
    return NULL;
  *used |= G_GUINT64_CONSTANT (1) << pick.best;
  return dun_room (pick.best);
}

/* Deals the set pieces of every floor up to @floor, and keeps the last. */
static void
deal_set_pieces (guint64 seed, int floor, const DunRoom **pieces)
{
  GkRandom random = gk_random_new (seed, SET_PIECE_STREAM);
  guint64 used = 0;

  for (int lower = 1; lower <= floor; lower++)
    for (int i = 0; i < schedule[(lower - 1) % DUN_FLOORS_PER_ZONE].count; i++)
      pieces[i] = deal_set_piece (schedule[(lower - 1) % DUN_FLOORS_PER_ZONE].roles[i], lower,
                                  &used, &random);
}

static void
add_link (DunLayout *layout, int cell, GkDirection way, DunTile tile)
{
  layout->links[layout->n_links++] = (DunLink) { cell, way, tile };
}

/* Joins @plot to its neighbour on the right or below, by one doorway or two. */
static void
join (DunLayout *layout, const DunPlot *plot, GkDirection way, DunTile doorway, GkRandom *random)
{
  int middle = dun_plot_get_centre (plot) + (way == GK_RIGHT ? dun_cell (PLOT_WIDTH / 2 + 1, 0)
                                                             : dun_cell (0, PLOT_HEIGHT / 2 + 1));
  int along = way == GK_RIGHT ? dun_cell (0, 1) : dun_cell (1, 0);

  if (gk_random_chance (random, DOUBLE_DOOR_PERCENT))
    {
      add_link (layout, middle - 2 * along, way, doorway);
      add_link (layout, middle + 2 * along, way, doorway);
    }
  else
    add_link (layout, middle, way, doorway);
}

static void
add_main_rooms (DunLayout *layout,
                const char *shape,
                int floor,
                const DunRoom *hall,
                GkRandom *random)
{
  layout->n_plots = 1;
  for (int i = 0; i < 2 * COLUMNS; i++)
    {
      DunPlot *plot;

      if (shape[i] == '.')
        continue;
      plot = &layout->plots[shape[i] == 'S' ? 0 : layout->n_plots++];
      *plot = (DunPlot) { GRID_X + i % COLUMNS * (PLOT_WIDTH + 1),
                          GRID_Y + i / COLUMNS * (PLOT_HEIGHT + 1),
                          PLOT_WIDTH,
                          PLOT_HEIGHT,
                          shape[i] == 'H' ? hall : NULL,
                          .has_group = strchr ("#HE", shape[i]) != NULL };
      if (shape[i] == 'E')
        layout->exit = (int) (plot - layout->plots);
      if (i % COLUMNS < COLUMNS - 1 && shape[i + 1] != '.')
        join (layout, plot, GK_RIGHT, dun_zone_of_floor (floor)->doorway, random);
      if (i < COLUMNS && shape[i + COLUMNS] != '.')
        join (layout, plot, GK_DOWN, dun_zone_of_floor (floor)->doorway, random);
    }
}

static void
add_arena (DunLayout *layout, const DunRoom *arena)
{
  int x = GRID_X + 2 * (PLOT_WIDTH + 1), y = GRID_Y + PLOT_HEIGHT - DUN_ARENA_HEIGHT / 2;

  layout->exit = layout->n_plots;
  layout->plots[layout->n_plots++] = (DunPlot) { x, y, DUN_ARENA_WIDTH, DUN_ARENA_HEIGHT, arena };
  add_link (layout, dun_cell (x - 1, y + 1), GK_RIGHT, DUN_RUNE);
  add_link (layout, dun_cell (x - 1, y + DUN_ARENA_HEIGHT - 2), GK_RIGHT, DUN_RUNE);
}

static void
add_side_room (DunLayout *layout, const DunPlot *parent, const DunRoom *room, DunTile doorway)
{
  gboolean below = parent->y > GRID_Y;
  int wall = below ? parent->y + PLOT_HEIGHT : parent->y - 1;

  g_assert (room != NULL);
  layout->plots[layout->n_plots++] =
    (DunPlot) { parent->x + 1, below ? wall + 1 : wall - SIDE_HEIGHT,
                SIDE_WIDTH,    SIDE_HEIGHT,
                room,          .flip_y = below };
  add_link (layout, dun_cell (parent->x + PLOT_WIDTH / 2, wall), GK_UP,
            room->role == DUN_VAULT  ? DUN_GATE
            : room->role == DUN_RISK ? DUN_RUNE
                                     : doorway);
}

static void
mirror (DunLayout *layout, gboolean flip_x, gboolean flip_y)
{
  for (DunPlot *plot = layout->plots; plot < layout->plots + layout->n_plots; plot++)
    {
      plot->x = flip_x ? DUN_WIDTH - plot->x - plot->width : plot->x;
      plot->y = flip_y ? DUN_HEIGHT - plot->y - plot->height : plot->y;
      plot->flip_x ^= flip_x;
      plot->flip_y ^= flip_y;
    }
  for (DunLink *link = layout->links; link < layout->links + layout->n_links; link++)
    link->cell = dun_cell (flip_x ? DUN_WIDTH - 1 - dun_x (link->cell) : dun_x (link->cell),
                           flip_y ? DUN_HEIGHT - 1 - dun_y (link->cell) : dun_y (link->cell));
}

DunLayout
dun_lay_out (guint64 seed, int floor, GkRandom *random)
{
  DunTile doorway = dun_zone_of_floor (floor)->doorway;
  const DunRoom *pieces[MAX_SET_PIECES] = { NULL };
  DunLayout layout = { 0 };
  gboolean flip_x = gk_random_chance (random, 50);

  deal_set_pieces (seed, floor, pieces);
  if (floor % DUN_FLOORS_PER_ZONE == 0)
    {
      add_main_rooms (&layout, guardian_shape, floor, NULL, random);
      add_arena (&layout, pieces[0]);
      add_side_room (&layout, &layout.plots[1 + gk_random_below (random, 2)], pieces[1], doorway);
    }
  else
    {
      int n_choices, parent;

      add_main_rooms (&layout, shapes[gk_random_below (random, G_N_ELEMENTS (shapes))], floor,
                      pieces[0], random);
      /* The side rooms open off two different rooms, and never off the first. */
      n_choices = layout.n_plots - 1;
      parent = gk_random_below (random, n_choices);
      for (int i = 1; i < MAX_SET_PIECES; i++)
        if (pieces[i] != NULL)
          add_side_room (&layout, &layout.plots[1 + (parent + i) % n_choices], pieces[i], doorway);
    }
  mirror (&layout, flip_x, gk_random_chance (random, 50));
  return layout;
}
