/* Jewel Thief's GkView: its texts, gauges, hints and sounds. */
#include "games/thief/generate/stage.h"
#include "games/thief/thief.h"
#include "games/thief/view/canvas.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

#define HINT_TICKS (6 * THIEF_TICK_HZ)

enum
{
  GAUGE_GEMS,
  GAUGE_MULTIPLIER = GK_MAX_GAUGES - 1,
};

static GtkWidget *
new_widget (GkRun *run, GkSettings *settings, const char *player)
{
  return gk_canvas_new (THIEF_TYPE_CANVAS, run, settings);
}

static char *
name_stage (int stage)
{
  return g_strdup_printf (_ ("Stage %d"), stage);
}

static void
read_gauges (const GkState *state, int player, GkGauge *gauges)
{
  const Thief *game = state;

  gauges[GAUGE_GEMS] = (GkGauge) { _ ("Gems"), { "items/emerald" } };
  g_snprintf (gauges[GAUGE_GEMS].text, sizeof gauges->text, "%d/%d",
              game->n_gems - thief_count_gems_left (game), game->n_gems);
  gauges[GAUGE_MULTIPLIER] =
    (GkGauge) { _ ("Multiplier"), gk_content_get (&thief_scoring, THIEF_SCORE_CHAINS)->sprite,
                .spent = thief_get_multiplier (game) == 1 };
  g_snprintf (gauges[GAUGE_MULTIPLIER].text, sizeof gauges->text, "×%d",
              thief_get_multiplier (game));
}

static const GkEntry *
get_hint (const GkState *state)
{
  const Thief *game = state;

  if (game->frozen)
    return gk_content_get (&thief_features, THIEF_FEATURE_RING);
  return game->tick < HINT_TICKS && game->intermission_ticks == 0
           ? thief_stage_get_introduction (game)
           : NULL;
}

static GkSound
choose_sound (const GkEvent *event)
{
  static const GkSound sounds[] = {
    [THIEF_EVENT_GEM] = GK_SOUND_PICKUP,       [THIEF_EVENT_NEAR_MISS] = GK_SOUND_SWISH,
    [THIEF_EVENT_HIT] = GK_SOUND_HURT,         [THIEF_EVENT_ARRIVED] = GK_SOUND_NOTICED,
    [THIEF_EVENT_EXTRA_LIFE] = GK_SOUND_PRIZE, [THIEF_EVENT_CLEARED] = GK_SOUND_CLEARED,
  };

  return sounds[event->kind];
}

static const GkControl controls[] = {
  { N_ ("Mouse"), N_ ("You are the pointer. No clicks are needed") },
  { "↑|←|↓|→", N_ ("Move by key instead, or by {moves}") },
  { NULL },
};

const GkView thief_view = {
  .rules = &thief_rules,
  .title = N_ ("Jewel Thief"),
  .play_label = N_ ("Play Jewel Thief"),
  .continue_label = N_ ("Continue Jewel Thief"),
  .tagline = N_ ("Sweep up the gems with your mouse."),
  .goal =
    N_ ("Take every gem to reach the next stage, where more guards join in. Touching a guard or "
        "the border costs a heart. There are 24 stages in eight settings, and then they come "
        "round again for as long as you last."),
  .card = "thief/card",
  .controls = controls,
  .hints_on_top = TRUE,
  .new_widget = new_widget,
  .name_level = name_stage,
  .choose_sound = choose_sound,
  .read_gauges = read_gauges,
  .get_hint = get_hint,
};
