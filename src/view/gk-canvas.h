/* GkCanvas: the base class of the widget that a game draws on.
 *
 * It runs the frame loop. In a real-time game the loop also steps the run, with input from the
 * player or from the demo's bot, and stops while the run is paused or the canvas is hidden. In a
 * turn-based game the loop runs only while something is animating. It plays a replay of either kind
 * of game. */
#pragma once

#include "model/run/gk-run.h"
#include "model/settings/gk-settings.h"
#include "view/gk-accessibility.h"
#include "view/gk-background-cache.h"
#include "view/paint/gk-effects.h"
#include "view/paint/gk-pixel-grid.h"

#include <gtk/gtk.h>

/* Everything needed to paint one frame. It is valid only during GkCanvasClass.paint. */
typedef struct
{
  GkBackground *background; /* NULL if the class has no request_background */
  GkPainter *painter;
  cairo_t *cr;
  int width, height;    /* in device pixels, which @cr also uses */
  double time;          /* in seconds, without pauses; constant if animations are off */
  double tick_fraction; /* progress towards the next tick, from 0 to 1 */
  const GkEffects *effects;
  GkPoint shake; /* the offset of the screen shake, in the painter's units */
  GkAccessibility accessibility;
  gboolean is_replay; /* nobody is at the controls */
} GkFrame;

/* Makes the frame's painter draw the area @view of the scene, in device pixels, offset by the
 * screen shake. Call this, or gk_painter_set_target(), before painting. */
void gk_frame_set_view (const GkFrame *frame, cairo_rectangle_int_t view);

#define GK_TYPE_CANVAS (gk_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkCanvas, gk_canvas, GK, CANVAS, GtkDrawingArea)

/* The functions that a game's canvas implements. */
struct _GkCanvasClass
{
  GtkDrawingAreaClass parent_class;

  /* Set exactly one of these two. Both get the size of the canvas in device pixels.
   * request_background calls gk_background_cache_request() for where @run is, and returns the
   * GkBackgroundPlan.place to show. For a draft (see gk-drafts.h) the size is smaller, and @run may
   * be another than the canvas's own. get_unit, for a canvas without a cached background, returns
   * the painter's unit. */
  int (*request_background) (GkCanvas *self,
                             GkRun *run,
                             GkBackgroundCache *cache,
                             int width,
                             int height);
  int (*get_unit) (GkCanvas *self, int width, int height);

  /* Paints one frame. If there is a background, it must cover the whole canvas, as gk_tiles_paint()
   * does. */
  void (*paint) (GkCanvas *self, const GkFrame *frame);

  /* The functions below may be NULL. */

  /* Called before each tick of a real-time game. @input comes from the keys and the gamepad, and
   * the function may change it. */
  void (*before_step) (GkCanvas *self, GkInput *input);
  /* Called once per frame, after any ticks, with the time since the last frame. Returns whether an
   * animation is still running, which keeps a turn-based game's loop going. */
  gboolean (*animate) (GkCanvas *self, double seconds);
  /* Called for each event of the run, for example to add effects. */
  void (*react) (GkCanvas *self, const GkEvent *event);
  /* Called when a replay has gone to another moment, to forget all that came of earlier states. The
   * effects have been cleared. */
  void (*forget) (GkCanvas *self);
};

/* Creates a canvas of @type, a subclass of GkCanvas, and calls gk_canvas_start() on it. */
GtkWidget *gk_canvas_new (GType type, GkRun *run, GkSettings *settings);

/* Connects a canvas to its run. Call it once, before the canvas is shown. */
void gk_canvas_start (GkCanvas *self, GkRun *run, GkSettings *settings);

/* Restarts the frame loop of a turn-based game. Every step of the run does this too. */
void gk_canvas_wake (GkCanvas *self);

/* Records a break in play, so that gk_canvas_is_in_step() returns FALSE until the next tick.
 * Pausing, hiding the canvas and a change of display scale do this too. */
void gk_canvas_interrupt (GkCanvas *self);
/* Whether a tick has been played since the last break in play. In GkCanvasClass.before_step, the
 * tick that is about to be played does not count yet. */
gboolean gk_canvas_is_in_step (GkCanvas *self);

/* These return objects that the canvas owns. */
GkRun *gk_canvas_get_run (GkCanvas *self);
GkEffects *gk_canvas_get_effects (GkCanvas *self);

/* The current value of GkFrame.time. */
double gk_canvas_get_time (GkCanvas *self);

/* Whether the canvas, which must be mapped, has been drawn anew for the frame now being made. */
gboolean gk_canvas_is_new_in_this_frame (GkCanvas *self);
