/* Loads SDL and runs it on its own thread.
 *
 * SDL 3 must be initialised and polled on one thread. That can't be the main thread, because
 * initialising SDL or connecting to a sound server takes several frames.
 *
 * SDL depends on about thirty libraries, which would make startup 10% slower. So it is loaded only
 * when it is first needed. */
#pragma once

#include <SDL.h>
#include <glib.h>

#define GK_SDL_FUNCTIONS(F)                                                                        \
  F (CloseAudioDevice)                                                                             \
  F (GameControllerClose)                                                                          \
  F (GameControllerGetAttached)                                                                    \
  F (GameControllerGetAxis)                                                                        \
  F (GameControllerGetButton)                                                                      \
  F (GameControllerOpen)                                                                           \
  F (InitSubSystem)                                                                                \
  F (OpenAudioDevice)                                                                              \
  F (PauseAudioDevice)                                                                             \
  F (PollEvent)                                                                                    \
  F (Quit)                                                                                         \
  F (QuitSubSystem)                                                                                \
  F (SetHint)

#define GK_SDL_MEMBER(name) __typeof__ (SDL_##name) *(name);

/* Pointers to the SDL functions that Gemkeep uses. */
typedef struct
{
  GK_SDL_FUNCTIONS (GK_SDL_MEMBER)
} GkSdl;

/* Calls @func on SDL's thread after @delay_ms. Safe on any thread. */
void gk_sdl_call (guint delay_ms, GSourceOnceFunc func, gpointer data);

/* Stops SDL and its thread if they were started, because they must not run while the program exits.
 * Calls that are still queued are dropped. */
void gk_sdl_finish (void);

/* Call the functions below, and those in GkSdl, only on SDL's thread. */

/* Starts a @subsystem, such as SDL_INIT_AUDIO. Returns NULL on failure, or if SDL is missing. */
const GkSdl *gk_sdl_start (Uint32 subsystem);

/* Removes the next event of @type from the queue, or returns FALSE if there is none. Only
 * SDL_CONTROLLERDEVICEADDED and SDL_AUDIODEVICEREMOVED are queued, and each must have only one
 * reader. Other events are dropped. */
gboolean gk_sdl_take_event (Uint32 type, SDL_Event *event);
