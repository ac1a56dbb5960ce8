#include "games/labyrinth/rules/save.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/rules/state.h"

#define LAST_CELL (LAB_N_CELLS - 1)

/* Far beyond any real run, and small enough that no sum of such numbers overflows. */
#define MAX_COUNT 10000000
#define MAX_TICK (G_MAXINT / 2)
#define MAX_TIMER 10000

static const GkField run_fields[] = {
  GK_FIELD ("phase", Labyrinth, phase, LAB_READY, LAB_LOST),
  GK_FIELD ("tally_ticks", Labyrinth, summary_ticks, 0, LAB_SUMMARY_TICKS),
  GK_FIELD ("hearts", Labyrinth, hearts, 0, LAB_MAX_HEARTS),
  GK_FIELD ("hits", Labyrinth, hits, 0, MAX_COUNT),
  GK_FIELD ("level_hits", Labyrinth, level_hits, 0, MAX_COUNT),
  GK_FIELD ("checkpoint_level", Labyrinth, checkpoint_level, 0, LAB_N_LEVELS),
  GK_FIELD ("continues", Labyrinth, restarts, 0, MAX_COUNT),
  GK_FIELD ("was_gloom", Labyrinth, was_gloom, FALSE, TRUE),
  GK_FIELD ("held", Labyrinth, is_held, FALSE, TRUE),
  GK_FIELD ("perk_level", Labyrinth, perk_level, 0, LAB_N_LEVELS),
  GK_FIELD ("offer_ticks", Labyrinth, offer_ticks, 0, MAX_TIMER),
  GK_FIELD ("pointed_offer", Labyrinth, pointed_offer, 0, LAB_N_OFFERS - 1),
  { 0 },
};

static const GkField maze_fields[] = {
  GK_FIELD ("level", LabMaze, level, 1, LAB_N_LEVELS),
  GK_FIELD ("goal", LabMaze, goal, LAB_GOAL_DOOR, LAB_GOAL_CROWN),
  GK_FIELD ("width", LabMaze, width, 3, LAB_MAX_WIDTH),
  GK_FIELD ("height", LabMaze, height, 3, LAB_MAX_HEIGHT),
  GK_FIELD ("start", LabMaze, start, 0, LAST_CELL),
  GK_FIELD ("exit", LabMaze, exit, 0, LAST_CELL),
  GK_FIELD ("lesson", LabMaze, tutorial_cell, GK_NO_CELL, LAST_CELL),
  GK_FIELD ("par_seconds", LabMaze, par_seconds, 0, MAX_TIMER),
  GK_FIELD ("n_keys", LabMaze, n_keys, 0, LAB_MAX_KEYS),
  { 0 },
};

static const GkField world_fields[] = {
  GK_FIELD ("tick", LabWorld, tick, 0, MAX_TICK),
  GK_FIELD ("wish", LabWorld, buffered_press, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("safe_ticks", LabWorld, safe_ticks, 0, LAB_SAFE_TICKS),
  GK_FIELD ("decoys", LabWorld, decoys, 0, LAB_MAX_PICKUPS),
  GK_FIELD ("noise.cell", LabWorld, noise.cell, 0, LAST_CELL),
  GK_FIELD ("noise.ticks_left", LabWorld, noise.ticks_left, 0, MAX_TIMER),
  GK_FIELD ("decoy.cell", LabWorld, decoy.cell, 0, LAST_CELL),
  GK_FIELD ("decoy.ticks_left", LabWorld, decoy.ticks_left, 0, LAB_DECOY_TICKS),
  GK_FIELD ("streak", LabWorld, streak, 0, LAB_MAX_STREAK),
  GK_FIELD ("streak_ticks", LabWorld, streak_ticks, 0, MAX_TIMER),
  GK_FIELD ("fright_ticks", LabWorld, fright_ticks, 0, MAX_TIMER),
  GK_FIELD ("catches", LabWorld, catches, 0, LAB_MAX_ENEMIES),
  GK_FIELD ("dash_ticks", LabWorld, dash_ticks, 0, LAB_DASH_CYCLE_TICKS),
  GK_FIELD ("gloom_ticks", LabWorld, gloom_ticks, 0, MAX_TICK),
  GK_FIELD ("alarm", LabWorld, alarm, FALSE, TRUE),
  GK_FIELD ("has_woken", LabWorld, has_woken, FALSE, TRUE),
  { 0 },
};

static const GkField mover_fields[] = {
  GK_FIELD ("cell", LabMover, cell, 0, LAST_CELL),
  GK_FIELD ("heading", LabMover, heading, GK_UP, GK_LEFT),
  GK_FIELD ("progress", LabMover, progress, 0, MAX_TIMER),
  GK_FIELD ("duration", LabMover, duration, 0, MAX_TIMER),
  { 0 },
};

static const GkField placement_fields[] = {
  GK_FIELD ("home", LabPlacement, home, 0, LAST_CELL),
  GK_FIELD ("far_end", LabPlacement, patrol_end, 0, LAST_CELL),
  { 0 },
};

static const GkField enemy_fields[] = {
  GK_FIELD ("mood", LabEnemy, state, LAB_CALM, LAB_GONE),
  GK_FIELD ("timer", LabEnemy, timer, 0, MAX_TIMER),
  GK_FIELD ("target", LabEnemy, target, 0, LAST_CELL),
  GK_FIELD ("aim", LabEnemy, aim, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("lured", LabEnemy, lured, FALSE, TRUE),
  GK_FIELD ("homeward", LabEnemy, homeward, FALSE, TRUE),
  GK_FIELD ("blind_steps", LabEnemy, blind_steps, 0, MAX_TIMER),
  GK_FIELD ("loot", LabEnemy, loot, 0, LAB_MAX_PICKUPS),
  GK_FIELD ("trail_1", LabEnemy, trail[0], 0, LAST_CELL),
  GK_FIELD ("trail_2", LabEnemy, trail[1], 0, LAST_CELL),
  GK_FIELD ("trail_3", LabEnemy, trail[2], 0, LAST_CELL),
  GK_FIELD ("trail_4", LabEnemy, trail[3], 0, LAST_CELL),
  { 0 },
};

static void
write_maze (JsonObject *object, const LabMaze *maze)
{
  g_autoptr (GString) tiles = lab_maze_to_text (maze);
  JsonArray *pickups;

  gk_write_fields (object, maze_fields, maze);
  json_object_set_string_member (object, "tiles", tiles->str);

  pickups = gk_write_array (object, "pickups");
  for (int i = 0; i < maze->n_pickups; i++)
    {
      JsonObject *pickup = gk_write_element (pickups);

      gk_write_id (pickup, "item", &lab_items, maze->pickups[i].item);
      json_object_set_int_member (pickup, "cell", maze->pickups[i].cell);
    }
}

static void
write_world (JsonObject *object, const LabWorld *world, const LabMaze *maze)
{
  JsonArray *enemies;

  gk_write_fields (object, world_fields, world);
  gk_write_uint64 (object, "taken", world->taken[0]);
  gk_write_uint64 (object, "more_taken", world->taken[1]);
  gk_write_fields (gk_write_object (object, "hero"), mover_fields, &world->hero);

  enemies = gk_write_array (object, "enemies");
  for (int i = 0; i < maze->n_enemies; i++)
    {
      JsonObject *enemy = gk_write_element (enemies);

      gk_write_id (enemy, "kind", &lab_enemy_kinds, maze->placements[i].kind);
      gk_write_fields (enemy, placement_fields, &maze->placements[i]);
      gk_write_fields (enemy, mover_fields, &world->enemies[i].mover);
      gk_write_fields (enemy, enemy_fields, &world->enemies[i]);
    }
}

JsonNode *
lab_save (const GkState *state)
{
  const Labyrinth *game = state;
  JsonNode *root = gk_write_root ();
  JsonObject *object = json_node_get_object (root);
  int perks[LAB_N_PERKS];

  for (int perk = 0; perk < LAB_N_PERKS; perk++)
    perks[perk] = game->perks >> perk & 1;
  gk_write_counts (object, "perks", &lab_perks, perks);
  gk_write_uint64 (object, "seed", game->seed);
  gk_write_leg (object, game->leg);
  gk_write_fields (object, run_fields, game);
  gk_write_id (object, "last_enemy", &lab_enemy_kinds, game->last_enemy);
  gk_write_counts (object, "score", &lab_scoring, game->score.parts);
  gk_write_counts (object, "checkpoint_score", &lab_scoring, game->checkpoint_score.parts);
  gk_write_digits (object, "medals", game->medals, LAB_N_LEVELS);
  gk_write_digits (object, "visited", game->visited, LAB_N_CELLS);
  write_maze (gk_write_object (object, "maze"), game->maze);
  write_world (gk_write_object (object, "world"), &game->world, game->maze);
  return root;
}

static void
read_tiles (GkReader *reader, JsonObject *object, LabMaze *maze)
{
  const char *text = gk_read_string (reader, object, "tiles");
  int line = maze->width + 1;

  gk_reader_check (reader, strlen (text) == (gsize) line * maze->height, "tiles");
  for (int i = 0; i < maze->width * maze->height && reader->fault == NULL; i++)
    {
      int cell = lab_cell (i % maze->width, i / maze->width);
      char tile = text[lab_y (cell) * line + lab_x (cell)];

      maze->tiles[cell] = tile;
      /* No other code checks for the edge of the maze, so the outer wall must be complete. */
      gk_reader_check (reader,
                       strchr (LAB_TILES, tile) != NULL &&
                         (lab_maze_is_inside (maze, cell) || lab_maze_is_solid (maze, cell)),
                       "tiles");
      gk_reader_check (reader, (tile == LAB_EXIT) == (cell == maze->exit), "exit");
    }
  gk_reader_check (reader,
                   maze->tiles[maze->exit] == LAB_EXIT && lab_y (maze->exit) < maze->height - 1 &&
                     lab_x (maze->exit) > 0,
                   "exit");
}

static void
read_maze (GkReader *reader, JsonObject *object, LabMaze *maze)
{
  int n_pickups;

  gk_read_fields (reader, object, maze_fields, maze);
  read_tiles (reader, object, maze);
  gk_reader_check (reader, lab_maze_is_ground (maze, maze->start), "start");

  n_pickups = gk_read_length (reader, object, "pickups", LAB_MAX_PICKUPS);
  gk_reader_check (reader, maze->n_keys <= n_pickups, "n_keys");
  for (int i = 0; i < n_pickups; i++)
    {
      JsonObject *element = gk_read_element (reader, object, "pickups", i);
      int item = gk_read_id (reader, element, "item", &lab_items);
      int cell = gk_read_int (reader, element, "cell", 0, LAST_CELL);

      gk_reader_check (
        reader, lab_maze_lets_enemy_in (maze, cell) && (item != LAB_ITEM_KEY || i < maze->n_keys),
        "pickups");
      lab_maze_add_pickup (maze, item, cell);
    }
}

static gboolean
is_not_wall (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] != LAB_WALL;
}

static void
read_mover (GkReader *reader,
            JsonObject *object,
            const LabMaze *maze,
            gboolean (*can_be_on) (const LabMaze *maze, int cell),
            LabMover *mover)
{
  int next;

  gk_read_fields (reader, object, mover_fields, mover);
  next = mover->duration > 0 ? lab_neighbour (mover->cell, mover->heading) : mover->cell;
  gk_reader_check (reader, mover->progress < MAX (mover->duration, 1), "progress");
  gk_reader_check (reader,
                   next >= 0 && next < LAB_N_CELLS && can_be_on (maze, mover->cell) &&
                     can_be_on (maze, next),
                   "cell");
}

static void
read_world (GkReader *reader, JsonObject *object, LabWorld *world, LabMaze *maze)
{
  gk_read_fields (reader, object, world_fields, world);
  world->taken[0] = gk_read_uint64 (reader, object, "taken");
  if (!gk_json_lacks (object, "more_taken"))
    world->taken[1] = gk_read_uint64 (reader, object, "more_taken");
  read_mover (reader, gk_read_object (reader, object, "hero"), maze, is_not_wall, &world->hero);

  maze->n_enemies = gk_read_length (reader, object, "enemies", LAB_MAX_ENEMIES);
  for (int i = 0; i < maze->n_enemies; i++)
    {
      JsonObject *enemy = gk_read_element (reader, object, "enemies", i);

      maze->placements[i].kind = gk_read_id (reader, enemy, "kind", &lab_enemy_kinds);
      gk_read_fields (reader, enemy, placement_fields, &maze->placements[i]);
      gk_read_fields (reader, enemy, enemy_fields, &world->enemies[i]);
      gk_reader_check (reader, world->enemies[i].loot <= maze->n_pickups, "loot");
      gk_reader_check (reader, lab_maze_is_inside (maze, maze->placements[i].home), "home");
      read_mover (reader, enemy, maze,
                  lab_enemy_kind (maze->placements[i].kind)->drifts ? lab_maze_is_inside
                                                                    : lab_maze_lets_enemy_in,
                  &world->enemies[i].mover);
    }
}

GkState *
lab_load (JsonNode *node, GError **error)
{
  GkReader reader = { 0 };
  JsonObject *object = gk_read_root (&reader, node);
  g_autoptr (Labyrinth) game = g_new0 (Labyrinth, 1);
  int perks[LAB_N_PERKS] = { 0 };

  gk_read_counts (&reader, object, "perks", &lab_perks, 0, 1, perks);
  for (int perk = 0; perk < LAB_N_PERKS; perk++)
    game->perks |= perks[perk] << perk;
  game->world.perks = game->perks;
  game->leg = gk_read_leg (&reader, object, LAB_N_LEVELS);
  game->world.twist = game->leg.twist;
  game->seed = gk_read_uint64 (&reader, object, "seed");
  gk_read_fields (&reader, object, run_fields, game);
  game->last_enemy = gk_read_id (&reader, object, "last_enemy", &lab_enemy_kinds);
  gk_read_counts (&reader, object, "score", &lab_scoring, -MAX_COUNT, MAX_COUNT, game->score.parts);
  gk_read_counts (&reader, object, "checkpoint_score", &lab_scoring, -MAX_COUNT, MAX_COUNT,
                  game->checkpoint_score.parts);
  gk_read_digits (&reader, object, "medals", game->medals, LAB_N_LEVELS, (1 << LAB_N_MEDALS) - 1);
  gk_read_digits (&reader, object, "visited", game->visited, LAB_N_CELLS, TRUE);

  game->maze = lab_maze_new (1, LAB_MAX_WIDTH, LAB_MAX_HEIGHT);
  read_maze (&reader, gk_read_object (&reader, object, "maze"), game->maze);
  read_world (&reader, gk_read_object (&reader, object, "world"), &game->world, game->maze);

  gk_reader_check (&reader, game->maze->goal < LAB_GOAL_KEEPER || game->maze->n_enemies > 0,
                   "enemies");
  gk_reader_check (&reader, lab_get_cause (game->last_enemy)->defeat != NULL, "last_enemy");
  gk_reader_check (&reader, (game->hearts == 0) == (game->phase == LAB_LOST), "hearts");
  gk_reader_check (&reader,
                   lab_world_has_escaped (&game->world, game->maze) ==
                     (game->phase == LAB_CLEARED || game->phase == LAB_WON),
                   "phase");
  return gk_reader_finish (&reader, error) ? g_steal_pointer (&game) : NULL;
}
