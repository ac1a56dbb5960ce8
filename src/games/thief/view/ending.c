#include "games/thief/view/ending.h"

#include "games/thief/rules/guard-kinds.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"
#include "games/thief/view/actors.h"
#include "games/thief/view/background.h"
#include "games/thief/view/border.h"
#include "games/thief/view/boss.h"
#include "games/thief/view/hazards.h"
#include "games/thief/view/player.h"

#include <glib/gi18n.h>

#define NEAR_DISTANCE THIEF_PX (160)

static const GkFlight flights[THIEF_N_THEMES] = {
  { NC_ ("place", "Hall"), 0x5868c8 },       { NC_ ("place", "Rooftops"), 0xa85a8c },
  { NC_ ("place", "Glasshouse"), 0x4a9468 }, { NC_ ("place", "Tomb"), 0xc4963e },
  { NC_ ("place", "Ice"), 0x5aa4d4 },        { NC_ ("place", "Galleon"), 0x9a6440 },
  { NC_ ("place", "Coral"), 0x2a9c9c },      { NC_ ("place", "Clock"), 0x9654cc },
};

static GkMomentRank
rank_event (const GkEvent *event)
{
  switch (event->kind)
    {
    case THIEF_EVENT_HIT:
    case THIEF_EVENT_JEWEL:
      return GK_MOMENT_DECISIVE;
    case THIEF_EVENT_DARING:
    case THIEF_EVENT_NEAR_MISS:
    case THIEF_EVENT_POCKET:
    case THIEF_EVENT_SNATCHED:
      return GK_MOMENT_NOTABLE;
    case THIEF_EVENT_GEM:
      return GK_MOMENT_MINOR;
    default:
      return GK_MOMENT_PLAIN;
    }
}

static char *
describe_nearest_guard (const Thief *game)
{
  const ThiefGuard *nearest = NULL;
  int least = NEAR_DISTANCE;

  for (const ThiefGuard *guard = game->guards; guard < game->guards + game->n_guards; guard++)
    if (thief_guard_is_active (guard) && thief_distance (guard->at, game->at) < least)
      {
        nearest = guard;
        least = thief_distance (guard->at, game->at);
      }
  if (nearest == NULL)
    return g_strdup (_ ("No guard is near."));
  return g_strdup_printf (_ ("%s is near."), _ (thief_guard_kind (nearest->kind)->entry.name));
}

static char *
caption (const GkMoment *moment)
{
  const Thief *game = moment->state;
  const GkEvent *event = gk_moment_find_event (moment, rank_event);

  switch (event != NULL ? event->kind : THIEF_N_EVENTS)
    {
    case THIEF_EVENT_HIT:
      /* Translators: %s is the name of a guard or a danger, in its basic form. */
      return g_strdup_printf (_ ("Hit by: %s."), _ (game->cause->name));
    case THIEF_EVENT_JEWEL:
      return g_strdup (_ ("The great jewel is yours."));
    case THIEF_EVENT_DARING:
      return g_strdup (_ ("You use Daring."));
    case THIEF_EVENT_NEAR_MISS:
      return g_strdup (_ ("A near miss."));
    case THIEF_EVENT_POCKET:
      return g_strdup (_ ("You pick a pocket."));
    case THIEF_EVENT_SNATCHED:
      return g_strdup (_ ("You snatch at the great jewel."));
    case THIEF_EVENT_GEM:
      return g_strdup_printf (_ ("You pick up: %s."),
                              _ (thief_gem_kind (event->value)->entry.name));
    default:
      return describe_nearest_guard (game);
    }
}

/* The figures are small, so a close-up is cut from a larger canvas. @size is one of its sides. */
static int
enlarge (const GkShot *shot, int size)
{
  return shot->is_bare ? size : size * 4 / 3;
}

static int
request_shot (const GkShot *shot, GkBackgroundCache *cache)
{
  const Thief *game = shot->moment->state;

  thief_background_request (cache, game->stage, shot->moment->character, NULL,
                            enlarge (shot, shot->canvas_width), enlarge (shot, shot->canvas_height),
                            gk_accessibility_get ().high_contrast);
  return thief_get_theme_index (game->stage);
}

/* Round the thief, but within what the canvas shows. */
static cairo_rectangle_int_t
get_view (const GkShot *shot, GkPoint thief, int unit)
{
  cairo_rectangle_int_t canvas = thief_background_get_view (
    unit, enlarge (shot, shot->canvas_width), enlarge (shot, shot->canvas_height));
  cairo_rectangle_int_t view = gk_shot_get_view (shot, gk_point_add (thief, 0, -0.3), unit);

  view.x = CLAMP (view.x, canvas.x, canvas.x + canvas.width - view.width);
  view.y = CLAMP (view.y, canvas.y, canvas.y + canvas.height - view.height);
  return view;
}

static void
add_effects (const GkMoment *moment, GkPoint thief, GkEffects *effects)
{
  const GkEvent *event = gk_moment_find_event (moment, rank_event);

  if (event != NULL && event->kind == THIEF_EVENT_HIT)
    gk_effects_add_blow (effects, thief);
  else if (event != NULL && event->kind != THIEF_EVENT_NEAR_MISS)
    gk_effects_add_sparkle (effects, thief, GK_GOLD, 2);
  gk_effects_advance (effects, GK_SHOT_SECONDS);
}

static void
paint_shot (const GkShot *shot, const GkFrame *frame, GkEffects *effects)
{
  const Thief *game = shot->moment->state;
  GkPoint trail[THIEF_TRAIL_LENGTH];
  ThiefScene scene = { frame, frame->painter, game, shot->moment->character, .trail = trail };
  ThiefHazards hazards;

  for (int i = 0; i < THIEF_TRAIL_LENGTH; i++)
    trail[i] = thief_spot (game->at);
  gk_frame_set_view (frame, get_view (shot, trail[0], frame->painter->unit));
  gk_tiles_paint (frame->background->tiles, frame->painter);
  if (shot->is_bare)
    return;

  add_effects (shot->moment, trail[0], effects);
  thief_list_hazards (game, &hazards);
  thief_border_paint (&scene);
  thief_hazards_paint_floor (&scene, &hazards);
  gk_effects_paint (effects, frame->painter);
  thief_gems_paint (&scene);
  thief_boss_paint (&scene);
  thief_hazards_paint_raised (&scene, &hazards);
  thief_guards_paint (&scene);
  thief_player_paint (&scene);
}

const GkEndingView thief_ending = {
  .victory = N_ ("You got away with the Crown of Hours."),
  .prize = { "thief/jewels", THIEF_N_THEMES - 1 },
  .flights = flights,
  .n_flights = G_N_ELEMENTS (flights),
  .levels_per_flight = THIEF_STAGES_PER_THEME,
  .caption = caption,
  .request_shot = request_shot,
  .paint_shot = paint_shot,
  .rank_event = rank_event,
};
