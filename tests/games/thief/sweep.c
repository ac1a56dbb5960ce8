#include "games/thief/sweep.h"

#include "games/thief/bots/bots.h"
#include "support.h"

/* Ten hours, which is enough even for a bot that pauses all the time. */
#define MAX_STEPS (10 * 3600 * THIEF_TICK_HZ)
/* The ticks of play between two pauses, so that the run gets on. */
#define PAUSE_EVERY_TICKS 6
#define CHANCE_EVERY_TICKS (10 * THIEF_TICK_HZ)

static gboolean
is_threatened (const ThiefSight *sight, ThiefPoint hand, int gap)
{
  ThiefThreat threats[THIEF_MAX_THREATS];
  int count = thief_sight_list_threats (sight, threats);

  for (int i = 0; i < count; i++)
    if (threats[i].shape.warning_ticks == 0 &&
        thief_hazard_is_within (&threats[i].shape, hand, THIEF_RADIUS + gap))
      return TRUE;
  return FALSE;
}

static gboolean
wants_to_pause (Pausing pausing, const ThiefSight *sight, const Thief *game, GkRandom *random)
{
  switch (pausing)
    {
    case PAUSES_ALL_THE_TIME:
      return TRUE;
    case PAUSES_WHEN_NEAR:
      return is_threatened (sight, game->at, THIEF_PX (50));
    case PAUSES_WHEN_TRAPPED:
      return is_threatened (sight, game->at, THIEF_PX (8));
    case PAUSES_WHILE_CHEAP:
      return game->n_stops < THIEF_CHEAP_STOPS && is_threatened (sight, game->at, THIEF_PX (8));
    case PAUSES_IN_VAULTS:
      return game->boss.grip > 0;
    case PAUSES_ON_LAST_LIFE:
      return game->lives == 1;
    case PAUSES_BY_CHANCE:
      return gk_random_below (random, CHANCE_EVERY_TICKS) == 0;
    default:
      return FALSE;
    }
}

static void
play_run (Sweep *self, Thief *game, GkBotFunc bot, Pausing pausing)
{
  g_autofree void *memory = thief_bots.create ();
  g_autofree ThiefSight *sight = g_new0 (ThiefSight, 1);
  GkRandom random = gk_random_new (game->seed, 0);
  int ticks_played = 0, steps_left = MAX_STEPS;

  while (thief_rules.status (game).outcome == GK_PLAYING && steps_left-- > 0)
    {
      GkInput input = bot (memory, game);
      int stage = game->stage;

      if (pausing != PAUSES_NEVER)
        thief_sight_observe (sight, game);
      ticks_played = game->frozen ? 0 : ticks_played + 1;
      input.value =
        ticks_played >= PAUSE_EVERY_TICKS && wants_to_pause (pausing, sight, game, &random);
      thief_rules.step (game, &input, NULL);
      if (game->intermission_ticks == THIEF_INTERMISSION_TICKS && !game->frozen)
        g_array_append_vals (self->seconds[stage],
                             &(double) { game->tick / (double) THIEF_TICK_HZ }, 1);
    }
}

Sweep *
sweep_runs (GkBotFunc bot, ThiefDifficultyId difficulty, Pausing pausing, int n_seeds)
{
  Sweep *self = g_new0 (Sweep, 1);

  self->n_runs = n_seeds;
  self->last_stages = g_array_new (FALSE, FALSE, sizeof (double));
  for (int stage = 0; stage <= THIEF_LAST_VAULT; stage++)
    self->seconds[stage] = g_array_new (FALSE, FALSE, sizeof (double));
  for (int seed = 1; seed <= n_seeds; seed++)
    {
      g_autofree Thief *game = create_state_with (&thief_rules, seed, 1, GK_OPTION_BOARD,
                                                  thief_difficulty (difficulty)->entry.id);

      play_run (self, game, bot, pausing);
      g_array_append_vals (self->last_stages, &(double) { game->stage }, 1);
      self->n_wins += game->has_won;
      self->n_stuck += thief_rules.status (game).outcome == GK_PLAYING;
      self->n_stages += game->stage;
      self->n_hits += game->hits;
      self->score += thief_get_score (game);
      self->stage_score += thief_get_score (game) - game->score[THIEF_SCORE_GETAWAY];
    }
  return self;
}

void
sweep_free (Sweep *self)
{
  g_array_unref (self->last_stages);
  for (int stage = 0; stage <= THIEF_LAST_VAULT; stage++)
    g_array_unref (self->seconds[stage]);
  g_free (self);
}
