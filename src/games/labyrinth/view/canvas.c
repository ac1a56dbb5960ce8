#include "games/labyrinth/view/canvas.h"

#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/view/actors.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/click-to-move.h"
#include "games/labyrinth/view/darkness.h"
#include "games/labyrinth/view/ghost.h"
#include "games/labyrinth/view/guides.h"
#include "games/labyrinth/view/hazards.h"
#include "games/labyrinth/view/meters.h"
#include "games/labyrinth/view/minimap.h"
#include "games/labyrinth/view/objects.h"
#include "games/labyrinth/view/perk-choice.h"
#include "games/labyrinth/view/reactions.h"
#include "games/labyrinth/view/senses.h"
#include "games/labyrinth/view/summary.h"
#include "games/labyrinth/view/telegraphs.h"
#include "view/paint/gk-ornaments.h"
#include "view/widgets/gk-widgets.h"

#define FADE_IN_SECONDS 0.3
#define PAN_SECONDS 0.3
/* When the hero is this near a teleporter, the background at its other end is rendered in advance.
 */
#define TELEPORTER_CELLS 4
#define DUST_EVERY_TICKS 5

/* A figure's position before the latest step. Frames interpolate from it to the current
 * position. */
typedef struct
{
  LabPoint point;
  gboolean faces_left;
} LastPosition;

struct _LabCanvas
{
  GkCanvas parent_instance;

  int level;
  double level_began;
  LastPosition hero;
  LastPosition enemies[LAB_MAX_ENEMIES];
  LabDarkness darkness;
  LabMinimap minimap;

  /* After a teleport, the camera pans to the hero from here. */
  GkPoint pan_from;
  double pan_began;

  GtkGesture *drag;
  cairo_rectangle_int_t view; /* in the last frame */
  int unit;                   /* pixels per cell in the last frame */
  int click_target; /* the cell that the hero is walking to after a click, or GK_NO_CELL */
  gboolean clicked;
  gboolean action_clicked;
  gboolean dash_clicked;
  GkPoint pointer;   /* in the widget, when it last moved */
  int hovered_offer; /* that the pointer has come to since the last step, or -1 */
  int spoken_offer;  /* the last that was announced, or -1 */
};

G_DEFINE_FINAL_TYPE (LabCanvas, lab_canvas, GK_TYPE_CANVAS)

static const Labyrinth *
get_game (LabCanvas *self)
{
  return gk_run_get_state (gk_canvas_get_run (GK_CANVAS (self)));
}

/* NULL unless the run is a race. */
static GkGhost *
get_ghost (GkCanvas *canvas)
{
  return gk_ghost_for_run (gk_canvas_get_run (canvas), &lab_race_rules);
}

static GkPoint
to_cells (LabPoint point)
{
  return (GkPoint) { (double) point.x / LAB_CELL_UNITS, (double) point.y / LAB_CELL_UNITS };
}

static gboolean
faces_left (const LastPosition *last, const LabMover *mover)
{
  return gk_direction_dx (mover->heading) != 0 ? mover->heading == GK_LEFT : last->faces_left;
}

static void
save_positions (LabCanvas *self, const LabWorld *world)
{
  self->hero = (LastPosition) { lab_mover_get_position (&world->hero),
                                faces_left (&self->hero, &world->hero) };
  for (int i = 0; i < LAB_MAX_ENEMIES; i++)
    self->enemies[i] = (LastPosition) { lab_mover_get_position (&world->enemies[i].mover),
                                        faces_left (&self->enemies[i], &world->enemies[i].mover) };
}

static LabFigure
interpolate_figure (const LastPosition *last, const LabMover *mover, double fraction)
{
  LabPoint now = lab_mover_get_position (mover);
  int gap = lab_point_distance (last->point, now);

  return (LabFigure) {
    .spot =
      gk_point_mix (to_cells (last->point), to_cells (now), gap < LAB_CELL_UNITS ? fraction : 1),
    .moving = gap > 0,
    .faces_left = faces_left (last, mover),
  };
}

static GkPoint
get_focus (LabCanvas *self, GkPoint hero)
{
  double to_go =
    1 - CLAMP ((gk_canvas_get_time (GK_CANVAS (self)) - self->pan_began) / PAN_SECONDS, 0, 1);

  return gk_accessibility_get ().animated
           ? gk_point_mix (hero, self->pan_from, to_go * to_go * to_go)
           : hero;
}

/* The destination of a teleporter near the hero, or the hero's own cell if none is near. */
static GkPoint
predict_landing (const Labyrinth *game)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (game->maze->tiles[cell] == LAB_TELEPORTER &&
        lab_cell_distance (cell, game->world.hero.cell) <= TELEPORTER_CELLS)
      return lab_spot (lab_maze_get_landing (game->maze, cell));
  return lab_spot (game->world.hero.cell);
}

static int
request_background (GkCanvas *canvas, GkRun *run, GkBackgroundCache *cache, int width, int height)
{
  const Labyrinth *game = gk_run_get_state (run);
  GkGhost *ghost = get_ghost (canvas);
  gboolean leaving = game->phase == LAB_CLEARED && game->next_maze != NULL &&
                     gk_background_cache_get (cache, game->maze->level) != NULL;
  const LabMaze *maze = leaving ? game->next_maze : game->maze;
  GkBackgroundPlan plan =
    lab_background_plan (maze, width, height, gk_accessibility_get ().high_contrast);
  GkPoint hero =
    leaving ? lab_spot (maze->start) : to_cells (lab_mover_get_position (&game->world.hero));
  cairo_rectangle_int_t view = lab_background_get_view (&plan, hero, width, height);
  cairo_rectangle_int_t panning = lab_background_get_view (
    &plan, leaving ? hero : get_focus (LAB_CANVAS (canvas), hero), width, height);

  gdk_rectangle_union (&view, &panning, &view);
  lab_background_request (
    cache, &plan, maze, gk_run_get_character (run),
    ghost != NULL ? gk_ghost_get_character (ghost) : NULL, view,
    leaving ? view : lab_background_get_view (&plan, predict_landing (game), width, height));
  return game->maze->level;
}

static void
set_click_target (LabCanvas *self, double x, double y)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  GkPoint pixel = gk_point_add (gk_pixel_grid_locate (&grid, x, y), self->view.x, self->view.y);

  if (self->unit > 0)
    self->click_target = lab_click_choose_target (
      get_game (self), (GkPoint) { pixel.x / self->unit, pixel.y / self->unit + 0.15 });
}

/* The place among the offers of the perk at a point of the widget, or -1. */
static int
find_offer (LabCanvas *self, double x, double y)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  GkPoint pixel =
    gk_point_add (gk_pixel_grid_locate (&grid, x, y), -grid.width / 2.0, -grid.height / 2.0);

  return self->unit > 0 && labyrinth_is_choosing (get_game (self))
           ? lab_perk_choice_find ((GkPoint) { pixel.x / self->unit, pixel.y / self->unit })
           : -1;
}

static void
add_mouse_input (LabCanvas *self, const Labyrinth *game, GkInput *input)
{
  double x, y;

  input->action |= self->action_clicked || (self->clicked && game->phase == LAB_CLEARED);
  if (self->dash_clicked)
    input->command = LAB_COMMAND_DASH;
  if (self->hovered_offer >= 0)
    {
      input->command = LAB_COMMAND_POINT;
      input->x = self->hovered_offer;
      input->action |= self->clicked;
    }
  self->clicked = self->action_clicked = self->dash_clicked = FALSE;
  self->hovered_offer = -1;

  if (game->phase == LAB_RUNNING && gtk_gesture_get_point (self->drag, NULL, &x, &y))
    set_click_target (self, x, y);
  if (input->pressed != GK_NOWHERE || game->phase > LAB_RUNNING || labyrinth_is_choosing (game))
    self->click_target = GK_NO_CELL;
  if (self->click_target != GK_NO_CELL)
    input->pressed = lab_click_steer (game, &self->click_target);
  /* A hero who was stopped between two cells needs a press to go on. */
  if (self->click_target != GK_NO_CELL && game->is_held && input->pressed == GK_NOWHERE)
    input->pressed = game->world.hero.heading;
}

static void
before_step (GkCanvas *canvas, GkInput *input)
{
  LabCanvas *self = LAB_CANVAS (canvas);
  const Labyrinth *game = get_game (self);
  LabPoint hero = lab_mover_get_position (&game->world.hero);

  if (lab_point_distance (self->hero.point, hero) > 0 && game->world.tick % DUST_EVERY_TICKS == 0)
    gk_effects_add_dust (gk_canvas_get_effects (canvas),
                         gk_point_add (to_cells (hero), 0, LAB_FEET_DROP - 0.06));
  save_positions (self, &game->world);
  if (!gk_canvas_is_in_step (canvas))
    {
      input->value = LAB_AFTER_BREAK;
      self->click_target = GK_NO_CELL;
    }
  add_mouse_input (self, game, input);
}

static gboolean
announce_offer (GkCanvas *canvas, double seconds)
{
  LabCanvas *self = LAB_CANVAS (canvas);
  const Labyrinth *game = get_game (self);
  int offer = labyrinth_is_choosing (game) ? game->pointed_offer : -1;
  g_autofree char *text = NULL;

  if (offer >= 0 && offer != self->spoken_offer)
    {
      text = lab_perk_choice_describe (game, self->spoken_offer < 0);
      gk_widget_announce (GTK_WIDGET (self), text);
    }
  self->spoken_offer = offer;
  return FALSE;
}

static void
react (GkCanvas *canvas, const GkEvent *event)
{
  LabCanvas *self = LAB_CANVAS (canvas);

  if (event->kind == LAB_EVENT_TELEPORTED)
    {
      self->pan_from = to_cells (self->hero.point);
      self->pan_began = gk_canvas_get_time (canvas);
    }
  if (event->kind == LAB_EVENT_ESCAPED)
    {
      g_autofree char *summary = lab_summary_describe (get_game (self));

      gk_widget_announce (GTK_WIDGET (self), summary);
    }
  lab_react (gk_canvas_get_effects (canvas), get_game (self), event);
}

static void
aim_camera (LabCanvas *self, const LabScene *scene)
{
  const GkFrame *frame = scene->frame;

  self->unit = frame->background->plan.unit;
  self->view = lab_background_get_view (
    &frame->background->plan, get_focus (self, scene->hero.spot), frame->width, frame->height);
  gk_frame_set_view (frame, self->view);
}

static void
begin_level (LabCanvas *self, const Labyrinth *game, double time)
{
  self->level = game->maze->level;
  self->level_began = time;
  save_positions (self, &game->world);
  lab_darkness_clear (&self->darkness);
  lab_minimap_clear (&self->minimap);
  gk_effects_clear (gk_canvas_get_effects (GK_CANVAS (self)));
}

static void
forget (GkCanvas *canvas)
{
  LabCanvas *self = LAB_CANVAS (canvas);

  begin_level (self, get_game (self), -FADE_IN_SECONDS);
  self->pan_began = -PAN_SECONDS;
}

static void
paint_scene (LabCanvas *self, const LabScene *scene)
{
  if (scene->dark)
    lab_darkness_paint_background (&self->darkness, scene);
  else
    gk_tiles_paint (scene->frame->background->tiles, scene->painter);

  if (scene->ghost != NULL)
    lab_ghost_paint (scene);
  lab_senses_paint_floor (scene);
  lab_objects_paint (scene);
  lab_senses_paint_ears (scene);
  lab_hazards_paint (scene);
  lab_telegraphs_paint (scene);
  if (self->click_target != GK_NO_CELL)
    gk_paint_floor_ring (scene->painter, GK_TEXT, 0.3,
                         gk_point_add (lab_spot (self->click_target), 0, 0.1), 0.8);
  lab_meters_paint (scene);
  lab_actors_paint (scene);
  gk_effects_paint (scene->frame->effects, scene->painter);
  lab_minimap_paint (&self->minimap, scene);
  lab_guides_paint (scene);
  if (labyrinth_is_choosing (scene->game))
    lab_perk_choice_paint (scene);
  if (scene->game->phase == LAB_CLEARED || scene->game->phase == LAB_WON)
    lab_summary_paint (scene);
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  LabCanvas *self = LAB_CANVAS (canvas);
  const Labyrinth *game = get_game (self);
  double fraction = game->phase == LAB_LOST ? 1 : frame->tick_fraction;
  LabScene scene = { frame, frame->painter, game, gk_run_get_character (gk_canvas_get_run (canvas)),
                     lab_level_get_plan (game->maze->level)->dark };

  if (self->level != game->maze->level)
    begin_level (self, game, frame->time);

  scene.hero = interpolate_figure (&self->hero, &game->world.hero, fraction);
  scene.ghost = get_ghost (canvas);
  scene.next_landing = predict_landing (game);
  for (int i = 0; i < game->maze->n_enemies; i++)
    scene.enemies[i] =
      interpolate_figure (&self->enemies[i], &game->world.enemies[i].mover, fraction);
  aim_camera (self, &scene);
  paint_scene (self, &scene);

  if (frame->accessibility.animated && frame->time - self->level_began < FADE_IN_SECONDS &&
      !gk_run_get_paused (gk_canvas_get_run (canvas)))
    {
      gk_set_colour (frame->cr, GK_VOID, 1 - (frame->time - self->level_began) / FADE_IN_SECONDS);
      cairo_paint (frame->cr);
    }
}

static void
drag_began (LabCanvas *self, double x, double y)
{
  self->clicked = TRUE;
  self->hovered_offer = find_offer (self, x, y);
  set_click_target (self, x, y);
}

/* GTK also reports motion for a pointer that lies still, which must not undo the keys' choice. */
static void
pointer_moved (LabCanvas *self, double x, double y)
{
  if (x != self->pointer.x || y != self->pointer.y)
    self->hovered_offer = find_offer (self, x, y);
  self->pointer = (GkPoint) { x, y };
}

static gboolean
confirm_offer (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LabCanvas *self = LAB_CANVAS (widget);

  self->action_clicked |= labyrinth_is_choosing (get_game (self));
  return self->action_clicked;
}

static void
middle_pressed (LabCanvas *self)
{
  self->dash_clicked = TRUE;
}

static void
secondary_pressed (LabCanvas *self)
{
  self->action_clicked = TRUE;
}

static void
lab_canvas_finalize (GObject *object)
{
  lab_darkness_clear (&LAB_CANVAS (object)->darkness);
  lab_minimap_clear (&LAB_CANVAS (object)->minimap);

  G_OBJECT_CLASS (lab_canvas_parent_class)->finalize (object);
}

static void
lab_canvas_class_init (LabCanvasClass *klass)
{
  GkCanvasClass *canvas_class = GK_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lab_canvas_finalize;
  canvas_class->request_background = request_background;
  canvas_class->before_step = before_step;
  canvas_class->react = react;
  canvas_class->animate = announce_offer;
  canvas_class->forget = forget;
  canvas_class->paint = paint;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Return, 0, confirm_offer, NULL);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_KP_Enter, 0, confirm_offer, NULL);
}

static void
watch_button (LabCanvas *self, guint button, GCallback pressed)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), button);
  g_signal_connect_swapped (click, "pressed", pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
lab_canvas_init (LabCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->click_target = GK_NO_CELL;
  self->pan_began = -PAN_SECONDS;
  self->hovered_offer = self->spoken_offer = -1;

  self->drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (drag_began), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->drag));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  watch_button (self, GDK_BUTTON_SECONDARY, G_CALLBACK (secondary_pressed));
  watch_button (self, GDK_BUTTON_MIDDLE, G_CALLBACK (middle_pressed));
}
