#include "devices/audio/gk-speaker.h"

#include "devices/audio/gk-mixer.h"
#include "devices/gk-sdl.h"

#include <gmodule.h>

/* 10.7 ms. SDL queues about two such buffers. */
#define BUFFER_SAMPLES 512
/* Close the device after this much silence, which is longer than any sound. Pausing is not enough,
 * because SDL keeps sending silence to a paused device. */
#define IDLE_CLOSE_MS 8000

struct _GkSpeaker
{
  GObject parent_instance;

  GMutex lock; /* guards the mixer, which the audio thread uses */
  GkMixer mixer;

  /* Only SDL's thread uses the remaining members. */
  gboolean is_active; /* the device is open, or opening it failed recently */
  const GkSdl *sdl;
  SDL_AudioDeviceID device;
  gint64 last_sound_us;
};

typedef struct
{
  GkSpeaker *speaker;
  GkCue cue;
} Request;

G_DEFINE_FINAL_TYPE (GkSpeaker, gk_speaker, G_TYPE_OBJECT)

static void
fill_buffer (void *data, Uint8 *buffer, int bytes)
{
  GkSpeaker *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  gk_mixer_render (&self->mixer, (float *) (void *) buffer,
                   bytes / (int) sizeof (float[GK_CHANNELS]));
}

static void
ignore_alsa_error (const char *file,
                   int line,
                   const char *function,
                   int error,
                   const char *format,
                   ...)
{
}

/* ALSA prints many error messages when there is no sound card. */
static void
silence_alsa_errors (void)
{
  GModule *alsa = g_module_open ("libasound.so.2", G_MODULE_BIND_LAZY);
  int (*set_handler) (gpointer handler);

  if (alsa == NULL)
    return;
  g_module_make_resident (alsa);
  if (g_module_symbol (alsa, "snd_lib_error_set_handler", (gpointer *) &set_handler))
    set_handler (ignore_alsa_error);
  g_module_close (alsa);
}

static void
open_device (GkSpeaker *self)
{
  SDL_AudioSpec wanted = { .freq = GK_SAMPLE_RATE,
                           .format = AUDIO_F32SYS,
                           .channels = GK_CHANNELS,
                           .samples = BUFFER_SAMPLES,
                           .callback = fill_buffer,
                           .userdata = self };

  silence_alsa_errors ();
  self->sdl = gk_sdl_start (SDL_INIT_AUDIO);
  if (self->sdl == NULL)
    return;
  self->device = self->sdl->OpenAudioDevice (NULL, FALSE, &wanted, NULL, 0);
  if (self->device != 0)
    self->sdl->PauseAudioDevice (self->device, FALSE);
  else
    self->sdl->QuitSubSystem (SDL_INIT_AUDIO);
}

static void
close_device (GkSpeaker *self)
{
  if (self->device == 0)
    return;
  self->sdl->CloseAudioDevice (self->device);
  self->sdl->QuitSubSystem (SDL_INIT_AUDIO);
  self->device = 0;
}

/* Whether any output device was unplugged. sdl2-compat does not report which one. */
static gboolean
was_unplugged (GkSpeaker *self)
{
  gboolean unplugged = FALSE;
  SDL_Event event;

  while (self->device != 0 && gk_sdl_take_event (SDL_AUDIODEVICEREMOVED, &event))
    unplugged |= !event.adevice.iscapture;
  return unplugged;
}

/* A timer that holds a reference to the speaker while it is active. If no device could be opened,
 * the speaker becomes inactive even if sounds keep coming, so that the next sound tries again. */
static void
close_if_idle (gpointer data)
{
  g_autoptr (GkSpeaker) self = data;
  gint64 quiet_ms = (g_get_monotonic_time () - self->last_sound_us) / 1000;

  if (self->device != 0 && quiet_ms < IDLE_CLOSE_MS)
    {
      gk_sdl_call (IDLE_CLOSE_MS - quiet_ms, close_if_idle, g_object_ref (self));
      return;
    }
  close_device (self);
  self->is_active = FALSE;
}

static void
play_on_sdl_thread (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GkSpeaker) self = request->speaker;

  self->last_sound_us = g_get_monotonic_time ();
  if (!self->is_active)
    gk_sdl_call (IDLE_CLOSE_MS, close_if_idle, g_object_ref (self));
  if (!self->is_active || was_unplugged (self))
    {
      close_device (self);
      self->mixer.synth.n_voices = 0;
      open_device (self);
    }
  self->is_active = TRUE;
  g_mutex_lock (&self->lock);
  gk_mixer_play (&self->mixer, &request->cue);
  g_mutex_unlock (&self->lock);
}

void
gk_speaker_set_volume (GkSpeaker *self, int percent)
{
  g_return_if_fail (GK_IS_SPEAKER (self));
  g_return_if_fail (percent >= 0 && percent <= 100);

  g_mutex_lock (&self->lock);
  self->mixer.volume = (float) percent / 100;
  g_mutex_unlock (&self->lock);
}

void
gk_speaker_play (GkSpeaker *self, const GkCue *cue)
{
  g_return_if_fail (GK_IS_SPEAKER (self));
  g_return_if_fail (cue != NULL && cue->sound != NULL);

  Request request = { self, *cue };

  if (self->mixer.volume == 0)
    return;
  g_object_ref (self);
  gk_sdl_call (0, play_on_sdl_thread, g_memdup2 (&request, sizeof request));
}

static void
gk_speaker_finalize (GObject *object)
{
  GkSpeaker *self = GK_SPEAKER (object);

  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (gk_speaker_parent_class)->finalize (object);
}

static void
gk_speaker_class_init (GkSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_speaker_finalize;
}

static void
gk_speaker_init (GkSpeaker *self)
{
  g_mutex_init (&self->lock);
}
