/* DunLook: how cells, items and figures are drawn. What is shown, and every badge and number, is
 * decided by code that both looks share. */
#pragma once

#include "games/dungeon/view/paint/lighting.h"
#include "view/paint/gk-effects.h"

#define DUN_FRIEND_COLOUR 0x8af58a
#define DUN_FULL_SIGHT 16

/* What the pictures look adds to a cell. */
typedef enum
{
  DUN_UNFURNISHED,
  DUN_FURNITURE, /* before this wall, and the one on its right */
  DUN_CORNER_LIGHT,
  DUN_CORNER_CLUTTER,
  DUN_INLAY, /* and up, one for each: in the floor of this cell, and of the eight round it */
} DunFurnishing;

/* All that a cell's picture depends on, besides the cells round it: its terrain, and from
 * @is_visible on its light. */
typedef struct
{
  guint8 tile;
  guint8 under;       /* what a bridge crosses; otherwise the same as @tile */
  guint8 is_sideways; /* a door or a bridge that leads left and right */
  guint8 has_face;    /* a wall with open ground below it */
  guint8 furnishing;
  guint8 is_visible;
  guint8 sight; /* how far it is drawn as in sight, up to DUN_FULL_SIGHT */
  DunLight light;
} DunCell;

/* The terrain of a floor, as the heroes know it. */
typedef struct
{
  int floor;
  gboolean high_contrast;
  cairo_surface_t *floor_texture, *wall_texture, *bedrock_texture;
  DunCell cells[DUN_N_CELLS];
} DunGround;

typedef enum
{
  DUN_STANDING,
  DUN_STRIKING,
  DUN_FLINCHING,
  DUN_FALLEN,
} DunPose;

/* A hero or a monster, at one moment. */
typedef struct
{
  const DunActor *actor;
  GkPoint spot;
  DunPose pose;
  gboolean faces_left;
  double alpha;
  GkPoint room; /* the way that a large figure can lean, to keep clear of those beside it */

  /* Heroes only. */
  const GkEntry *character;
  const DunItem *weapon;
  gboolean is_friend;
} DunFigure;

/* Things that stand on a cell for a few turns. */
typedef enum
{
  DUN_TOKEN_DECOY,
  DUN_TOKEN_BONES,
} DunToken;

/* The functions of a look. Times are in seconds, and stand still with reduced motion. */
typedef struct
{
  gboolean heroes_give_light; /* if so, nearly all cells in view change with each step */
  gboolean has_scenery;       /* furnishings, bedrock, and a soft edge of sight */
  int reach;                  /* how many cells away a cell's picture can depend on another */
  double head_height;         /* from the middle of a guardian's cell to its top */

  /* Paints the cells of @area, which is measured in cells and fills the painter's view. */
  void (*paint_cells) (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area);
  /* Lights @tile, on which that has painted @area. It is NULL if that paints the light too. */
  void (*light_cells) (const DunGround *ground, cairo_surface_t *tile, cairo_rectangle_int_t area);
  /* Paints what moves on a visible cell, such as flames. */
  void (*paint_motion) (GkPainter *painter, const Dungeon *game, int cell, double time);
  void (*paint_loot) (GkPainter *painter, const DunLoot *loot, DunTile tile, double alpha);
  void (*paint_token) (GkPainter *painter, DunToken token, GkPoint spot);
  void (*paint_figure) (GkPainter *painter, const DunFigure *figure, double time);

  /* These are not called with reduced motion. The first may be NULL. */
  void (*add_missile) (GkEffects *effects, const GkEvent *event);
  void (*add_death) (GkEffects *effects, const DunFigure *figure);
} DunLook;

extern const DunLook dun_pictures;
extern const DunLook dun_letters;

static inline GkPoint
dun_cell_centre (int cell)
{
  return (GkPoint) { dun_x (cell), dun_y (cell) };
}

static inline gboolean
dun_is_wall (DunTile tile)
{
  return tile == DUN_WALL || tile == DUN_TORCH;
}

static inline gboolean
dun_is_open (DunTile tile)
{
  return tile != DUN_UNKNOWN && !dun_is_wall (tile);
}

/* A number from 0 to 255 that is fixed for a cell of a floor, to vary how it looks. */
static inline int
dun_cell_get_variant (int floor, int cell)
{
  return (guint8) gk_random_new (floor, cell).state;
}
