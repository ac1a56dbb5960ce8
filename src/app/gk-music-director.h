/* Chooses the music for the menu or the run, and keeps it in step with the play. The music stops
 * while none of the application's windows has the focus. */
#pragma once

#include "devices/audio/gk-speaker.h"
#include "model/gk-model.h"

#define GK_TYPE_MUSIC_DIRECTOR (gk_music_director_get_type ())
G_DECLARE_FINAL_TYPE (GkMusicDirector, gk_music_director, GK, MUSIC_DIRECTOR, GObject)

/* Call it before any window is created. */
GkMusicDirector *gk_music_director_new (GkModel *model, GkSpeaker *speaker);
