#include "devices/audio/gk-music.h"

#include "devices/audio/gk-synth.h"

#include <math.h>

#define CHUNK_FRAMES 256
/* The new piece is up sooner than the old one is gone, so that there is no dip between them. */
#define FADE_IN_STEP (1 / (0.3F * GK_SAMPLE_RATE))
#define FADE_OUT_STEP (1 / (1.2F * GK_SAMPLE_RATE))

#define FULL_GAIN 2.5F
#define LIFTED_GAIN 1.2F
#define MUFFLED_GAIN 0.7F
/* Under a warning the music is 8 dB lower, and at any volume no louder than at the default. */
#define GIVING_WAY_GAIN 0.4F
#define MOST_GAIN_GIVING_WAY 0.36F
#define SILENT_GAIN 0.0005F
/* The share of the way to its target that a value goes in a frame. */
#define SMOOTHING(seconds) (1 / ((seconds) * GK_SAMPLE_RATE))
#define GAIN_SMOOTHING SMOOTHING (0.03F)
#define GIVING_WAY_SMOOTHING SMOOTHING (0.02F)
/* Slow, so that the music does not pump between warnings that follow each other. */
#define COMING_BACK_SMOOTHING SMOOTHING (0.5F)
#define MUFFLE_STEP (1 / (0.15F * GK_SAMPLE_RATE))
/* Each stage of the filter cuts above 640 Hz. */
#define MUFFLE_BRIGHTNESS 0.08F
/* Keeps what decays out of denormal floats, on which arithmetic is very slow. */
#define TINY 1e-12F

static void
free_deck (gpointer data)
{
  g_autofree GkDeck *deck = data;

  gk_piece_free (deck->piece);
}

void
gk_music_clear (GkMusic *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->current.piece, gk_piece_free);
  g_clear_slist (&self->fading, free_deck);
}

void
gk_music_cut_off (GkMusic *self)
{
  g_return_if_fail (self != NULL);

  self->gain = 0;
}

/* Silent music is not rendered, so a deck would never finish fading. */
static gboolean
has_faded_out (const GkMusic *self, const GkDeck *deck)
{
  return deck->level == 0 || self->gain == 0;
}

void
gk_music_change (GkMusic *self, GkPiece *piece)
{
  g_return_if_fail (self != NULL);

  /* A fanfare keeps its first note, and so does a piece that has nothing to fade in over. */
  gboolean fades_in = gk_music_is_playing (self) && piece != NULL && gk_piece_loops (piece);

  if (has_faded_out (self, &self->current))
    self->current.level = 0;
  if (self->current.piece != NULL)
    self->fading = g_slist_prepend (self->fading, g_memdup2 (&self->current, sizeof (GkDeck)));
  self->current = (GkDeck) { piece, fades_in ? 0 : 1 };
}

GkPiece *
gk_music_take_spent (GkMusic *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (GSList *link = self->fading; link != NULL; link = link->next)
    if (has_faded_out (self, link->data))
      {
        g_autofree GkDeck *deck = link->data;

        self->fading = g_slist_delete_link (self->fading, link);
        return deck->piece;
      }
  return self->current.piece != NULL && gk_piece_is_over (self->current.piece)
           ? g_steal_pointer (&self->current.piece)
           : NULL;
}

gboolean
gk_music_is_playing (const GkMusic *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->controls.volume > 0 && self->current.piece != NULL &&
         !gk_piece_is_over (self->current.piece);
}

int
gk_music_get_key (const GkMusic *self)
{
  return gk_music_is_playing (self) ? gk_piece_get_key (self->current.piece) : 0;
}

/* Adds @deck to @frames, while its level changes by @step on each. */
static void
add_deck (GkDeck *deck, float step, float *frames, int count)
{
  float own[GK_CHANNELS * CHUNK_FRAMES];

  if (deck->piece == NULL || (deck->level == 0 && step < 0))
    return;
  gk_piece_render (deck->piece, own, count);
  for (int i = 0; i < GK_CHANNELS * count; i += GK_CHANNELS)
    {
      deck->level = CLAMP (deck->level + step, 0, 1);
      for (int side = 0; side < GK_CHANNELS; side++)
        frames[i + side] += deck->level * own[i + side];
    }
}

static float
get_target_gain (const GkMusicControls *controls)
{
  float volume = (float) controls->volume / 100;
  float gain = FULL_GAIN * volume * volume;

  if (controls->is_muffled)
    return gain * MUFFLED_GAIN;
  return (controls->layers & GK_LAYER_LIFT) != 0 ? gain * LIFTED_GAIN : gain;
}

/* Moves the gain a frame towards its target, and returns what is left of it under a warning. */
static float
follow_gain (GkMusic *self, float target_gain, gboolean gives_way)
{
  float lowered;

  self->gain += GAIN_SMOOTHING * (target_gain - self->gain);
  self->giving_way += gives_way ? GIVING_WAY_SMOOTHING * (1 - self->giving_way)
                                : COMING_BACK_SMOOTHING * (TINY - self->giving_way);
  lowered = fminf (self->gain * GIVING_WAY_GAIN, MOST_GAIN_GIVING_WAY);
  return self->gain + self->giving_way * (lowered - self->gain);
}

static void
add_chunk (GkMusic *self, float *frames, int count, float target_gain, gboolean gives_way)
{
  float mix[GK_CHANNELS * CHUNK_FRAMES] = { 0 };
  float muffle_step = self->controls.is_muffled ? MUFFLE_STEP : -MUFFLE_STEP;

  add_deck (&self->current, FADE_IN_STEP, mix, count);
  for (GSList *link = self->fading; link != NULL; link = link->next)
    add_deck (link->data, -FADE_OUT_STEP, mix, count);
  for (int i = 0; i < GK_CHANNELS * count; i += GK_CHANNELS)
    {
      float gain = follow_gain (self, target_gain, gives_way);

      self->muffle = CLAMP (self->muffle + muffle_step, 0, 1);
      for (int side = 0; side < GK_CHANNELS; side++)
        {
          float *low = self->low[side];
          float clear = mix[i + side];

          low[0] += MUFFLE_BRIGHTNESS * (clear + TINY - low[0]);
          low[1] += MUFFLE_BRIGHTNESS * (low[0] - low[1]);
          frames[i + side] += gain * (clear + self->muffle * (low[1] - clear));
        }
    }
}

void
gk_music_add (GkMusic *self, float *frames, int count, gboolean gives_way)
{
  g_return_if_fail (self != NULL);

  float target_gain = get_target_gain (&self->controls);

  if (target_gain == 0 && self->gain < SILENT_GAIN)
    {
      gk_music_cut_off (self);
      return;
    }
  if (self->current.piece != NULL)
    gk_piece_set_layers (self->current.piece, self->controls.layers);
  for (gssize done = 0; done < count; done += CHUNK_FRAMES)
    add_chunk (self, frames + GK_CHANNELS * done, MIN (count - (int) done, CHUNK_FRAMES),
               target_gain, gives_way);
}
