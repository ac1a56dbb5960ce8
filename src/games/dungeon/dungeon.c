#include "games/dungeon/dungeon.h"

#include "games/dungeon/bots.h"
#include "games/dungeon/generate.h"
#include "games/dungeon/hero.h"
#include "games/dungeon/party.h"

#include "games/dungeon/save.h"
#include "games/dungeon/sight.h"
#include "games/dungeon/turn.h"

#include <glib/gi18n.h>

#define SWIFT_TURNS 10000
#define FOLLOW_STEPS 2

G_STATIC_ASSERT (DUN_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS && DUN_N_TRAITS <= 64);

static const GkEntry scoring[] = {
  [DUN_SCORE_FLOORS] = { "floors", N_ ("Floors"), N_ ("For each flight of stairs."),
                         .sprite = { "items/flag" }, .points = 500 },
  [DUN_SCORE_TREASURE] = { "treasure", N_ ("Treasure"), N_ ("A point for each piece of gold."),
                           .sprite = { "items/coin" } },
  [DUN_SCORE_MONSTERS] = { "monsters", N_ ("Monsters"),
                           N_ ("More for those of higher floors. Servants and split halves are "
                               "worth nothing."),
                           .sprite = { "items/skull" } },
  [DUN_SCORE_VICTORY] = { "victory", N_ ("Victory"),
                          N_ ("And a point for each turn that it took under 10,000."),
                          .sprite = { "items/crown" }, .points = 5000 },
};

const GkChapter dun_scoring = GK_CHAPTER ("scoring", N_ ("Scoring"), scoring);

gboolean
dun_can_climb (const Dungeon *game, const DunHero *hero)
{
  const DunHero *friend = dun_get_friend (game, hero);

  if (!dun_is_active (hero) || hero->n_offers > 0 || dun_find_guardian (game) != NULL)
    return FALSE;
  if (friend == NULL || !friend->ready_to_climb)
    return game->tiles[hero->body.cell] == DUN_STAIRS && (friend == NULL || !hero->ready_to_climb);
  return dun_span (hero->body.cell, friend->body.cell) <= FOLLOW_STEPS ||
         !dun_is_in_fight (game, hero);
}

static void
climb (Dungeon *game, DunHero *hero)
{
  const DunHero *friend = dun_get_friend (game, hero);

  if (friend != NULL && !friend->ready_to_climb)
    {
      hero->ready_to_climb = TRUE;
      dun_report (game, DUN_EVENT_READY, &hero->body, 0);
      return;
    }
  game->floor++;
  game->turn++;
  game->score[DUN_SCORE_FLOORS] += scoring[DUN_SCORE_FLOORS].points;
  dun_generate (game);
  dun_emit (game, DUN_EVENT_ARRIVED, game->entrance, DUN_HERO, game->floor);
  for (int i = 0; i < game->n_heroes; i++)
    dun_hero_arrive (game, &game->party[i]);
}

static void
finish_step (Dungeon *game)
{
  if (game->outcome == GK_PLAYING && game->floor == DUN_N_FLOORS &&
      dun_find_guardian (game) == NULL)
    {
      game->outcome = GK_WON;
      game->score[DUN_SCORE_VICTORY] =
        scoring[DUN_SCORE_VICTORY].points + MAX (SWIFT_TURNS - game->turn, 0);
    }
  dun_look (game);
  game->events = NULL;
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Dungeon *game = state;
  DunHero *hero = &game->party[input->player];

  if (game->outcome != GK_PLAYING)
    return;
  game->events = events;
  if (input->command == DUN_CLIMB && game->floor < DUN_N_FLOORS && dun_can_climb (game, hero))
    climb (game, hero);
  else
    dun_take_turn (game, hero, input);
  finish_step (game);
}

static void
set_friend_present (GkState *state, gboolean present, GArray *events)
{
  Dungeon *game = state;
  DunHero *hero = &game->party[GK_FRIEND];

  if (game->outcome != GK_PLAYING || hero->away != present)
    return;
  game->events = events;
  if (present)
    dun_party_place (game, hero, hero->body.cell);
  hero->away = !present;
  hero->ready_to_climb = FALSE;
  dun_report (game, present ? DUN_EVENT_JOINED : DUN_EVENT_LEFT, &hero->body, 0);
  dun_catch_up (game);
  finish_step (game);
}

static gboolean
can_act (const GkState *state, int player)
{
  return dun_can_act (&((const Dungeon *) state)->party[player]);
}

static GkStatus
get_status (const GkState *state)
{
  const Dungeon *game = state;
  GkStatus status = {
    .outcome = game->outcome,
    .cause = game->cause,
    .place = gk_chapter_get (&dun_zones, dun_get_zone_index (game->floor)),
    .kit = &dun_kit (game->party[0].kit)->entry,
    .friend_kit = game->n_heroes > 1 ? &dun_kit (game->party[GK_FRIEND].kit)->entry : NULL,
    .seed = game->seed,
    .level = game->floor,
    .lives = game->party[0].body.hp,
    .hits = game->hits,
  };

  for (int part = 0; part < DUN_N_SCORE_PARTS; part++)
    {
      status.score_parts[part] = game->score[part];
      status.score += game->score[part];
    }
  return status;
}

static char
choose_letter (const Dungeon *game, int cell)
{
  const DunActor *actor = dun_actor_at (game, cell);

  if (actor != NULL && actor->kind == DUN_HERO)
    return '@';
  /* On the top floor, the way on is through the boss. */
  if (actor != NULL)
    return game->floor == DUN_N_FLOORS && dun_has (actor, DUN_GUARDS) ? '>' : 'm';
  if (dun_tile_at (game, cell)->blocks)
    return '#';
  if (dun_loot_at (game, cell) != NULL)
    return '$';
  return dun_tile_at (game, cell)->letter;
}

static char *
draw_map (const GkState *state)
{
  GString *map = g_string_new (NULL);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      g_string_append_c (map, choose_letter (state, cell));
      if (dun_x (cell) == DUN_WIDTH - 1)
        g_string_append_c (map, '\n');
    }
  return g_string_free (map, FALSE);
}

static GkState *
create (const GkSetup *setup, int n_heroes)
{
  Dungeon *game = g_new0 (Dungeon, 1);
  const char *kits[] = { setup->kit, setup->friend_kit };

  game->seed = setup->seed;
  game->random = gk_random_new (setup->seed, 0);
  game->floor = setup->level;
  game->n_heroes = n_heroes;
  for (int i = 0; i < n_heroes; i++)
    dun_hero_init (game, &game->party[i], MAX (gk_chapter_find (&dun_kits, kits[i]), 0));
  dun_generate (game);
  dun_look (game);
  return game;
}

static GkState *
create_solo (const GkSetup *setup)
{
  return create (setup, 1);
}

static GkState *
create_pair (const GkSetup *setup)
{
  return create (setup, 2);
}

static GkState *
load_solo (JsonNode *node, GError **error)
{
  return dun_load (node, 1, error);
}

static GkState *
load_pair (JsonNode *node, GError **error)
{
  return dun_load (node, 2, error);
}

static const GkChapter *const chapters[] = { &dun_kits,     &dun_scoring, &dun_terrain,
                                             &dun_monsters, &dun_items,   &dun_boons,
                                             &dun_zones,    &dun_traits,  &dun_conditions,
                                             NULL };

#define COMMON_RULES                                                                               \
  .n_levels = DUN_N_FLOORS, .chapters = chapters, .scoring = &dun_scoring, .kits = &dun_kits,      \
  .free = g_free, .step = step, .status = get_status, .save = dun_save, .map = draw_map,           \
  .bot = &dun_bots

const GkRules gk_dungeon_rules = {
  .id = "dungeon",
  COMMON_RULES,
  .create = create_solo,
  .load = load_solo,
  .pair = &gk_dungeon_pair_rules,
};

static const GkPartyRules party_rules = { &gk_dungeon_rules, set_friend_present, can_act,
                                          dun_bot_play_carefully };

const GkRules gk_dungeon_pair_rules = {
  .id = "dungeon-pair",
  COMMON_RULES,
  .create = create_pair,
  .load = load_pair,
  .party = &party_rules,
};
