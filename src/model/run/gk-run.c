#include "model/run/gk-run.h"

#include "core/gk-save.h"
#include "model/run/gk-run-private.h"

/* The most play time that one turn counts for. After that, the player is assumed to be away. */
#define MAX_TURN_US ((gint64) 30 * G_USEC_PER_SEC)

/* A quick traveller's steps in half a second. */
#define MAX_PREDICTIONS 8

G_DEFINE_FINAL_TYPE (GkRun, gk_run, G_TYPE_OBJECT)

enum
{
  PROP_SCORE = 1,
  PROP_LIVES,
  PROP_LEVEL,
  PROP_PAUSED,
};

static void
make_level_in_thread (GTask *task, gpointer run, gpointer data, GCancellable *cancellable)
{
  const GkSetup *setup = data;

  g_task_return_pointer (task, setup->rules->levels->make (setup), setup->rules->levels->free);
}

static void
offer_level (GObject *object, GAsyncResult *result, gpointer data)
{
  GkRun *self = GK_RUN (object);

  self->setup.rules->levels->offer (self->state, g_task_propagate_pointer (G_TASK (result), NULL));
}

static void
prepare_next_level (GkRun *self)
{
  GkSetup setup = self->setup;
  g_autoptr (GTask) task = NULL;

  if (setup.rules->levels == NULL || self->mode == GK_REPLAY ||
      self->status.level >= setup.rules->n_levels ||
      self->status.level == gk_setup_get_leg (&setup).last_level)
    return;

  setup.level = self->status.level + 1;
  task = g_task_new (self, NULL, offer_level, NULL);
  g_task_set_task_data (task, g_memdup2 (&setup, sizeof setup), g_free);
  g_task_run_in_thread (task, make_level_in_thread);
}

void
gk_run_update_status (GkRun *self)
{
  GkStatus old = self->status;

  self->status = self->setup.rules->status (gk_run_get_state (self));
  if (self->status.score != old.score)
    g_object_notify (G_OBJECT (self), "score");
  if (self->status.lives != old.lives)
    g_object_notify (G_OBJECT (self), "lives");
  if (self->status.level != old.level)
    {
      prepare_next_level (self);
      g_object_notify (G_OBJECT (self), "level");
    }
}

GkRun *
gk_run_new_with_state (const GkSetup *setup, GkState *state, GkMode mode, const GkEntry *character)
{
  GkRun *self = g_object_new (GK_TYPE_RUN, NULL);

  self->setup = *setup;
  self->state = state;
  self->mode = mode;
  self->id = g_uuid_string_random ();
  self->character = character;
  self->trophies = gk_trophy_tracker_new (setup);
  return self;
}

GkRun *
gk_run_new (const GkSetup *setup, GkMode mode, const GkEntry *character)
{
  g_return_val_if_fail (setup != NULL, NULL);
  g_return_val_if_fail (mode != GK_REPLAY, NULL);

  GkRun *self = gk_run_new_with_state (setup, setup->rules->create (setup), mode, character);

  gk_run_update_status (self);
  if (mode != GK_DEMO)
    self->recorder = gk_recorder_new (setup, self->state, 0);
  return self;
}

GkRun *
gk_run_new_from_record (const GkRules *rules,
                        const GkRecord *record,
                        const GkEntry *character,
                        int player,
                        GError **error)
{
  g_return_val_if_fail (rules != NULL, NULL);
  g_return_val_if_fail (record != NULL, NULL);
  g_return_val_if_fail (player == GK_HOST || player == GK_FRIEND, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GkSetup setup;
  g_auto (GkSaveNotes) notes = { 0 };
  GkState *state = gk_save_read_with_notes (rules, record->snapshot, &setup, &notes, error);
  GkRun *self;

  if (state == NULL)
    return NULL;

  self = gk_run_new_with_state (&setup, state, GK_RANKED, character);
  gk_run_update_status (self);
  g_free (self->id);
  self->id = g_strdup (record->run);
  self->player = player;
  self->slowest_speed = CLAMP (record->speed, 1, 100);
  self->played_us = CLAMP (record->played_ms, 0, G_MAXINT) * 1000;
  self->paused = rules->tick_hz > 0;
  gk_run_set_friend (self, &record->friend);
  self->recorder = gk_recorder_new (&setup, state, notes.steps);
  for (int i = 0; notes.log[i] != NULL; i++)
    gk_log_add (self->log, notes.log[i]);
  gk_trophy_tracker_load (&self->trophies, state, notes.trophies);
  return self;
}

static gboolean
is_fit_for_ranking (GkRun *self)
{
  return self->slowest_speed == 100 && !gk_setup_is_custom (&self->setup) && !gk_run_is_leg (self);
}

GkRecord *
gk_run_to_record (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);
  g_return_val_if_fail (self->recorder != NULL, NULL);

  const GkRules *rules = self->setup.rules;
  GkRecord *record = g_atomic_rc_box_new (GkRecord);
  g_autoptr (JsonNode) trophies = gk_trophy_tracker_save (&self->trophies, TRUE);
  GkSaveNotes notes = { gk_recorder_get_replay (self->recorder)->last_step,
                        (GStrv) gk_log_get_lines (self->log), trophies };

  *record = (GkRecord) {
    .run = g_strdup (self->id),
    .game = rules->id,
    .board = gk_setup_get_board (&self->setup),
    .rules_version = self->setup.rules_version,
    .seed = self->setup.seed,
    .pick = gk_setup_get_choice (&self->setup, gk_get_pick_role (self->player)),
    .tier = gk_setup_get_tier (&self->setup),
    .character = self->character,
    .is_hosted = rules->solo != NULL && self->player == GK_HOST,
    .played_ms = gk_run_get_played_ms (self),
    .speed = self->slowest_speed,
    .ranked = is_fit_for_ranking (self),
    .restarts = gk_run_get_checkpoint (self).restarts,
    .trophies = gk_run_get_trophies (self),
    .status = self->status,
    .snapshot = gk_save_write_with_notes (&self->setup, self->state, &notes),
    .day = self->setup.day,
    .leg_points = gk_run_is_leg (self) ? gk_leg_get_points (&self->setup, self->status.score) : 0,
    .is_practice = self->mode == GK_PRACTICE,
  };
  gk_remote_player_set (&record->friend, self->friend.name, self->friend.character);
  if (rules->medals != NULL)
    memcpy (record->medals, rules->medals->get_won (self->state), rules->n_levels);
  return record;
}

const GkRules *
gk_run_get_rules (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->setup.rules;
}

const GkSetup *
gk_run_get_setup (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return &self->setup;
}

const GkState *
gk_run_get_state (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  if (self->playback != NULL)
    return gk_playback_get_state (self->playback);
  return self->ahead != NULL ? self->ahead : self->state;
}

const GkStatus *
gk_run_get_status (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return &self->status;
}

const GkEntry *
gk_run_get_character (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->character;
}

GkLog *
gk_run_get_log (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->log;
}

GkRecorder *
gk_run_get_recorder (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->recorder;
}

GkMode
gk_run_get_mode (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), GK_PRACTICE);

  return self->mode;
}

gboolean
gk_run_is_leg (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->setup.day != GK_NO_DAY;
}

gboolean
gk_run_takes_input (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->mode == GK_RANKED || self->mode == GK_PRACTICE;
}

const char *
gk_run_get_id (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->id;
}

gint64
gk_run_get_played_ms (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), 0);

  return self->played_us / 1000;
}

GkTrophyProgress
gk_run_get_trophies (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), (GkTrophyProgress) { 0 });

  return gk_trophy_tracker_get_progress (&self->trophies, self->player);
}

GkCheckpoint
gk_run_get_checkpoint (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), (GkCheckpoint) { 0 });

  const GkRules *rules = self->setup.rules;

  return rules->checkpoint != NULL ? rules->checkpoint (gk_run_get_state (self))
                                   : (GkCheckpoint) { 0 };
}

gboolean
gk_run_can_go_on (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return gk_run_get_status (self)->outcome == GK_LOST && gk_run_get_checkpoint (self).level > 0;
}

gboolean
gk_run_get_paused (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->paused;
}

void
gk_run_set_paused (GkRun *self, gboolean paused)
{
  g_return_if_fail (GK_IS_RUN (self));

  if (self->paused == paused || (self->status.outcome != GK_PLAYING && self->mode != GK_REPLAY))
    return;

  self->paused = paused;
  self->last_turn_us = 0;
  g_object_notify (G_OBJECT (self), "paused");
}

void
gk_run_emit_events (GkRun *self)
{
  for (guint i = 0; i < self->events->len; i++)
    if ((g_array_index (self->events, GkEvent, i).unseen_by >> self->player & 1) == 0)
      g_signal_emit_by_name (self, "event", &g_array_index (self->events, GkEvent, i));
}

void
gk_run_emit_changes (GkRun *self)
{
  gk_run_update_status (self);
  gk_run_emit_events (self);
  if (self->status.outcome != GK_PLAYING)
    g_signal_emit_by_name (self, "finished");
}

static void
advance (GkRun *self, const GkInput *input)
{
  self->setup.rules->step (self->state, input, g_array_set_size (self->events, 0));
  if (self->recorder != NULL)
    gk_recorder_add_step (self->recorder, input, self->state);
  if (self->mode == GK_RANKED && is_fit_for_ranking (self))
    gk_trophy_tracker_follow (&self->trophies, self->state, input, self->events);
}

static void
step (GkRun *self, GkInput input)
{
  advance (self, &input);
  gk_run_emit_changes (self);
}

static gboolean
is_running (GkRun *self)
{
  return !self->paused && self->status.outcome == GK_PLAYING && self->mode != GK_REPLAY;
}

void
gk_run_tick (GkRun *self, GkTicks ticks, GkInputFunc read_input, gpointer data)
{
  g_return_if_fail (GK_IS_RUN (self));

  if (!is_running (self))
    return;

  self->played_us += ticks.elapsed_us;
  self->slowest_speed = MIN (self->slowest_speed, ticks.speed);
  for (int i = 0; i < ticks.count && is_running (self); i++)
    step (self, read_input (data));
  g_signal_emit_by_name (self, "stepped");
}

void
gk_run_advance_turn (GkRun *self, const GkInput *input)
{
  gint64 now = g_get_monotonic_time ();

  if (self->last_turn_us > 0)
    self->played_us += MIN (now - self->last_turn_us, MAX_TURN_US);
  self->last_turn_us = now;
  advance (self, input);
}

void
gk_run_emit_turn (GkRun *self, const GkInput *input)
{
  gk_run_emit_changes (self);
  g_signal_emit_by_name (self, "acted", input);
  g_signal_emit_by_name (self, "stepped");
}

void
gk_run_take_turn (GkRun *self, GkInput input)
{
  g_return_if_fail (GK_IS_RUN (self) && self->mode != GK_REPLAY);

  if (self->status.outcome != GK_PLAYING)
    return;

  gk_run_advance_turn (self, &input);
  gk_run_emit_turn (self, &input);
}

void
gk_run_submit (GkRun *self, GkInput input)
{
  g_return_if_fail (GK_IS_RUN (self));

  if (!is_running (self) || gk_run_is_waiting (self))
    return;

  input.player = self->player;
  if (self->player == GK_FRIEND)
    g_signal_emit_by_name (self, "requested", &input);
  else
    gk_run_take_turn (self, input);
}

void
gk_run_command (GkRun *self, int command)
{
  g_return_if_fail (GK_IS_RUN (self) && self->mode != GK_REPLAY);
  g_return_if_fail (command > GK_NO_COMMAND && command < GK_FIRST_OWN_COMMAND);

  step (self, (GkInput) { .command = command });
  g_signal_emit_by_name (self, "stepped");
}

int
gk_run_get_player (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), GK_HOST);

  return self->player;
}

const GkRemotePlayer *
gk_run_get_friend (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->setup.rules->solo != NULL ? &self->friend : NULL;
}

void
gk_run_set_friend (GkRun *self, const GkRemotePlayer *friend)
{
  g_return_if_fail (GK_IS_RUN (self));
  g_return_if_fail (friend != NULL);

  gk_remote_player_set (&self->friend, friend->name, friend->character);
}

gboolean
gk_run_get_friend_paused (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->friend_paused;
}

void
gk_run_set_friend_paused (GkRun *self, gboolean paused)
{
  g_return_if_fail (GK_IS_RUN (self));

  if (self->friend_paused == paused || self->status.outcome != GK_PLAYING)
    return;

  self->friend_paused = paused;
  g_signal_emit_by_name (self, "stepped");
}

gboolean
gk_run_is_waiting (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->awaits_snapshot || self->n_unconfirmed > self->predictions->len ||
         self->n_unconfirmed >= MAX_PREDICTIONS;
}

char *
gk_run_save_for_friend (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  g_auto (GkSaveNotes) notes = { .trophies = gk_trophy_tracker_save (&self->trophies, FALSE) };

  return gk_save_write_with_notes (&self->setup, self->state, &notes);
}

static void
gk_run_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GkRun *self = GK_RUN (object);

  switch (id)
    {
    case PROP_SCORE:
      g_value_set_int (value, self->status.score);
      break;
    case PROP_LIVES:
      g_value_set_int (value, self->status.lives);
      break;
    case PROP_LEVEL:
      g_value_set_int (value, self->status.level);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
gk_run_finalize (GObject *object)
{
  GkRun *self = GK_RUN (object);

  g_clear_pointer (&self->state, self->setup.rules->free);
  g_clear_pointer (&self->ahead, self->setup.rules->free);
  g_array_unref (self->predictions);
  g_clear_pointer (&self->playback, gk_playback_free);
  g_clear_pointer (&self->replay, gk_replay_unref);
  g_clear_pointer (&self->ghost, gk_replay_unref);
  g_clear_pointer (&self->origin, gk_replay_unref);
  g_array_unref (self->events);
  gk_log_free (self->log);
  g_clear_pointer (&self->recorder, gk_recorder_free);
  g_free (self->id);
  gk_remote_player_clear (&self->friend);

  G_OBJECT_CLASS (gk_run_parent_class)->finalize (object);
}

static void
gk_run_class_init (GkRunClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_SCORE] = g_param_spec_int ("score", NULL, NULL, G_MININT, G_MAXINT, 0, flags),
    [PROP_LIVES] = g_param_spec_int ("lives", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_LEVEL] = g_param_spec_int ("level", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = gk_run_get_property;
  object_class->finalize = gk_run_finalize;
  for (guint id = 1; id < G_N_ELEMENTS (properties); id++)
    g_object_class_install_property (object_class, id, properties[id]);

  for (const char *const *name = (const char *[]) { "event", "acted", "requested", NULL };
       *name != NULL; name++)
    g_signal_new (*name, GK_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                  G_TYPE_POINTER);
  for (const char *const *name = (const char *[]) { "stepped", "finished", "jumped", NULL };
       *name != NULL; name++)
    g_signal_new (*name, GK_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_run_init (GkRun *self)
{
  self->slowest_speed = 100;
  self->events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  self->predictions = g_array_new (FALSE, FALSE, sizeof (GkInput));
  self->log = gk_log_new ();
}
