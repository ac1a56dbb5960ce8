/* How far the bots get on each difficulty. */
#include "games/thief/thief.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 200

static void
print_stages (GkBotFunc bot, const char *difficulty)
{
  g_autoptr (GArray) stages = list_last_levels (&thief_rules, bot, difficulty, N_SEEDS);

  g_print ("%10.0f (%2.0f to %2.0f)", percentile (stages, 50), percentile (stages, 10),
           percentile (stages, 90));
}

int
main (void)
{
  g_print ("median stage (10%% to 90%%)\n%26s%21s\n", "careful", "reckless");
  for (int i = 0; i < THIEF_CUSTOM; i++)
    {
      g_print ("%-6s", thief_difficulty (i)->entry.id);
      print_stages (thief_rules.bot->careful, thief_difficulty (i)->entry.id);
      print_stages (thief_rules.bot->reckless, thief_difficulty (i)->entry.id);
      g_print ("\n");
    }
  return EXIT_SUCCESS;
}
