/* What the canvases of all games share: the frame clock that drives the game, the keys, the
 * scenery and the effects. Nothing ticks while the game is paused or out of sight. */
#pragma once

#include "model/gk-game.h"
#include "ui/gk-comfort.h"
#include "ui/paint/gk-effects.h"
#include "ui/paint/gk-pixel-grid.h"
#include "ui/views/gk-scenery.h"

#include <gtk/gtk.h>

/* One picture in the making. */
typedef struct
{
  GkScenery *scenery;
  GkPainter *painter;
  cairo_t *cr;
  int width, height; /* in device pixels, as the context is */
  double time;       /* seconds on show, pauses left out. It stands still without animations */
  double tick_fraction;
  const GkEffects *effects;
  GkPoint shake;
  GkComfort comfort;
} GkFrame;

/* Aims the frame's painter at @view, thrown out of place by any shake. */
void gk_frame_aim (const GkFrame *frame, cairo_rectangle_int_t view);

#define GK_TYPE_CANVAS (gk_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkCanvas, gk_canvas, GK, CANVAS, GtkDrawingArea)

struct _GkCanvasClass
{
  GtkDrawingAreaClass parent_class;

  /* Orders what will be needed at this size in device pixels, and returns the place on show. */
  int (*order_scenery) (GkCanvas *self, GkSceneryShop *shop, int width, int height);

  /* Called before each step with what the keys say, which it may add to. */
  void (*before_step) (GkCanvas *self, GkInput *input);

  void (*after_steps) (GkCanvas *self); /* once a frame; may be NULL */
  void (*react) (GkCanvas *self, const GkEvent *event);
  void (*paint) (GkCanvas *self, const GkFrame *frame);
};

GkCanvas *gk_canvas_new (GType type, GkGame *game);

/* Marks the next input as interrupted, as a pause does. */
void gk_canvas_interrupt (GkCanvas *self);
/* Whether there has been a step since the last interruption. */
gboolean gk_canvas_is_in_step (GkCanvas *self);

GkGame *gk_canvas_get_game (GkCanvas *self);
GkEffects *gk_canvas_get_effects (GkCanvas *self);
double gk_canvas_get_time (GkCanvas *self);
