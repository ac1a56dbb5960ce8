/* How soon the real window answers. `responses pages` prints the milliseconds from asking for a
 * page to the end of the frame that shows it with its scores. `responses input` prints the frames
 * from a real key press or pointer move to the one in which the hero has moved. `responses stalls`
 * plays ranked runs, and prints the longest that the main thread is kept from its next frame. */
#include "app/gk-toolkit.h"
#include "app/gk-window.h"
#include "core/gk-heap.h"
#include "games/dungeon/dungeon.h"
#include "games/gk-games.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"
#include "player.h"
#include "support.h"
#include "view/widgets/gk-widgets.h"

#include <stdlib.h>

#define N_OPENINGS 5
#define N_INPUTS 40

typedef struct
{
  GkModel *model;
  GtkWidget *window;
  int frames;
  int frames_at_input; /* or -1 while there has been none */
  GArray *stalls;      /* the milliseconds of each turn of the main loop, and of each action */
} Bench;

static void
count_frame (Bench *bench)
{
  bench->frames++;
}

static gboolean
note_input (Bench *bench, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS ||
      gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    bench->frames_at_input = bench->frames;
  return FALSE;
}

static void
wait_ms (Bench *bench, int ms)
{
  gint64 end = g_get_monotonic_time () + (gint64) ms * 1000;

  for (gint64 began; (began = g_get_monotonic_time ()) < end;)
    if (g_main_context_iteration (NULL, FALSE))
      note_ms (bench->stalls, began);
    else
      g_usleep (200);
}

static void
wait_for_frame (Bench *bench)
{
  gtk_widget_queue_draw (bench->window);
  for (int before = bench->frames; bench->frames == before;)
    g_main_context_iteration (NULL, TRUE);
}

/* As a user does on the way to pressing it. */
static void
focus_button (Bench *bench, const char *page)
{
  g_autoptr (GPtrArray) widgets = gk_widget_list_visible (bench->window);
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_string (page));

  for (guint i = 0; i < widgets->len; i++)
    {
      GVariant *own = GTK_IS_BUTTON (widgets->pdata[i]) && gtk_widget_get_mapped (widgets->pdata[i])
                        ? gtk_actionable_get_action_target_value (widgets->pdata[i])
                        : NULL;

      if (own != NULL && g_variant_equal (own, target))
        gtk_widget_grab_focus (widgets->pdata[i]);
    }
}

static void
time_page (Bench *bench, const char *game, const char *page)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < N_OPENINGS; i++)
    {
      gint64 began;

      gtk_widget_activate_action (bench->window, "win.show", "s", "menu");
      gtk_widget_activate_action (bench->window, "win.game", "s", game);
      focus_button (bench, page);
      wait_ms (bench, 300);
      began = g_get_monotonic_time ();
      gtk_widget_activate_action (bench->window, "win.show", "s", page);
      gk_store_wait (bench->model->store);
      wait_for_frame (bench);
      note_ms (times, began);
    }
  g_print ("%s %s %.1f %.1f\n", page, game, percentile (times, 50), percentile (times, 100));
}

static int
locate_hero (GkRun *run)
{
  const GkState *state = gk_run_get_state (run);

  if (gk_run_get_rules (run) == &labyrinth_rules)
    {
      LabPoint point = lab_mover_get_position (&((const Labyrinth *) state)->world.hero);

      return point.x + point.y;
    }
  if (gk_run_get_rules (run) == &thief_rules)
    return ((const Thief *) state)->at.x;
  return ((const Dungeon *) state)->heroes[0].body.cell;
}

/* Returns 0 if the hero does not move, as into a wall. */
static int
count_frames_to_move (Bench *bench, const char *xdotool_arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", xdotool_arguments, NULL);
  GkRun *run = gk_run_manager_get_run (bench->model->runs);
  int before;

  wait_ms (bench, 330);
  before = locate_hero (run);
  bench->frames_at_input = -1;
  g_spawn_command_line_async (command, NULL);
  while (bench->frames_at_input < 0)
    g_main_context_iteration (NULL, TRUE);
  while (bench->frames < bench->frames_at_input + 8)
    {
      if (bench->frames > bench->frames_at_input && locate_hero (run) != before)
        return bench->frames - bench->frames_at_input;
      wait_for_frame (bench);
    }
  return 0;
}

static void
start_run (Bench *bench, const GkRules *rules, int level, GkMode mode)
{
  GkSetup setup = gk_setup_new (rules, 1, level);

  gk_setup_choose (&setup, GK_OPTION_BOARD, "easy");
  gk_run_manager_start (bench->model->runs, &setup, mode);
}

static void
time_input (Bench *bench, const GkRules *rules, const char *const *inputs)
{
  int n_moves = 0, n_next_frame = 0;

  start_run (bench, rules, 1, GK_PRACTICE);
  wait_ms (bench, 1000);
  for (int i = 0; i < N_INPUTS; i++)
    {
      int frames = count_frames_to_move (bench, inputs[i % 4]);

      n_moves += frames > 0;
      n_next_frame += frames == 1;
    }
  g_print ("%-10s %-20s %d of %d moves in the next frame\n", rules->id, inputs[0], n_next_frame,
           n_moves);
}

static void
show_page (Bench *bench, const char *page)
{
  gint64 began = g_get_monotonic_time ();

  gtk_widget_activate_action (bench->window, "win.show", "s", page);
  note_ms (bench->stalls, began);
  wait_ms (bench, 500);
}

/* Ten seconds of a run, with a setting changed in the middle. Only the rush to its end is left out.
 */
static void
play_ranked (Bench *bench, const GkRules *rules)
{
  GkSettings *settings = bench->model->settings;
  gpointer memory = rules->bot->create ();

  start_run (bench, rules, 9, GK_RANKED);
  for (int i = 0; i < 100; i++)
    {
      gint64 began = g_get_monotonic_time ();

      play_frame (gk_run_manager_get_run (bench->model->runs), memory);
      if (i == 50)
        gk_settings_set (settings, GK_SETTING_VOLUME,
                         100 - gk_settings_get (settings, GK_SETTING_VOLUME));
      note_ms (bench->stalls, began);
      wait_ms (bench, 100);
    }
  rules->bot->free (memory);
  play_until_lost (bench->model);
  wait_ms (bench, 2500);
  show_page (bench, "menu");
  show_page (bench, "scores");
  show_page (bench, "profile");
}

/* The first round builds the pages, and is not counted. */
static void
time_stalls (Bench *bench)
{
  for (int round = 0; round < 2; round++)
    {
      g_array_set_size (bench->stalls, 0);
      for (int game = 0; gk_games[game] != NULL; game++)
        play_ranked (bench, gk_games[game]);
    }
  g_print ("%.1f %.1f\n", percentile (bench->stalls, 99), percentile (bench->stalls, 100));
}

static void
run (Bench *bench, const char *what)
{
  static const char *const pages[] = { "scores",     "my-scores", "profile",  "users",
                                       "characters", "rules",     "practice", "preferences",
                                       "pick",       "daily",     "shortcuts" };
  static const char *const keys[] = { "key Right", "key Left", "key Down", "key Up" };
  static const char *const moves[] = { "mousemove 900 600", "mousemove 940 600",
                                       "mousemove 980 600", "mousemove 940 620" };

  wait_ms (bench, 6000);
  for (gsize page = 0; g_str_equal (what, "pages") && page < G_N_ELEMENTS (pages); page++)
    for (int game = 0; gk_games[game] != NULL; game++)
      time_page (bench, gk_games[game]->id, pages[page]);
  if (g_str_equal (what, "stalls"))
    time_stalls (bench);
  if (!g_str_equal (what, "input"))
    return;
  time_input (bench, &labyrinth_rules, keys);
  time_input (bench, &dungeon_rules, keys);
  time_input (bench, &thief_rules, moves);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = gk_store_get_default_path ();
  g_autofree char *settings_path = gk_settings_get_default_path ();
  g_autoptr (GkSettings) settings = NULL;
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  GtkEventController *events;
  GThread *worker;
  Bench bench = { .stalls = g_array_new (FALSE, FALSE, sizeof (double)) };

  g_return_val_if_fail (argc == 2, EXIT_FAILURE);
  gk_heap_tune ();
  worker = gk_toolkit_start ();
  g_application_register (G_APPLICATION (application), NULL, NULL);
  gk_toolkit_finish (worker);
  settings = gk_settings_new (settings_path, gk_games);
  bench.model = gk_model_new (path, gk_games, settings);
  bench.window = GTK_WIDGET (
    gk_window_new (GTK_APPLICATION (application), bench.model, gk_net_session_new (bench.model)));

  events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (note_input), &bench);
  gtk_widget_add_controller (bench.window, events);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (bench.window), "after-paint",
                            G_CALLBACK (count_frame), &bench);
  run (&bench, argv[1]);
  return EXIT_SUCCESS;
}
