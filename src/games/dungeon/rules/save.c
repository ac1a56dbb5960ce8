#include "games/dungeon/rules/save.h"

#include "core/gk-save.h"
#include "games/dungeon/content/rooms.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/sight.h"

#include <string.h>

#define LAST_CELL (DUN_N_CELLS - 1)
/* Far beyond any real run, and small enough that no sum of such numbers overflows. */
#define MAX_COUNT 100000000
#define MAX_STAT 10000

static const GkField run_fields[] = {
  GK_FIELD ("outcome", Dungeon, outcome, GK_PLAYING, GK_LOST),
  GK_FIELD ("floor", Dungeon, floor, 1, DUN_N_FLOORS),
  GK_FIELD ("tier", Dungeon, tier, 0, DUN_N_TIERS - 1),
  GK_FIELD ("keys", Dungeon, keys, 0, MAX_STAT),
  GK_FIELD ("turn", Dungeon, turn, 0, MAX_COUNT),
  GK_FIELD ("hits", Dungeon, hits, 0, MAX_COUNT),
  GK_FIELD ("entrance", Dungeon, entrance, 0, LAST_CELL),
  GK_FIELD ("arena", Dungeon, arena, 0, LAST_CELL),
  GK_FIELD ("made_for_two", Dungeon, made_for_two, FALSE, TRUE),
  { 0 },
};

static const GkField body_fields[] = {
  GK_FIELD ("cell", DunActor, cell, 0, LAST_CELL),
  GK_FIELD ("hp", DunActor, hp, 0, MAX_STAT),
  GK_FIELD ("cracks", DunActor, cracks, 0, MAX_STAT),
  GK_FIELD ("crack_turns", DunActor, crack_turns, 0, MAX_STAT),
  GK_FIELD ("corrosion", DunActor, corrosion, 0, MAX_STAT),
  GK_FIELD ("blows", DunActor, blows, 0, 2),
  GK_FIELD ("has_risen", DunActor, has_risen, FALSE, TRUE),
  GK_FIELD ("stance", DunActor, stance, 0, MAX_STAT),
  GK_FIELD ("parries", DunActor, parries, FALSE, TRUE),
  { 0 },
};

static const GkField monster_fields[] = {
  GK_FIELD ("alert_turns", DunActor, alert_turns, 0, MAX_STAT),
  GK_FIELD ("cooldown", DunActor, cooldown, 0, MAX_STAT),
  GK_FIELD ("aim", DunActor, aim, 0, LAST_CELL),
  GK_FIELD ("resting", DunActor, resting, FALSE, TRUE),
  GK_FIELD ("offspring", DunActor, offspring, 0, DUN_MAX_MONSTERS),
  GK_FIELD ("is_minion", DunActor, is_minion, FALSE, TRUE),
  GK_FIELD ("stolen_gold", DunActor, stolen_gold, 0, MAX_COUNT),
  GK_FIELD ("heavy_cooldown", DunActor, heavy_cooldown, 0, MAX_STAT),
  GK_FIELD ("retreat_cooldown", DunActor, retreat_cooldown, 0, MAX_STAT),
  GK_FIELD ("heavies", DunActor, heavies, 0, DUN_HEAVY_CYCLE - 1),
  GK_FIELD ("group", DunActor, group, 0, DUN_MAX_MONSTERS),
  GK_FIELD ("drift", DunActor, drift, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("pursuit", DunActor, pursuit, 0, MAX_STAT),
  GK_FIELD ("streak", DunActor, streak, 0, MAX_STAT),
  GK_FIELD ("vengeance", DunActor, vengeance, 0, MAX_STAT),
  GK_FIELD ("rise_turns", DunActor, rise_turns, 0, MAX_STAT),
  GK_FIELD ("stage", DunActor, stage, 0, DUN_MAX_STAGES),
  GK_FIELD ("was_seen", DunActor, was_seen, FALSE, TRUE),
  GK_FIELD ("is_dormant", DunActor, is_dormant, FALSE, TRUE),
  { 0 },
};

static const GkField hero_fields[] = {
  GK_FIELD ("extra_attack", DunHero, extra_attack, 0, MAX_STAT),
  GK_FIELD ("extra_hp", DunHero, extra_hp, -MAX_STAT, MAX_STAT),
  GK_FIELD ("gold", DunHero, gold, 0, MAX_COUNT),
  GK_FIELD ("first_charges", DunHero, charges[0], 0, MAX_STAT),
  GK_FIELD ("second_charges", DunHero, charges[1], 0, MAX_STAT),
  GK_FIELD ("decoy", DunHero, decoy, 0, LAST_CELL),
  GK_FIELD ("decoy_turns", DunHero, decoy_turns, 0, MAX_STAT),
  GK_FIELD ("used_free_action", DunHero, used_free_action, FALSE, TRUE),
  GK_FIELD ("is_flowing", DunHero, is_flowing, FALSE, TRUE),
  GK_FIELD ("used_second_wind", DunHero, used_second_wind, FALSE, TRUE),
  GK_FIELD ("used_altar", DunHero, used_altar, FALSE, TRUE),
  GK_FIELD ("phase", DunHero, phase, DUN_TO_ACT, DUN_SKIPPING),
  GK_FIELD ("turns", DunHero, turns, 0, MAX_COUNT),
  GK_FIELD ("away", DunHero, away, FALSE, TRUE),
  GK_FIELD ("displaced", DunHero, displaced, FALSE, TRUE),
  GK_FIELD ("ready_to_climb", DunHero, ready_to_climb, FALSE, TRUE),
  GK_FIELD ("flag", DunHero, flag, GK_NO_CELL, LAST_CELL),
  { 0 },
};

static const GkField item_fields[] = {
  GK_FIELD ("count", DunItem, count, 0, MAX_STAT),
  GK_FIELD ("bonus", DunItem, bonus, 0, MAX_STAT),
  { 0 },
};

static const GkField loot_fields[] = {
  GK_FIELD ("cell", DunLoot, cell, 0, LAST_CELL),
  GK_FIELD ("seen", DunLoot, seen, FALSE, TRUE),
  GK_FIELD ("passed_over", DunLoot, passed_over, FALSE, TRUE),
  GK_FIELD ("is_bait", DunLoot, is_bait, FALSE, TRUE),
  GK_FIELD ("price", DunLoot, price, 0, MAX_STAT),
  GK_FIELD ("barred", DunLoot, barred, 0, 1 << GK_FRIEND),
  { 0 },
};

static void
write_tiles (JsonObject *object, const char *name, const guint8 *tiles)
{
  char letters[DUN_N_CELLS + 1] = { 0 };

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    letters[cell] = dun_tiles[tiles[cell]].letter;
  json_object_set_string_member (object, name, letters);
}

static void
write_item (JsonObject *object, const DunItem *item)
{
  gk_write_id (object, "kind", &dun_items, item->kind);
  gk_write_fields (object, item_fields, item);
}

static void
write_items (JsonArray *array, const DunItem *items, int count)
{
  for (int i = 0; i < count; i++)
    write_item (gk_write_element (array), &items[i]);
}

static void
write_body (JsonObject *object, const DunActor *body)
{
  gk_write_fields (object, body_fields, body);
  gk_write_counts (object, "conditions", &dun_conditions, body->conditions);
}

static void
write_hero (JsonObject *object, const DunHero *hero)
{
  JsonArray *offers = gk_write_array (object, "offers");

  write_body (object, &hero->body);
  gk_write_id (object, "kit", &dun_kits, hero->kit);
  gk_write_fields (object, hero_fields, hero);
  gk_write_counts (object, "boons", &dun_boons, hero->boons);
  gk_write_counts (object, "offered", &dun_boons, hero->offered);
  write_items (gk_write_array (object, "worn"), hero->worn, DUN_N_WORN);
  write_items (gk_write_array (object, "pack"), hero->pack, DUN_PACK_SLOTS);
  for (int i = 0; i < hero->n_offers; i++)
    gk_write_id (gk_write_element (offers), "boon", &dun_boons, hero->offers[i]);
}

JsonNode *
dun_save (const GkState *state)
{
  const Dungeon *game = state;
  JsonNode *root = gk_write_root ();
  JsonObject *object = json_node_get_object (root);
  JsonArray *heroes = gk_write_array (object, "party");
  JsonArray *monsters = gk_write_array (object, "monsters");
  JsonArray *loot = gk_write_array (object, "loot");

  gk_write_uint64 (object, "seed", game->seed);
  gk_write_uint64 (object, "random", game->random.state);
  gk_write_leg (object, game->leg);
  gk_write_fields (object, run_fields, game);
  json_object_set_string_member (object, "cause", game->cause != NULL ? game->cause->id : "");
  gk_write_counts (object, "score", &dun_scoring, game->score);
  write_tiles (object, "tiles", game->tiles);
  write_tiles (object, "known", game->known);
  gk_write_digits (object, "fire", game->fire, DUN_N_CELLS);
  for (int i = 0; i < game->n_heroes; i++)
    write_hero (gk_write_element (heroes), &game->heroes[i]);
  for (int i = 0; i < game->n_monsters; i++)
    {
      JsonObject *element = gk_write_element (monsters);

      gk_write_id (element, "kind", &dun_monsters, game->monsters[i].kind);
      write_body (element, &game->monsters[i]);
      gk_write_fields (element, monster_fields, &game->monsters[i]);
    }
  for (int i = 0; i < game->n_loot; i++)
    {
      JsonObject *element = gk_write_element (loot);

      write_item (element, &game->loot[i].item);
      gk_write_fields (element, loot_fields, &game->loot[i]);
    }
  return root;
}

static void
read_tiles (GkReader *reader, JsonObject *object, const char *name, guint8 *tiles)
{
  const char *letters = gk_read_string (reader, object, name);

  gk_reader_check (reader, strlen (letters) == DUN_N_CELLS, name);
  for (int cell = 0; cell < DUN_N_CELLS && reader->fault == NULL; cell++)
    {
      int tile = dun_tile_from_letter (letters[cell]);

      /* The border must be solid wall, because the rules rely on it and do not check bounds. */
      if (gk_reader_check (reader,
                           tile >= 0 && (dun_is_inside (cell) ||
                                         (dun_tiles[tile].blocks && dun_tiles[tile].opaque)),
                           name))
        tiles[cell] = tile;
    }
}

static void
check_open (GkReader *reader, const Dungeon *game, int cell, const char *name)
{
  gk_reader_check (reader, !dun_tile_at (game, cell)->blocks, name);
}

static void
read_item (GkReader *reader, JsonObject *object, DunItem *item)
{
  item->kind = gk_read_id (reader, object, "kind", &dun_items);
  gk_read_fields (reader, object, item_fields, item);
}

static void
read_body (GkReader *reader, JsonObject *object, const Dungeon *game, DunActor *body)
{
  gk_read_fields (reader, object, body_fields, body);
  gk_read_counts (reader, object, "conditions", &dun_conditions, 0, MAX_STAT, body->conditions);
  /* The arena may have closed or fallen in where someone died, or was last. */
  gk_reader_check (reader, dun_is_inside (body->cell), "cell");
  if (body->hp > 0 && body->kind != DUN_HERO)
    check_open (reader, game, body->cell, "cell");
}

static void
read_hero (GkReader *reader, JsonObject *object, const Dungeon *game, DunHero *hero)
{
  hero->body.kind = DUN_HERO;
  read_body (reader, object, game, &hero->body);
  hero->kit = gk_read_id (reader, object, "kit", &dun_kits);
  gk_read_fields (reader, object, hero_fields, hero);
  if (dun_is_active (hero))
    check_open (reader, game, hero->body.cell, "cell");
  gk_read_counts (reader, object, "boons", &dun_boons, 0, MAX_STAT, hero->boons);
  gk_read_counts (reader, object, "offered", &dun_boons, 0, MAX_STAT, hero->offered);
  if (hero->decoy_turns > 0)
    check_open (reader, game, hero->decoy, "decoy");
  for (int slot = 0; slot < gk_read_length (reader, object, "worn", DUN_N_WORN); slot++)
    {
      DunItem *item = &hero->worn[slot];

      read_item (reader, gk_read_element (reader, object, "worn", slot), item);
      gk_reader_check (reader, item->count == 0 || (int) dun_item_kind (item->kind)->class == slot,
                       "worn");
    }
  for (int slot = 0; slot < gk_read_length (reader, object, "pack", DUN_PACK_SLOTS); slot++)
    {
      read_item (reader, gk_read_element (reader, object, "pack", slot), &hero->pack[slot]);
      gk_reader_check (reader, dun_item_is_packed (&hero->pack[slot]), "pack");
    }
  hero->n_offers = gk_read_length (reader, object, "offers", DUN_N_OFFERS);
  for (int i = 0; i < hero->n_offers; i++)
    hero->offers[i] =
      gk_read_id (reader, gk_read_element (reader, object, "offers", i), "boon", &dun_boons);
  dun_hero_refresh (game, hero);
}

static void
read_floor (GkReader *reader, JsonObject *object, Dungeon *game)
{
  read_tiles (reader, object, "tiles", game->tiles);
  read_tiles (reader, object, "known", game->known);
  gk_read_digits (reader, object, "fire", game->fire, DUN_N_CELLS, DUN_FIRE_TURNS);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->fire[cell] > 0)
      check_open (reader, game, cell, "fire");
  check_open (reader, game, game->entrance, "entrance");

  game->n_monsters = gk_read_length (reader, object, "monsters", DUN_MAX_MONSTERS);
  for (int i = 0; i < game->n_monsters; i++)
    {
      JsonObject *element = gk_read_element (reader, object, "monsters", i);

      game->monsters[i].kind = gk_read_id (reader, element, "kind", &dun_monsters);
      read_body (reader, element, game, &game->monsters[i]);
      gk_read_fields (reader, element, monster_fields, &game->monsters[i]);
      dun_monster_refresh (game, &game->monsters[i]);
      /* Under older rules, its kind may have had a heavy attack. */
      if ((game->monsters[i].powers.traits & DUN_HEAVY_TRAITS) == 0)
        game->monsters[i].aim = 0;
    }
  game->n_loot = gk_read_length (reader, object, "loot", DUN_MAX_LOOT);
  for (int i = 0; i < game->n_loot; i++)
    {
      JsonObject *element = gk_read_element (reader, object, "loot", i);

      read_item (reader, element, &game->loot[i].item);
      gk_read_fields (reader, element, loot_fields, &game->loot[i]);
      gk_reader_check (reader, game->loot[i].item.count > 0, "count");
      check_open (reader, game, game->loot[i].cell, "cell");
    }
}

static void
read_heroes (GkReader *reader, JsonObject *object, Dungeon *game)
{
  gboolean any_alive = FALSE;

  gk_reader_check (
    reader, gk_read_length (reader, object, "party", DUN_MAX_HEROES) == game->n_heroes, "party");
  for (int i = 0; i < game->n_heroes; i++)
    {
      read_hero (reader, gk_read_element (reader, object, "party", i), game, &game->heroes[i]);
      any_alive |= game->heroes[i].body.hp > 0;
    }
  gk_reader_check (reader, !game->heroes[GK_HOST].away, "away");
  gk_reader_check (reader,
                   game->outcome == GK_LOST ? game->cause != NULL && dun_count_active (game) == 0
                                            : game->cause == NULL && any_alive,
                   "outcome");
}

GkState *
dun_load (JsonNode *node, int n_heroes, GError **error)
{
  g_return_val_if_fail (n_heroes >= 1 && n_heroes <= DUN_MAX_HEROES, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  static const GkContentTable *const causes[] = { &dun_terrain, &dun_monsters, &dun_conditions,
                                                  &dun_mishaps, NULL };
  GkReader reader = { 0 };
  JsonObject *object = gk_read_root (&reader, node);
  g_autofree Dungeon *game = g_new0 (Dungeon, 1);

  game->seed = gk_read_uint64 (&reader, object, "seed");
  game->random.state = gk_read_uint64 (&reader, object, "random");
  game->leg = gk_read_leg (&reader, object, DUN_N_FLOORS);
  gk_read_fields (&reader, object, run_fields, game);
  gk_reader_check (&reader,
                   game->arena == 0 || (dun_is_inside (game->arena) &&
                                        dun_x (game->arena) + DUN_ARENA_WIDTH < DUN_WIDTH &&
                                        dun_y (game->arena) + DUN_ARENA_HEIGHT < DUN_HEIGHT),
                   "arena");
  game->cause = gk_content_find_cause (causes, gk_read_string (&reader, object, "cause"));
  gk_read_counts (&reader, object, "score", &dun_scoring, 0, MAX_COUNT, game->score);
  read_floor (&reader, object, game);

  game->n_heroes = n_heroes;
  read_heroes (&reader, object, game);
  if (!gk_reader_finish (&reader, error))
    return NULL;
  dun_update_sight (game);
  return g_steal_pointer (&game);
}

/* Migrates format 1 to format 2, which stores the seed and kits in a setup. */
static void
add_setup (GkReader *reader, JsonObject *state, JsonObject *setup)
{
  gk_save_copy_seed (reader, state, setup);
  for (int i = 0; i < gk_read_length (reader, state, "party", DUN_MAX_HEROES); i++)
    json_object_set_string_member (
      setup, i == GK_HOST ? "kit" : "friend_kit",
      gk_read_string (reader, gk_read_element (reader, state, "party", i), "kit"));
}

/* Migrates format 2 to format 3, in which gold can be spent. */
static void
add_purses (GkReader *reader, JsonObject *state, JsonObject *setup)
{
  int gold =
    gk_read_int (reader, gk_read_object (reader, state, "score"), "treasure", 0, MAX_COUNT);

  for (int i = 0; i < gk_read_length (reader, state, "party", DUN_MAX_HEROES); i++)
    {
      JsonObject *hero = gk_read_element (reader, state, "party", i);

      if (hero != NULL)
        json_object_set_int_member (hero, "gold", gold);
    }
}

const GkMigration dun_migrations[] = { add_setup, add_purses, NULL };
