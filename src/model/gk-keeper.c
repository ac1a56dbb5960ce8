#include "model/gk-keeper.h"

#include "core/gk-error.h"

#include <glib/gi18n.h>

#define AUTOSAVE_MS 4000

struct _GkKeeper
{
  GObject parent_instance;

  GkStore *store;
  gboolean in_memory;
  GkUsers *users;
  GkGame *game;
  GSignalGroup *ranked_signals;
  guint autosave_source;
  GkSettings *settings;
  char *problem;
};

G_DEFINE_FINAL_TYPE (GkKeeper, gk_keeper, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
  PROP_PROBLEM,
};

/* Takes the result of a write: one that worked ends the problem. */
static void
report (GkKeeper *self, const GError *error)
{
  g_autofree char *problem = NULL;

  if (error != NULL)
    /* Translators: %s is the reason. */
    problem = g_strdup_printf (_ ("Progress is not being saved. %s"), error->message);
  if (self->in_memory || g_strcmp0 (problem, self->problem) == 0)
    return;

  g_free (self->problem);
  self->problem = g_steal_pointer (&problem);
  g_object_notify (G_OBJECT (self), "problem");
}

static GkRecord *
record_of (GkKeeper *self, GkGame *game)
{
  return gk_game_to_record (game, gk_keeper_get_user (self)->id);
}

static gboolean
has_run_to_save (GkKeeper *self)
{
  return self->game != NULL && gk_game_get_mode (self->game) == GK_RANKED &&
         gk_game_get_status (self->game)->outcome == GK_PLAYING;
}

static void
save (GkKeeper *self)
{
  g_autoptr (GkRecord) record = NULL;
  g_autoptr (GError) error = NULL;

  if (!has_run_to_save (self))
    return;
  record = record_of (self, self->game);
  gk_store_save (self->store, record, &error);
  report (self, error);
}

static void
autosaved (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GkKeeper) self = data;
  g_autoptr (GError) error = NULL;

  gk_store_save_finish (GK_STORE (store), result, &error);
  report (self, error);
}

static gboolean
autosave (gpointer data)
{
  GkKeeper *self = data;

  if (has_run_to_save (self))
    gk_store_save_async (self->store, record_of (self, self->game), autosaved, g_object_ref (self));
  return G_SOURCE_CONTINUE;
}

/* Saves now, and then regularly for as long as the run is being played. */
static void
keep_saving (GkKeeper *self)
{
  g_clear_handle_id (&self->autosave_source, g_source_remove);
  autosave (self);
  if (has_run_to_save (self) && !gk_game_get_paused (self->game) &&
      gk_game_get_rules (self->game)->tick_hz > 0)
    self->autosave_source = g_timeout_add (AUTOSAVE_MS, autosave, self);
}

static void
save_turn (GkKeeper *self)
{
  if (gk_game_get_rules (self->game)->tick_hz == 0)
    autosave (self);
}

static void
end_run (GkKeeper *self, GkGame *game)
{
  g_autoptr (GkRecord) record = record_of (self, game);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->autosave_source, g_source_remove);
  gk_store_end_run (self->store, record, &error);
  report (self, error);
}

static void
set_pace (GkKeeper *self)
{
  if (self->game != NULL)
    gk_game_set_pace (self->game, gk_settings_get (self->settings, GK_SETTING_SPEED),
                      gk_settings_get (self->settings, GK_SETTING_FPS));
}

static void
set_game (GkKeeper *self, GkGame *game)
{
  g_set_object (&self->game, game);
  set_pace (self);
  /* Connected before any page can be, so a run's end is stored before it is shown. */
  g_signal_group_set_target (self->ranked_signals, has_run_to_save (self) ? game : NULL);
  keep_saving (self);
  g_object_notify (G_OBJECT (self), "game");
}

static GkGame *
load (GkKeeper *self, const GkRules *rules, GError **error)
{
  GkUser *user = gk_keeper_get_user (self);
  g_autoptr (GkRecord) record = gk_store_load (self->store, user->id, rules->id, error);

  if (record != NULL)
    return gk_game_new_from_record (rules, record, user->character, error);
  if (error != NULL && *error == NULL)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, _ ("There is no saved run."));
  return NULL;
}

static void
abandon_saved_run (GkKeeper *self, const GkRules *rules)
{
  g_autoptr (GkGame) saved = load (self, rules, NULL);

  if (saved != NULL)
    end_run (self, saved);
}

static const char *
get_difficulty_id (GkKeeper *self)
{
  return gk_setting_keys[GK_SETTING_DIFFICULTY]
    .words[gk_settings_get (self->settings, GK_SETTING_DIFFICULTY)];
}

/* With what the settings have to say. */
static GkSetup
complete (GkKeeper *self, const GkSetup *setup)
{
  GkSetup full = *setup;

  full.difficulty =
    g_intern_string (setup->difficulty != NULL ? setup->difficulty : get_difficulty_id (self));
  for (int i = 0; i < GK_N_TUNINGS; i++)
    full.tuning[i] = gk_settings_get (self->settings, GK_SETTING_LIVES + i);
  return full;
}

void
gk_keeper_start (GkKeeper *self, const GkRules *rules, const GkSetup *setup, GkMode mode)
{
  GkSetup full = complete (self, setup);
  g_autoptr (GkGame) game = gk_game_new (rules, &full, mode, gk_keeper_get_user (self)->character);

  save (self);
  if (mode == GK_RANKED)
    abandon_saved_run (self, rules);
  set_game (self, game);
}

gboolean
gk_keeper_continue (GkKeeper *self, const GkRules *rules, GError **error)
{
  g_autoptr (GkGame) game = NULL;

  save (self);
  game = load (self, rules, error);
  if (game != NULL)
    set_game (self, game);
  return game != NULL;
}

void
gk_keeper_go_on (GkKeeper *self)
{
  if (gk_game_get_mode (self->game) == GK_RANKED)
    abandon_saved_run (self, gk_game_get_rules (self->game));
  gk_game_go_on (self->game);
  set_game (self, self->game);
}

void
gk_keeper_leave (GkKeeper *self)
{
  save (self);
  set_game (self, NULL);
}

gboolean
gk_keeper_claim (GkKeeper *self, const char *typed, GError **error)
{
  int user = gk_users_find (self->users, typed);

  if (user != GK_NOBODY ? !gk_users_switch (self->users, user, error)
                        : !gk_users_create (self->users, typed, error))
    return FALSE;
  end_run (self, self->game);
  return TRUE;
}

GkKeeper *
gk_keeper_new (const char *path, GkSettings *settings)
{
  GkKeeper *self = g_object_new (GK_TYPE_KEEPER, NULL);
  g_autoptr (GError) error = NULL;

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (set_pace), self, G_CONNECT_SWAPPED);
  self->store = gk_store_open (path, &error);
  if (self->store != NULL)
    self->users = gk_users_new (self->store, &error);

  if (self->users == NULL)
    {
      report (self, error);
      g_clear_object (&self->store);
      self->in_memory = TRUE;
      self->store = gk_store_new_in_memory ();
      self->users = gk_users_new (self->store, NULL);
    }
  return self;
}

GkStore *
gk_keeper_get_store (GkKeeper *self)
{
  return self->store;
}

GkUsers *
gk_keeper_get_users (GkKeeper *self)
{
  return self->users;
}

GkUser *
gk_keeper_get_user (GkKeeper *self)
{
  return gk_users_get_current (self->users);
}

GkGame *
gk_keeper_get_game (GkKeeper *self)
{
  return self->game;
}

int
gk_keeper_get_saved_level (GkKeeper *self, const GkRules *rules)
{
  return gk_store_get_saved_level (self->store, gk_keeper_get_user (self)->id, rules->id);
}

const GkEntry *
gk_keeper_get_difficulty (GkKeeper *self, const GkRules *rules)
{
  return gk_rules_get_difficulty (rules, get_difficulty_id (self));
}

void
gk_keeper_set_difficulty (GkKeeper *self, const GkEntry *difficulty)
{
  gk_settings_set (self->settings, GK_SETTING_DIFFICULTY,
                   gk_setting_parse (&gk_setting_keys[GK_SETTING_DIFFICULTY], difficulty->id));
}

GkSettings *
gk_keeper_get_settings (GkKeeper *self)
{
  return self->settings;
}

guint64
gk_keeper_draw_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

static void
gk_keeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GkKeeper *self = GK_KEEPER (object);

  if (id == PROP_GAME)
    g_value_set_object (value, self->game);
  else
    g_value_set_string (value, self->problem);
}

static void
gk_keeper_finalize (GObject *object)
{
  GkKeeper *self = GK_KEEPER (object);

  g_clear_handle_id (&self->autosave_source, g_source_remove);
  g_clear_object (&self->ranked_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->users);
  g_clear_object (&self->store);
  g_free (self->problem);

  G_OBJECT_CLASS (gk_keeper_parent_class)->finalize (object);
}

static void
gk_keeper_class_init (GkKeeperClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_keeper_get_property;
  object_class->finalize = gk_keeper_finalize;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, GK_TYPE_GAME, flags));

  g_object_class_install_property (object_class, PROP_PROBLEM,
                                   g_param_spec_string ("problem", NULL, NULL, NULL, flags));
}

static void
gk_keeper_init (GkKeeper *self)
{
  /* A signal group looks its signals up at once, so their class must exist. */
  g_type_class_unref (g_type_class_ref (GK_TYPE_GAME));
  self->ranked_signals = g_signal_group_new (GK_TYPE_GAME);
  g_signal_group_connect_swapped (self->ranked_signals, "stepped", G_CALLBACK (save_turn), self);
  g_signal_group_connect_swapped (self->ranked_signals, "finished", G_CALLBACK (end_run), self);
  g_signal_group_connect_swapped (self->ranked_signals, "notify::paused", G_CALLBACK (keep_saving),
                                  self);
  g_signal_group_connect_swapped (self->ranked_signals, "notify::level", G_CALLBACK (keep_saving),
                                  self);
}
