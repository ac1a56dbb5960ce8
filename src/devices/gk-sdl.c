#include "devices/gk-sdl.h"

#include "devices/gk-library.h"

typedef struct
{
  GMainContext *context;
  GMainLoop *loop;
  GThread *thread;

  /* Only SDL's thread uses the remaining members. */
  gboolean is_loaded;
  GkSdl functions;
  GArray *events;
} SdlThread;

typedef struct
{
  GSourceOnceFunc func;
  gpointer data;
} Call;

static GOnce once = G_ONCE_INIT;

static gboolean
load (GkSdl *sdl)
{
#define SYMBOL(name) { "SDL_" #name, G_STRUCT_OFFSET (GkSdl, name) },
  static const GkSymbol symbols[] = { GK_SDL_FUNCTIONS (SYMBOL) };

  if (!gk_library_load ("libSDL2-2.0.so.0", symbols, G_N_ELEMENTS (symbols), sdl,
                        "There will be no sound and no gamepads"))
    return FALSE;
  sdl->SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  sdl->SetHint (SDL_HINT_AUDIO_DEVICE_APP_NAME, "Gemkeep");
  return TRUE;
}

static gpointer
run (gpointer data)
{
  SdlThread *thread = data;

  thread->is_loaded = load (&thread->functions);
  g_main_loop_run (thread->loop);
  if (thread->is_loaded)
    thread->functions.Quit ();
  return NULL;
}

static gpointer
start_thread (gpointer unused)
{
  SdlThread *thread = g_new0 (SdlThread, 1);

  thread->context = g_main_context_new ();
  thread->events = g_array_new (FALSE, FALSE, sizeof (SDL_Event));
  thread->loop = g_main_loop_new (thread->context, FALSE);
  thread->thread = g_thread_new ("sdl", run, thread);
  return thread;
}

static SdlThread *
get_thread (void)
{
  return g_once (&once, start_thread, NULL);
}

static gboolean
make_call (gpointer data)
{
  const Call *call = data;

  call->func (call->data);
  return G_SOURCE_REMOVE;
}

void
gk_sdl_call (guint delay_ms, GSourceOnceFunc func, gpointer data)
{
  g_return_if_fail (func != NULL);

  g_autoptr (GSource) source = g_timeout_source_new (delay_ms);
  Call call = { func, data };

  g_source_set_callback (source, make_call, g_memdup2 (&call, sizeof call), g_free);
  g_source_attach (source, get_thread ()->context);
}

void
gk_sdl_finish (void)
{
  if (once.status != G_ONCE_STATUS_READY)
    return;
  gk_sdl_call (0, (GSourceOnceFunc) g_main_loop_quit, get_thread ()->loop);
  g_thread_join (get_thread ()->thread);
}

const GkSdl *
gk_sdl_start (Uint32 subsystem)
{
  SdlThread *thread = get_thread ();

  g_return_val_if_fail (g_main_context_is_owner (thread->context), NULL);

  return thread->is_loaded && thread->functions.InitSubSystem (subsystem) == 0 ? &thread->functions
                                                                               : NULL;
}

gboolean
gk_sdl_take_event (Uint32 type, SDL_Event *event)
{
  SdlThread *thread = get_thread ();

  g_return_val_if_fail (g_main_context_is_owner (thread->context), FALSE);

  while (thread->functions.PollEvent (event))
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_AUDIODEVICEREMOVED)
      g_array_append_val (thread->events, *event);
  for (guint i = 0; i < thread->events->len; i++)
    if (g_array_index (thread->events, SDL_Event, i).type == type)
      {
        *event = g_array_index (thread->events, SDL_Event, i);
        g_array_remove_index (thread->events, i);
        return TRUE;
      }
  return FALSE;
}
