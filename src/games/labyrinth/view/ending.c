#include "games/labyrinth/view/ending.h"

#include "games/labyrinth/content/perks.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/actors.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/darkness.h"
#include "games/labyrinth/view/hazards.h"
#include "games/labyrinth/view/objects.h"
#include "games/labyrinth/view/reactions.h"
#include "games/labyrinth/view/senses.h"
#include "games/labyrinth/view/telegraphs.h"

#include <glib/gi18n.h>

#define NEAR_CELLS 4

static const GkFlight flights[] = {
  { NC_ ("place", "Cellar"), 0x7c66b8 },  { NC_ ("place", "Garden"), 0x4a9468 },
  { NC_ ("place", "Library"), 0xb0703f }, { NC_ ("place", "Caves"), 0xb052b8 },
  { NC_ ("place", "Baths"), 0x2f94b0 },   { NC_ ("place", "Vault"), 0xc4962e },
};

G_STATIC_ASSERT (G_N_ELEMENTS (flights) * LAB_LEVELS_PER_THEME == LAB_N_LEVELS);

static GkMomentRank
rank_event (const GkEvent *event)
{
  switch (event->kind)
    {
    case LAB_EVENT_HIT:
    case LAB_EVENT_ESCAPED:
      return GK_MOMENT_DECISIVE;
    case LAB_EVENT_ALARM:
    case LAB_EVENT_CAUGHT:
    case LAB_EVENT_NOTICED:
    case LAB_EVENT_TRICKED:
      return GK_MOMENT_NOTABLE;
    case LAB_EVENT_PICKUP:
      return event->value != LAB_ITEM_COIN ? GK_MOMENT_MINOR : GK_MOMENT_PLAIN;
    default:
      return GK_MOMENT_PLAIN;
    }
}

static char *
describe_nearest_enemy (const Labyrinth *game)
{
  LabPoint hero = lab_mover_get_position (&game->world.hero);
  int nearest = -1, least = NEAR_CELLS * LAB_CELL_UNITS, cells;

  for (int i = 0; i < game->maze->n_enemies; i++)
    {
      const LabEnemy *enemy = &game->world.enemies[i];
      int distance = lab_point_distance (hero, lab_mover_get_position (&enemy->mover));

      if (enemy->state != LAB_AWAY && enemy->state != LAB_GONE && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }
  if (nearest < 0)
    return g_strdup (_ ("No enemy is near."));
  cells = MAX ((least + LAB_CELL_UNITS / 2) / LAB_CELL_UNITS, 1);
  /* Translators: here and below, %s is the name of an enemy or an item, in its basic form. */
  return g_strdup_printf (
    game->world.enemies[nearest].state == LAB_HUNTING && !game->world.enemies[nearest].lured
      ? ngettext ("%s is after you, %d cell away.", "%s is after you, %d cells away.", cells)
      : ngettext ("%s is %d cell away.", "%s is %d cells away.", cells),
    _ (lab_get_cause (game->maze->placements[nearest].kind)->name), cells);
}

static char *
caption (const GkMoment *moment)
{
  const GkEvent *event = gk_moment_find_event (moment, rank_event);

  switch (event != NULL ? event->kind : LAB_N_EVENTS)
    {
    case LAB_EVENT_HIT:
      return g_strdup_printf (_ ("%s hits you."), _ (lab_get_cause (event->value)->name));
    case LAB_EVENT_ESCAPED:
      return g_strdup (_ ("You reach the door."));
    case LAB_EVENT_ALARM:
      return g_strdup (_ ("The alarm goes off."));
    case LAB_EVENT_CAUGHT:
      return g_strdup_printf (_ ("You catch: %s."), _ (lab_get_cause (event->value)->name));
    case LAB_EVENT_NOTICED:
      return g_strdup (_ ("An enemy takes notice."));
    case LAB_EVENT_TRICKED:
      return g_strdup_printf (_ ("%s falls into a trap."), _ (lab_get_cause (event->value)->name));
    case LAB_EVENT_PICKUP:
      return g_strdup_printf (_ ("You pick up: %s."),
                              _ (gk_content_get (&lab_items, event->value)->name));
    default:
      return describe_nearest_enemy (moment->state);
    }
}

static LabFigure
get_figure (const LabMover *mover)
{
  LabPoint point = lab_mover_get_position (mover);

  return (LabFigure) { { (double) point.x / LAB_CELL_UNITS, (double) point.y / LAB_CELL_UNITS },
                       .faces_left = mover->heading == GK_LEFT };
}

static cairo_rectangle_int_t
get_view (const GkShot *shot, const GkBackgroundPlan *plan)
{
  const Labyrinth *game = shot->moment->state;
  GkPoint focus = gk_point_add (get_figure (&game->world.hero).spot, 0, -0.3);

  return lab_background_get_view (plan, focus, shot->width, shot->height);
}

static int
request_shot (const GkShot *shot, GkBackgroundCache *cache)
{
  const LabMaze *maze = ((const Labyrinth *) shot->moment->state)->maze;
  GkBackgroundPlan plan = lab_background_plan (maze, shot->canvas_width, shot->canvas_height,
                                               gk_accessibility_get ().high_contrast);
  cairo_rectangle_int_t view = get_view (shot, &plan);

  lab_background_request (cache, &plan, maze, shot->moment->character, NULL, view, view);
  return maze->level;
}

static void
paint_shot (const GkShot *shot, const GkFrame *frame, GkEffects *effects)
{
  const GkMoment *moment = shot->moment;
  const Labyrinth *game = moment->state;
  LabScene scene = { frame, frame->painter, game, moment->character,
                     lab_level_get_plan (game->maze->level)->dark };
  LabDarkness darkness = { 0 };

  scene.hero = get_figure (&game->world.hero);
  scene.next_landing = scene.hero.spot;
  for (int i = 0; i < game->maze->n_enemies; i++)
    scene.enemies[i] = get_figure (&game->world.enemies[i].mover);

  gk_frame_set_view (frame, get_view (shot, &frame->background->plan));
  if (scene.dark)
    lab_darkness_paint_background (&darkness, &scene);
  else
    gk_tiles_paint (frame->background->tiles, frame->painter);
  lab_darkness_clear (&darkness);
  if (shot->is_bare)
    return;

  for (guint i = 0; i < moment->events->len; i++)
    lab_react (effects, game, &g_array_index (moment->events, GkEvent, i));
  gk_effects_clear_texts (effects);
  gk_effects_advance (effects, GK_SHOT_SECONDS);
  lab_senses_paint_floor (&scene);
  lab_objects_paint (&scene);
  lab_hazards_paint (&scene);
  lab_telegraphs_paint (&scene);
  gk_effects_paint (effects, frame->painter);
  lab_actors_paint (&scene);
}

static void
list_build (const GkState *state, int player, GArray *belongings)
{
  for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
    if (((const Labyrinth *) state)->perks >> perk & 1)
      gk_belonging_list_add (belongings, lab_perk_kind (perk)->entry.sprite,
                             g_strdup (_ (lab_perk_kind (perk)->entry.name)), 1);
}

const GkEndingView labyrinth_ending = {
  .victory = N_ ("You carried the crown out of the labyrinth."),
  .prize = { "items/crown" },
  .flights = flights,
  .n_flights = G_N_ELEMENTS (flights),
  .levels_per_flight = LAB_LEVELS_PER_THEME,
  .caption = caption,
  .request_shot = request_shot,
  .paint_shot = paint_shot,
  .rank_event = rank_event,
  .list_build = list_build,
};
