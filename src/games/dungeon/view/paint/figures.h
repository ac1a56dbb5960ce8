/* Paints everything that lies over the terrain, in either look: flames, intents, items, monsters,
 * effects and heroes, with their badges. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/paint/animation.h"

/* All that one frame shows. */
typedef struct
{
  const DunViewpoint *view;
  const DunOutlook *outlook;
  const DunAnimation *animation;
  const DunLook *look;
  double time; /* in seconds */
} DunScene;

void dun_figures_paint (GkPainter *painter, const DunScene *scene, const GkEffects *effects);
