#include "games/thief/view/reactions.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEART_COLOUR 0xff5577
#define BANNER_FADE_TICKS 10.0

void
thief_react (GkCanvas *canvas, const GkEvent *event)
{
  GkEffects *effects = gk_canvas_get_effects (canvas);
  GkPoint where = thief_spot ((ThiefPoint) { event->x, event->y });

  g_return_if_fail (effects != NULL);

  switch ((ThiefEventKind) event->kind)
    {
    case THIEF_EVENT_GEM:
      gk_effects_add_sparkle (effects, where,
                              gk_colour_of_item (thief_gem_kind (event->value)->entry.id), 1.15);
      break;
    case THIEF_EVENT_POINTS:
      gk_effects_add_text (effects, where, GK_GOLD, event->value >= 500 ? 0.62 : 0.48, "+%'d",
                           event->value);
      break;
    case THIEF_EVENT_CHAIN:
      gk_effects_add_ring (effects, where, GK_ACCENT, 2);
      gk_effects_add_text (effects, gk_point_add (where, 0, -0.7), GK_ACCENT, 0.7, "×%d",
                           event->value);
      break;
    case THIEF_EVENT_FADED:
      gk_effects_add_ring (effects, where, gk_colour_of_item ("amethyst"), 0.9);
      break;
    case THIEF_EVENT_NEAR_MISS:
      gk_effects_add_text (effects, where, GK_TEXT, 0.38, _ ("Close! +%d"), event->value);
      break;
    case THIEF_EVENT_HIT:
      gk_effects_add_blow (effects, where);
      gk_effects_add_text (effects, where, HEART_COLOUR, 0.62, "−1 ♥");
      break;
    case THIEF_EVENT_CLEARED:
      gk_effects_add_ring (effects, where, GK_GOLD, 4);
      break;
    case THIEF_EVENT_ARRIVED:
      gk_effects_add_ring (effects, where, GK_DANGER, 1.5);
      break;
    case THIEF_EVENT_EXTRA_LIFE:
      gk_effects_add_sparkle (effects, where, HEART_COLOUR, 2.2);
      gk_effects_add_text (effects, gk_point_add (where, 0, 1.9), HEART_COLOUR, 0.8, "+1 ♥");
      break;
    }
}

void
thief_intermission_paint (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  double alpha =
    fmin (MIN (game->intermission_ticks, THIEF_INTERMISSION_TICKS - game->intermission_ticks) /
            BANNER_FADE_TICKS,
          1);
  GkPoint centre = { THIEF_ARENA_WIDTH / 2, THIEF_ARENA_HEIGHT * 0.42 + 0.4 * (1 - alpha) };
  g_autofree char *title = NULL, *bonus = NULL;

  if (game->intermission_ticks == 0 || game->frozen)
    return;
  title = g_strdup_printf (_ ("Stage %d Cleared"), game->stage);
  bonus = g_strdup_printf (_ ("Not a scratch! +%'d"), thief_get_clean_points (game));
  gk_paint_text (scene->painter, title, 1.3, GK_GOLD, centre, 0.5, alpha);
  if (thief_get_clean_points (game) > 0)
    gk_paint_text (scene->painter, bonus, 0.62, GK_TEXT, gk_point_add (centre, 0, 1.35), 0.5,
                   alpha);
}
