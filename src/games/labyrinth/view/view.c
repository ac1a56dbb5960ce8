/* Labyrinth's GkView: its texts, gauges, hints and sounds. */
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/rules/introductions.h"
#include "games/labyrinth/view/canvas.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

/* A hint shows for this long after the first step, and again near the thing that it is about. */
#define HINT_TICKS (6 * LAB_TICK_HZ)
#define HINT_CELLS 3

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
  int treasure = labyrinth_count_treasure (game, &taken);
  int keys = 0;

  for (int i = 0; i < maze->n_keys; i++)
    keys += lab_world_has_taken (&game->world, i);
  if (maze->n_keys > 0)
    set_count_gauge (&gauges[GAUGE_KEYS], _ ("Keys"), LAB_ITEM_KEY, keys, maze->n_keys);
  set_count_gauge (&gauges[GAUGE_TREASURE], _ ("Treasure"), LAB_ITEM_COIN, taken, treasure);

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
  const Labyrinth *game = state;
  int cell = game->maze->tutorial_cell;
  gboolean near =
    cell != GK_NO_CELL && lab_cell_distance (cell, game->world.hero.cell) <= HINT_CELLS;

  if (game->phase > LAB_RUNNING || (game->world.tick > HINT_TICKS && !near))
    return NULL;
  return lab_level_get_introduction (game->maze->level);
}

static GkSound
choose_sound (const GkEvent *event)
{
  static const GkSound sounds[] = {
    [LAB_EVENT_PICKUP] = GK_SOUND_PICKUP,     [LAB_EVENT_HIT] = GK_SOUND_HURT,
    [LAB_EVENT_UNLOCKED] = GK_SOUND_UNLOCKED, [LAB_EVENT_LOCKED] = GK_SOUND_LOCKED,
    [LAB_EVENT_NOISE] = GK_SOUND_CLATTER,     [LAB_EVENT_TELEPORTED] = GK_SOUND_MAGIC,
    [LAB_EVENT_NOTICED] = GK_SOUND_NOTICED,   [LAB_EVENT_DAZED] = GK_SOUND_CRASH,
    [LAB_EVENT_ESCAPED] = GK_SOUND_CLEARED,
  };

  return event->kind == LAB_EVENT_PICKUP && event->value >= LAB_ITEM_CHEST ? GK_SOUND_PRIZE
                                                                           : sounds[event->kind];
}

static const GkControl controls[] = {
  { "↑|←|↓|→", N_ ("Hold to run, or tap to take one step") },
  { "{up}|{left}|{down}|{right}", N_ ("The same, for the left hand") },
  { N_ ("Click"), N_ ("Run to a spot nearby, or hold to follow the pointer") },
  { N_ ("{act}|Right Click"), N_ ("Drop a decoy") },
  { NULL },
};

const GkView labyrinth_view = {
  .rules = &labyrinth_rules,
  .title = N_ ("Labyrinth"),
  .play_label = N_ ("Play Labyrinth"),
  .continue_label = N_ ("Continue Labyrinth"),
  .tagline = N_ ("Slip past the guards and find the door."),
  .goal = N_ ("Find the door on each of 30 levels. You start with three hearts, and an enemy’s "
              "touch costs one or two. Every third level that you clear gives one more, up to six. "
              "The mazes are new on every run, and each can be finished without a hit."),
  .card = "labyrinth/card",
  .controls = controls,
  .new_widget = new_widget,
  .name_level = name_level,
  .choose_sound = choose_sound,
  .read_gauges = read_gauges,
  .get_hint = get_hint,
};
