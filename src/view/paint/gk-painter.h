/* GkPainter: draws a game's sprites, text and shapes.
 *
 * It renders each of them once into a small bitmap, and then copies that to whole device pixels,
 * which is fast even without a GPU.
 *
 * Positions and sizes are in units. One unit is about the width of an actor. A position is the
 * centre of what is painted, and @alpha runs from 0 (invisible) to 1 (opaque). A painter's scale
 * never changes. Any thread may use a painter, but only one at a time. */
#pragma once

#include "view/paint/gk-art.h"
#include "view/paint/gk-colour.h"

/* A position or an offset. */
typedef struct
{
  double x, y;
} GkPoint;

/* A drawing target, and the bitmaps that have been rendered at one scale. */
typedef struct
{
  int unit; /* device pixels per unit */

  cairo_t *cr;
  cairo_rectangle_int_t view; /* the part of the scene that @cr shows, in device pixels */

  GHashTable *sheets;         /* private */
  GHashTable *offered_sheets; /* private */
  GHashTable *bitmaps;        /* private */
  guint frame;                /* private */
} GkPainter;

/* The distance from the centre of an actor's frame down to its feet, as a fraction of its size. */
#define GK_FEET_DEPTH (28.0 / 72)

/* A character or an enemy that stands on the floor. */
typedef struct
{
  GkSprite sprite;
  double size;
  GkPoint feet;
  double hop; /* its height above the floor */
  gboolean faces_left;
  gboolean leans; /* tilted forwards, as when running */
  double alpha;
  GkColour tint; /* washes over it, unless it is 0 */
} GkActor;

static inline GkPoint
gk_point_add (GkPoint point, double dx, double dy)
{
  return (GkPoint) { point.x + dx, point.y + dy };
}

/* Interpolates linearly: a @share of 0 gives @from, and 1 gives @to. */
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

/* @unit is the scale, in device pixels per unit. */
GkPainter *gk_painter_new (int unit);

void gk_painter_free (GkPainter *self);

/* Renders a sheet now, so that no frame has to wait for it. With G_MESSAGES_DEBUG=Painter, a frame
 * names each sheet that it needs and that was not preloaded. Returns FALSE if it had it already. */
gboolean gk_painter_preload (GkPainter *self, const char *sheet, double size);

/* Reuses the sprite sheets that @other has used so far. Those that it was only given are not passed
 * on, so sheets don't pile up from level to level. Both must have the same unit. */
void gk_painter_share_sheets (GkPainter *self, const GkPainter *other);

/* After a call of the first, the second frees the poses, drawings and texts that have not been used
 * since. Sheets stay. */
void gk_painter_begin_frame (GkPainter *self);
void gk_painter_drop_unused (GkPainter *self);

/* Makes the painter draw on @cr, which must be in device pixels. @view is the part of the scene
 * that @cr shows, and bitmaps outside it are skipped. Call this before painting. */
void gk_painter_set_target (GkPainter *self, cairo_t *cr, cairo_rectangle_int_t view);

/* For drawing with Cairo directly. Between these two calls, the returned context measures in units
 * and has its origin at @centre. This is slower than the bitmaps, as nothing is cached. */
cairo_t *gk_painter_begin_paths (GkPainter *self, GkPoint centre);
void gk_painter_end_paths (GkPainter *self);

void gk_paint_sprite (GkPainter *self, GkSprite sprite, double size, GkPoint centre, double alpha);

/* Paints a sprite turned clockwise by @angle, in radians, and then mirrored if @mirrored. This is
 * slower than gk_paint_sprite(), as the result is not cached. */
void gk_paint_turned_sprite (GkPainter *self,
                             GkSprite sprite,
                             double size,
                             GkPoint centre,
                             double angle,
                             gboolean mirrored,
                             double alpha);

/* Paints an actor and its shadow. */
void gk_paint_actor (GkPainter *self, const GkActor *actor);

void gk_paint_shadow (GkPainter *self, double radius, GkPoint centre, double alpha);
void gk_paint_glow (GkPainter *self, GkColour colour, double radius, GkPoint centre, double alpha);

/* Paints a sprite on a faint glow of @colour, as one bitmap. */
void gk_paint_glowing_sprite (GkPainter *self,
                              GkSprite sprite,
                              double size,
                              GkColour colour,
                              GkPoint centre,
                              double alpha);

/* Draws a picture around the origin, in units. */
typedef void (*GkDrawFunc) (cairo_t *cr, int variant);

/* Paints what @draw draws, within a square of @size. @draw is called only once for each @variant
 * and @size and its result is cached, so the picture must depend on nothing else. */
void gk_paint_drawing (GkPainter *self,
                       GkDrawFunc draw,
                       int variant,
                       double size,
                       GkPoint centre,
                       double alpha);

/* Paints one character in the monospaced font. */
void gk_paint_glyph (GkPainter *self,
                     gunichar glyph,
                     double size,
                     GkColour colour,
                     GkPoint centre,
                     double alpha);

/* The width, in units, of what gk_paint_text() would paint. */
double gk_painter_measure_text (GkPainter *self, const char *text, double size);

/* Paints one line of bold text with a dark outline. With an @align of 0 it starts at @point, with
 * 0.5 it is centred there, and with 1 it ends there. */
void gk_paint_text (GkPainter *self,
                    const char *text,
                    double size,
                    GkColour colour,
                    GkPoint point,
                    double align,
                    double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkPainter, gk_painter_free)
