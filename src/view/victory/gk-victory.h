/* The scene that a game plays when a run is won, and the things that several scenes paint.
 *
 * A scene is a function of time, and has no state. Positions are in a painter's units from the
 * middle of the stage. Every window shows x from -8 to 8 and y from -4.8 to 4.8, and the title is
 * below y = 3. */
#pragma once

#include "view/paint/gk-painter.h"

/* How long every scene lasts. With reduced motion, its last moment is shown for that long. */
#define GK_VICTORY_SECONDS 6.5

/* One frame of a scene. */
typedef struct
{
  GkPainter *painter;
  double time;              /* in seconds */
  const GkEntry *heroes[2]; /* the player's character, and the friend's or NULL */
} GkVictoryFrame;

/* A sprite sheet that a scene uses, and its size there. */
typedef struct
{
  const char *sheet;
  double size;
} GkVictorySheet;

/* A game's scene. Its texts are marked with N_(). */
typedef struct
{
  const char *title;
  const char *story;    /* a sentence on what happens */
  const char *backdrop; /* a picture of 24 by 14 units, with the stage in its middle */
  double hero_size;
  const GkVictorySheet *sheets; /* ends with a NULL sheet */
  void (*paint) (const GkVictoryFrame *frame);
} GkVictory;

/* How far the frame is from the time @from to @to, from 0 to 1. The second starts and ends gently.
 */
double gk_victory_progress (const GkVictoryFrame *frame, double from, double to);
double gk_victory_ease (const GkVictoryFrame *frame, double from, double to);

/* A number from 0 to 1 that looks random, and is always the same for @index. */
double gk_victory_scatter (int index);

/* The point at @share of a throw that rises @height above the straight way. */
GkPoint gk_victory_throw (GkPoint from, GkPoint to, double height, double share);

/* Makes @hero run on the spot, or jump for joy from the time @from. */
void gk_victory_run (const GkVictoryFrame *frame, GkActor *hero);
void gk_victory_cheer (const GkVictoryFrame *frame, GkActor *hero, double from);

/* A small star with four points. */
void
gk_victory_paint_star (const GkVictoryFrame *frame, GkColour colour, GkPoint centre, double alpha);

/* Stars that fly @radius from @centre and fade, in the second and a half after the time @from. */
void gk_victory_paint_burst (const GkVictoryFrame *frame,
                             GkColour colour,
                             GkPoint centre,
                             double radius,
                             double from);

/* Shimmering rays of light, to go behind a prize. */
void gk_victory_paint_rays (const GkVictoryFrame *frame, GkPoint centre, double alpha);

/* Covers all that has been painted with @colour. */
void gk_victory_paint_veil (const GkVictoryFrame *frame, GkColour colour, double alpha);
