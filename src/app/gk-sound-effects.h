/* GkSoundEffects: plays the sounds for the events of the run that is shown. */
#pragma once

#include "devices/audio/gk-speaker.h"
#include "model/gk-model.h"

typedef struct GkSoundEffects GkSoundEffects;

/* @model must outlive the result. */
GkSoundEffects *gk_sound_effects_new (GkModel *model, GkSpeaker *speaker);
void gk_sound_effects_free (GkSoundEffects *self);
