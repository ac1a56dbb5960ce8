/* SDL brings some thirty libraries with it, which would make the start a tenth slower. So it is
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
  F (QuitSubSystem)                                                                                \
  F (SetHint)

#define GK_SDL_MEMBER(name) __typeof__ (SDL_##name) *(name);

typedef struct
{
  GK_SDL_FUNCTIONS (GK_SDL_MEMBER)
} GkSdl;

/* Starts a @subsystem, such as SDL_INIT_AUDIO. Returns NULL if that fails or SDL is not installed.
 * These two are slow, and safe on any thread. */
const GkSdl *gk_sdl_start (Uint32 subsystem);
void gk_sdl_stop (const GkSdl *sdl, Uint32 subsystem);
