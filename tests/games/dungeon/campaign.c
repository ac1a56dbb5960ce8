#include "games/dungeon/campaign.h"

#include "games/dungeon/bots/habit.h"
#include "games/dungeon/rules/preview.h"

/* Four times a winning run. */
#define MAX_STEPS_PER_HERO 10000
#define LAST_COMPARED_FLOOR 6
#define MAX_FIGHT_STEPS 300

/* A fight lasts from the first monster that the bots would deal with until none is after the hero.
 */
typedef struct
{
  gboolean is_on;
  int lost, lost_by_habit;
} Fight;

static void
record_sightings (Campaign *campaign, const Dungeon *game)
{
  for (int i = 0; i < game->n_monsters; i++)
    campaign->monsters_met[game->monsters[i].kind] |= game->visible[game->monsters[i].cell];
  for (int i = 0; i < game->n_loot; i++)
    campaign->items_seen[game->loot[i].item.kind] |= game->loot[i].seen;
  for (int i = 0; i < game->heroes[0].n_offers; i++)
    campaign->boons_offered[game->heroes[0].offers[i]] = TRUE;
}

static Dungeon *
create_run (const GkRules *rules, int seed, int kit, DunTier tier)
{
  GkSetup setup = gk_setup_new (rules, seed, 1);

  gk_setup_choose (&setup, GK_OPTION_TIER, gk_content_get (&dun_tiers, (int) tier)->id);
  gk_setup_choose (&setup, GK_OPTION_PICK, dun_kit (kit)->entry.id);
  gk_setup_choose (&setup, GK_OPTION_FRIEND_PICK, dun_kit (seed % dun_kits.length)->entry.id);
  return rules->create (&setup);
}

static int
sum_hurts (const GArray *events)
{
  int sum = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i);

      sum += event->kind == DUN_EVENT_HURT && event->subject == DUN_HERO ? event->value : 0;
    }
  return sum;
}

static gboolean
is_fighting (const Dungeon *game)
{
  gboolean hunted = FALSE;

  for (int i = 0; i < game->n_monsters; i++)
    hunted |= game->monsters[i].hp > 0 && game->monsters[i].alert_turns > 0;
  return game->outcome == GK_PLAYING &&
         (hunted || dun_bot_find_foe (game, &game->heroes[0]) != NULL);
}

static int
play_fight_by_habit (const Dungeon *start)
{
  g_autofree Dungeon *game = g_memdup2 (start, sizeof *start);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = dungeon_rules.bot->create ();

  for (int i = 0; i < MAX_FIGHT_STEPS && is_fighting (game); i++)
    {
      GkInput input = dungeon_rules.bot->habit (memory, game);

      dungeon_rules.step (game, &input, events);
    }
  dungeon_rules.bot->free (memory);
  return sum_hurts (events);
}

/* A fight that costs the habit bot nothing counts against the bot that is compared. */
static void
follow_fight (Campaign *campaign, Fight *fight, const Dungeon *game, const GArray *events)
{
  fight->lost += sum_hurts (events);
  if (fight->is_on && !is_fighting (game))
    {
      fight->is_on = FALSE;
      campaign->fights++;
      campaign->better_fights +=
        fight->lost_by_habit > 0 && 4 * fight->lost <= 3 * fight->lost_by_habit;
    }
  else if (!fight->is_on && game->floor <= LAST_COMPARED_FLOOR && game->outcome == GK_PLAYING &&
           dun_bot_find_foe (game, &game->heroes[0]) != NULL)
    *fight = (Fight) { TRUE, 0, play_fight_by_habit (game) };
}

/* What the window works out after each step: staying, the four steps, and every cell's danger. */
static void
preview_as_the_window_does (const Dungeon *game)
{
  g_free (dun_preview_waiting (game, &game->heroes[0]));
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    g_free (dun_preview (game, &(GkInput) { .pressed = way }));
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      dun_get_danger (game, &game->heroes[0], cell);
}

static void
record_end (Campaign *campaign, const Dungeon *game)
{
  campaign->runs++;
  campaign->stuck += game->outcome == GK_PLAYING;
  campaign->deaths[game->floor] += game->outcome == GK_LOST;
  if (game->outcome != GK_WON)
    return;
  campaign->wins++;
  if (campaign->winning_turns != NULL)
    g_array_append_val (campaign->winning_turns, (double) { game->turn });
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    campaign->winning_boons[boon] += game->heroes[0].boons[boon] > 0;
}

void
campaign_play (Campaign *campaign, GkBotFunc bot, int kit, int n_seeds)
{
  const GkRules *rules = campaign->for_two ? &dungeon_coop_rules : &dungeon_rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  g_assert_cmpint (MAX (dun_monsters.length, dun_items.length), <=, CAMPAIGN_MAX_KINDS);
  for (int seed = 1; seed <= n_seeds; seed++)
    {
      g_autofree Dungeon *game = create_run (rules, seed, kit, campaign->tier);
      gpointer memory = rules->bot->create ();
      Fight fight = { FALSE };

      for (int steps = 0;
           steps < MAX_STEPS_PER_HERO * game->n_heroes && game->outcome == GK_PLAYING; steps++)
        {
          GkInput input = bot (memory, game);
          gint64 began = g_get_monotonic_time ();

          rules->step (game, &input, g_array_set_size (events, 0));
          if (campaign->turn_ms != NULL)
            {
              preview_as_the_window_does (game);
              note_ms (campaign->turn_ms, began);
            }
          record_sightings (campaign, game);
          if (campaign->compares_fights)
            follow_fight (campaign, &fight, game, events);
        }
      rules->bot->free (memory);
      if (game->outcome == GK_PLAYING)
        g_printerr ("Stuck: %s, seed %d, tier %d, %s, floor %d\n", rules->id, seed, campaign->tier,
                    dun_kit (kit)->entry.id, game->floor);
      record_end (campaign, game);
    }
}

int
campaign_count (const guint8 *flags, int count)
{
  int n_set = 0;

  for (int i = 0; i < count; i++)
    n_set += flags[i] != 0;
  return n_set;
}

int
campaign_get_median_floor (const Campaign *campaign)
{
  int floor = 1;

  for (int ended = campaign->deaths[1]; floor < DUN_N_FLOORS && 2 * ended < campaign->runs;)
    ended += campaign->deaths[++floor];
  return floor;
}

int
campaign_get_commonest_boon (const Campaign *campaign)
{
  int commonest = 0;

  for (int boon = 1; boon < DUN_N_BOONS; boon++)
    if (campaign->winning_boons[boon] > campaign->winning_boons[commonest])
      commonest = boon;
  return commonest;
}
