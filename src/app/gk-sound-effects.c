#include "app/gk-sound-effects.h"

#include "games/gk-views.h"
#include "model/run/gk-run-replay.h"

/* In a faster replay the sounds would only be noise. */
#define MAX_HEARD_SPEED 200

struct GkSoundEffects
{
  GkSettings *settings;
  GkNewTrophies *new_trophies;
  GkSpeaker *speaker;
  GSignalGroup *signals;
  GkListener *listener; /* for the latest run, or NULL */
  GkRun *run;           /* that the listener is for */
  gboolean is_catching_up;
  int volume;
};

static void
play_cue (const GkCue *cue, gpointer data)
{
  GkSoundEffects *self = data;

  if (!self->is_catching_up && (gk_run_get_mode (self->run) != GK_REPLAY ||
                                gk_run_get_replay_speed (self->run) <= MAX_HEARD_SPEED))
    gk_speaker_play (self->speaker, cue);
}

static void
start_listening (GkSoundEffects *self, GkRun *run)
{
  g_clear_pointer (&self->listener, gk_listener_free);
  self->run = run;
  self->listener = gk_listener_new (gk_view_for (gk_run_get_rules (run))->sounds,
                                    gk_run_get_player (run), play_cue, self);
}

static void
play_event (GkRun *run, const GkEvent *event, GkSoundEffects *self)
{
  gk_listener_hear_event (self->listener, gk_run_get_state (run), event, g_get_monotonic_time ());
}

static void
play_changes (GkRun *run, GkSoundEffects *self)
{
  gk_listener_hear_changes (self->listener, gk_run_get_state (run), g_get_monotonic_time ());
}

/* What differs after a seek has not just happened, and makes no sound. */
static void
follow_jump (GkRun *run, GkSoundEffects *self)
{
  start_listening (self, run);
  self->is_catching_up = TRUE;
  play_changes (run, self);
  self->is_catching_up = FALSE;
}

static void
play_outcome (GkRun *run, GkSoundEffects *self)
{
  gboolean has_won = gk_run_get_status (run)->outcome == GK_WON;

  gk_listener_play (self->listener,
                    (GkCue) { has_won ? &gk_sound_victory : &gk_sound_defeat, .gain = 1 });
}

static void
play_trophy (GkSoundEffects *self)
{
  gk_speaker_play (self->speaker, &(GkCue) { &gk_sound_trophy, .gain = 1 });
}

/* Plays a sound when the volume changes, so that the user hears the new level. */
static void
follow_volume (GkSoundEffects *self, GkSettings *settings)
{
  int before = self->volume;

  self->volume = gk_settings_get (settings, GK_SETTING_VOLUME);
  gk_speaker_set_volume (self->speaker, self->volume);
  if (before != self->volume)
    gk_speaker_play (self->speaker, &(GkCue) { &gk_sound_pickup, .gain = 1 });
}

GkSoundEffects *
gk_sound_effects_new (GkModel *model, GkSpeaker *speaker)
{
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);

  GkSoundEffects *self = g_new0 (GkSoundEffects, 1);

  self->settings = model->settings;
  self->new_trophies = model->new_trophies;
  self->speaker = g_object_ref (speaker);
  self->volume = gk_settings_get (model->settings, GK_SETTING_VOLUME);
  gk_speaker_set_volume (self->speaker, self->volume);
  g_signal_connect_swapped (model->settings, "changed", G_CALLBACK (follow_volume), self);
  g_signal_connect_swapped (model->new_trophies, "earned", G_CALLBACK (play_trophy), self);

  self->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_connect_swapped (self->signals, "bind", G_CALLBACK (start_listening), self);
  g_signal_group_connect (self->signals, "event", G_CALLBACK (play_event), self);
  g_signal_group_connect (self->signals, "jumped", G_CALLBACK (follow_jump), self);
  g_signal_group_connect (self->signals, "stepped", G_CALLBACK (play_changes), self);
  g_signal_group_connect (self->signals, "finished", G_CALLBACK (play_outcome), self);
  g_object_bind_property (model, "shown-run", self->signals, "target", G_BINDING_SYNC_CREATE);
  return self;
}

void
gk_sound_effects_free (GkSoundEffects *self)
{
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_signal_handlers_disconnect_by_data (self->new_trophies, self);
  g_object_unref (self->signals);
  g_clear_pointer (&self->listener, gk_listener_free);
  g_object_unref (self->speaker);
  g_free (self);
}
