/* The plan of a floor: which rooms it has, where they lie, and which are joined. */
#pragma once

#include "core/gk-random.h"
#include "games/dungeon/content/rooms.h"
#include "games/dungeon/content/terrain.h"

#define DUN_MAX_PLOTS 9
#define DUN_MAX_LINKS 16

/* The space for one room, inside its walls. */
typedef struct
{
  int x, y, width, height;
  const DunRoom *room;     /* NULL for an ordinary room of the zone */
  gboolean flip_x, flip_y; /* how its plan is mirrored */
  gboolean has_group;
} DunPlot;

/* A doorway in the wall between two plots. */
typedef struct
{
  int cell;
  GkDirection way; /* either way through it */
  DunTile tile;
} DunLink;

/* The heroes start in the first plot. */
typedef struct
{
  int n_plots;
  DunPlot plots[DUN_MAX_PLOTS];
  int exit; /* the plot that has the stairs, or the guardian */
  int n_links;
  DunLink links[DUN_MAX_LINKS];
} DunLayout;

static inline int
dun_plot_get_centre (const DunPlot *plot)
{
  return dun_cell (plot->x + plot->width / 2, plot->y + plot->height / 2);
}

static inline gboolean
dun_plot_contains (const DunPlot *plot, int cell)
{
  return dun_x (cell) >= plot->x && dun_x (cell) < plot->x + plot->width &&
         dun_y (cell) >= plot->y && dun_y (cell) < plot->y + plot->height;
}

/* The cell of @plot with the number @index, counting row by row as its plan does. */
int dun_plot_get_cell (const DunPlot *plot, int index);

/* The letter for that cell in the plan of a plot that has a hand-made room. */
char dun_plot_get_letter (const DunPlot *plot, int index);

/* The set pieces depend only on @seed and @floor, and no two floors of a seed share one. */
DunLayout dun_lay_out (guint64 seed, int floor, GkRandom *random);
