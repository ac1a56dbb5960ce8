#include "games/thief/view/canvas.h"

#include "games/thief/rules/motion.h"
#include "games/thief/rules/stops.h"
#include "games/thief/view/actors.h"
#include "games/thief/view/background.h"
#include "games/thief/view/banners.h"
#include "games/thief/view/border.h"
#include "games/thief/view/boss.h"
#include "games/thief/view/ghost.h"
#include "games/thief/view/hazards.h"
#include "games/thief/view/player.h"
#include "games/thief/view/pointer.h"
#include "games/thief/view/reactions.h"
#include "view/input/gk-controls.h"

#define BACKDROP_FADE_TICKS 20.0
/* The sprite turns round only after moving this far backwards, so that a shaky hand does not flip
 * it. */
#define TURN_DISTANCE 0.08

struct _ThiefCanvas
{
  GkCanvas parent_instance;

  ThiefPointer pointer;
  gboolean clicked; /* since the last step */
  int unit;         /* pixels per painter unit in the last frame */

  ThiefPoint guards_before[THIEF_MAX_GUARDS];
  GkPoint trail[THIEF_TRAIL_LENGTH];
  gboolean faces_left;
  double furthest_x; /* the furthest position in the direction that the thief faces */
};

G_DEFINE_FINAL_TYPE (ThiefCanvas, thief_canvas, GK_TYPE_CANVAS)

static const Thief *
get_game (ThiefCanvas *self)
{
  return gk_run_get_state (gk_canvas_get_run (GK_CANVAS (self)));
}

/* NULL unless the run is a race. */
static GkGhost *
get_ghost (GkCanvas *canvas)
{
  return gk_ghost_for_run (gk_canvas_get_run (canvas), &thief_race_rules);
}

static int
request_background (GkCanvas *canvas, GkRun *run, GkBackgroundCache *cache, int width, int height)
{
  const Thief *game = gk_run_get_state (run);
  GkGhost *ghost = get_ghost (canvas);
  int theme = thief_get_theme_index (game->stage);
  gboolean leaving = thief_stage_is_done (game) && gk_background_cache_get (cache, theme) != NULL;

  thief_background_request (cache, game->stage + leaving, gk_run_get_character (run),
                            ghost != NULL ? gk_ghost_get_character (ghost) : NULL, width, height,
                            gk_accessibility_get ().high_contrast);
  return theme;
}

static void
before_step (GkCanvas *canvas, GkInput *input)
{
  ThiefCanvas *self = THIEF_CANVAS (canvas);
  const Thief *game = get_game (self);
  GkStick stick = gk_controls_get_stick (gk_controls_get_default ());

  for (int i = 0; i < game->n_guards; i++)
    self->guards_before[i] = game->guards[i].at;
  for (int i = THIEF_TRAIL_LENGTH - 1; i > 0; i--)
    self->trail[i] = i > 1 && !game->frozen ? self->trail[i - 1] : thief_spot (game->at);

  if (stick.x != 0 || stick.y != 0)
    {
      input->command = THIEF_STEER;
      input->x = stick.x;
      input->y = stick.y;
    }
  if (input->pressed != GK_NOWHERE || input->command == THIEF_STEER)
    thief_pointer_yield (&self->pointer);
  if (self->pointer.has_control && self->unit > 0)
    {
      ThiefPoint point = thief_round_pointer (thief_pointer_locate (&self->pointer, self->unit));

      input->command = THIEF_POINT;
      input->x = point.x;
      input->y = point.y;
    }
  input->action |= self->clicked;
  self->clicked = FALSE;
  input->value = !gk_canvas_is_in_step (canvas);
}

static gboolean
thief_follows_pointer (ThiefCanvas *self)
{
  GkRun *run = gk_canvas_get_run (GK_CANVAS (self));
  const Thief *game = get_game (self);

  return !game->frozen && !game->by_keys && game->lives > 0 &&
         gk_canvas_is_in_step (GK_CANVAS (self)) && gk_run_takes_input (run);
}

static void
place_thief (ThiefCanvas *self, const GkFrame *frame)
{
  const Thief *game = get_game (self);
  GkPoint spot = thief_spot (game->at);
  double ahead;

  if (thief_follows_pointer (self))
    spot =
      thief_spot (thief_confine (thief_pointer_locate (&self->pointer, self->unit), THIEF_RADIUS));
  else if (!game->frozen && game->lives > 0 && gk_canvas_is_in_step (GK_CANVAS (self)))
    spot = gk_point_mix (self->trail[1], spot, frame->tick_fraction);
  self->trail[0] = spot;

  ahead = self->faces_left ? self->furthest_x - spot.x : spot.x - self->furthest_x;
  self->faces_left ^= ahead < -TURN_DISTANCE;
  if (ahead > 0 || ahead < -TURN_DISTANCE)
    self->furthest_x = spot.x;
}

/* How much to darken the backdrop, up to 1; not at all if 0 or less. A theme fades out in the
 * intermission after its last stage, and the next fades in. */
static double
get_fade (const Thief *game)
{
  ThiefStageRole role = thief_get_stage_role (game->stage);

  if (game->frozen)
    return 0;
  if (game->intermission_ticks > 0)
    return role == THIEF_STAGE_VAULT && game->stage != THIEF_LAST_VAULT &&
               game->stage != game->leg.last_level
             ? 1 - game->intermission_ticks / BACKDROP_FADE_TICKS
             : 0;
  return role == THIEF_STAGE_TEACHES && game->stage > 1 ? 1 - game->tick / BACKDROP_FADE_TICKS : 0;
}

static void
paint_backdrop (const ThiefScene *scene)
{
  cairo_t *cr = scene->frame->cr;
  double fade = get_fade (scene->game);

  gk_tiles_paint (scene->frame->background->tiles, scene->painter);
  if (fade > 0)
    {
      gk_set_colour (cr, GK_VOID, 0.7 * fade);
      cairo_paint (cr);
    }
}

/* While a stage is stopped only the thief is shown, until the countdown begins. */
static gboolean
is_hidden (ThiefCanvas *self)
{
  const Thief *game = get_game (self);
  GkRun *run = gk_canvas_get_run (GK_CANVAS (self));

  return thief_is_under_way (game) && game->lives > 0 &&
         ((gk_run_get_paused (run) && gk_run_get_mode (run) != GK_REPLAY) ||
          (game->frozen && game->ring_ticks < THIEF_RING_TICKS));
}

/* The effects come before everything that can hurt, so that floating scores hide none of it. */
static void
paint_arena (const ThiefScene *scene)
{
  ThiefHazards hazards;

  thief_list_hazards (scene->game, &hazards);
  thief_hazards_paint_floor (scene, &hazards);
  gk_effects_paint (scene->frame->effects, scene->painter);
  thief_player_paint_number (scene);
  thief_gems_paint (scene);
  thief_boss_paint (scene);
  thief_hazards_paint_raised (scene, &hazards);
  if (!scene->game->is_choosing)
    thief_guards_paint (scene);
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  ThiefCanvas *self = THIEF_CANVAS (canvas);
  GkGhost *ghost = get_ghost (canvas);
  int unit = frame->background->plan.unit;
  ThiefScene scene = { frame,
                       frame->painter,
                       get_game (self),
                       gk_run_get_character (gk_canvas_get_run (canvas)),
                       gk_canvas_is_in_step (canvas) ? self->guards_before : NULL,
                       self->trail };

  /* The arena has been rescaled under the pointer. Interrupt play, so that this does not count as a
   * move. */
  if (self->unit != 0 && self->unit != unit)
    gk_canvas_interrupt (canvas);
  self->unit = unit;
  place_thief (self, frame);
  scene.faces_left = self->faces_left;

  gk_frame_set_view (frame, thief_background_get_view (unit, frame->width, frame->height));
  paint_backdrop (&scene);
  if (ghost != NULL && !is_hidden (self))
    thief_ghost_paint (&scene, ghost);
  thief_border_paint (&scene);
  thief_banners_paint (&scene);
  if (is_hidden (self))
    gk_effects_paint (frame->effects, frame->painter);
  else
    paint_arena (&scene);
  thief_player_paint (&scene);
}

static gboolean
update_cursor (GkCanvas *canvas, double seconds)
{
  GtkWidget *widget = GTK_WIDGET (canvas);
  gboolean hidden = thief_follows_pointer (THIEF_CANVAS (canvas));

  if (hidden != (gtk_widget_get_cursor (widget) != NULL))
    gtk_widget_set_cursor_from_name (widget, hidden ? "none" : NULL);
  return FALSE;
}

static void
forget (GkCanvas *canvas)
{
  ThiefCanvas *self = THIEF_CANVAS (canvas);

  for (int i = 0; i < THIEF_TRAIL_LENGTH; i++)
    self->trail[i] = thief_spot (get_game (self)->at);
}

static void
note_click (ThiefCanvas *self)
{
  self->clicked = TRUE;
}

static void
thief_canvas_class_init (ThiefCanvasClass *klass)
{
  GkCanvasClass *canvas_class = GK_CANVAS_CLASS (klass);

  canvas_class->request_background = request_background;
  canvas_class->before_step = before_step;
  canvas_class->animate = update_cursor;
  canvas_class->react = thief_react;
  canvas_class->forget = forget;
  canvas_class->paint = paint;
}

static void
thief_canvas_init (ThiefCanvas *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (note_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  thief_pointer_attach (&self->pointer, GTK_WIDGET (self));
  g_signal_connect (self, "resize", G_CALLBACK (gk_canvas_interrupt), NULL);
}
