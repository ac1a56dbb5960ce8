#include "games/thief/rules/save.h"

#include "core/gk-save.h"
#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"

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
  GK_FIELD ("tuning.first_gems",
            Thief,
            tuning.first_gems,
            1,
            THIEF_MAX_GEMS - THIEF_MAX_EXTRA_GEMS),
  GK_FIELD ("stage", Thief, stage, 1, THIEF_MAX_STAGE),
  GK_FIELD ("lives", Thief, lives, 0, MAX_COUNT),
  GK_FIELD ("hits", Thief, hits, 0, MAX_COUNT),
  GK_FIELD ("stage_hits", Thief, stage_hits, 0, MAX_COUNT),
  GK_FIELD ("tick", Thief, tick, 0, MAX_COUNT),
  GK_FIELD ("beat_ticks", Thief, intermission_ticks, 0, THIEF_INTERMISSION_TICKS),
  GK_FIELD ("safe_ticks", Thief, safe_ticks, 0, THIEF_SAFE_TICKS),
  GK_FIELD ("chain", Thief, chain, 0, MAX_COUNT),
  GK_FIELD ("chain_ticks", Thief, chain_ticks, 0, THIEF_CHAIN_TICKS),
  GK_FIELD ("at.x", Thief, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", Thief, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("frozen", Thief, frozen, FALSE, TRUE),
  GK_FIELD ("ring_ticks", Thief, ring_ticks, 0, THIEF_RING_TICKS),
  GK_FIELD ("by_keys", Thief, by_keys, FALSE, TRUE),
  GK_FIELD ("key_ticks", Thief, key_ticks, 0, MAX_TIMER),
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
  { 0 },
};

static const GkField gem_fields[] = {
  GK_FIELD ("at.x", ThiefGem, at.x, 0, THIEF_WIDTH),
  GK_FIELD ("at.y", ThiefGem, at.y, 0, THIEF_HEIGHT),
  GK_FIELD ("taken", ThiefGem, taken, FALSE, TRUE),
  { 0 },
};

JsonNode *
thief_save (const GkState *state)
{
  const Thief *game = state;
  JsonNode *root = gk_write_root ();
  JsonObject *object = json_node_get_object (root);
  JsonArray *guards = gk_write_array (object, "guards");
  JsonArray *gems = gk_write_array (object, "gems");

  gk_write_uint64 (object, "seed", game->seed);
  gk_write_id (object, "difficulty", &thief_difficulties, game->difficulty);
  json_object_set_string_member (object, "culprit", thief_get_hit_cause (game)->id);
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
  return root;
}

GkState *
thief_load (JsonNode *node, GError **error)
{
  GkReader reader = { 0 };
  JsonObject *object = gk_read_root (&reader, node);
  g_autofree Thief *game = g_new0 (Thief, 1);
  const char *cause = gk_read_string (&reader, object, "culprit");

  game->seed = gk_read_uint64 (&reader, object, "seed");
  game->difficulty = gk_read_id (&reader, object, "difficulty", &thief_difficulties);
  game->last_guard = gk_content_find (&thief_guards, cause);
  gk_reader_check (&reader, g_str_equal (thief_get_hit_cause (game)->id, cause), "culprit");
  gk_read_fields (&reader, object, run_fields, game);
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

const GkMigration thief_migrations[] = { add_setup, NULL };
