#include "games/dungeon/campaign.h"

#include "games/dungeon/rules/route.h"

/* Four times a winning run. */
#define MAX_STEPS_PER_HERO 20000

static void
record_sightings (Campaign *campaign, const Dungeon *game)
{
  for (int i = 0; i < game->n_monsters; i++)
    campaign->monsters_met |= (guint64) game->visible[game->monsters[i].cell]
                              << game->monsters[i].kind;
  for (int i = 0; i < game->n_loot; i++)
    campaign->items_seen |= (guint64) game->loot[i].seen << game->loot[i].item.kind;
}

static Dungeon *
create_run (const GkRules *rules, int seed, int kit)
{
  GkSetup setup = gk_setup_new (rules, seed, 1);

  gk_setup_choose (&setup, GK_OPTION_PICK, dun_kit (kit)->entry.id);
  gk_setup_choose (&setup, GK_OPTION_FRIEND_PICK, dun_kit (seed % dun_kits.length)->entry.id);
  return rules->create (&setup);
}

void
campaign_play (Campaign *campaign, GkBotFunc bot, int kit, int n_seeds)
{
  const GkRules *rules = campaign->for_two ? &dungeon_coop_rules : &dungeon_rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  g_assert_cmpint (MAX (dun_monsters.length, dun_items.length), <, 64);
  for (int seed = 1; seed <= n_seeds; seed++)
    {
      g_autofree Dungeon *game = create_run (rules, seed, kit);
      gpointer memory = rules->bot->create ();
      int fight_turns = 0;

      for (int steps = 0;
           steps < MAX_STEPS_PER_HERO * game->n_heroes && game->outcome == GK_PLAYING; steps++)
        {
          GkInput input = bot (memory, game);
          gint64 began = g_get_monotonic_time ();

          rules->step (game, &input, g_array_set_size (events, 0));
          if (campaign->turn_ms != NULL)
            note_ms (campaign->turn_ms, began);
          record_sightings (campaign, game);
          fight_turns += dun_find_threat (game, &game->heroes[0]) != NULL;
        }
      rules->bot->free (memory);
      campaign->stuck += game->outcome == GK_PLAYING;
      campaign->deaths[game->floor] += game->outcome == GK_LOST;
      campaign->wins += game->outcome == GK_WON;
      campaign->winning_fight_turns += game->outcome == GK_WON ? fight_turns : 0;
      campaign->winning_turns += game->outcome == GK_WON ? game->turn : 0;
    }
}
