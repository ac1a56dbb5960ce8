/* The data that all the painting code needs for one frame. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "view/gk-canvas.h"

/* The hero or an enemy, at a position interpolated between two ticks. */
typedef struct
{
  GkPoint spot;
  gboolean moving;
  gboolean faces_left; /* as of their last horizontal move */
} LabFigure;

/* One frame of a run. */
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
