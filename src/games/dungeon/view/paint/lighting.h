/* The light that torches, fire and the heroes cast on the cells in sight. */
#pragma once

#include "games/dungeon/rules/world.h"
#include "view/paint/gk-colour.h"

/* The value of a channel of DunLight that leaves colours as they are. */
#define DUN_FULL_LIGHT 128

/* A factor for each channel of a colour. */
typedef struct
{
  guint8 r, g, b;
} DunLight;

/* Fills @lights, one for each cell and each of @furnishings. Without @heroes_give_light, the
 * ambient light is brighter to make up for it. */
void dun_light_floor (const Dungeon *game,
                      const guint8 *furnishings,
                      gboolean heroes_give_light,
                      DunLight *lights);

/* The colour of the torches on @floor. */
GkColour dun_get_flame_colour (int floor);

/* A value that wanders between 0 and 1, differently for each cell. @time is in seconds. */
double dun_get_flicker (int cell, double time);
