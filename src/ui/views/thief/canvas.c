#include "ui/views/thief/canvas.h"

#include "ui/views/thief/actors.h"
#include "ui/views/thief/border.h"
#include "ui/views/thief/pointer.h"
#include "ui/views/thief/reactions.h"
#include "ui/views/thief/scenery.h"

#include <math.h>

#define BACKDROP_FADE_TICKS 20.0
/* The thief turns round after going this far the other way, so a shaky hand does not spin them. */
#define TURN_DISTANCE 0.08

struct _ThiefCanvas
{
  GkCanvas parent_instance;

  ThiefPointer pointer;
  int unit; /* as last painted */

  ThiefPoint guards_before[THIEF_MAX_GUARDS];
  GkPoint wake[THIEF_WAKE_LENGTH];
  gboolean faces_left;
  double furthest_x; /* the way that the thief faces */
};

G_DEFINE_FINAL_TYPE (ThiefCanvas, thief_canvas, GK_TYPE_CANVAS)

static const Thief *
get_game (ThiefCanvas *self)
{
  return gk_game_get_state (gk_canvas_get_game (GK_CANVAS (self)));
}

static int
order_scenery (GkCanvas *canvas, GkSceneryShop *shop, int width, int height)
{
  const Thief *game = get_game (THIEF_CANVAS (canvas));
  int place = thief_get_setting_index (game->stage);
  gboolean leaving = game->beat_ticks > 0 && gk_scenery_shop_get (shop, place) != NULL;

  thief_scenery_order (shop, game->stage + leaving,
                       gk_game_get_character (gk_canvas_get_game (canvas)), width, height,
                       gk_comfort_get ().high_contrast);
  return place;
}

static void
before_step (GkCanvas *canvas, GkInput *input)
{
  ThiefCanvas *self = THIEF_CANVAS (canvas);
  const Thief *game = get_game (self);

  for (int i = 0; i < game->n_guards; i++)
    self->guards_before[i] = game->guards[i].at;
  for (int i = THIEF_WAKE_LENGTH - 1; i > 0; i--)
    self->wake[i] = i > 1 && !game->frozen ? self->wake[i - 1] : thief_spot (game->at);

  if (input->pressed != GK_NOWHERE || input->stick_x != 0 || input->stick_y != 0)
    thief_pointer_yield (&self->pointer);
  input->pointing = self->pointer.in_charge && self->unit > 0;
  if (input->pointing)
    {
      ThiefPoint point = thief_pointer_locate (&self->pointer, self->unit);

      input->x = point.x;
      input->y = point.y;
    }
}

static void
react (GkCanvas *canvas, const GkEvent *event)
{
  thief_react (gk_canvas_get_effects (canvas), event);
}

static gboolean
thief_is_pointer (ThiefCanvas *self)
{
  GkGame *run = gk_canvas_get_game (GK_CANVAS (self));
  const Thief *game = get_game (self);

  return !game->frozen && !game->by_keys && game->lives > 0 &&
         gk_canvas_is_in_step (GK_CANVAS (self)) && gk_game_get_mode (run) != GK_DEMO;
}

static void
place_thief (ThiefCanvas *self, const GkFrame *frame)
{
  const Thief *game = get_game (self);
  GkPoint spot = thief_spot (game->at);
  double ahead;

  if (thief_is_pointer (self))
    spot =
      thief_spot (thief_confine (thief_pointer_locate (&self->pointer, self->unit), THIEF_RADIUS));
  else if (!game->frozen && game->lives > 0 && gk_canvas_is_in_step (GK_CANVAS (self)))
    spot = gk_point_mix (self->wake[1], spot, frame->tick_fraction);
  self->wake[0] = spot;

  ahead = self->faces_left ? self->furthest_x - spot.x : spot.x - self->furthest_x;
  self->faces_left ^= ahead < -TURN_DISTANCE;
  if (ahead > 0 || ahead < -TURN_DISTANCE)
    self->furthest_x = spot.x;
}

/* One setting fades out in the beat after its last stage, and the next fades in. */
static double
measure_gloom (const Thief *game)
{
  int place = (game->stage - 1) % THIEF_STAGES_PER_SETTING;

  if (game->frozen)
    return 0;
  if (game->beat_ticks > 0)
    return place == THIEF_STAGES_PER_SETTING - 1 ? 1 - game->beat_ticks / BACKDROP_FADE_TICKS : 0;
  return place == 0 && game->stage > 1 ? 1 - game->tick / BACKDROP_FADE_TICKS : 0;
}

static void
paint_backdrop (const ThiefScene *scene)
{
  cairo_t *cr = scene->frame->cr;
  double gloom = measure_gloom (scene->game);

  gk_tiles_paint (scene->frame->scenery->background, scene->painter);
  if (gloom > 0)
    {
      gk_set_colour (cr, GK_VOID, 0.7 * gloom);
      cairo_paint (cr);
    }
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  ThiefCanvas *self = THIEF_CANVAS (canvas);
  int unit = frame->scenery->plan.unit;
  ThiefScene scene = { frame,
                       frame->painter,
                       get_game (self),
                       gk_game_get_character (gk_canvas_get_game (canvas)),
                       gk_canvas_is_in_step (canvas) ? self->guards_before : NULL,
                       self->wake };

  /* The arena has moved under the pointer, which is no doing of the player's. */
  if (self->unit != 0 && self->unit != unit)
    gk_canvas_interrupt (canvas);
  self->unit = unit;
  place_thief (self, frame);
  scene.faces_left = self->faces_left;

  gk_frame_aim (frame, thief_scenery_get_view (unit, frame->width, frame->height));
  paint_backdrop (&scene);
  thief_border_paint (&scene);
  thief_beat_paint (&scene);
  thief_actors_paint (&scene);
}

static void
update_cursor (GkCanvas *canvas)
{
  GtkWidget *widget = GTK_WIDGET (canvas);
  gboolean hidden = thief_is_pointer (THIEF_CANVAS (canvas));

  if (hidden != (gtk_widget_get_cursor (widget) != NULL))
    gtk_widget_set_cursor_from_name (widget, hidden ? "none" : NULL);
}

static void
thief_canvas_class_init (ThiefCanvasClass *klass)
{
  GkCanvasClass *canvas_class = GK_CANVAS_CLASS (klass);

  canvas_class->order_scenery = order_scenery;
  canvas_class->before_step = before_step;
  canvas_class->after_steps = update_cursor;
  canvas_class->react = react;
  canvas_class->paint = paint;
}

static void
thief_canvas_init (ThiefCanvas *self)
{
  thief_pointer_attach (&self->pointer, GTK_WIDGET (self));
  g_signal_connect (self, "resize", G_CALLBACK (gk_canvas_interrupt), NULL);
}
