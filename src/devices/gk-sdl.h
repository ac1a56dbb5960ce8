/* SDL, on a thread of its own. SDL 3 wants to be started and pumped on one thread, and starting it
 * or reaching a sound server takes several frames' time, so that can't be the main one.
 *
 * It brings some thirty libraries with it, which would make the start a tenth slower. So it is
 * loaded when it is first needed. */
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

typedef struct
{
  GK_SDL_FUNCTIONS (GK_SDL_MEMBER)
} GkSdl;

/* Calls @func on SDL's thread after @delay_ms, and then @destroy. Safe on any thread. */
void gk_sdl_call (guint delay_ms, GSourceOnceFunc func, gpointer data, GDestroyNotify destroy);

/* Stops SDL and its thread if they were started, as they must not run while the program exits.
 * Calls that are still waiting are never made. */
void gk_sdl_finish (void);

/* The rest is for SDL's thread alone, as are the functions of GkSdl. */

/* Starts a @subsystem, such as SDL_INIT_AUDIO. Returns NULL if that fails or SDL is not installed.
 */
const GkSdl *gk_sdl_start (Uint32 subsystem);

/* Takes SDL's next event of @type. Each type has one taker: SDL_CONTROLLERDEVICEADDED and
 * SDL_AUDIODEVICEREMOVED are kept for theirs, and other events are dropped. */
gboolean gk_sdl_take_event (Uint32 type, SDL_Event *event);
