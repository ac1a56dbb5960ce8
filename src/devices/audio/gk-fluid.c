#include "devices/audio/gk-fluid.h"

#include "devices/gk-library.h"

static gpointer
load (gpointer unused)
{
#define SYMBOL(name) { #name, G_STRUCT_OFFSET (GkFluid, name) },
  static const GkSymbol symbols[] = { GK_FLUID_FUNCTIONS (SYMBOL) };
  g_autofree GkFluid *fluid = g_new0 (GkFluid, 1);

  if (!gk_library_load ("libfluidsynth.so.3", symbols, G_N_ELEMENTS (symbols), fluid,
                        "There will be no music"))
    return NULL;
  /* Otherwise it probes every sound system that it could play on by itself. */
  fluid->fluid_audio_driver_register ((const char *[]) { NULL });
  for (int level = 0; level < LAST_LOG_LEVEL; level++)
    fluid->fluid_set_log_function (level, NULL, NULL);
  return g_steal_pointer (&fluid);
}

const GkFluid *
gk_fluid_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}
