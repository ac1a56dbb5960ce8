/* Draws a scene from small bitmaps, each rendered once and then copied to whole device pixels,
 * which is what a machine without a GPU does quickly.
 *
 * Positions and sizes are in units, about an actor's width each, and name the middle of a thing.
 * A painter has one scale for life. Any thread may use it, one at a time. */
#pragma once

#include "view/paint/gk-art.h"
#include "view/paint/gk-colour.h"

typedef struct
{
  double x, y;
} GkPoint;

typedef struct
{
  int unit; /* in device pixels */

  cairo_t *cr;
  cairo_rectangle_int_t view; /* what that shows, in pixels from (0, 0) */

  GHashTable *sheets;
  GHashTable *bitmaps;
} GkPainter;

/* How far below the middle of an actor's frame its feet are, as a share of its size. */
#define GK_FEET_DEPTH (28.0 / 72)

/* Someone who stands on the floor. */
typedef struct
{
  GkSprite sprite;
  double size;
  GkPoint feet;
  double hop; /* above the floor */
  gboolean faces_left;
  gboolean leans;
  double alpha;
} GkActor;

static inline GkPoint
gk_point_add (GkPoint point, double dx, double dy)
{
  return (GkPoint) { point.x + dx, point.y + dy };
}

static inline GkPoint
gk_point_mix (GkPoint from, GkPoint to, double share)
{
  return gk_point_add (from, (to.x - from.x) * share, (to.y - from.y) * share);
}

static inline cairo_rectangle_int_t
gk_area_grow (cairo_rectangle_int_t area, int margin)
{
  return (cairo_rectangle_int_t) { area.x - margin, area.y - margin, area.width + 2 * margin,
                                   area.height + 2 * margin };
}

GkPainter *gk_painter_new (int unit);
void gk_painter_free (GkPainter *self);

/* Renders a sheet now, so that no frame has to wait for it. */
void gk_painter_prepare (GkPainter *self, const char *sheet, double size);

/* Takes over the sheets that @other, which has the same unit, has rendered so far. */
void gk_painter_share_sheets (GkPainter *self, const GkPainter *other);

/* Directs what follows to @cr, which must be in device pixels. What is out of @view is left out. */
void gk_painter_aim (GkPainter *self, cairo_t *cr, cairo_rectangle_int_t view);

/* Between these two, the returned context draws paths in units about @centre. */
cairo_t *gk_painter_begin_paths (GkPainter *self, GkPoint centre);
void gk_painter_end_paths (GkPainter *self);

void gk_paint_sprite (GkPainter *self, GkSprite sprite, double size, GkPoint centre, double alpha);
void gk_paint_actor (GkPainter *self, const GkActor *actor);
void gk_paint_shadow (GkPainter *self, double radius, GkPoint centre, double alpha);
void gk_paint_glow (GkPainter *self, GkColour colour, double radius, GkPoint centre, double alpha);

/* What @draw draws about the origin, in units, within a square of @size. It is asked only once for
 * each @variant. */
typedef void (*GkDrawFunc) (cairo_t *cr, int variant);
void gk_paint_drawing (GkPainter *self,
                       GkDrawFunc draw,
                       int variant,
                       double size,
                       GkPoint centre,
                       double alpha);

/* A character of the monospaced font. */
void gk_paint_glyph (GkPainter *self,
                     gunichar glyph,
                     double size,
                     GkColour colour,
                     GkPoint centre,
                     double alpha);

/* The width of what gk_paint_text() would paint. */
double gk_painter_measure_text (GkPainter *self, const char *text, double size, GkColour colour);

/* One line of bold text with an ink outline. @align is 0 to start at @point and 1 to end there. */
void gk_paint_text (GkPainter *self,
                    const char *text,
                    double size,
                    GkColour colour,
                    GkPoint point,
                    double align,
                    double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkPainter, gk_painter_free)
