#include "view/hearing.h"

static void
keep_cue (const GkCue *cue, gpointer cues)
{
  g_assert_cmpfloat (cue->gain, >, 0);
  g_assert_cmpfloat (cue->gain, <=, 1);
  g_assert_cmpfloat (ABS (cue->pan), <, 1);
  g_array_append_vals (cues, cue, 1);
}

Hearing *
hearing_new (const GkRules *rules, const GkGameSounds *sounds, GkState *state, int player)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (GkCue));
  Hearing self = { rules, state, gk_listener_new (sounds, player, keep_cue, cues), cues };

  gk_listener_hear_changes (self.listener, state, 0);
  return g_memdup2 (&self, sizeof self);
}

void
hearing_free (Hearing *self)
{
  gk_listener_free (self->listener);
  g_array_unref (self->cues);
  g_free (self);
}

void
hearing_play (Hearing *self, GkInput input, int count)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  for (int i = 0; i < count; i++)
    {
      self->now_us += G_USEC_PER_SEC / MAX (self->rules->tick_hz, 1);
      self->rules->step (self->state, &input, g_array_set_size (events, 0));
      for (guint e = 0; e < events->len; e++)
        gk_listener_hear_event (self->listener, self->state, &g_array_index (events, GkEvent, e),
                                self->now_us);
      gk_listener_hear_changes (self->listener, self->state, self->now_us);
    }
}

void
hearing_play_bot (Hearing *self, int count)
{
  const GkBotRules *bot = self->rules->bot;
  gpointer memory = bot->create ();

  for (int i = 0; i < count && self->rules->status (self->state).outcome == GK_PLAYING; i++)
    hearing_play (self, bot->careful (memory, self->state), 1);
  bot->free (memory);
}

int
hearing_count (const Hearing *self, const GkSound *sound)
{
  int count = 0;

  for (guint i = 0; i < self->cues->len; i++)
    count += g_array_index (self->cues, GkCue, i).sound == sound;
  return count;
}

GkCue
hearing_get (const Hearing *self, const GkSound *sound)
{
  for (guint i = self->cues->len; i > 0; i--)
    if (g_array_index (self->cues, GkCue, i - 1).sound == sound)
      return g_array_index (self->cues, GkCue, i - 1);
  g_assert_not_reached ();
}
