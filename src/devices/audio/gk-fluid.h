/* Loads FluidSynth when it is first needed. It depends on about sixty libraries, which would slow
 * every start. */
#pragma once

#include <fluidsynth.h>
#include <glib.h>

#define GK_FLUID_FUNCTIONS(F)                                                                      \
  F (delete_fluid_player)                                                                          \
  F (delete_fluid_settings)                                                                        \
  F (delete_fluid_synth)                                                                           \
  F (fluid_audio_driver_register)                                                                  \
  F (fluid_midi_event_get_channel)                                                                 \
  F (fluid_midi_event_get_key)                                                                     \
  F (fluid_midi_event_get_program)                                                                 \
  F (fluid_midi_event_get_type)                                                                    \
  F (fluid_midi_event_get_velocity)                                                                \
  F (fluid_player_add_mem)                                                                         \
  F (fluid_player_get_current_tick)                                                                \
  F (fluid_player_get_total_ticks)                                                                 \
  F (fluid_player_play)                                                                            \
  F (fluid_player_seek)                                                                            \
  F (fluid_player_set_playback_callback)                                                           \
  F (fluid_set_log_function)                                                                       \
  F (fluid_settings_dupstr)                                                                        \
  F (fluid_settings_setint)                                                                        \
  F (fluid_settings_setnum)                                                                        \
  F (fluid_settings_setstr)                                                                        \
  F (fluid_sfloader_set_callbacks)                                                                 \
  F (fluid_synth_add_sfloader)                                                                     \
  F (fluid_synth_handle_midi_event)                                                                \
  F (fluid_synth_noteon)                                                                           \
  F (fluid_synth_pin_preset)                                                                       \
  F (fluid_synth_program_change)                                                                   \
  F (fluid_synth_set_channel_type)                                                                 \
  F (fluid_synth_set_interp_method)                                                                \
  F (fluid_synth_sfload)                                                                           \
  F (fluid_synth_write_float)                                                                      \
  F (new_fluid_defsfloader)                                                                        \
  F (new_fluid_player)                                                                             \
  F (new_fluid_settings)                                                                           \
  F (new_fluid_synth)

#define GK_FLUID_MEMBER(name) __typeof__ (name) *(name);

/* Pointers to the FluidSynth functions that Gemkeep uses. */
typedef struct
{
  GK_FLUID_FUNCTIONS (GK_FLUID_MEMBER)
} GkFluid;

/* Returns NULL if FluidSynth is not installed. Safe on any thread. */
const GkFluid *gk_fluid_get (void);
