#include "devices/audio/gk-speaker.h"

#include "core/gk-heap.h"
#include "devices/audio/gk-mixer.h"
#include "devices/gk-sdl.h"

#include <gmodule.h>

/* 10.7 ms. SDL queues about two such buffers. */
#define BUFFER_SAMPLES 512
/* Close the device after this much silence, which is longer than any sound. Pausing is not enough,
 * because SDL keeps sending silence to a paused device. */
#define IDLE_CLOSE_MS 8000
#define WATCH_MS 1000

struct _GkSpeaker
{
  GObject parent_instance;

  GMutex lock; /* guards the mixer, which the audio thread uses */
  GkMixer mixer;

  /* Only SDL's thread uses the remaining members. */
  gboolean is_active; /* the device is open, or opening it failed recently */
  const GkSdl *sdl;
  SDL_AudioDeviceID device;
  int quiet_ms;
};

/* A call from the main thread, which has a reference to the speaker and one of the other members.
 */
typedef struct
{
  GkSpeaker *speaker;
  GkCue cue;
  GkPiece *piece;
  GkMusicControls controls;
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
  gk_mixer_cut_off (&self->mixer);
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

static gboolean
is_playing_music (GkSpeaker *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return gk_music_is_playing (&self->mixer.music);
}

static GkPiece *
take_spent_piece (GkSpeaker *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return gk_music_take_spent (&self->mixer.music);
}

static void
replace_unplugged_device (GkSpeaker *self)
{
  if (!was_unplugged (self))
    return;
  close_device (self);
  open_device (self);
}

/* A timer that holds a reference to the speaker while it is active. If no device could be opened,
 * the speaker becomes inactive even if sounds keep coming, so that the next sound tries again. */
static void
watch (gpointer data)
{
  g_autoptr (GkSpeaker) self = data;

  for (GkPiece *piece; (piece = take_spent_piece (self)) != NULL;)
    {
      gk_piece_free (piece);
      gk_heap_trim ();
    }
  replace_unplugged_device (self);
  if (self->device != 0 && is_playing_music (self))
    self->quiet_ms = 0;
  self->quiet_ms += WATCH_MS;
  if (self->quiet_ms < IDLE_CLOSE_MS)
    {
      gk_sdl_call (WATCH_MS, watch, g_object_ref (self));
      return;
    }
  close_device (self);
  self->is_active = FALSE;
}

static void
activate (GkSpeaker *self)
{
  if (self->is_active)
    replace_unplugged_device (self);
  else
    {
      open_device (self);
      gk_sdl_call (WATCH_MS, watch, g_object_ref (self));
    }
  if (!self->is_active || self->device != 0)
    self->quiet_ms = 0;
  self->is_active = TRUE;
}

static void
play_on_sdl_thread (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GkSpeaker) self = request->speaker;

  activate (self);
  g_mutex_lock (&self->lock);
  if (self->device != 0)
    gk_mixer_play (&self->mixer, &request->cue);
  g_mutex_unlock (&self->lock);
}

static void
change_piece_on_sdl_thread (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GkSpeaker) self = request->speaker;

  activate (self);
  g_mutex_lock (&self->lock);
  gk_music_change (&self->mixer.music, request->piece);
  g_mutex_unlock (&self->lock);
}

static void
control_music_on_sdl_thread (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GkSpeaker) self = request->speaker;

  g_mutex_lock (&self->lock);
  self->mixer.music.controls = request->controls;
  g_mutex_unlock (&self->lock);
  if (is_playing_music (self))
    activate (self);
}

static void
send_request (GSourceOnceFunc func, Request request)
{
  g_object_ref (request.speaker);
  gk_sdl_call (0, func, g_memdup2 (&request, sizeof request));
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

  if (self->mixer.volume > 0)
    send_request (play_on_sdl_thread, (Request) { self, .cue = *cue });
}

void
gk_speaker_change_piece (GkSpeaker *self, GkPiece *piece)
{
  g_return_if_fail (GK_IS_SPEAKER (self));

  send_request (change_piece_on_sdl_thread, (Request) { self, .piece = piece });
}

void
gk_speaker_control_music (GkSpeaker *self, GkMusicControls controls)
{
  g_return_if_fail (GK_IS_SPEAKER (self));

  send_request (control_music_on_sdl_thread, (Request) { self, .controls = controls });
}

static void
gk_speaker_finalize (GObject *object)
{
  GkSpeaker *self = GK_SPEAKER (object);

  gk_music_clear (&self->mixer.music);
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
