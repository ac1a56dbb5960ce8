/* GkListener: turns a run into the cues that one player hears. It needs no device. */
#pragma once

#include "core/gk-rules.h"
#include "devices/audio/gk-sounds.h"

typedef struct GkListener GkListener;

/* A game's sounds. Its functions call gk_listener_play(). */
typedef struct
{
  /* Called for each event, with the state after the event's step. */
  void (*hear_event) (GkListener *listener, const GkState *state, const GkEvent *event);

  /* Called after a turn or the ticks of a frame, for sounds that have no event. May be NULL. */
  void (*hear_changes) (GkListener *listener, const GkState *state);
  gsize memory_size; /* see gk_listener_get_memory() */
} GkGameSounds;

/* Receives the cues of a listener. */
typedef void (*GkCueFunc) (const GkCue *cue, gpointer data);

/* A listener for one run, as @player hears it. */
GkListener *gk_listener_new (const GkGameSounds *sounds, int player, GkCueFunc play, gpointer data);
void gk_listener_free (GkListener *self);

/* These call the game's functions. @now_us is the time on any steady clock. */
void gk_listener_hear_event (GkListener *self,
                             const GkState *state,
                             const GkEvent *event,
                             gint64 now_us);
void gk_listener_hear_changes (GkListener *self, const GkState *state, gint64 now_us);

/* The rest is for a game's functions. */

/* GK_HOST or GK_FRIEND. */
int gk_listener_get_player (GkListener *self);

/* What the game remembers between calls: GkGameSounds.memory_size bytes, which start as zeros. */
gpointer gk_listener_get_memory (GkListener *self);

/* Plays @cue, unless its sound is NULL or has only just been played. Returns whether it
 * did. */
gboolean gk_listener_play (GkListener *self, GkCue cue);

/* The same, unless its sound has been played in the last @gap_ms. An ordinary playing of a sound
 * never holds back its playing as a warning. */
gboolean gk_listener_play_spaced (GkListener *self, GkCue cue, int gap_ms);

/* Plays @cue a step higher than the last pickup, if that was a moment ago. Pickups that come
 * together are played one after another. */
void gk_listener_play_pickup (GkListener *self, GkCue cue);

/* Plays @cue a little differently each time, and no faster than feet can run. */
void gk_listener_play_footstep (GkListener *self, GkCue cue);

/* Plays a heartbeat if @health is at most @low, and has fallen since the last call or this is the
 * first. */
void gk_listener_follow_health (GkListener *self, int health, int low);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkListener, gk_listener_free)
