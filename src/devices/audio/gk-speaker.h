/* Plays sound effects and music on the audio device.
 *
 * The device is opened when there is something to play, and closed after some seconds of silence.
 * If it is unplugged, the new default device is opened. Without a device, sounds are
 * dropped and no error is reported. */
#pragma once

#include "devices/audio/gk-music.h"
#include "devices/audio/gk-sound.h"

#include <gio/gio.h>

#define GK_TYPE_SPEAKER (gk_speaker_get_type ())
G_DECLARE_FINAL_TYPE (GkSpeaker, gk_speaker, GK, SPEAKER, GObject)

/* @percent is from 0 to 100. It starts at 0. */
void gk_speaker_set_volume (GkSpeaker *self, int percent);

/* Plays @cue, whose sound must be static. Returns at once. */
void gk_speaker_play (GkSpeaker *self, const GkCue *cue);

/* As gk_music_change(): it takes @piece, which may be NULL. Returns at once. */
void gk_speaker_change_piece (GkSpeaker *self, GkPiece *piece);

/* Returns at once. */
void gk_speaker_control_music (GkSpeaker *self, GkMusicControls controls);
