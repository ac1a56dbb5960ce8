#include "deaths.h"

#include "core/replay/gk-recorder.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"

#define MAX_STEPS 4000
/* The bots seldom die before this level, or live beyond the second. */
#define FIRST_LEVEL 10
#define LAST_LEVEL 30

GkReplay *
record_death (const GkRules *rules, int seed)
{
  const GkBotRules *bots = rules->bot;
  GkBotFunc bot = bots->human != NULL ? bots->human : bots->habit;
  int level = rules->tick_hz > 0 ? FIRST_LEVEL + seed % (LAST_LEVEL - FIRST_LEVEL + 1) : 1;
  GkSetup setup = gk_setup_new (rules, seed, level);
  GkState *state = rules->create (&setup);
  gpointer memory = bots->create ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GkRecorder) recorder = NULL;
  gboolean is_lost;

  if (rules == &labyrinth_rules)
    ((Labyrinth *) state)->hearts = 1;
  else if (rules == &thief_rules)
    ((Thief *) state)->lives = 1;
  recorder = gk_recorder_new (&setup, state, 0);
  for (int step = 0; step < MAX_STEPS && rules->status (state).outcome == GK_PLAYING; step++)
    {
      GkInput input = (bot != NULL ? bot : bots->careful) (memory, state);

      rules->step (state, &input, g_array_set_size (events, 0));
      gk_recorder_add_step (recorder, &input, state);
    }
  is_lost = rules->status (state).outcome == GK_LOST;
  bots->free (memory);
  rules->free (state);
  return is_lost ? gk_replay_ref (gk_recorder_get_replay (recorder)) : NULL;
}

GkReplay *
record_next_death (const GkRules *rules, int *seed)
{
  GkReplay *lost = NULL;

  while (lost == NULL)
    lost = record_death (rules, ++*seed);
  return lost;
}
