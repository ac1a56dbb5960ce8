/* A moment of a run, as the parts of the canvas that paint it need it. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "view/gk-canvas.h"

/* Someone as they are between two ticks. */
typedef struct
{
  GkPoint spot;
  gboolean moving;
  gboolean faces_left; /* when they last went sideways */
} LabFigure;

typedef struct
{
  const GkFrame *frame;
  GkPainter *painter;
  const Labyrinth *game;
  const GkEntry *character;
  gboolean dark;
  LabFigure hero;
  GkPoint next_landing; /* the far end of a teleporter that is near, or else the hero's cell */
  LabFigure enemies[LAB_MAX_ENEMIES];
} LabScene;
