#include "model/run/gk-run-manager.h"

#include "core/gk-error.h"
#include "model/gk-clock.h"

#include <glib/gi18n.h>

#define AUTOSAVE_MS 2000

struct _GkRunManager
{
  GObject parent_instance;

  GkStore *store;
  GkUsers *users;

  GkRun *run;
  GSignalGroup *ranked_signals;
  gint64 saved_ms; /* how long the run had been played when it was last saved */
  GkStatus saved_status;
  GkTrophyProgress saved_trophies;
  GHashTable *default_tiers; /* by the key from make_tier_key() */
};

G_DEFINE_FINAL_TYPE (GkRunManager, gk_run_manager, G_TYPE_OBJECT)

enum
{
  PROP_RUN = 1,
};

/* Stores @record as the current user's, and takes ownership of it. */
static void
write_record (GkRunManager *self, GkRecord *record)
{
  GkUser *user = gk_users_get_current (self->users);

  record->user = user->id;
  gk_store_change (self->store, (GkChange) { GK_CHANGE_RECORD, g_object_ref (user), record });
}

/* A record of @run, with what it has recorded since the last one. */
static GkRecord *
take_record (GkRun *run)
{
  GkRecord *record = gk_run_to_record (run);

  record->replay = (GkReplayPart) { gk_recorder_take_lines (gk_run_get_recorder (run)),
                                    gk_run_get_rules (run), gk_run_get_player (run) };
  return record;
}

static GkRecord *
find_save (GkRunManager *self, const GkRules *rules, int day)
{
  return gk_overview_find_save (gk_store_get_overview (self->store),
                                gk_users_get_current (self->users)->id, rules->id, day);
}

static gboolean
has_ranked_run (GkRunManager *self)
{
  return self->run != NULL && gk_run_get_mode (self->run) == GK_RANKED &&
         gk_run_get_status (self->run)->outcome == GK_PLAYING;
}

static gboolean
has_unsaved_trophies (GkRunManager *self)
{
  GkTrophyProgress now = gk_run_get_trophies (self->run);

  return memcmp (now.progress, self->saved_trophies.progress, sizeof now.progress) != 0;
}

/* The host keeps the save, so the friend stores only their progress. */
static GkRecord *
make_friends_record (GkRun *run)
{
  GkRecord *record = gk_run_to_record (run);

  g_clear_pointer (&record->snapshot, g_free);
  return record;
}

static void
save (GkRunManager *self)
{
  if (!has_ranked_run (self))
    return;
  if (gk_run_get_player (self->run) == GK_HOST)
    write_record (self, take_record (self->run));
  else if (has_unsaved_trophies (self))
    write_record (self, make_friends_record (self->run));
  self->saved_ms = gk_run_get_played_ms (self->run);
  self->saved_status = *gk_run_get_status (self->run);
  self->saved_trophies = gk_run_get_trophies (self->run);
}

/* Save a hit at once, so that the player can't undo it by killing the program. */
static void
save_if_due (GkRunManager *self, GkRun *run)
{
  const GkStatus *status = gk_run_get_status (run);

  if (gk_run_get_rules (run)->tick_hz == 0 || status->level != self->saved_status.level ||
      status->hits != self->saved_status.hits || has_unsaved_trophies (self) ||
      gk_run_get_played_ms (run) >= self->saved_ms + AUTOSAVE_MS)
    save (self);
}

/* Takes ownership of @record. */
static void
write_ending (GkRunManager *self, GkRecord *record)
{
  record->ended_at = gk_get_unix_time ();
  write_record (self, record);
}

static void
end_run (GkRunManager *self, GkRun *run)
{
  gk_recorder_abandon (gk_run_get_recorder (run), gk_run_get_state (run));
  write_ending (self, take_record (run));
}

static void
set_run (GkRunManager *self, GkRun *run)
{
  g_set_object (&self->run, run);
  /* Connect before any page can, so that a run's result is queued for writing before it is
   * shown. */
  g_signal_group_set_target (self->ranked_signals, has_ranked_run (self) ? run : NULL);
  if (has_ranked_run (self) && !gk_run_is_leg (run))
    gk_run_manager_set_default_tier (self, gk_run_get_rules (run),
                                     gk_setup_get_tier (gk_run_get_setup (run)));
  save (self);
  g_object_notify (G_OBJECT (self), "run");
}

static GkRun *
load (GkRunManager *self, const GkRules *rules, int day, GError **error)
{
  const GkRecord *record = find_save (self, rules, day);

  if (record != NULL)
    return gk_run_new_from_record (rules, record, gk_users_get_current (self->users)->character,
                                   GK_HOST, error);
  g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, _ ("There is no saved run."));
  return NULL;
}

/* Removes a damaged save, by writing an ending that has no score. */
static void
drop_save (GkRunManager *self, const GkRecord *save)
{
  GkRecord *ending = g_atomic_rc_box_new (GkRecord);

  *ending = (GkRecord) { g_strdup (save->run), .game = save->game };
  write_ending (self, ending);
}

/* A save from a newer Gemkeep is kept, so that the newer version can continue it. */
void
gk_run_manager_give_up (GkRunManager *self, const GkRules *rules)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (rules != NULL);

  g_autoptr (GError) error = NULL;
  g_autoptr (GkRun) saved = load (self, rules, GK_NO_DAY, &error);

  if (saved != NULL)
    end_run (self, saved);
  else if (gk_error_is_damage (error))
    drop_save (self, find_save (self, rules, GK_NO_DAY));
}

void
gk_run_manager_start (GkRunManager *self, const GkSetup *setup, GkMode mode)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (setup != NULL);

  g_autoptr (GkRun) run = gk_run_new (setup, mode, gk_users_get_current (self->users)->character);

  gk_run_manager_adopt (self, run);
}

void
gk_run_manager_adopt (GkRunManager *self, GkRun *run)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (GK_IS_RUN (run));

  save (self);
  if (gk_run_is_leg (run) && gk_run_get_mode (run) == GK_PRACTICE)
    write_ending (self, gk_run_to_record (run));
  else if (!gk_run_is_leg (run) && gk_run_get_mode (run) == GK_RANKED &&
           gk_run_get_player (run) == GK_HOST)
    gk_run_manager_give_up (self, gk_run_get_rules (run));
  set_run (self, run);
}

static gboolean
continue_save (GkRunManager *self, const GkRules *rules, int day, GError **error)
{
  g_autoptr (GkRun) run = NULL;

  save (self);
  run = load (self, rules, day, error);
  if (run != NULL)
    set_run (self, run);
  return run != NULL;
}

gboolean
gk_run_manager_continue (GkRunManager *self, const GkRules *rules, GError **error)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), FALSE);
  g_return_val_if_fail (rules != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return continue_save (self, rules, GK_NO_DAY, error);
}

gboolean
gk_run_manager_has_saved_leg (GkRunManager *self, const GkRules *rules, int day)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), FALSE);
  g_return_val_if_fail (rules != NULL && day != GK_NO_DAY, FALSE);

  return find_save (self, rules, day) != NULL;
}

gboolean
gk_run_manager_continue_leg (GkRunManager *self, const GkRules *rules, int day, GError **error)
{
  g_return_val_if_fail (gk_run_manager_has_saved_leg (self, rules, day), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  GError *load_error = NULL;

  if (continue_save (self, rules, day, &load_error))
    return TRUE;
  if (gk_error_is_damage (load_error))
    drop_save (self, find_save (self, rules, day));
  g_propagate_error (error, load_error);
  return FALSE;
}

void
gk_run_manager_store_missed_run (GkRunManager *self, GkRun *run, gint64 ended_at)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (GK_IS_RUN (run) && gk_run_get_player (run) == GK_FRIEND);

  GkRecord *record = make_friends_record (run);

  record->trophies = (GkTrophyProgress) { 0 };
  record->ended_at = MAX (ended_at, 1);
  write_record (self, record);
}

void
gk_run_manager_restart_checkpoint (GkRunManager *self)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (self->run != NULL);

  if (gk_run_get_mode (self->run) == GK_RANKED)
    gk_run_manager_give_up (self, gk_run_get_rules (self->run));
  gk_run_command (self->run, GK_COMMAND_RESTART_CHECKPOINT);
  set_run (self, self->run);
}

void
gk_run_manager_leave (GkRunManager *self)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));

  save (self);
  set_run (self, NULL);
}

/* Gives the current user the legs that the guest has saved on @day. */
static void
take_guests_legs (GkRunManager *self, int day)
{
  for (const GkRules *const *rules = gk_store_get_games (self->store); *rules != NULL; rules++)
    {
      const GkRecord *record =
        gk_overview_find_save (gk_store_get_overview (self->store), GK_GUEST, (*rules)->id, day);
      g_autoptr (GkRun) run =
        record != NULL
          ? gk_run_new_from_record (*rules, record, gk_users_get_current (self->users)->character,
                                    GK_HOST, NULL)
          : NULL;

      if (run != NULL)
        write_record (self, take_record (run));
    }
}

gboolean
gk_run_manager_name_guest_run (GkRunManager *self, const char *typed, GError **error)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), FALSE);
  g_return_val_if_fail (self->run != NULL, FALSE);
  g_return_val_if_fail (typed != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  int user = gk_run_is_leg (self->run) ? GK_NOBODY : gk_users_find (self->users, typed);

  if (user != GK_NOBODY)
    gk_users_switch (self->users, user);
  else if (!gk_users_create (self->users, typed, error))
    return FALSE;
  end_run (self, self->run);
  if (gk_run_is_leg (self->run))
    take_guests_legs (self, gk_run_get_setup (self->run)->day);
  g_signal_emit_by_name (self, "named");
  return TRUE;
}

GkRunManager *
gk_run_manager_new (GkStore *store, GkUsers *users)
{
  g_return_val_if_fail (GK_IS_STORE (store), NULL);
  g_return_val_if_fail (GK_IS_USERS (users), NULL);

  GkRunManager *self = g_object_new (GK_TYPE_RUN_MANAGER, NULL);

  self->store = g_object_ref (store);
  self->users = g_object_ref (users);
  return self;
}

GkRun *
gk_run_manager_get_run (GkRunManager *self)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), NULL);

  return self->run;
}

int
gk_run_manager_get_saved_level (GkRunManager *self, const GkRules *rules)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), 0);
  g_return_val_if_fail (rules != NULL, 0);

  const GkRecord *record = find_save (self, rules, GK_NO_DAY);

  return record != NULL ? record->status.level : 0;
}

/* The run with the id @except_run, which may be NULL, does not count. */
static int
find_open_tier (GkRunManager *self, const GkRules *rules, const char *except_run)
{
  int won = gk_wins_get_highest_tier (gk_store_get_overview (self->store)->wins,
                                      gk_users_get_current (self->users)->id, rules, except_run);

  return won == GK_NO_WIN ? 0 : MIN (won + 1, gk_rules_get_last_tier (rules));
}

int
gk_run_manager_get_open_tier (GkRunManager *self, const GkRules *rules)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), 0);
  g_return_val_if_fail (rules != NULL, 0);

  return find_open_tier (self, rules, NULL);
}

int
gk_run_manager_get_newly_opened_tier (GkRunManager *self)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), 0);
  g_return_val_if_fail (self->run != NULL, 0);

  const GkRules *rules = gk_run_get_rules (self->run);
  int open = find_open_tier (self, rules, NULL);

  return open > find_open_tier (self, rules, gk_run_get_id (self->run)) ? open : 0;
}

/* The same for a game's rules for one and for two. */
static char *
make_tier_key (GkRunManager *self, const GkRules *rules)
{
  return g_strdup_printf ("%d %s", gk_users_get_current (self->users)->id,
                          gk_rules_get_solo (rules)->id);
}

int
gk_run_manager_get_default_tier (GkRunManager *self, const GkRules *rules)
{
  g_return_val_if_fail (GK_IS_RUN_MANAGER (self), 0);
  g_return_val_if_fail (rules != NULL, 0);

  g_autofree char *key = make_tier_key (self, rules);
  const int *tier = g_hash_table_lookup (self->default_tiers, key);
  int open = find_open_tier (self, rules, NULL);

  return tier != NULL ? MIN (*tier, open) : open;
}

void
gk_run_manager_set_default_tier (GkRunManager *self, const GkRules *rules, int tier)
{
  g_return_if_fail (GK_IS_RUN_MANAGER (self));
  g_return_if_fail (rules != NULL);
  g_return_if_fail (tier >= 0);

  g_hash_table_insert (self->default_tiers, make_tier_key (self, rules),
                       g_memdup2 (&tier, sizeof tier));
}

static void
gk_run_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GK_RUN_MANAGER (object)->run);
}

static void
gk_run_manager_finalize (GObject *object)
{
  GkRunManager *self = GK_RUN_MANAGER (object);

  g_hash_table_unref (self->default_tiers);
  g_clear_object (&self->ranked_signals);
  g_clear_object (&self->run);
  g_clear_object (&self->users);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (gk_run_manager_parent_class)->finalize (object);
}

static void
gk_run_manager_class_init (GkRunManagerClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_run_manager_get_property;
  object_class->finalize = gk_run_manager_finalize;

  g_object_class_install_property (object_class, PROP_RUN,
                                   g_param_spec_object ("run", NULL, NULL, GK_TYPE_RUN, flags));
  g_signal_new ("named", GK_TYPE_RUN_MANAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
gk_run_manager_init (GkRunManager *self)
{
  self->default_tiers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  /* A signal group looks up signals when they are connected, so GkRun's class must exist
   * already. */
  g_type_class_unref (g_type_class_ref (GK_TYPE_RUN));
  self->ranked_signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect_swapped (self->ranked_signals, "stepped", G_CALLBACK (save_if_due), self);
  g_signal_group_connect_swapped (self->ranked_signals, "finished", G_CALLBACK (end_run), self);
  g_signal_group_connect_swapped (self->ranked_signals, "notify::paused", G_CALLBACK (save), self);
}
