#include "view/gk-listener.h"

/* Pickups within CHAIN_US of each other rise in pitch. Any other sound is skipped if it was played
 * within SAME_SOUND_US. */
#define CHAIN_US 1100000
#define SAME_SOUND_US 60000
#define MAX_CHAIN_STEP 10
#define N_RECENT 16

typedef struct
{
  const GkSound *sound;
  gint64 played_us;
} Recent;

struct GkListener
{
  const GkGameSounds *sounds;
  int player;
  GkCueFunc play;
  gpointer data;
  gpointer memory;

  gint64 now_us;
  Recent recent[N_RECENT];
  int next_recent;
  int chain_step;
  gint64 chain_end_us;
};

GkListener *
gk_listener_new (const GkGameSounds *sounds, int player, GkCueFunc play, gpointer data)
{
  g_return_val_if_fail (sounds != NULL && play != NULL, NULL);

  GkListener self = { sounds, player, play, data, g_malloc0 (sounds->memory_size) };

  return g_memdup2 (&self, sizeof self);
}

void
gk_listener_free (GkListener *self)
{
  g_free (self->memory);
  g_free (self);
}

void
gk_listener_hear_event (GkListener *self, const GkState *state, const GkEvent *event, gint64 now_us)
{
  g_return_if_fail (state != NULL && event != NULL);

  self->now_us = now_us;
  self->sounds->hear_event (self, state, event);
}

void
gk_listener_hear_changes (GkListener *self, const GkState *state, gint64 now_us)
{
  g_return_if_fail (state != NULL);

  self->now_us = now_us;
  if (self->sounds->hear_changes != NULL)
    self->sounds->hear_changes (self, state);
}

int
gk_listener_get_player (GkListener *self)
{
  return self->player;
}

gpointer
gk_listener_get_memory (GkListener *self)
{
  return self->memory;
}

void
gk_listener_play (GkListener *self, GkCue cue)
{
  if (cue.sound == NULL)
    return;
  for (int i = 0; i < N_RECENT; i++)
    if (self->recent[i].sound == cue.sound &&
        self->now_us - self->recent[i].played_us < SAME_SOUND_US)
      return;
  self->recent[self->next_recent] = (Recent) { cue.sound, self->now_us };
  self->next_recent = (self->next_recent + 1) % N_RECENT;
  self->play (&cue, self->data);
}

void
gk_listener_play_pickup (GkListener *self, GkCue cue)
{
  g_return_if_fail (cue.sound != NULL && cue.sound->is_in_key);

  self->chain_step =
    self->now_us < self->chain_end_us ? MIN (self->chain_step + 1, MAX_CHAIN_STEP) : 0;
  self->chain_end_us = self->now_us + CHAIN_US;
  cue.step = self->chain_step;
  self->play (&cue, self->data);
}
