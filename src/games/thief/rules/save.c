#include "games/thief/rules/save.h"

#include "core/gk-save.h"
#include "games/thief/generate/waves.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/guards.h"

/* Far beyond any real run, and small enough that no sum of such numbers overflows. */
#define MAX_COUNT 400000000
#define MAX_TIMER 10000
#define MAX_SPEED THIEF_PX (100)

static const GkField run_fields[] = {
  GK_FIELD ("tuning.lives", Thief, tuning.lives, 1, 99),
  GK_FIELD ("tuning.first_guards", Thief, tuning.first_guards, 1, THIEF_MAX_GUARDS),
  GK_FIELD ("tuning.guards_per_100_stages", Thief, tuning.guards_per_100_stages, 0, 1000),
  GK_FIELD ("tuning.guard_speed", Thief, tuning.guard_speed, 1, 1000),
  GK_FIELD ("tuning.stages_a_speed", Thief, tuning.stages_per_speedup, 1, THIEF_MAX_STAGE),
  GK_FIELD ("tuning.first_gems", Thief, tuning.first_gems, 1, THIEF_MAX_FIRST_GEMS),
  GK_FIELD ("stage", Thief, stage, 1, THIEF_MAX_STAGE),
  GK_FIELD ("lives", Thief, lives, 0, MAX_COUNT),
  GK_FIELD ("hits", Thief, hits, 0, MAX_COUNT),
  GK_FIELD ("stage_hits", Thief, stage_hits, 0, MAX_COUNT),
  GK_FIELD ("tick", Thief, tick, 0, MAX_COUNT),
  GK_FIELD ("beat_ticks", Thief, intermission_ticks, 0, THIEF_INTERMISSION_TICKS),
  GK_FIELD ("safe_ticks", Thief, safe_ticks, 0, THIEF_SAFE_TICKS),
  GK_FIELD ("chain", Thief, chain, 0, MAX_COUNT),
  GK_FIELD ("chain_ticks", Thief, chain_ticks, 0, MAX_TIMER),
  GK_FIELD ("at.x", Thief, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", Thief, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("frozen", Thief, frozen, FALSE, TRUE),
  GK_FIELD ("ring_ticks", Thief, ring_ticks, 0, THIEF_RING_TICKS + THIEF_COUNTDOWN_TICKS),
  GK_FIELD ("by_keys", Thief, by_keys, FALSE, TRUE),
  GK_FIELD ("key_ticks", Thief, key_ticks, 0, MAX_TIMER),
  GK_FIELD ("waves_left", Thief, waves_left, 0, THIEF_MAX_WAVES - 1),
  GK_FIELD ("drop_ticks", Thief, drop_ticks, 0, THIEF_ANNOUNCE_TICKS),
  GK_FIELD ("wave_ticks", Thief, wave_ticks, 0, MAX_COUNT),
  GK_FIELD ("choosing", Thief, is_choosing, FALSE, TRUE),
  GK_FIELD ("won", Thief, has_won, FALSE, TRUE),
  GK_FIELD ("meter", Thief, meter, 0, THIEF_FULL_METER),
  GK_FIELD ("daring_ticks", Thief, daring_ticks, 0, THIEF_DARING_TICKS),
  GK_FIELD ("stops", Thief, n_stops, 0, THIEF_CHEAP_STOPS),
  GK_FIELD ("discount", Thief, discount, 0, 100),
  GK_FIELD ("boss.grip", Thief, boss.grip, 0, THIEF_FULL_GRIP),
  GK_FIELD ("boss.at.x", Thief, boss.at.x, 0, THIEF_WIDTH),
  GK_FIELD ("boss.at.y", Thief, boss.at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("boss.from.x", Thief, boss.from.x, 0, THIEF_WIDTH),
  GK_FIELD ("boss.from.y", Thief, boss.from.y, 0, THIEF_HEIGHT),
  GK_FIELD ("boss.target.x", Thief, boss.target.x, 0, THIEF_WIDTH),
  GK_FIELD ("boss.target.y", Thief, boss.target.y, 0, THIEF_HEIGHT),
  GK_FIELD ("boss.move", Thief, boss.move, 0, THIEF_MAX_MOVES - 1),
  GK_FIELD ("boss.tick", Thief, boss.tick, 0, MAX_TIMER),
  GK_FIELD ("boss.moves", Thief, boss.n_moves, 0, MAX_COUNT),
  GK_FIELD ("boss.dazed", Thief, boss.is_dazed, FALSE, TRUE),
  { 0 },
};

static const GkField guard_fields[] = {
  GK_FIELD ("at.x", ThiefGuard, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", ThiefGuard, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("velocity.x", ThiefGuard, velocity.x, -MAX_SPEED, MAX_SPEED),
  GK_FIELD ("velocity.y", ThiefGuard, velocity.y, -MAX_SPEED, MAX_SPEED),
  GK_FIELD ("speed", ThiefGuard, speed, 0, MAX_SPEED),
  GK_FIELD ("phase", ThiefGuard, phase, 0, MAX_TIMER),
  GK_FIELD ("wait_ticks", ThiefGuard, wait_ticks, 0, THIEF_ANNOUNCE_TICKS),
  GK_FIELD ("is_new", ThiefGuard, is_new, FALSE, TRUE),
  GK_FIELD ("brush", ThiefGuard, near_miss, THIEF_NEAR_MISS_NONE, THIEF_NEAR_MISS_SCORED),
  GK_FIELD ("post.x", ThiefGuard, post.x, 0, THIEF_WIDTH),
  GK_FIELD ("post.y", ThiefGuard, post.y, 0, THIEF_HEIGHT),
  GK_FIELD ("aside", ThiefGuard, is_aside, FALSE, TRUE),
  GK_FIELD ("dazed", ThiefGuard, is_dazed, FALSE, TRUE),
  GK_FIELD ("robbed", ThiefGuard, is_robbed, FALSE, TRUE),
  { 0 },
};

static const GkField gem_fields[] = {
  GK_FIELD ("at.x", ThiefGem, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", ThiefGem, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("taken", ThiefGem, taken, FALSE, TRUE),
  { 0 },
};

static const GkField shot_fields[] = {
  GK_FIELD ("kind", ThiefShot, kind, 0, THIEF_N_SHOT_KINDS - 1),
  GK_FIELD ("at.x", ThiefShot, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", ThiefShot, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("velocity.x", ThiefShot, velocity.x, -MAX_SPEED, MAX_SPEED),
  GK_FIELD ("velocity.y", ThiefShot, velocity.y, -MAX_SPEED, MAX_SPEED),
  GK_FIELD ("wait_ticks", ThiefShot, wait_ticks, 0, MAX_TIMER),
  GK_FIELD ("life_ticks", ThiefShot, life_ticks, 0, MAX_TIMER),
  { 0 },
};

/* Free slots before the last shot are saved too, so that every shot keeps its slot. */
static int
count_shot_slots (const Thief *game)
{
  int count = THIEF_MAX_SHOTS;

  while (count > 0 && game->shots[count - 1].life_ticks == 0)
    count--;
  return count;
}

JsonNode *
thief_save (const GkState *state)
{
  const Thief *game = state;
  JsonNode *root = gk_write_root ();
  JsonObject *object = json_node_get_object (root);
  JsonArray *guards = gk_write_array (object, "guards");
  JsonArray *gems = gk_write_array (object, "gems");
  JsonArray *shots = gk_write_array (object, "shots");

  gk_write_uint64 (object, "seed", game->seed);
  gk_write_id (object, "difficulty", &thief_difficulties, game->difficulty);
  json_object_set_string_member (object, "culprit", game->cause->id);
  gk_write_leg (object, game->leg);
  gk_write_fields (object, run_fields, game);
  gk_write_counts (object, "score", &thief_scoring, game->score);
  for (int i = 0; i < game->n_guards; i++)
    {
      JsonObject *guard = gk_write_element (guards);

      gk_write_id (guard, "kind", &thief_guards, game->guards[i].kind);
      gk_write_fields (guard, guard_fields, &game->guards[i]);
    }
  for (int i = 0; i < game->n_gems; i++)
    {
      JsonObject *gem = gk_write_element (gems);

      gk_write_id (gem, "kind", &thief_gems, game->gems[i].kind);
      gk_write_fields (gem, gem_fields, &game->gems[i]);
    }
  for (int i = 0; i < count_shot_slots (game); i++)
    gk_write_fields (gk_write_element (shots), shot_fields, &game->shots[i]);
  return root;
}

GkState *
thief_load (JsonNode *node, GError **error)
{
  GkReader reader = { 0 };
  JsonObject *object = gk_read_root (&reader, node);
  g_autofree Thief *game = g_new0 (Thief, 1);
  const GkContentTable *const causes[] = { &thief_guards, &thief_dangers, &thief_bosses,
                                           &thief_features, NULL };
  int n_shots = gk_read_length (&reader, object, "shots", THIEF_MAX_SHOTS);

  game->seed = gk_read_uint64 (&reader, object, "seed");
  game->difficulty = gk_read_id (&reader, object, "difficulty", &thief_difficulties);
  game->cause = gk_content_find_cause (causes, gk_read_string (&reader, object, "culprit"));
  gk_reader_check (&reader, game->cause != NULL, "culprit");
  game->leg = gk_read_leg (&reader, object, THIEF_MAX_STAGE);
  gk_read_fields (&reader, object, run_fields, game);
  gk_reader_check (&reader, !game->is_choosing || game->stage == THIEF_LAST_VAULT, "choosing");
  gk_read_counts (&reader, object, "score", &thief_scoring, 0, THIEF_MAX_POINTS, game->score);

  game->n_guards = gk_read_length (&reader, object, "guards", THIEF_MAX_GUARDS);
  for (int i = 0; i < game->n_guards; i++)
    {
      JsonObject *guard = gk_read_element (&reader, object, "guards", i);

      game->guards[i].kind = gk_read_id (&reader, guard, "kind", &thief_guards);
      gk_read_fields (&reader, guard, guard_fields, &game->guards[i]);
    }
  game->n_gems = gk_read_length (&reader, object, "gems", THIEF_MAX_GEMS);
  for (int i = 0; i < game->n_gems; i++)
    {
      JsonObject *gem = gk_read_element (&reader, object, "gems", i);

      game->gems[i].kind = gk_read_id (&reader, gem, "kind", &thief_gems);
      gk_read_fields (&reader, gem, gem_fields, &game->gems[i]);
    }
  for (int i = 0; i < n_shots; i++)
    gk_read_fields (&reader, gk_read_element (&reader, object, "shots", i), shot_fields,
                    &game->shots[i]);
  return gk_reader_finish (&reader, error) ? g_steal_pointer (&game) : NULL;
}

/* Save format 2 added the setup. */
static void
add_setup (GkReader *reader, JsonObject *state, JsonObject *setup)
{
  static const struct
  {
    const char *option, *tuning;
    int divisor;
  } numbers[] = {
    { "lives", "tuning.lives", 1 },
    { "guards", "tuning.first_guards", 1 },
    { "guards_per_stage", "tuning.guards_per_100_stages", 100 },
    { "guard_speed", "tuning.guard_speed", 1 },
    { "faster_every", "tuning.stages_a_speed", 1 },
    { "gems", "tuning.first_gems", 1 },
  };

  gk_save_copy_seed (reader, state, setup);
  json_object_set_string_member (setup, "difficulty", gk_read_string (reader, state, "difficulty"));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    json_object_set_int_member (setup, numbers[i].option,
                                gk_read_int (reader, state, numbers[i].tuning, 0, G_MAXINT) /
                                  numbers[i].divisor);
}

/* Up to format 2, a guard's speed and velocity included its kind's share of them. */
static void
restore_base_speed (GkReader *reader, JsonObject *guard)
{
  static const struct
  {
    const char *kind;
    int percent;
  } shares[] = {
    { "moth", 80 },  { "scarab", 110 }, { "yeti", 45 },
    { "ghost", 55 }, { "puffer", 60 },  { "spinner", 45 },
  };
  static const char *const names[] = { "speed", "velocity.x", "velocity.y" };

  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++)
    if (g_str_equal (gk_read_string (reader, guard, "kind"), shares[i].kind))
      for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
        json_object_set_int_member (guard, names[j],
                                    gk_read_int (reader, guard, names[j], -MAX_SPEED, MAX_SPEED) *
                                      100 / shares[i].percent);
}

/* Save format 3 added waves, dangers, bosses and posts. The gems on the floor become the stage's
 * last wave. Its clock starts again, so that the danger is shown before it hurts. */
static void
add_heists (GkReader *reader, JsonObject *state, JsonObject *setup)
{
  json_object_set_int_member (state, "wave_ticks",
                              gk_read_int (reader, state, "tick", 0, MAX_COUNT));
  json_object_set_int_member (state, "tick", 0);
  for (int i = 0; i < gk_read_length (reader, state, "guards", THIEF_MAX_GUARDS); i++)
    {
      JsonObject *guard = gk_read_element (reader, state, "guards", i);

      if (guard == NULL)
        return;
      restore_base_speed (reader, guard);
      json_object_set_int_member (guard, "post.x",
                                  gk_read_int (reader, guard, "at.x", 0, G_MAXINT));
      json_object_set_int_member (guard, "post.y",
                                  gk_read_int (reader, guard, "at.y", 0, G_MAXINT));
      json_object_set_int_member (guard, "dazed", TRUE);
    }
}

const GkMigration thief_migrations[] = { add_setup, add_heists, NULL };
