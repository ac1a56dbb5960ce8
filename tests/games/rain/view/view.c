/* How Gem Rain looks: its canvas, HUD, sounds and texts. */
#include "games/rain/rain.h"
#include "view/gk-canvas.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (RainCanvas, rain_canvas, RAIN, CANVAS, GkCanvas)

struct _RainCanvas
{
  GkCanvas parent_instance;
};

G_DEFINE_FINAL_TYPE (RainCanvas, rain_canvas, GK_TYPE_CANVAS)

/* A unit is a cell. The player has a row of their own. */
static int
get_unit (GkCanvas *canvas, int width, int height)
{
  return MAX (MIN (width / RAIN_LANES, height / (RAIN_ROWS + 1)), 1);
}

static void
paint_cell (GkPainter *painter, GkSprite sprite, int lane, int row)
{
  gk_paint_sprite (painter, sprite, 1, (GkPoint) { lane + 0.5, row + 0.5 }, 1);
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  GkRun *run = gk_canvas_get_run (canvas);
  const Rain *game = gk_run_get_state (run);
  int margin = (frame->width - RAIN_LANES * frame->painter->unit) / 2;

  gk_frame_set_view (frame, (cairo_rectangle_int_t) { -margin, 0, frame->width, frame->height });
  for (int cell = 0; cell < RAIN_CELLS; cell++)
    if (game->cells[cell] != RAIN_NOTHING)
      paint_cell (frame->painter, gk_content_get (&rain_things, game->cells[cell])->sprite,
                  cell % RAIN_LANES, cell / RAIN_LANES);
  paint_cell (frame->painter, gk_run_get_character (run)->sprite, game->lane, RAIN_ROWS);
}

static void
rain_canvas_class_init (RainCanvasClass *klass)
{
  GK_CANVAS_CLASS (klass)->get_unit = get_unit;
  GK_CANVAS_CLASS (klass)->paint = paint;
}

static void
rain_canvas_init (RainCanvas *self)
{
}

static GtkWidget *
new_widget (GkRun *run, GkSettings *settings, const char *player)
{
  return gk_canvas_new (rain_canvas_get_type (), run, settings);
}

static char *
name_level (int level)
{
  return g_strdup_printf (_ ("Level %d"), level);
}

static void
read_gauges (const GkState *state, int player, GkGauge *gauges)
{
  const Rain *game = state;

  gauges[0] = (GkGauge) { _ ("Gems"), { "items/ruby" } };
  g_snprintf (gauges[0].text, sizeof gauges->text, "%d", game->gems);
}

static void
hear_event (GkListener *listener, const GkState *state, const GkEvent *event)
{
  if (event->kind == RAIN_GEM)
    gk_listener_play_pickup (listener, (GkCue) { &gk_sound_pickup, .gain = 1 });
  else
    gk_listener_play (listener, (GkCue) { &gk_sound_hurt, .gain = 1 });
}

static const GkGameSounds sounds = { hear_event };

static const GkControl controls[] = {
  { "←|→", N_ ("Move") },
  { "{leap}", N_ ("Leap to the other side") },
  { NULL },
};

const GkView rain_view = {
  .rules = &rain_rules,
  .title = N_ ("Gem Rain"),
  .play_label = N_ ("Play Gem Rain"),
  .continue_label = N_ ("Continue Gem Rain"),
  .tagline = N_ ("Catch what glitters."),
  .goal = N_ ("Catch the gems. Each skull costs a heart."),
  .card = "rain/card",
  .controls = controls,
  .sounds = &sounds,
  .new_widget = new_widget,
  .name_level = name_level,
  .read_gauges = read_gauges,
};
