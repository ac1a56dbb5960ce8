#include "games/thief/view/reactions.h"

#include "games/thief/view/boss.h"

#include <glib/gi18n.h>

#define HEART_COLOUR 0xff5577

/* The events that only send out a ring. */
static const struct
{
  GkColour colour;
  double radius;
} rings[THIEF_N_EVENTS] = {
  [THIEF_EVENT_CHAIN] = { GK_ACCENT, 2 },     [THIEF_EVENT_METER_FULL] = { GK_EMBER, 2.2 },
  [THIEF_EVENT_CHANGED] = { GK_TEXT, 1 },     [THIEF_EVENT_ATTACK] = { GK_DANGER, 2.4 },
  [THIEF_EVENT_FADED] = { 0xc07bff, 0.9 },    [THIEF_EVENT_CLEARED] = { GK_GOLD, 4 },
  [THIEF_EVENT_ARRIVED] = { GK_DANGER, 1.5 },
};

static void
show_prize (GkEffects *effects, GkPoint where, int points, double size)
{
  gk_effects_add_sparkle (effects, where, GK_GOLD, size);
  gk_effects_add_text (effects, gk_point_add (where, 0, -0.8), GK_GOLD, 0.66, "+%'d", points);
}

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
      gk_effects_add_text (effects, where, GK_GOLD, 0.4, "+%'d", event->value);
      break;
    case THIEF_EVENT_CHAIN_LOST:
      gk_effects_add_shards (effects, where, GK_ACCENT);
      break;
    case THIEF_EVENT_DARING:
      gk_effects_add_sparkle (effects, where, GK_GOLD, 2.4);
      break;
    case THIEF_EVENT_POCKET:
    case THIEF_EVENT_SNATCHED:
      show_prize (effects, where, event->value, 1.6);
      break;
    case THIEF_EVENT_JEWEL:
      thief_boss_add_fall (effects, gk_run_get_status (gk_canvas_get_run (canvas))->level, where);
      show_prize (effects, where, event->value, 4);
      break;
    case THIEF_EVENT_NEAR_MISS:
      gk_effects_add_text (effects, where, GK_TEXT, 0.38, _ ("Close! +%d"), event->value);
      break;
    case THIEF_EVENT_HIT:
      gk_effects_add_blow (effects, where);
      gk_effects_add_text (effects, where, HEART_COLOUR, 0.62, "−1 ♥");
      break;
    case THIEF_EVENT_EXTRA_LIFE:
      gk_effects_add_sparkle (effects, where, HEART_COLOUR, 2.2);
      gk_effects_add_text (effects, gk_point_add (where, 0, 1.9), HEART_COLOUR, 0.8, "+1 ♥");
      break;
    default:
      if (rings[event->kind].radius > 0)
        gk_effects_add_ring (effects, where, rings[event->kind].colour, rings[event->kind].radius);
    }
}
