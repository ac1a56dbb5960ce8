/* Renders sounds, and checks what every sound must be like. */
#pragma once

#include "core/gk-content.h"
#include "devices/audio/gk-synth.h"

/* Two and a half seconds and the echo, which is longer than any sound. */
#define N_RENDERED_FRAMES 144000

/* N_RENDERED_FRAMES new frames of @cue alone. */
float *render_cue (GkCue cue, int key);

/* The mean square of one side of @frames, in decibels, over its loudest fifth of a second. */
double measure_loudness (const float *frames, int side);

/* Asserts that @sound is heard, never clicks or clips, is loud if it is a warning, and keeps to its
 * scale if it is in key. @sound may be NULL. */
void check_sound (const GkSound *sound);
void check_sounds (const GkSound *const *sounds, int count);
void check_sound_rows (const GkSoundRow *rows);

/* Asserts that there is every one of @sounds, and that no two are alike. */
void check_all_differ (const GkSound *const *sounds, int count);

/* The same for the sounds that @rows has for the entries of @table. */
void check_entries_differ (const GkContentTable *table, const GkSoundRow *rows);

/* Asserts that @rows has a quiet sound for each entry of @places. */
void check_footsteps (const GkContentTable *places, const GkSoundRow *rows);
