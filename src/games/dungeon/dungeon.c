#include "games/dungeon/dungeon.h"

#include "games/dungeon/bots.h"
#include "games/dungeon/generate.h"
#include "games/dungeon/hero.h"

#include "games/dungeon/save.h"
#include "games/dungeon/sight.h"
#include "games/dungeon/turn.h"

#include <glib/gi18n.h>

#define SWIFT_TURNS 10000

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
  return game->tiles[hero->body.cell] == DUN_STAIRS && hero->n_offers == 0 &&
         dun_find_guardian (game) == NULL;
}

static void
climb (Dungeon *game)
{
  game->floor++;
  game->turn++;
  game->score[DUN_SCORE_FLOORS] += scoring[DUN_SCORE_FLOORS].points;
  dun_generate (game);
  dun_emit (game, DUN_EVENT_ARRIVED, game->entrance, DUN_HERO, game->floor);
  for (int i = 0; i < game->n_heroes; i++)
    dun_hero_arrive (game, &game->party[i]);
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Dungeon *game = state;
  DunHero *hero = &game->party[0];

  if (game->outcome != GK_PLAYING)
    return;
  game->events = events;
  if (input->command == DUN_CLIMB && game->floor < DUN_N_FLOORS && dun_can_climb (game, hero))
    climb (game);
  else if (dun_take_turn (game, hero, input) && game->outcome == GK_PLAYING &&
           game->floor == DUN_N_FLOORS && dun_find_guardian (game) == NULL)
    {
      game->outcome = GK_WON;
      game->score[DUN_SCORE_VICTORY] =
        scoring[DUN_SCORE_VICTORY].points + MAX (SWIFT_TURNS - game->turn, 0);
    }
  dun_look (game);
  game->events = NULL;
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
create (const GkSetup *setup)
{
  Dungeon *game = g_new0 (Dungeon, 1);
  int kit = gk_chapter_find (&dun_kits, setup->kit);

  game->seed = setup->seed;
  game->random = gk_random_new (setup->seed, 0);
  game->floor = setup->level;
  game->n_heroes = 1;
  dun_hero_init (game, &game->party[0], MAX (kit, 0));
  dun_generate (game);
  dun_look (game);
  return game;
}

static const GkChapter *const chapters[] = { &dun_kits,     &dun_scoring, &dun_terrain,
                                             &dun_monsters, &dun_items,   &dun_boons,
                                             &dun_zones,    &dun_traits,  &dun_conditions,
                                             NULL };

const GkRules gk_dungeon_rules = {
  .id = "dungeon",
  .n_levels = DUN_N_FLOORS,
  .chapters = chapters,
  .scoring = &dun_scoring,
  .kits = &dun_kits,
  .create = create,
  .free = g_free,
  .step = step,
  .status = get_status,
  .save = dun_save,
  .load = dun_load,
  .map = draw_map,
  .bot = &dun_bots,
};
