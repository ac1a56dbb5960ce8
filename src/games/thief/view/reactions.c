#include "games/thief/view/reactions.h"

#include <glib/gi18n.h>

#define HEART_COLOUR 0xff5577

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
                              gk_colour_of_item (thief_gem_kind (event->value)->entry.id), 0.85);
      break;
    case THIEF_EVENT_POINTS:
      gk_effects_add_text (effects, where, GK_GOLD, event->value >= 1000 ? 0.56 : 0.4, "+%'d",
                           event->value);
      break;
    case THIEF_EVENT_CHAIN:
      gk_effects_add_ring (effects, where, GK_ACCENT, 2);
      break;
    case THIEF_EVENT_CHAIN_LOST:
      gk_effects_add_shards (effects, where, GK_ACCENT);
      break;
    case THIEF_EVENT_METER_FULL:
      gk_effects_add_ring (effects, where, GK_EMBER, 2.2);
      break;
    case THIEF_EVENT_DARING:
      gk_effects_add_sparkle (effects, where, GK_GOLD, 2.4);
      break;
    case THIEF_EVENT_POCKET:
    case THIEF_EVENT_JEWEL:
      gk_effects_add_sparkle (effects, where, GK_GOLD, event->kind == THIEF_EVENT_JEWEL ? 4 : 1.5);
      gk_effects_add_text (effects, gk_point_add (where, 0, -0.8), GK_GOLD, 0.75, "+%'d",
                           event->value);
      break;
    case THIEF_EVENT_SNATCHED:
      gk_effects_add_sparkle (effects, where, GK_GOLD, 2.4);
      break;
    case THIEF_EVENT_CHANGED:
      gk_effects_add_dust (effects, where);
      gk_effects_add_ring (effects, where, GK_TEXT, 1);
      break;
    case THIEF_EVENT_ATTACK:
      gk_effects_add_ring (effects, where, GK_DANGER, 2.4);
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
    case THIEF_EVENT_WIND_UP:
    case THIEF_N_EVENTS:
      break;
    }
}
