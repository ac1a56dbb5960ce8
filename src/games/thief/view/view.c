/* Jewel Thief's GkView: its texts, gauges and hints. */
#include "games/thief/generate/waves.h"
#include "games/thief/rules/chain.h"
#include "games/thief/thief.h"
#include "games/thief/view/canvas.h"
#include "games/thief/view/ending.h"
#include "games/thief/view/ghost.h"
#include "games/thief/view/hints.h"
#include "games/thief/view/sounds.h"
#include "games/thief/view/victory.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

/* From these multipliers the music has those layers. */
#define ACTION_MULTIPLIER 2
#define STREAK_MULTIPLIER 5

enum
{
  GAUGE_GEMS,
  GAUGE_DARING,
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
  int taken, all = thief_count_stage_gems (game, &taken);

  gauges[GAUGE_GEMS] = (GkGauge) { _ ("Gems"), { "items/emerald" } };
  g_snprintf (gauges[GAUGE_GEMS].text, sizeof gauges->text, "%d/%d", taken, all);
  gauges[GAUGE_DARING] = (GkGauge) {
    _ ("Daring"),
    gk_content_get (&thief_features, THIEF_FEATURE_DARING)->sprite,
    .spent = game->n_stops > 0,
    .n_segments = THIEF_FULL_METER,
    .n_filled = game->meter + (game->daring_ticks * THIEF_FULL_METER + THIEF_DARING_TICKS - 1) /
                                THIEF_DARING_TICKS,
  };
  g_strlcpy (gauges[GAUGE_DARING].text, _ ("Daring"), sizeof gauges->text);
  gauges[GAUGE_MULTIPLIER] =
    (GkGauge) { _ ("Multiplier"), gk_content_get (&thief_scoring, THIEF_SCORE_CHAINS)->sprite,
                .spent = thief_get_multiplier (game) == 1 };
  g_snprintf (gauges[GAUGE_MULTIPLIER].text, sizeof gauges->text,
              game->discount > 0 ? "×%d −%d%%" : "×%d", thief_get_multiplier (game),
              game->discount);
}

static gboolean
holds_pointer (const GkState *state)
{
  const Thief *game = state;

  return !game->frozen && !game->by_keys && game->lives > 0;
}

static GkMood
read_mood (const GkState *state, int player)
{
  const Thief *game = state;
  int multiplier = thief_get_multiplier (game);

  return (GkMood) {
    .faces_boss = thief_get_stage_role (game->stage) == THIEF_STAGE_VAULT,
    .layers = (multiplier >= ACTION_MULTIPLIER ? GK_LAYER_ACTION : 0) |
              (multiplier >= STREAK_MULTIPLIER ? GK_LAYER_STREAK : 0) |
              (game->lives == 1 ? GK_LAYER_PERIL : 0) |
              (game->daring_ticks > 0 ? GK_LAYER_LIFT : 0),
  };
}

static const GkControl controls[] = {
  { N_ ("Mouse"), N_ ("You are the pointer") },
  { "↑|←|↓|→", N_ ("Move by key instead, or by {moves}") },
  { N_ ("{act}|Click"), N_ ("Use Daring, when its meter is full") },
  { N_ ("Right Click"), N_ ("Pause, or resume") },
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
        "the border costs a heart. Each of the eight settings has a danger of its own, and a vault "
        "whose boss carries a great jewel. The eighth vault is a victory, which you may take or "
        "give up for endless stages. The best scores come from long chains and from Daring."),
  .card = "thief/card",
  .controls = controls,
  .sounds = &thief_sounds,
  .hints_on_top = TRUE,
  .new_widget = new_widget,
  .name_level = name_stage,
  .read_gauges = read_gauges,
  .music = N_ ("The drums open up at ×2, and the horns join in at ×5. A low pulse means your last "
               "heart, and high, bright notes last as long as Daring. Guards, dangers and the "
               "border warn you from their side."),
  .victory = &thief_victory,
  .race = &thief_race_rules,
  .read_mood = read_mood,
  .ending = &thief_ending,
  .get_hint = thief_get_hint,
  .holds_pointer = holds_pointer,
};
