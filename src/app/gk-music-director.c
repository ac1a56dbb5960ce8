#include "app/gk-music-director.h"

#include "config.h"
#include "core/gk-heap.h"
#include "games/gk-views.h"

/* Loading music must not hold up the first page and its pictures. */
#define START_DELAY_MS 700

/* Which piece to play. */
typedef struct
{
  const char *game; /* NULL for the menu */
  const char *name; /* NULL for none */
  gboolean loops;
} Choice;

struct _GkMusicDirector
{
  GObject parent_instance;

  GkModel *model;
  GkSpeaker *speaker;
  GSignalGroup *run_signals;
  guint start_source;

  GkMusicControls controls;
  Choice choice; /* the piece that is playing or being loaded */
  GBytes *midi;
  GThread *loader; /* while there is one, the two members above do not change */
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (GkMusicDirector, gk_music_director, G_TYPE_OBJECT)

static void update (GkMusicDirector *self);

static GkMood
read_mood (GkRun *run)
{
  const GkView *view = run != NULL ? gk_view_for (gk_run_get_rules (run)) : NULL;

  if (view == NULL || view->read_mood == NULL || gk_run_get_status (run)->outcome != GK_PLAYING)
    return (GkMood) { 0 };
  return view->read_mood (gk_run_get_state (run), gk_run_get_player (run));
}

static Choice
choose_piece (GkRun *run, GkMood mood)
{
  const GkStatus *status;
  const char *game;

  if (run == NULL)
    return (Choice) { NULL, "menu", TRUE };
  status = gk_run_get_status (run);
  game = gk_rules_get_solo (gk_run_get_rules (run))->id;
  if (status->outcome != GK_PLAYING)
    return (Choice) { game, status->outcome == GK_WON ? "victory" : "defeat", FALSE };
  return (Choice) { game, mood.faces_boss ? "boss" : status->place->id, TRUE };
}

static gboolean
has_focus (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window))
        return TRUE;
    }
  return FALSE;
}

static gboolean
play_loaded (gpointer data)
{
  GkMusicDirector *self = data;
  GkPiece *piece = g_thread_join (g_steal_pointer (&self->loader));

  self->has_failed = piece == NULL;
  gk_speaker_change_piece (self->speaker, piece);
  update (self);
  return G_SOURCE_REMOVE;
}

static gpointer
load_on_worker (gpointer data)
{
  GkMusicDirector *self = data;
  GkPiece *piece = gk_piece_new (self->midi, self->choice.loops);

  gk_heap_trim ();
  g_idle_add_full (G_PRIORITY_DEFAULT, play_loaded, self, NULL);
  return piece;
}

/* A game that lacks the piece has no music there. */
static void
load (GkMusicDirector *self, Choice choice)
{
  g_autofree char *path =
    choice.game != NULL
      ? g_strdup_printf (RESOURCE_PATH "/music/%s-%s.mid", choice.game, choice.name)
      : g_strdup_printf (RESOURCE_PATH "/music/%s.mid", choice.name);

  self->choice = choice;
  g_clear_pointer (&self->midi, g_bytes_unref);
  self->midi = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (self->midi != NULL)
    self->loader = g_thread_new ("music", load_on_worker, self);
  else
    gk_speaker_change_piece (self->speaker, NULL);
}

static void
update (GkMusicDirector *self)
{
  GkSettings *settings = self->model->settings;
  GkRun *run = gk_model_get_shown_run (self->model);
  GkMood mood = read_mood (run);
  Choice choice = choose_piece (run, mood);
  gboolean is_heard = self->start_source == 0 && !self->has_failed && has_focus () &&
                      gk_settings_get (settings, GK_SETTING_VOLUME) > 0;
  GkMusicControls controls = {
    .volume = is_heard ? gk_settings_get (settings, GK_SETTING_MUSIC) : 0,
    .layers = mood.layers,
    .is_muffled = run != NULL && gk_run_get_paused (run) && choice.loops,
  };

  if (memcmp (&controls, &self->controls, sizeof controls) != 0)
    gk_speaker_control_music (self->speaker, controls);
  self->controls = controls;
  if (controls.volume > 0 && self->loader == NULL &&
      (g_strcmp0 (choice.game, self->choice.game) != 0 ||
       g_strcmp0 (choice.name, self->choice.name) != 0))
    load (self, choice);
}

static void
start (gpointer data)
{
  GkMusicDirector *self = data;

  self->start_source = 0;
  update (self);
}

static void
follow_windows (GkMusicDirector *self, guint first, guint n_removed, guint n_added)
{
  for (guint i = first; i < first + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (gtk_window_get_toplevels (), i);

      g_signal_connect_object (window, "notify::is-active", G_CALLBACK (update), self,
                               G_CONNECT_SWAPPED);
    }
}

GkMusicDirector *
gk_music_director_new (GkModel *model, GkSpeaker *speaker)
{
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);
  g_return_val_if_fail (GK_IS_SPEAKER (speaker), NULL);

  GkMusicDirector *self = g_object_new (GK_TYPE_MUSIC_DIRECTOR, NULL);

  self->model = g_object_ref (model);
  self->speaker = g_object_ref (speaker);
  self->start_source = g_timeout_add_once (START_DELAY_MS, start, self);
  g_signal_group_connect_swapped (self->run_signals, "stepped", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->run_signals, "notify::paused", G_CALLBACK (update), self);
  g_object_bind_property (model, "shown-run", self->run_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (model, "notify::shown-run", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->settings, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (follow_windows), self, G_CONNECT_SWAPPED);
  return self;
}

static void
gk_music_director_dispose (GObject *object)
{
  GkMusicDirector *self = GK_MUSIC_DIRECTOR (object);

  g_clear_handle_id (&self->start_source, g_source_remove);
  if (self->loader != NULL)
    {
      G_GNUC_UNUSED g_autoptr (GkPiece) unplayed = g_thread_join (g_steal_pointer (&self->loader));

      g_idle_remove_by_data (self);
    }
  g_clear_pointer (&self->midi, g_bytes_unref);
  g_clear_object (&self->run_signals);
  g_clear_object (&self->speaker);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (gk_music_director_parent_class)->dispose (object);
}

static void
gk_music_director_class_init (GkMusicDirectorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gk_music_director_dispose;
}

static void
gk_music_director_init (GkMusicDirector *self)
{
  self->run_signals = g_signal_group_new (GK_TYPE_RUN);
}
