#include "devices/gk-speaker.h"

#include "devices/gk-sdl.h"
#include "devices/gk-synth.h"
#include <gmodule.h>

/* 10.7 ms. SDL keeps about two of these ahead. */
#define BUFFER_SAMPLES 512
/* Longer than any sound. A device that is merely paused would still be fed silence. */
#define REST_SECONDS 8

struct _GkSpeaker
{
  GObject parent_instance;

  GMutex lock; /* for these two, which SDL's thread uses */
  GkSynth synth;
  float volume;

  gboolean awake; /* the device is open or opening, or was found missing a moment ago */
  gboolean opening;
  const GkSdl *sdl; /* the worker's to set while it is opening */
  SDL_AudioDeviceID device;
  guint rest_source;
};

G_DEFINE_FINAL_TYPE (GkSpeaker, gk_speaker, G_TYPE_OBJECT)

static void
fill_buffer (void *data, Uint8 *buffer, int bytes)
{
  GkSpeaker *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  gk_synth_render (&self->synth, (float *) (void *) buffer, bytes / (int) sizeof (float),
                   self->volume);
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

/* ALSA prints a screenful when there is no sound card. */
static void
hush_alsa (void)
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

/* Reaching a sound server takes several frames' time. */
static void
open_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GkSpeaker *self = object;
  SDL_AudioSpec wanted = { .freq = GK_SAMPLE_RATE,
                           .format = AUDIO_F32SYS,
                           .channels = 1,
                           .samples = BUFFER_SAMPLES,
                           .callback = fill_buffer,
                           .userdata = self };
  SDL_AudioDeviceID device;

  hush_alsa ();
  self->sdl = gk_sdl_start (SDL_INIT_AUDIO);
  if (self->sdl == NULL)
    {
      g_task_return_int (task, 0);
      return;
    }
  device = self->sdl->OpenAudioDevice (NULL, FALSE, &wanted, NULL, 0);
  if (device == 0)
    gk_sdl_stop (self->sdl, SDL_INIT_AUDIO);
  g_task_return_int (task, device);
}

static void
opened (GObject *object, GAsyncResult *result, gpointer data)
{
  GkSpeaker *self = GK_SPEAKER (object);

  self->opening = FALSE;
  self->device = (SDL_AudioDeviceID) g_task_propagate_int (G_TASK (result), NULL);
  if (self->device != 0)
    self->sdl->PauseAudioDevice (self->device, FALSE);
}

static void
close_device (GkSpeaker *self)
{
  if (self->device != 0)
    {
      self->sdl->CloseAudioDevice (self->device);
      gk_sdl_stop (self->sdl, SDL_INIT_AUDIO);
    }
  self->device = 0;
  self->synth.n_voices = 0;
  self->awake = FALSE;
}

static gboolean
rest (gpointer data)
{
  GkSpeaker *self = data;

  if (self->opening)
    return G_SOURCE_CONTINUE;
  close_device (self);
  self->rest_source = 0;
  return G_SOURCE_REMOVE;
}

void
gk_speaker_set_volume (GkSpeaker *self, int percent)
{
  g_mutex_lock (&self->lock);
  self->volume = (float) percent / 100;
  g_mutex_unlock (&self->lock);
}

void
gk_speaker_play (GkSpeaker *self, GkSound sound, int semitones)
{
  if (self->volume == 0)
    return;
  g_mutex_lock (&self->lock);
  gk_synth_play (&self->synth, sound, semitones);
  g_mutex_unlock (&self->lock);

  g_clear_handle_id (&self->rest_source, g_source_remove);
  self->rest_source = g_timeout_add_seconds (REST_SECONDS, rest, self);
  if (!self->awake)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, opened, NULL);

      self->awake = self->opening = TRUE;
      g_task_run_in_thread (task, open_in_thread);
    }
}

static void
gk_speaker_finalize (GObject *object)
{
  GkSpeaker *self = GK_SPEAKER (object);

  g_clear_handle_id (&self->rest_source, g_source_remove);
  close_device (self);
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
