/* Mixes the music: it cross-fades between pieces, and muffles, lowers or stops them. It needs no
 * device. */
#pragma once

#include "devices/audio/gk-piece.h"

/* How the music is to sound. */
typedef struct
{
  int volume;   /* in percent. At 0 the music stops, and later goes on from where it was */
  guint layers; /* a bit for each GkLayer */
  gboolean is_muffled;
} GkMusicControls;

/* A piece that is playing or fading out. */
typedef struct
{
  GkPiece *piece;
  float level; /* from 0 to 1 */
} GkDeck;

/* A zeroed struct is valid and silent. Free its contents with gk_music_clear(). */
typedef struct
{
  GkMusicControls controls; /* may be set at any time */

  GkDeck current; /* its piece may be NULL */
  GSList *fading; /* of GkDeck */
  float gain;
  float muffle, giving_way; /* from 0 to 1 */
  float low[2][2];          /* the two stages of the muffling filter, for each side */
} GkMusic;

void gk_music_clear (GkMusic *self);

/* Makes it silent at once. It fades in again when it is next rendered at a volume. */
void gk_music_cut_off (GkMusic *self);

/* Cross-fades to @piece, which it takes. If that is NULL, it fades out. */
void gk_music_change (GkMusic *self, GkPiece *piece);

/* Removes a piece that will not be heard again, or returns NULL. The caller frees it, which is too
 * slow for the audio thread. */
GkPiece *gk_music_take_spent (GkMusic *self);

/* Whether a piece is playing, or is about to. */
gboolean gk_music_is_playing (const GkMusic *self);

/* As gk_piece_get_key(). It is 0 when no piece is playing. */
int gk_music_get_key (const GkMusic *self);

/* Adds the next @count frames to @frames, in stereo. @gives_way lowers it under a warning. */
void gk_music_add (GkMusic *self, float *frames, int count, gboolean gives_way);
