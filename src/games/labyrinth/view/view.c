/* Labyrinth's GkView: its texts, gauges and hints. */
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/rules/introductions.h"
#include "games/labyrinth/view/canvas.h"
#include "games/labyrinth/view/ending.h"
#include "games/labyrinth/view/ghost.h"
#include "games/labyrinth/view/sounds.h"
#include "games/labyrinth/view/victory.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

/* From this multiplier the music has its streak layer. */
#define STREAK_MULTIPLIER 3

enum
{
  GAUGE_KEYS,
  GAUGE_TREASURE,
  GAUGE_DECOYS,
  GAUGE_CLOCK,
};

static GtkWidget *
new_widget (GkRun *run, GkSettings *settings, const char *player)
{
  return gk_canvas_new (LAB_TYPE_CANVAS, run, settings);
}

static char *
name_level (int level)
{
  return g_strdup_printf (_ ("Level %d"), level);
}

static void
set_count_gauge (GkGauge *gauge, const char *name, LabItem item, int have, int all)
{
  *gauge = (GkGauge) { name, gk_content_get (&lab_items, item)->sprite };
  g_snprintf (gauge->text, sizeof gauge->text, "%d/%d", have, all);
}

static void
read_gauges (const GkState *state, int player, GkGauge *gauges)
{
  const Labyrinth *game = state;
  const LabMaze *maze = game->maze;
  int seconds = game->world.tick / LAB_TICK_HZ;
  int taken;
  int treasure = labyrinth_count_jewels (game, &taken);
  int keys = 0;

  for (int i = 0; i < maze->n_keys; i++)
    keys += lab_world_has_taken (&game->world, i);
  if (maze->n_keys > 0)
    set_count_gauge (&gauges[GAUGE_KEYS],
                     maze->pickups[0].item == LAB_ITEM_KEY
                       ? _ ("Keys")
                       : _ (gk_content_get (&lab_items, maze->pickups[0].item)->name),
                     maze->pickups[0].item, keys, maze->n_keys);
  set_count_gauge (&gauges[GAUGE_TREASURE], _ ("Treasure"), LAB_ITEM_RUBY, taken, treasure);

  if (game->world.decoys > 0)
    {
      gauges[GAUGE_DECOYS] = (GkGauge) { _ ("Decoys"), { "items/decoy" } };
      g_snprintf (gauges[GAUGE_DECOYS].text, sizeof gauges->text, "%d", game->world.decoys);
    }

  gauges[GAUGE_CLOCK] =
    (GkGauge) { _ ("Time and par time"), { "items/clock" }, .spent = seconds > maze->par_seconds };
  /* Translators: the time so far, and the time to beat. */
  g_snprintf (gauges[GAUGE_CLOCK].text, sizeof gauges->text, _ ("%d:%02d · par %d:%02d"),
              seconds / 60, seconds % 60, maze->par_seconds / 60, maze->par_seconds % 60);
}

static const GkEntry *
get_hint (const GkState *state)
{
  return labyrinth_get_hint (state);
}

static GkMood
read_mood (const GkState *state, int player)
{
  const Labyrinth *game = state;
  const LabWorld *world = &game->world;
  gboolean is_hunted = world->alarm;

  for (int i = 0; i < game->maze->n_enemies; i++)
    is_hunted |= !world->enemies[i].lured &&
                 (world->enemies[i].state == LAB_WARNING || world->enemies[i].state == LAB_HUNTING);
  return (GkMood) {
    .faces_boss = game->maze->goal == LAB_GOAL_KEEPER ||
                  (game->maze->goal == LAB_GOAL_CROWN && lab_world_has_taken (world, 0)),
    .layers = (is_hunted && game->phase == LAB_RUNNING ? GK_LAYER_ACTION : 0) |
              (lab_world_get_multiplier (world) >= STREAK_MULTIPLIER ? GK_LAYER_STREAK : 0) |
              (game->hearts == 1 ? GK_LAYER_PERIL : 0) |
              (world->fright_ticks > 0 && game->phase == LAB_RUNNING ? GK_LAYER_LIFT : 0),
  };
}

static const GkControl controls[] = {
  { "↑|←|↓|→", N_ ("Hold to run, or tap to take one step") },
  { "{up}|{left}|{down}|{right}", N_ ("The same, for the left hand") },
  { N_ ("Click"), N_ ("Run to a spot nearby, or hold to follow the pointer") },
  { N_ ("{act}|Right Click"), N_ ("Drop a decoy") },
  { N_ ("{dash}|Middle Click"), N_ ("Dash, if you have the Winged Boots") },
  { NULL },
};

const GkView labyrinth_view = {
  .rules = &labyrinth_rules,
  .title = N_ ("Labyrinth"),
  .play_label = N_ ("Play Labyrinth"),
  .continue_label = N_ ("Continue Labyrinth"),
  .tagline = N_ ("Slip past the guards and find the door."),
  .goal =
    N_ ("Find the door on each of 30 levels. You start with three hearts, and an enemy’s "
        "touch costs one or two. Every third level that you clear gives one more, up to six. "
        "Every fifth has a keeper to outwit, and the last has the crown. The mazes are new on "
        "every run, and each can be finished without a hit. The best scores come from risks: keep "
        "the multiplier up, catch enemies with the moonstone, and open the chest."),
  .card = "labyrinth/card",
  .controls = controls,
  .sounds = &labyrinth_sounds,
  .new_widget = new_widget,
  .name_level = name_level,
  .read_gauges = read_gauges,
  .music = N_ ("The band presses on when you are hunted, and finds a second tune from ×3. A low "
               "pulse means your last heart, and high, bright notes last as long as the moonstone. "
               "Each enemy has its own alert, which you hear from its side."),
  .victory = &lab_victory,
  .race = &lab_race_rules,
  .read_mood = read_mood,
  .ending = &labyrinth_ending,
  .get_hint = get_hint,
};
