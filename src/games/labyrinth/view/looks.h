/* How each theme is lit and shaped. Its pictures are under data/labyrinth/themes. */
#pragma once

#include "view/paint/gk-colour.h"

/* The frames of a theme's sheet of props. */
enum
{
  LAB_PROP_LAMP = 0,
  LAB_PROP_DRESSING = 3,
  LAB_PROP_FURNITURE = 6,
  LAB_PROP_DECAL = 9,
  LAB_N_PROPS = 14,
};

#define LAB_LAMP_SIZE 0.95

/* Lengths are in cells. */
typedef struct
{
  const char *floor, *top, *front, *props;
  GkColour ambient, pool, glow;
  double corner_radius;
  double bump_length; /* of the bumps along a wall's edge; 0 for a straight one */
  double bulge;       /* how far each bump swells */
  double jitter;      /* how far their ends stray */
} LabLook;

const LabLook *lab_look_of_level (int level);
