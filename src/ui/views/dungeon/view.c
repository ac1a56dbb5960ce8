#include "ui/views/dungeon/view.h"

#include "games/dungeon/dungeon.h"
#include "ui/views/dungeon/screen.h"
#include "ui/views/dungeon/texts.h"

#include <glib/gi18n.h>

static char *
name_floor (int floor)
{
  return g_strdup_printf (_ ("Floor %d"), floor);
}

static void
read_gauges (const GkState *state, GkGauge *gauges)
{
  const Dungeon *game = state;

  gauges[0] = (GkGauge){ _ ("Gold"), { "items/coin" } };
  g_snprintf (gauges[0].text, sizeof gauges->text, "%'d", game->score[DUN_SCORE_TREASURE]);
  gauges[1] = (GkGauge){ _ ("Turns taken"), { "items/clock" } };
  g_snprintf (gauges[1].text, sizeof gauges->text, _ ("Turn %'d"), game->turn);
}

static const GkControl controls[] = {
  { "↑|←|↓|→", N_ ("Move, or strike what is there. WASD works too") },
  { N_ ("Space"), N_ ("Wait a turn") },
  { N_ ("Click"), N_ ("Explain a cell. A second click goes there, or strikes") },
  { "I", N_ ("Inspect with a cursor, starting at the nearest monster") },
  { "X", N_ ("Explore until something new turns up") },
  { N_ ("Enter"), N_ ("Climb the stairs, or use the item that you stand on") },
  { "1|…|6", N_ ("Use an item in the pack; with Shift, look at it") },
  { "G", N_ ("Take the item that you stand on, or drop the one that you look at") },
  { N_ ("+|−|Wheel"), N_ ("Zoom") },
  { NULL },
};

const GkView dun_view = {
  .rules = &gk_dungeon_rules,
  .title = N_ ("Dungeon"),
  .play_label = N_ ("Play Dungeon"),
  .continue_label = N_ ("Continue Dungeon"),
  .tagline = N_ ("Climb to the king, one turn at a time."),
  .goal = N_ ("Climb 15 floors and defeat the Hollow King. The world moves only when you do, and "
              "no fight is left to dice: "
              "a blow deals attack minus defence. One that does nothing cracks the defence by 1, "
              "until five turns pass "
              "without a blow. Wounds don’t heal by waiting, and death is final."),
  .card = "dungeon/card",
  .controls = controls,
  .shows_own_health = TRUE,
  .new_stage = dun_screen_new,
  .dismiss = dun_screen_dismiss,
  .name_level = name_floor,
  .read_gauges = read_gauges,
  .describe = dun_describe_entry,
};
