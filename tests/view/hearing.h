/* Plays a game's rules, and keeps the cues that a player would hear. */
#pragma once

#include "view/gk-listener.h"

/* A run that is being listened to. */
typedef struct
{
  const GkRules *rules;
  GkState *state; /* the caller's */
  GkListener *listener;
  GArray *cues; /* of GkCue, oldest first */
  gint64 now_us;
} Hearing;

Hearing *hearing_new (const GkRules *rules, const GkGameSounds *sounds, GkState *state, int player);
void hearing_free (Hearing *self);

/* Plays @input @count times. A turn takes a second. */
void hearing_play (Hearing *self, GkInput input, int count);

/* Has the careful bot play @count ticks or turns. */
void hearing_play_bot (Hearing *self, int count);

int hearing_count (const Hearing *self, const GkSound *sound);

/* The latest cue of @sound, which must have been heard. */
GkCue hearing_get (const Hearing *self, const GkSound *sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Hearing, hearing_free)
