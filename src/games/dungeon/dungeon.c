#include "games/dungeon/dungeon.h"

#include "games/dungeon/bots/bots.h"
#include "games/dungeon/bots/way-out.h"
#include "games/dungeon/content/actions.h"
#include "games/dungeon/content/looks.h"
#include "games/dungeon/content/rooms.h"
#include "games/dungeon/content/trophies.h"
#include "games/dungeon/generate/generate.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/save.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"

#include <glib/gi18n.h>

/* A win scores one extra point for each turn that it took less than this. */
#define SPEED_BONUS_TURNS 5000
/* A leg of the Daily Heist is won for the turns under this, and for each percent of health. */
#define LEG_BONUS_TURNS 800
#define LEG_POINTS_PER_TURN 4
#define LEG_POINTS_PER_HEALTH 10

/* The kits are in the order of the players. A game for one has no OPTION_FRIEND_KIT. */
enum
{
  OPTION_TIER,
  OPTION_KIT,
  OPTION_FRIEND_KIT,
};

G_STATIC_ASSERT (DUN_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS);

static void
climb (Dungeon *game, DunHero *hero)
{
  const DunHero *friend = dun_get_friend (game, hero);

  if (friend != NULL && !friend->ready_to_climb)
    {
      hero->ready_to_climb = TRUE;
      dun_emit_about (game, DUN_EVENT_READY, &hero->body, 0);
      return;
    }
  game->floor++;
  game->turn++;
  game->score[DUN_SCORE_FLOORS] += gk_content_get (&dun_scoring, DUN_SCORE_FLOORS)->points;
  dun_generate (game);
  dun_emit (game, DUN_EVENT_ARRIVED, game->entrance, DUN_HERO, game->floor);
  for (int i = 0; i < game->n_heroes; i++)
    dun_hero_arrive (game, &game->heroes[i]);
}

/* A mark can be gone by the end of the step that made it, as when poison begins a guardian's next
 * stage. The step's events begin at @first. */
static void
drop_outdated_warnings (const Dungeon *game, GArray *events, guint first)
{
  for (guint i = events->len; i > first; i--)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i - 1);

      if (event->kind == DUN_EVENT_WINDS_UP && game->monsters[event->value].aim == 0)
        g_array_remove_index (events, i - 1);
    }
}

static int
get_victory_points (const Dungeon *game)
{
  const DunTwist *twist = dun_twist (game->leg.twist);
  const DunActor *body = &game->heroes[GK_HOST].body;
  int health = 100 * body->hp / body->powers.hp;

  if (game->leg.twist == GK_NO_TWIST)
    return gk_content_get (&dun_scoring, DUN_SCORE_VICTORY)->points +
           MAX (SPEED_BONUS_TURNS - game->turn, 0);
  return gk_add_percent (LEG_POINTS_PER_TURN * MAX (LEG_BONUS_TURNS - game->turn, 0),
                         twist->turn_score_percent) +
         gk_add_percent (LEG_POINTS_PER_HEALTH * (twist->scores_wounds ? 100 - health : health),
                         twist->health_score_percent);
}

static void
finish_step (Dungeon *game)
{
  if (game->outcome == GK_PLAYING && game->floor == dun_get_last_floor (game) &&
      dun_find_guardian (game) == NULL)
    {
      game->outcome = GK_WON;
      game->score[DUN_SCORE_VICTORY] = get_victory_points (game);
    }
  game->score[DUN_SCORE_TIER] = 0;
  for (int part = 0; part < DUN_SCORE_TIER; part++)
    game->score[DUN_SCORE_TIER] +=
      game->score[part] / (100 / DUN_TIER_BONUS_PERCENT) * (int) game->tier;
  dun_update_sight (game);
  game->events = NULL;
}

static void
set_friend_present (Dungeon *game, gboolean present)
{
  DunHero *hero = &game->heroes[GK_FRIEND];

  if (game->n_heroes == 1 || hero->away != present)
    return;
  if (present)
    dun_coop_place (game, hero, hero->body.cell);
  hero->away = !present;
  hero->ready_to_climb = FALSE;
  hero->decoy_turns = 0;
  dun_coop_fit_monsters (game);
  dun_emit_about (game, present ? DUN_EVENT_JOINED : DUN_EVENT_LEFT, &hero->body, 0);
  dun_advance_world (game);
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Dungeon *game = state;
  DunHero *hero = &game->heroes[input->player];
  guint first_event = events != NULL ? events->len : 0;

  if (game->outcome != GK_PLAYING)
    return;
  game->events = events;
  if (input->command == GK_COMMAND_FRIEND_JOINS || input->command == GK_COMMAND_FRIEND_LEAVES)
    set_friend_present (game, input->command == GK_COMMAND_FRIEND_JOINS);
  else if (input->command == DUN_CLIMB && game->floor < DUN_N_FLOORS && dun_can_climb (game, hero))
    climb (game, hero);
  else
    dun_take_turn (game, hero, input);
  if (events != NULL)
    drop_outdated_warnings (game, events, first_event);
  finish_step (game);
}

static GkStatus
get_status (const GkState *state)
{
  const Dungeon *game = state;
  GkStatus status = {
    .outcome = game->outcome,
    .cause = game->cause,
    .place = gk_content_get (&dun_zones, dun_get_zone_index (game->floor)),
    .level = game->floor,
    .lives = game->heroes[0].body.hp,
    .hits = game->hits,
  };

  for (int part = 0; part < DUN_N_SCORE_PARTS; part++)
    {
      status.score_parts[part] =
        gk_add_percent (game->score[part], dun_twist (game->leg.twist)->score_percent[part]);
      status.score += status.score_parts[part];
    }
  return status;
}

static char
choose_letter (const Dungeon *game, int cell)
{
  const DunActor *actor = dun_actor_at (game, cell);

  if (actor != NULL && actor->kind == DUN_HERO)
    return '@';
  /* The top floor has no stairs, so the boss is drawn as the exit. */
  if (actor != NULL)
    return game->floor == DUN_N_FLOORS && dun_has (actor, DUN_GUARDS) ? '>' : 'm';
  if (game->tiles[cell] == DUN_GATE)
    return '+';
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

  game->seed = setup->seed;
  game->random = gk_random_new (setup->seed, 0);
  game->floor = setup->level;
  game->tier = setup->options[OPTION_TIER];
  game->leg = gk_setup_get_leg (setup);
  game->n_heroes = setup->rules == &dungeon_coop_rules ? 2 : 1;
  for (int player = 0; player < game->n_heroes; player++)
    dun_hero_init (game, &game->heroes[player], setup->options[OPTION_KIT + player]);
  dun_generate (game);
  dun_update_sight (game);
  return game;
}

static GkState *
load_solo (JsonNode *node, GError **error)
{
  return dun_load (node, 1, error);
}

static GkState *
load_coop (JsonNode *node, GError **error)
{
  return dun_load (node, 2, error);
}

static const GkContentTable *const tables[] = {
  &dun_kits,    &dun_abilities,  &dun_scoring, &dun_terrain,  &dun_monsters, &dun_guardians,
  &dun_items,   &dun_boons,      &dun_tiers,   &dun_zones,    &dun_rooms,    &dun_traits,
  &dun_talents, &dun_conditions, &dun_mishaps, &dun_trophies, NULL,
};

static const GkOption options[] = {
  [OPTION_TIER] = { "tier", N_ ("Tier"), GK_OPTION_TIER, .choices = &dun_tiers,
                    .bonus_percent = DUN_TIER_BONUS_PERCENT },
  [OPTION_KIT] = { "kit", N_ ("Kit"), GK_OPTION_PICK, .choices = &dun_kits,
                   .heading = N_ ("Choose Your Kit") },
  [OPTION_FRIEND_KIT] = { "friend_kit", .role = GK_OPTION_FRIEND_PICK, .choices = &dun_kits },
};

#define COMMON_RULES                                                                               \
  .version = 2, .n_levels = DUN_N_FLOORS, .tables = tables, .scoring = &dun_scoring,               \
  .create = create, .free = g_free, .step = step, .status = get_status, .save = dun_save,          \
  .map = draw_map, .bot = &dun_bots, .options = options, .look = &dun_look_option,                 \
  .migrations = dun_migrations, .trophies = &dun_trophies, .way_out = &dun_way_out

const GkRules dungeon_rules = {
  .id = "dungeon",
  COMMON_RULES,
  .load = load_solo,
  .n_options = OPTION_KIT + 1,
  .actions = dun_actions,
  .has_vi_keys = TRUE,
  .daily = &dun_daily,
  .coop = &dungeon_coop_rules,
};

static gboolean
are_apart (const GkState *state)
{
  return !dun_share_fight (state);
}

const GkRules dungeon_coop_rules = {
  .id = "dungeon-pair",
  COMMON_RULES,
  .load = load_coop,
  .n_options = OPTION_FRIEND_KIT + 1,
  .solo = &dungeon_rules,
  .are_apart = are_apart,
};
