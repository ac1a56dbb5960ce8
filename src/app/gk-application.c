#include "app/gk-application.h"

#include "app/gk-command-line.h"
#include "app/gk-local-commands.h"
#include "app/gk-music-director.h"
#include "app/gk-replay-files.h"
#include "app/gk-sound-effects.h"
#include "app/gk-toolkit.h"
#include "app/gk-window.h"
#include "config.h"
#include "devices/gk-sdl.h"
#include "games/gk-games.h"
#include "net/gk-net-session.h"
#include "view/gk-dialogs.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

struct _GkApplication
{
  AdwApplication parent_instance;

  GkModel *model;
  GkNetSession *session;
  GkSoundEffects *sound_effects;
  GkMusicDirector *music_director;
  GkWindow *window;
};

G_DEFINE_FINAL_TYPE (GkApplication, gk_application, ADW_TYPE_APPLICATION)

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_quit (self);
}

static gboolean
quit_on_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gk_dialog_show_about (gtk_application_get_active_window (self));
}

static void
gk_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit }, { "about", show_about } };
  static const char *const accelerators[][2] = {
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.back", "Escape" },
    { "win.show::rules", "F1" },
    { "win.fullscreen", "F11" },
    { "win.show::preferences", "<Control>comma" },
    { "win.show::shortcuts", "<Control>question" },
  };
  GkApplication *self = GK_APPLICATION (application);
  g_autofree char *path = gk_store_get_default_path ();
  g_autofree char *settings_path = gk_settings_get_default_path ();
  g_autoptr (GkSettings) settings = gk_settings_new (settings_path, gk_games);
  g_autoptr (GkSpeaker) speaker = g_object_new (GK_TYPE_SPEAKER, NULL);
  GThread *worker = gk_toolkit_start ();
  G_APPLICATION_CLASS (gk_application_parent_class)->startup (application);
  gk_toolkit_finish (worker);

  g_set_application_name (_ ("Gemkeep"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i][0],
                                           (const char *[]) { accelerators[i][1], NULL });

  g_unix_signal_add (SIGINT, quit_on_signal, self);
  g_unix_signal_add (SIGTERM, quit_on_signal, self);
  g_unix_signal_add (SIGHUP, quit_on_signal, self);
  gk_settings_create_and_watch (settings);
  self->model = gk_model_new (path, gk_games, settings);
  self->session = gk_net_session_new (self->model);
  self->sound_effects = gk_sound_effects_new (self->model, speaker);
  self->music_director = gk_music_director_new (self->model, speaker);
}

static void
gk_application_shutdown (GApplication *application)
{
  GkApplication *self = GK_APPLICATION (application);

  g_clear_object (&self->music_director);
  gk_net_session_end (self->session);
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  gk_run_manager_leave (self->model->runs);
  gk_store_finish (self->model->store);
  gk_settings_wait (self->model->settings);
  g_clear_pointer (&self->sound_effects, gk_sound_effects_free);
  g_clear_object (&self->session);
  g_clear_object (&self->model);
  gk_sdl_finish ();

  G_APPLICATION_CLASS (gk_application_parent_class)->shutdown (application);
}

static void
gk_application_activate (GApplication *application)
{
  GkApplication *self = GK_APPLICATION (application);

  if (self->window != NULL)
    {
      gtk_window_present (GTK_WINDOW (self->window));
      return;
    }
  g_set_weak_pointer (&self->window,
                      gk_window_new (GTK_APPLICATION (self), self->model, self->session));
  gk_replay_files_accept_drops (GTK_WINDOW (self->window));
}

static gboolean
gk_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  if (!gk_command_line_prepare_arguments (arguments))
    {
      *status = EXIT_FAILURE;
      return TRUE;
    }
  return G_APPLICATION_CLASS (gk_application_parent_class)
    ->local_command_line (application, arguments, status);
}

static int
gk_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  return gk_local_commands_run (options);
}

static int
gk_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  GkApplication *self = GK_APPLICATION (application);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) replay = NULL;
  GkCommandLine command;

  if (!gk_command_line_parse (&command, self->model,
                              g_application_command_line_get_options_dict (line), &error))
    {
      g_application_command_line_printerr (line, "gemkeep: %s\n", error->message);
      return EXIT_FAILURE;
    }

  g_application_activate (application);
  replay = gk_command_line_get_replay (line);
  if (replay != NULL)
    gk_replay_files_open (GTK_WINDOW (self->window), replay);
  if (command.rules == NULL && command.day == GK_NO_DAY)
    return EXIT_SUCCESS;

  gk_dialog_dismiss_all (GTK_WINDOW (self->window));
  /* Showing the menu ends any co-op session, and leaves the current run. */
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.show", "s", "menu");
  if (command.has_tier && command.mode == GK_RANKED)
    gk_run_manager_set_default_tier (self->model->runs, command.rules,
                                     gk_setup_get_tier (&command.setup));
  if (command.rules == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "daily.play", "(is)", command.day, "");
  else if (command.rules->solo != NULL && command.invitation.host[0] == '\0')
    gtk_widget_activate_action (GTK_WIDGET (self->window), "coop.host-on", "(si)",
                                command.rules->id, command.invitation.port);
  else if (command.rules->solo != NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (self->window), "coop.join", "s", command.rules->id);
      gk_net_session_join (self->session, command.rules, &command.invitation);
    }
  else if (command.mode == GK_RANKED &&
           gk_run_manager_get_saved_level (self->model->runs, command.rules) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "run.continue", "s", command.rules->id);
  else if (command.mode == GK_RANKED &&
           gk_rules_find_option (command.rules, GK_OPTION_PICK) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "run.play", "s", command.rules->id);
  else
    gk_run_manager_start (self->model->runs, &command.setup, command.mode);
  return EXIT_SUCCESS;
}

static void
gk_application_class_init (GkApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gk_application_startup;
  application_class->shutdown = gk_application_shutdown;
  application_class->activate = gk_application_activate;
  application_class->local_command_line = gk_application_local_command_line;
  application_class->handle_local_options = gk_application_handle_local_options;
  application_class->command_line = gk_application_command_line;
}

static void
gk_application_init (GkApplication *self)
{
  gk_command_line_add_options (G_APPLICATION (self));
}

GkApplication *
gk_application_new (void)
{
  GkApplication *self =
    g_object_new (GK_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                  G_APPLICATION_HANDLES_COMMAND_LINE, "register-session", TRUE, NULL);

  /* Turn off automatic resource loading. gk-toolkit.c loads the style sheet and the icon at better
   * times. */
  g_application_set_resource_base_path (G_APPLICATION (self), NULL);
  return self;
}
