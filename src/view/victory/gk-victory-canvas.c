#include "view/victory/gk-victory-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

/* What every window shows, and the whole backdrop, in units. */
#define STAGE_WIDTH 16.0
#define STAGE_HEIGHT 9.6
#define BACKDROP_WIDTH 24
#define BACKDROP_HEIGHT 14

/* The backdrop is rendered in strips this high, so that rendering stops soon after a skip. */
#define STRIP_HEIGHT 5

#define FADE_IN_SECONDS 0.35
#define TITLE_SECONDS 2.6

#define SKIP_NOTE N_ ("Press any key or button to go on")

/* What to render. It is copied for the worker thread. */
typedef struct
{
  const GkVictory *scene;
  const GkEntry *heroes[2];
} Cast;

struct _GkVictoryCanvas
{
  GkCanvas parent_instance;

  Cast cast;
  double seconds;
  gboolean is_fading;
  double fade; /* from 0 to 1 */
};

G_DEFINE_FINAL_TYPE (GkVictoryCanvas, gk_victory_canvas, GK_TYPE_CANVAS)

static cairo_rectangle_int_t
centre_area (int width, int height)
{
  return (cairo_rectangle_int_t) { -width / 2, -height / 2, width, height };
}

static gpointer
start_rendering (GkBackground *background, gconstpointer data)
{
  const Cast *cast = data;

  for (int i = 0; i < 2 && cast->heroes[i] != NULL; i++)
    gk_background_preload (background, cast->heroes[i]->sprite.sheet, cast->scene->hero_size);
  for (const GkVictorySheet *row = cast->scene->sheets; row->sheet != NULL; row++)
    gk_background_preload (background, row->sheet, row->size);
  return gk_svg_load (cast->scene->backdrop);
}

static void
paint_tile (gpointer backdrop, GkPainter *painter)
{
  cairo_rectangle_int_t whole =
    centre_area (BACKDROP_WIDTH * painter->unit, BACKDROP_HEIGHT * painter->unit);

  cairo_save (painter->cr);
  cairo_translate (painter->cr, whole.x - painter->view.x, whole.y - painter->view.y);
  gk_svg_paint (backdrop, painter->cr, whole.width, whole.height);
  cairo_restore (painter->cr);
}

static int
request_background (GkCanvas *canvas, GkRun *run, GkBackgroundCache *cache, int width, int height)
{
  static const GkBackgroundRenderer renderer = { start_rendering, paint_tile,
                                                 (GDestroyNotify) gk_svg_free };
  GkVictoryCanvas *self = GK_VICTORY_CANVAS (canvas);
  int unit = (int) fmax (fmin (width / STAGE_WIDTH, height / STAGE_HEIGHT), 4);
  cairo_rectangle_int_t view =
    centre_area (MIN (width, BACKDROP_WIDTH * unit), MIN (height, BACKDROP_HEIGHT * unit));
  GkBackgroundPlan plan = { .unit = unit, .tiling = { view, view.width, STRIP_HEIGHT * unit } };

  gk_background_cache_request (
    cache, &(GkBackgroundRequest) { plan, &renderer, &self->cast, sizeof self->cast, view, view });
  return plan.place;
}

static gboolean
animate (GkCanvas *canvas, double seconds)
{
  GkVictoryCanvas *self = GK_VICTORY_CANVAS (canvas);
  gboolean was_over = self->seconds >= GK_VICTORY_SECONDS;

  /* A still picture waits for a press. */
  if (!gk_accessibility_get ().animated)
    return FALSE;
  self->seconds += seconds;
  if (self->is_fading)
    self->fade = fmin (self->fade + seconds * 1000 / GK_VICTORY_FADE_MS, 1);
  if (!was_over && self->seconds >= GK_VICTORY_SECONDS)
    g_signal_emit_by_name (self, "ended");
  return TRUE;
}

/* Paints a centred line, smaller than @size if the stage is too narrow for it. */
static void
paint_line (GkPainter *painter,
            const char *text,
            double size,
            GkColour colour,
            double y,
            double alpha)
{
  double fit = fmin ((STAGE_WIDTH - 0.8) / gk_painter_measure_text (painter, text, size), 1);

  gk_paint_text (painter, text, size * fit, colour, (GkPoint) { 0, y }, 0.5, alpha);
}

static void
paint_texts (const GkVictory *scene, const GkVictoryFrame *frame, double text_scale)
{
  GkPainter *painter = frame->painter;
  double title = gk_victory_ease (frame, TITLE_SECONDS, TITLE_SECONDS + 0.4);
  double note_size = fmax (0.24, 13.0 / painter->unit) * text_scale;
  GkPoint corner = { (double) (painter->view.x + painter->view.width) / painter->unit,
                     (double) painter->view.y / painter->unit };

  paint_line (painter, _ (scene->title), 0.86, GK_GOLD, 3.85 - 0.4 * title, title);
  paint_line (painter, _ (scene->story), 0.36 * text_scale, GK_TEXT, 4.3,
              gk_victory_ease (frame, TITLE_SECONDS + 0.3, TITLE_SECONDS + 0.7));
  gk_paint_text (painter, _ (SKIP_NOTE), note_size, GK_TEXT,
                 gk_point_add (corner, -note_size, 1.3 * note_size), 1, 1);
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  GkVictoryCanvas *self = GK_VICTORY_CANVAS (canvas);
  gboolean animated = frame->accessibility.animated;
  GkVictoryFrame moment = { frame->painter,
                            animated ? self->seconds : GK_VICTORY_SECONDS,
                            { self->cast.heroes[0], self->cast.heroes[1] } };

  gk_frame_set_view (frame, centre_area (frame->width, frame->height));
  gk_tiles_paint (frame->background->tiles, frame->painter);
  self->cast.scene->paint (&moment);
  paint_texts (self->cast.scene, &moment, frame->accessibility.text_scale);
  if (animated)
    gk_victory_paint_veil (&moment, GK_VOID,
                           fmax (1 - self->seconds / FADE_IN_SECONDS, self->fade));
}

GtkWidget *
gk_victory_canvas_new (const GkVictory *scene, GkRun *run, GkSettings *settings)
{
  g_return_val_if_fail (scene != NULL, NULL);
  g_return_val_if_fail (GK_IS_RUN (run) && gk_run_get_status (run)->outcome == GK_WON, NULL);

  GtkWidget *self = gk_canvas_new (GK_TYPE_VICTORY_CANVAS, run, settings);
  const GkRemotePlayer *friend = gk_run_get_friend (run);

  GK_VICTORY_CANVAS (self)->cast =
    (Cast) { scene, { gk_run_get_character (run), friend != NULL ? friend->character : NULL } };
  return self;
}

void
gk_victory_canvas_fade_out (GkVictoryCanvas *self)
{
  g_return_if_fail (GK_IS_VICTORY_CANVAS (self));

  self->is_fading = TRUE;
  gk_canvas_wake (GK_CANVAS (self));
}

char *
gk_victory_canvas_describe (GkVictoryCanvas *self)
{
  g_return_val_if_fail (GK_IS_VICTORY_CANVAS (self), NULL);

  return g_strdup_printf ("%s. %s %s.", _ (self->cast.scene->title), _ (self->cast.scene->story),
                          _ (SKIP_NOTE));
}

static void
gk_victory_canvas_class_init (GkVictoryCanvasClass *klass)
{
  GkCanvasClass *canvas_class = GK_CANVAS_CLASS (klass);

  canvas_class->request_background = request_background;
  canvas_class->animate = animate;
  canvas_class->paint = paint;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_signal_new ("ended", GK_TYPE_VICTORY_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
gk_victory_canvas_init (GkVictoryCanvas *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL);
}
