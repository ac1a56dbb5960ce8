#include "app/gk-sound-effects.h"

#include "devices/audio/gk-speaker.h"
#include "games/gk-views.h"

/* Pickups within CHAIN_US of each other rise in pitch. Any other sound is skipped if it was played
 * within SAME_SOUND_US. */
#define CHAIN_US 1100000
#define SAME_SOUND_US 60000

struct GkSoundEffects
{
  GkSettings *settings;
  GkSpeaker *speaker;
  GSignalGroup *signals;
  int volume;
  int chain;
  gint64 last_played_us[GK_N_SOUNDS];
};

static void
play (GkSoundEffects *self, GkSound sound)
{
  /* Semitones of a pentatonic scale, in which no two notes clash. */
  static const int semitones[] = { 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24 };
  gint64 since_us = g_get_monotonic_time () - self->last_played_us[sound];

  if (sound == GK_SILENCE || (sound != GK_SOUND_PICKUP && since_us < SAME_SOUND_US))
    return;
  self->last_played_us[sound] += since_us;
  if (sound == GK_SOUND_PICKUP)
    self->chain =
      since_us < CHAIN_US ? MIN (self->chain + 1, (int) G_N_ELEMENTS (semitones) - 1) : 0;
  gk_speaker_play (self->speaker, sound, sound == GK_SOUND_PICKUP ? semitones[self->chain] : 0);
}

static void
play_event (GkRun *run, const GkEvent *event, GkSoundEffects *self)
{
  play (self, gk_view_for (gk_run_get_rules (run))->choose_sound (event));
}

static void
play_outcome (GkRun *run, GkSoundEffects *self)
{
  play (self, gk_run_get_status (run)->outcome == GK_WON ? GK_SOUND_VICTORY : GK_SOUND_DEFEAT);
}

/* Plays a sound when the volume changes, so that the user hears the new level. */
static void
follow_volume (GkSoundEffects *self, GkSettings *settings)
{
  int before = self->volume;

  self->volume = gk_settings_get (settings, GK_SETTING_VOLUME);
  gk_speaker_set_volume (self->speaker, self->volume);
  if (before != self->volume)
    gk_speaker_play (self->speaker, GK_SOUND_PICKUP, 0);
}

GkSoundEffects *
gk_sound_effects_new (GkModel *model)
{
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);

  GkSoundEffects *self = g_new0 (GkSoundEffects, 1);

  self->settings = model->settings;
  self->speaker = g_object_new (GK_TYPE_SPEAKER, NULL);
  self->volume = gk_settings_get (model->settings, GK_SETTING_VOLUME);
  gk_speaker_set_volume (self->speaker, self->volume);
  g_signal_connect_swapped (model->settings, "changed", G_CALLBACK (follow_volume), self);

  self->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect (self->signals, "event", G_CALLBACK (play_event), self);
  g_signal_group_connect (self->signals, "finished", G_CALLBACK (play_outcome), self);
  g_object_bind_property (model->runs, "run", self->signals, "target", G_BINDING_SYNC_CREATE);
  return self;
}

void
gk_sound_effects_free (GkSoundEffects *self)
{
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->signals);
  g_object_unref (self->speaker);
  g_free (self);
}
