#include "devices/gk-sdl.h"

#include <gmodule.h>

/* SDL counts its subsystems' users without a lock of its own. */
G_LOCK_DEFINE_STATIC (subsystems);

static gpointer
load (gpointer unused)
{
#define SYMBOL(name) { "SDL_" #name, G_STRUCT_OFFSET (GkSdl, name) },
  static const struct
  {
    const char *name;
    glong offset;
  } symbols[] = { GK_SDL_FUNCTIONS (SYMBOL) };
  GModule *library = g_module_open ("libSDL2-2.0.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  g_autofree GkSdl *sdl = g_new (GkSdl, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (library == NULL ||
        !g_module_symbol (library, symbols[i].name, G_STRUCT_MEMBER_P (sdl, symbols[i].offset)))
      {
        g_message ("There will be no sound and no gamepads: %s", g_module_error ());
        return NULL;
      }
  sdl->SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  sdl->SetHint (SDL_HINT_AUDIO_DEVICE_APP_NAME, "Gemkeep");
  return g_steal_pointer (&sdl);
}

const GkSdl *
gk_sdl_start (Uint32 subsystem)
{
  static GOnce once = G_ONCE_INIT;
  const GkSdl *sdl = g_once (&once, load, NULL);

  G_LOCK (subsystems);
  if (sdl != NULL && sdl->InitSubSystem (subsystem) != 0)
    sdl = NULL;
  G_UNLOCK (subsystems);
  return sdl;
}

void
gk_sdl_stop (const GkSdl *sdl, Uint32 subsystem)
{
  G_LOCK (subsystems);
  sdl->QuitSubSystem (subsystem);
  G_UNLOCK (subsystems);
}
