/* The pictures, lighting and wall shape of each theme. The pictures are under
 * data/labyrinth/themes. */
#pragma once

#include "view/paint/gk-colour.h"

/* The first frame of each group in a theme's sheet of props. */
enum
{
  LAB_PROP_LAMP = 0,
  LAB_PROP_WALL = 3,
  LAB_PROP_FURNITURE = 6,
  LAB_PROP_DECAL = 9,
  LAB_N_PROPS = 14,
};

#define LAB_LAMP_SIZE 0.95

/* How one theme is drawn. Lengths are in cells. */
typedef struct
{
  const char *floor, *top, *front, *props, *noisy;
  GkColour ambient;    /* the light away from lamps */
  GkColour pool, glow; /* the wide and the narrow light round a lamp */
  double corner_radius;
  double bump_length; /* of the bumps along a wall's edge; 0 for a straight one */
  double bulge;       /* how far each bump sticks out */
  double jitter;      /* the largest random offset of a bump's end */
} LabThemeStyle;

const LabThemeStyle *lab_level_get_style (int level);
