/* A year of Daily Heists: whether `careful` can play each day, and what each game weighs. */
#include "core/gk-daily.h"
#include "games/gk-games.h"
#include "games/labyrinth/bots/bots.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/bots/bots.h"
#include "games/thief/thief.h"

#include <math.h>
#include <stdlib.h>

#define FIRST_DATE "2027-01-01"
#define N_DAYS 365

/* Ten minutes of a real-time game, and many times the turns of a zone. */
#define MAX_STEPS 36000
#define MAX_TURNS 5000

typedef struct
{
  int n_runs, n_wins, n_stuck, n_lost_at_once;
  double points, squares, steps;
} Tally;

static void
add_run (Tally *tally, const GkSetup *setup, const GkStatus *status, int steps)
{
  double points = gk_leg_get_points (setup, status->score);

  tally->n_runs++;
  tally->n_wins += status->outcome == GK_WON;
  tally->n_stuck += status->outcome == GK_PLAYING;
  tally->n_lost_at_once += status->outcome == GK_LOST && status->level == setup->level;
  tally->points += points;
  tally->squares += points * points;
  tally->steps += steps;
}

/* Returns the steps that it took. */
static int
play (const GkSetup *setup, GkBotFunc bot, GkStatus *status)
{
  const GkRules *rules = setup->rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkState *state = rules->create (setup);
  gpointer memory = rules->bot->create ();
  int steps = 0;

  do
    {
      GkInput input = bot (memory, state);

      rules->step (state, &input, g_array_set_size (events, 0));
      *status = rules->status (state);
    }
  while (++steps < (rules->tick_hz > 0 ? MAX_STEPS : MAX_TURNS) && status->outcome == GK_PLAYING);
  rules->bot->free (memory);
  rules->free (state);
  return steps;
}

static void
print_parts (const Tally *tallies, const GkContentTable *table, int first, int end)
{
  for (int i = first; i < end; i++)
    g_print (" %s %.0f (%.0f%%)", gk_content_get (table, i)->id,
             tallies[i].points / tallies[i].n_runs, 100.0 * tallies[i].n_wins / tallies[i].n_runs);
  g_print ("\n");
}

static void
print_year (const GkRules *rules, const char *name, GkBotFunc bot)
{
  const GkDailyRules *daily = rules->daily;
  g_autofree Tally *places = g_new0 (Tally, daily->n_places);
  Tally all = { 0 }, twists[GK_N_TWISTS] = { 0 };
  double mean;

  for (int i = 0; i < N_DAYS; i++)
    {
      GkSetup setup = gk_day_get_setup (gk_day_from_text (FIRST_DATE) + i, rules);
      GkStatus status;
      int steps = play (&setup, bot, &status);

      add_run (&all, &setup, &status, steps);
      add_run (&twists[gk_day_get_twist (setup.day)], &setup, &status, steps);
      add_run (&places[(setup.level - 1) / daily->levels_per_place], &setup, &status, steps);
    }
  mean = all.points / N_DAYS;
  g_print ("%s, %s: wins %d, loses %d on the first level, %d stuck; %.0f points, deviation %.0f, "
           "in %.0f %s\n",
           rules->id, name, all.n_wins, all.n_lost_at_once, all.n_stuck, mean,
           sqrt (all.squares / N_DAYS - mean * mean), all.steps / N_DAYS / MAX (rules->tick_hz, 1),
           rules->tick_hz > 0 ? "s" : "inputs");
  print_parts (twists, &gk_twists, GK_NO_TWIST + 1, GK_N_TWISTS);
  print_parts (places, daily->places, 0, daily->n_places);
}

int
main (void)
{
  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    print_year (*rules, "careful", (*rules)->bot->careful);
  print_year (&labyrinth_rules, "greedy", lab_bot_play_greedily);
  print_year (&thief_rules, "bold", thief_play_boldly);
  return EXIT_SUCCESS;
}
