/* The data that all the painting code needs for one frame. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "model/run/gk-ghost.h"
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
  GkGhost *ghost; /* NULL unless the run is a race */
} LabScene;

#define LAB_ACTOR_SIZE 1.36
#define LAB_BADGE_FIGURE_SIZE 0.8
#define LAB_ICON_SIZE 0.56
#define LAB_KEY_SIZE 0.98
#define LAB_PERK_ICON_SIZE 0.9
#define LAB_MOON_COLOUR 0xa8c4ff

/* The corners of what is in view, in cells. */
typedef struct
{
  GkPoint first, last;
} LabBounds;

static inline LabBounds
lab_scene_get_bounds (const LabScene *scene)
{
  const cairo_rectangle_int_t *view = &scene->painter->view;
  double unit = scene->painter->unit;

  return (LabBounds) { { view->x / unit, view->y / unit },
                       { (view->x + view->width) / unit, (view->y + view->height) / unit } };
}

/* How far @spot is outside the view, in cells. It is negative inside. */
static inline double
lab_scene_measure_beyond (const LabScene *scene, GkPoint spot)
{
  LabBounds bounds = lab_scene_get_bounds (scene);

  return MAX (MAX (bounds.first.x - spot.x, spot.x - bounds.last.x),
              MAX (bounds.first.y - spot.y, spot.y - bounds.last.y));
}

/* Dims the scene, and moves the painter's origin to the middle of the canvas, @drop cells down. */
static inline void
lab_scene_begin_card (const LabScene *scene, double dimming, double drop)
{
  const GkFrame *frame = scene->frame;

  gk_set_colour (frame->cr, GK_VOID, dimming);
  cairo_paint (frame->cr);
  gk_painter_set_target (
    scene->painter, frame->cr,
    (cairo_rectangle_int_t) { -frame->width / 2,
                              -frame->height / 2 - (int) (drop * scene->painter->unit),
                              frame->width, frame->height });
}
