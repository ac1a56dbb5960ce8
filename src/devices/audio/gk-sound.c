#include "devices/audio/gk-sound.h"

#include <math.h>

/* Most of what matters is close by, so the first few cells take most of the width. */
#define PAN_CELLS 2.5
#define FULL_GAIN_CELLS 1.5
#define HALF_GAIN_CELLS 7.0
#define LEAST_WARNING_GAIN 0.7

const GkSound *
gk_sound_find (const GkSoundRow *table, const char *id)
{
  g_return_val_if_fail (table != NULL && id != NULL, NULL);

  while (table->id != NULL && !g_str_equal (table->id, id))
    table++;
  return table->sound;
}

gboolean
gk_note_is_tone (const GkNote *note)
{
  return note->timbre != GK_NOISE && note->timbre != GK_CLICK;
}

GkCue
gk_cue_at (const GkSound *sound, double dx, double dy)
{
  double beyond = fmax (hypot (dx, dy) - FULL_GAIN_CELLS, 0);
  GkCue cue = { sound, (float) (1 / (1 + beyond / (HALF_GAIN_CELLS - FULL_GAIN_CELLS))),
                (float) (GK_WIDEST_PAN * tanh (dx / PAN_CELLS)) };

  if (gk_cue_is_warning (&cue))
    cue.gain = (float) (LEAST_WARNING_GAIN + (1 - LEAST_WARNING_GAIN) * cue.gain);
  return cue;
}

gboolean
gk_cue_is_warning (const GkCue *cue)
{
  return cue->sound != NULL && cue->sound->role == GK_SOUND_WARNING && !cue->is_harmless;
}
