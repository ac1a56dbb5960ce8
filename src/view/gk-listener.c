#include "view/gk-listener.h"

#include "core/gk-random.h"

#define SAME_SOUND_MS 60
/* Pickups within this long of each other rise in pitch. */
#define CHAIN_MS 1100
/* Any higher is shrill, so a long chain goes round its last few steps. */
#define TOP_STEP 8
#define LOOP_STEP 5
#define PICKUP_GAP_MS 45
#define MAX_PICKUP_DELAY_MS 360
#define FOOTSTEP_GAP_MS 150
#define HEARTBEAT_GAP_MS 3000
/* So that it follows the blow that caused it. */
#define HEARTBEAT_DELAY_MS 350

/* When a sound was last played. */
typedef struct
{
  gint64 ms, as_warning_ms;
} Played;

struct GkListener
{
  const GkGameSounds *sounds;
  int player;
  GkCueFunc play;
  gpointer data;
  gpointer memory;

  gint64 now_ms;
  GHashTable *played; /* from a GkSound to its Played */
  GkRandom random;
  int pickup_step;
  gint64 pickup_ms; /* when the last one sounds, which may be still to come */
  gint64 footstep_ms;
  gboolean is_left_foot;
  int health;
};

GkListener *
gk_listener_new (const GkGameSounds *sounds, int player, GkCueFunc play, gpointer data)
{
  g_return_val_if_fail (sounds != NULL && play != NULL, NULL);

  GkListener self = { sounds,
                      player,
                      play,
                      data,
                      g_malloc0 (sounds->memory_size),
                      .played = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                      .pickup_ms = G_MININT,
                      .footstep_ms = G_MININT,
                      .health = G_MAXINT };

  return g_memdup2 (&self, sizeof self);
}

void
gk_listener_free (GkListener *self)
{
  g_hash_table_unref (self->played);
  g_free (self->memory);
  g_free (self);
}

void
gk_listener_hear_event (GkListener *self, const GkState *state, const GkEvent *event, gint64 now_us)
{
  g_return_if_fail (state != NULL && event != NULL);

  self->now_ms = now_us / 1000;
  self->sounds->hear_event (self, state, event);
}

void
gk_listener_hear_changes (GkListener *self, const GkState *state, gint64 now_us)
{
  g_return_if_fail (state != NULL);

  self->now_ms = now_us / 1000;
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

gboolean
gk_listener_play (GkListener *self, GkCue cue)
{
  return gk_listener_play_spaced (self, cue, SAME_SOUND_MS);
}

static Played *
get_played (GkListener *self, const GkSound *sound)
{
  Played *played = g_hash_table_lookup (self->played, sound);

  if (played == NULL)
    {
      played = g_memdup2 (&(Played) { G_MININT, G_MININT }, sizeof *played);
      g_hash_table_insert (self->played, (gpointer) sound, played);
    }
  return played;
}

gboolean
gk_listener_play_spaced (GkListener *self, GkCue cue, int gap_ms)
{
  g_return_val_if_fail (gap_ms >= 0, FALSE);

  gboolean is_warning = gk_cue_is_warning (&cue);
  Played *played;

  if (cue.sound == NULL)
    return FALSE;
  played = get_played (self, cue.sound);
  if (self->now_ms - (is_warning ? played->as_warning_ms : played->ms) < gap_ms)
    return FALSE;
  played->ms = self->now_ms;
  if (is_warning)
    played->as_warning_ms = self->now_ms;
  self->play (&cue, self->data);
  return TRUE;
}

void
gk_listener_play_pickup (GkListener *self, GkCue cue)
{
  g_return_if_fail (cue.sound != NULL && cue.sound->is_in_key);

  gint64 since_ms = self->now_ms - self->pickup_ms;

  cue.delay_ms = (int) MAX (PICKUP_GAP_MS - since_ms, 0);
  if (cue.delay_ms > MAX_PICKUP_DELAY_MS)
    return;
  if (since_ms >= CHAIN_MS)
    self->pickup_step = 0;
  else
    self->pickup_step = self->pickup_step < TOP_STEP ? self->pickup_step + 1 : LOOP_STEP;
  self->pickup_ms = self->now_ms + cue.delay_ms;
  cue.step = self->pickup_step;
  self->play (&cue, self->data);
}

void
gk_listener_play_footstep (GkListener *self, GkCue cue)
{
  if (self->now_ms - self->footstep_ms < FOOTSTEP_GAP_MS)
    return;
  self->footstep_ms = self->now_ms;
  self->is_left_foot = !self->is_left_foot;
  cue.gain *= (float) gk_random_between (&self->random, 70, 100) / 100;
  cue.detune =
    (float) gk_random_between (&self->random, 0, 150) / (self->is_left_foot ? -100.0F : 100.0F);
  gk_listener_play (self, cue);
}

void
gk_listener_follow_health (GkListener *self, int health, int low)
{
  if (health > 0 && health <= low && health < self->health)
    gk_listener_play_spaced (
      self, (GkCue) { &gk_sound_heartbeat, 1, .delay_ms = HEARTBEAT_DELAY_MS }, HEARTBEAT_GAP_MS);
  self->health = health;
}
