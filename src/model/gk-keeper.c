#include "model/gk-keeper.h"

#include "core/gk-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/random.h>

#define AUTOSAVE_MS 2000

struct _GkKeeper
{
  GObject parent_instance;

  GkStore *store;
  GkUsers *users;
  GkSettings *settings;

  GkGame *game;
  GSignalGroup *ranked_signals;
  gint64 saved_ms; /* how long the run had been played when it was last saved */
  GkStatus saved_status;
};

G_DEFINE_FINAL_TYPE (GkKeeper, gk_keeper, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
};

static GkRecord *
record_of (GkKeeper *self, GkGame *game)
{
  return gk_game_to_record (game, gk_keeper_get_user (self)->id);
}

/* Takes over @record. */
static void
write_record (GkKeeper *self, GkRecord *record)
{
  gk_store_change (
    self->store, (GkChange) { GK_CHANGE_RECORD, g_object_ref (gk_keeper_get_user (self)), record });
}

static GkRecord *
find_save (GkKeeper *self, const GkRules *rules)
{
  return gk_overview_find_save (gk_store_get_overview (self->store), gk_keeper_get_user (self)->id,
                                rules->id);
}

static gboolean
has_ranked_run (GkKeeper *self)
{
  return self->game != NULL && gk_game_get_mode (self->game) == GK_RANKED &&
         gk_game_get_status (self->game)->outcome == GK_PLAYING;
}

static gboolean
has_run_to_save (GkKeeper *self)
{
  return has_ranked_run (self) && gk_game_get_player (self->game) == GK_HOST;
}

static void
save (GkKeeper *self)
{
  if (!has_run_to_save (self))
    return;
  self->saved_ms = gk_game_get_played_ms (self->game);
  self->saved_status = *gk_game_get_status (self->game);
  write_record (self, record_of (self, self->game));
}

/* A hit is saved at once, or killing the program would take it back. */
static void
save_if_due (GkKeeper *self, GkGame *game)
{
  const GkStatus *status = gk_game_get_status (game);

  if (gk_game_get_rules (game)->tick_hz == 0 || status->level != self->saved_status.level ||
      status->hits != self->saved_status.hits ||
      gk_game_get_played_ms (game) >= self->saved_ms + AUTOSAVE_MS)
    save (self);
}

/* Takes over @record. */
static void
write_ending (GkKeeper *self, GkRecord *record)
{
  record->ended_at = g_get_real_time () / G_USEC_PER_SEC;
  write_record (self, record);
}

static void
end_run (GkKeeper *self, GkGame *game)
{
  write_ending (self, record_of (self, game));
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
  /* Connected before any page can be, so a run's end is on its way to the disk before it is shown.
   */
  g_signal_group_set_target (self->ranked_signals, has_ranked_run (self) ? game : NULL);
  save (self);
  g_object_notify (G_OBJECT (self), "game");
}

static GkGame *
load (GkKeeper *self, const GkRules *rules, GError **error)
{
  const GkRecord *record = find_save (self, rules);

  if (record != NULL)
    return gk_game_new_from_record (rules, record, gk_keeper_get_user (self)->character, error);
  g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, _ ("There is no saved run."));
  return NULL;
}

/* It has no score, so its ending only removes it. */
static void
drop_save (GkKeeper *self, const GkRecord *save)
{
  GkRecord *ending = g_atomic_rc_box_new (GkRecord);

  *ending = (GkRecord) { g_strdup (save->run), save->user, save->game };
  write_ending (self, ending);
}

/* A save from a newer Gemkeep stays, for that to continue. */
void
gk_keeper_give_up (GkKeeper *self, const GkRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GkGame) saved = load (self, rules, &error);

  if (saved != NULL)
    end_run (self, saved);
  else if (gk_error_is_damage (error))
    drop_save (self, find_save (self, rules));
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

  gk_keeper_adopt (self, game);
}

void
gk_keeper_adopt (GkKeeper *self, GkGame *game)
{
  save (self);
  if (gk_game_get_mode (game) == GK_RANKED && gk_game_get_player (game) == GK_HOST)
    gk_keeper_give_up (self, gk_game_get_rules (game));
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
    gk_keeper_give_up (self, gk_game_get_rules (self->game));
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
  GkUsers *users = gk_keeper_get_users (self);
  int user = gk_users_find (users, typed);

  if (user != GK_NOBODY)
    gk_users_switch (users, user);
  else if (!gk_users_create (users, typed, error))
    return FALSE;
  end_run (self, self->game);
  return TRUE;
}

GkKeeper *
gk_keeper_new (const char *path, GkSettings *settings)
{
  GkKeeper *self = g_object_new (GK_TYPE_KEEPER, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (set_pace), self, G_CONNECT_SWAPPED);
  self->store = gk_store_new (path);
  self->users = gk_users_new (self->store);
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
  return gk_users_get_current (gk_keeper_get_users (self));
}

GkGame *
gk_keeper_get_game (GkKeeper *self)
{
  return self->game;
}

int
gk_keeper_get_saved_level (GkKeeper *self, const GkRules *rules)
{
  const GkRecord *record = find_save (self, rules);

  return record != NULL ? record->status.level : 0;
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
  guint64 seed;

  if (getentropy (&seed, sizeof seed) != 0)
    g_error ("The system has no randomness to give: %s", g_strerror (errno));
  return seed;
}

static void
gk_keeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GK_KEEPER (object)->game);
}

static void
gk_keeper_finalize (GObject *object)
{
  GkKeeper *self = GK_KEEPER (object);

  g_clear_object (&self->ranked_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->users);
  g_clear_object (&self->store);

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
}

static void
gk_keeper_init (GkKeeper *self)
{
  /* A signal group looks its signals up at once, so their class must exist. */
  g_type_class_unref (g_type_class_ref (GK_TYPE_GAME));
  self->ranked_signals = g_signal_group_new (GK_TYPE_GAME);
  g_signal_group_connect_swapped (self->ranked_signals, "stepped", G_CALLBACK (save_if_due), self);
  g_signal_group_connect_swapped (self->ranked_signals, "finished", G_CALLBACK (end_run), self);
  g_signal_group_connect_swapped (self->ranked_signals, "notify::paused", G_CALLBACK (save), self);
}
