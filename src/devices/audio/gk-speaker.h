/* Plays sounds. It opens the audio device when there is one to play, and closes it again after a
 * silence. If the device is unplugged, the next sound opens the one that is then the default.
 * Without a device it does nothing, and says nothing. */
#pragma once

#include "devices/audio/gk-sounds.h"

#include <gio/gio.h>

#define GK_TYPE_SPEAKER (gk_speaker_get_type ())
G_DECLARE_FINAL_TYPE (GkSpeaker, gk_speaker, GK, SPEAKER, GObject)

void gk_speaker_set_volume (GkSpeaker *self, int percent);
void gk_speaker_play (GkSpeaker *self, GkSound sound, int semitones);
