/* Gives the run on screen its sounds. */
#pragma once

#include "model/gk-keeper.h"

#define GK_TYPE_SOUNDTRACK (gk_soundtrack_get_type ())
G_DECLARE_FINAL_TYPE (GkSoundtrack, gk_soundtrack, GK, SOUNDTRACK, GObject)

GkSoundtrack *gk_soundtrack_new (GkKeeper *keeper);
