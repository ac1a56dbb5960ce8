/* GkSoundEffects: plays the sounds for the events of the current run. */
#pragma once

#include "model/gk-model.h"

#define GK_TYPE_SOUND_EFFECTS (gk_sound_effects_get_type ())
G_DECLARE_FINAL_TYPE (GkSoundEffects, gk_sound_effects, GK, SOUND_EFFECTS, GObject)

GkSoundEffects *gk_sound_effects_new (GkModel *model);
