/* The base of every game's picture. It has the one frame loop, which draws the frames and, in a
 * real-time game, steps the run with the keys or the demo's bot. There it stops while the run is
 * paused or out of sight. In a game of turns it goes on only while something moves. */
#pragma once

#include "model/run/gk-run.h"
#include "model/settings/gk-settings.h"
#include "view/gk-accessibility.h"
#include "view/gk-background-cache.h"
#include "view/paint/gk-effects.h"
#include "view/paint/gk-pixel-grid.h"

#include <gtk/gtk.h>

/* One picture in the making. */
typedef struct
{
  GkBackground *background; /* NULL for a canvas that has none */
  GkPainter *painter;
  cairo_t *cr;
  int width, height; /* in device pixels, as the context is */
  double time;       /* seconds on show, pauses left out. It stands still without animations */
  double tick_fraction;
  const GkEffects *effects;
  GkPoint shake;
  GkAccessibility accessibility;
} GkFrame;

/* Aims the frame's painter at @view, thrown out of place by any shake. */
void gk_frame_aim (const GkFrame *frame, cairo_rectangle_int_t view);

#define GK_TYPE_CANVAS (gk_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkCanvas, gk_canvas, GK, CANVAS, GtkDrawingArea)

struct _GkCanvasClass
{
  GtkDrawingAreaClass parent_class;

  /* A canvas has one of these two. The first requests the background for this size in device
   * pixels, and returns the place on show. The second gives the painter's unit. */
  int (*request_background) (GkCanvas *self, GkBackgroundCache *cache, int width, int height);
  int (*get_unit) (GkCanvas *self, int width, int height);

  void (*paint) (GkCanvas *self, const GkFrame *frame);

  /* The rest may be NULL. */

  /* Called before each tick with what the keys say, which it may add to. */
  void (*before_step) (GkCanvas *self, GkInput *input);
  /* Called once a frame, after any ticks. Returns whether something of its own still moves. */
  gboolean (*animate) (GkCanvas *self, double seconds);
  void (*react) (GkCanvas *self, const GkEvent *event);
};

/* Makes a canvas of @type, and starts it. */
GtkWidget *gk_canvas_new (GType type, GkRun *run, GkSettings *settings);

/* Gives a canvas its run. This is done once, before it is shown. */
void gk_canvas_start (GkCanvas *self, GkRun *run, GkSettings *settings);

/* In a game of turns, starts the frame loop again. Each step does so too. */
void gk_canvas_wake (GkCanvas *self);

/* Marks the next input as interrupted, as a pause does. */
void gk_canvas_interrupt (GkCanvas *self);
/* Whether there has been a step since the last interruption. */
gboolean gk_canvas_is_in_step (GkCanvas *self);

GkRun *gk_canvas_get_run (GkCanvas *self);
GkEffects *gk_canvas_get_effects (GkCanvas *self);
double gk_canvas_get_time (GkCanvas *self);
