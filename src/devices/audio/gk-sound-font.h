/* Loads part of a sound font. FluidSynth can leave out the samples that are not played, but it
 * takes 2 KB for each key range of every instrument, which is over 4 MiB even in a small font. */
#pragma once

#include "devices/audio/gk-fluid.h"

#define GK_N_PROGRAMS 128

/* Loads the file at @path into @synth, and returns its ID or FLUID_FAILED. In each bank only the
 * programs that are TRUE in @is_used sound right. */
int gk_sound_font_load (fluid_synth_t *synth,
                        fluid_settings_t *settings,
                        const char *path,
                        const gboolean is_used[GK_N_PROGRAMS]);

/* Changes a file's @contents, which may be damaged, so that every preset that is not used refers to
 * the first instrument. FluidSynth loads only the instruments that a preset refers to. */
void gk_sound_font_redirect_presets (gpointer contents,
                                     gsize size,
                                     const gboolean is_used[GK_N_PROGRAMS]);
