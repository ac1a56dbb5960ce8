/* One piece of music as it plays: a MIDI file, and a FluidSynth of its own that holds just the
 * instruments that it needs. docs/music.md has the format. Use it on one thread at a time. */
#pragma once

#include <glib.h>

/* For this long after its end, a piece that does not loop is still heard. */
#define GK_PIECE_RING_OUT_SECONDS 3

/* What can be added to the part of a piece that is always heard. */
typedef enum
{
  GK_LAYER_ACTION = 1 << 0,
  GK_LAYER_STREAK = 1 << 1,
  GK_LAYER_PERIL = 1 << 2,
  GK_LAYER_LIFT = 1 << 3,
} GkLayer;

typedef struct GkPiece GkPiece;

/* Loads the instruments from the system's sound font, which is too slow for the main thread or the
 * audio thread. Without FluidSynth or a sound font, it logs the cause and returns NULL. */
GkPiece *gk_piece_new (GBytes *midi, gboolean loops);
void gk_piece_free (GkPiece *self);

/* Asks for @layers, a bit for each GkLayer. A layer comes in at the next bar, and stays until a
 * whole bar has passed in which it was not asked for. Only the lift comes and goes at once. */
void gk_piece_set_layers (GkPiece *self, guint layers);

/* Writes the next @count frames, in stereo at GK_SAMPLE_RATE. */
void gk_piece_render (GkPiece *self, float *frames, int count);

/* The root of the major pentatonic scale that fits the present bar, in semitones above C. */
int gk_piece_get_key (const GkPiece *self);

gboolean gk_piece_loops (const GkPiece *self);

/* Whether a piece that does not loop has ended, and its last notes have died away. */
gboolean gk_piece_is_over (const GkPiece *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkPiece, gk_piece_free)
