#include "games/dungeon/generate/generate.h"

#include "games/dungeon/content/rooms.h"
#include "games/dungeon/generate/carve.h"
#include "games/dungeon/generate/populate.h"
#include "games/dungeon/rules/coop.h"

#include <glib/gi18n.h>
#include <string.h>

/* A wall is opened if the way round it is longer than this. */
#define LOOP_STEPS 22
#define LOOP_TRIES 200
#define PLACING_TRIES 300
#define TORCH_SPACING 6

static const DunZone zones[] = {
  { { "undercroft", N_ ("The Undercroft") },
    dun_carve_cellars,
    70,
    16,
    .grass = 2,
    .moss = 3,
    .pools = 2,
    .bones = 5 },
  { { "caves", N_ ("The Wild Caves") },
    dun_carve_caves,
    0,
    9,
    .grass = 9,
    .moss = 12,
    .pools = 4,
    .bones = 2 },
  { { "crypt", N_ ("The Flooded Crypt") },
    dun_carve_crypt,
    80,
    14,
    .moss = 3,
    .pools = 4,
    .bones = 12 },
  { { "forge", N_ ("The Ember Forge") },
    dun_carve_forge,
    50,
    10,
    .pools = 1,
    .bones = 2,
    .ash = 9 },
  { { "spire", N_ ("The Starlit Spire") },
    dun_carve_spire,
    90,
    18,
    .grass = 1,
    .moss = 2,
    .pools = 2 },
};

const GkContentTable dun_zones = GK_CONTENT_TABLE ("themes", NULL, zones);

/* The working data for generating one floor. */
typedef struct
{
  Dungeon *game;
  guint8 *tiles;
  const DunZone *zone;
  GkRandom random;
  guint8 reserved[DUN_N_CELLS]; /* by a hand-made room or the walkway around it */
  char contents[DUN_N_CELLS];   /* the letters from the plans of those rooms */
} Generator;

int
dun_get_zone_index (int floor)
{
  return (floor - 1) / DUN_FLOORS_PER_ZONE;
}

static gboolean
is_open (const Generator *gen, int cell)
{
  return !dun_tiles[gen->tiles[cell]].blocks;
}

/* Builds @plan and its walkway with their top left at @corner. Returns FALSE if they do not fit. */
static gboolean
try_plan (Generator *gen, const char *plan, int corner)
{
  int width = (int) strcspn (plan, "|");
  int height = (int) strlen (plan) / (width + 1);
  int n_cells = (width + 2) * (height + 2);

  if (dun_x (corner) + width + 2 >= DUN_WIDTH || dun_y (corner) + height + 2 >= DUN_HEIGHT)
    return FALSE;
  for (int i = 0; i < n_cells; i++)
    if (gen->reserved[corner + dun_cell (i % (width + 2), i / (width + 2))])
      return FALSE;

  for (int i = 0; i < n_cells; i++)
    {
      int x = i % (width + 2) - 1, y = i / (width + 2) - 1;
      int cell = corner + dun_cell (x + 1, y + 1);
      gboolean in_plan = x >= 0 && x < width && y >= 0 && y < height;
      int tile = in_plan ? dun_tile_from_letter (plan[y * (width + 1) + x]) : -1;

      gen->reserved[cell] = TRUE;
      gen->tiles[cell] = tile >= 0 ? tile : DUN_FLOOR;
      if (in_plan)
        gen->contents[cell] = plan[y * (width + 1) + x];
    }
  return TRUE;
}

static void
build_room (Generator *gen, DunRoomRole role)
{
  GkPick pick = gk_pick_new (&gen->random);
  int floor = gen->game->floor;

  for (int i = 0; i < dun_rooms.length; i++)
    if (dun_room (i)->role == role && dun_room (i)->first_floor <= floor &&
        floor <= dun_room (i)->last_floor)
      gk_pick_offer (&pick, i, 0);
  for (int i = 0; i < PLACING_TRIES && pick.best >= 0; i++)
    if (try_plan (gen, dun_room (pick.best)->plan, dun_random_cell (&gen->random)))
      return;
}

static int
step_by_digging (gconstpointer data, int cell, GkDirection direction)
{
  const Generator *gen = data;
  int next = dun_beside (cell, direction);

  return dun_is_inside (next) && (is_open (gen, next) || !gen->reserved[next]) ? next : GK_NO_CELL;
}

static void
dig (Generator *gen, int cell)
{
  if (!is_open (gen, cell))
    gen->tiles[cell] = dun_tiles[gen->tiles[cell]].opaque ? DUN_FLOOR : DUN_BRIDGE;
}

/* Digs from @stray to the nearest cell that is reachable according to @joined. */
static void
dig_passage (Generator *gen, int stray, const gint16 *joined)
{
  GkGrid grid = { DUN_N_CELLS, step_by_digging, gen };
  gint16 steps[DUN_N_CELLS];
  GkPick pick = gk_pick_new (&gen->random);
  GkDirection way = GK_UP;

  gk_grid_measure_from (&grid, stray, steps);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (joined[cell] != GK_UNREACHABLE)
      gk_pick_offer (&pick, cell, -steps[cell]);
  for (int cell = pick.best; cell != stray; cell = dun_beside (cell, way))
    {
      dig (gen, cell);
      way = gk_grid_step_toward_goal (&grid, steps, cell, way);
    }
}

static void
connect_all (Generator *gen)
{
  gint16 joined[DUN_N_CELLS];
  int first = (int) ((guint8 *) memchr (gen->reserved, TRUE, DUN_N_CELLS) - gen->reserved);

  dun_measure_walk (gen->tiles, first, joined);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (is_open (gen, cell) && joined[cell] == GK_UNREACHABLE)
      {
        dig_passage (gen, cell, joined);
        dun_measure_walk (gen->tiles, first, joined);
      }
}

/* Digs straight on from @cell, if a short tunnel saves a long detour. */
static void
try_loop (Generator *gen, int cell, GkDirection way)
{
  gint16 steps[DUN_N_CELLS];
  int end = dun_beside (cell, way);

  while (dun_is_inside (end) && !is_open (gen, end) && !gen->reserved[end] &&
         dun_distance (cell, end) < 4)
    end = dun_beside (end, way);
  if (!is_open (gen, cell) || !is_open (gen, end) || dun_distance (cell, end) < 2)
    return;
  dun_measure_walk (gen->tiles, cell, steps);
  for (; steps[end] > LOOP_STEPS && cell != end; cell = dun_beside (cell, way))
    dig (gen, cell);
}

/* A gap in a wall, with a room on one side of it. */
static gboolean
is_doorway (const Generator *gen, int cell, GkDirection way)
{
  GkDirection side = gk_direction_turn (way, 1), other_side = gk_direction_turn (way, 3);
  int ahead = dun_beside (cell, way), behind = dun_beside (cell, gk_direction_opposite (way));

  return gen->tiles[dun_beside (cell, side)] == DUN_WALL &&
         gen->tiles[dun_beside (cell, other_side)] == DUN_WALL && is_open (gen, ahead) &&
         is_open (gen, behind) && gen->tiles[behind] != DUN_DOOR && gen->tiles[ahead] != DUN_DOOR &&
         is_open (gen, dun_beside (ahead, side)) && is_open (gen, dun_beside (ahead, other_side));
}

static void
add_doors (Generator *gen)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
      if (gen->tiles[cell] == DUN_FLOOR && !gen->reserved[cell] && is_doorway (gen, cell, way) &&
          gk_random_chance (&gen->random, gen->zone->door_percent))
        gen->tiles[cell] = DUN_DOOR;
}

static void
add_torch (Generator *gen)
{
  GkPick pick = gk_pick_new (&gen->random);
  guint8 lit[DUN_N_CELLS] = { 0 };

  for (int torch = 0; torch < DUN_N_CELLS; torch++)
    for (int cell = 0; cell < DUN_N_CELLS && gen->tiles[torch] == DUN_TORCH; cell++)
      lit[cell] |= dun_distance (cell, torch) < TORCH_SPACING;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    for (GkDirection way = GK_UP; way <= GK_LEFT && dun_is_inside (cell) && is_open (gen, cell);
         way++)
      if (gen->tiles[dun_beside (cell, way)] == DUN_WALL && !lit[dun_beside (cell, way)] &&
          is_open (gen, dun_beside (cell, gk_direction_opposite (way))))
        gk_pick_offer (&pick, dun_beside (cell, way), 0);
  if (pick.best >= 0)
    gen->tiles[pick.best] = DUN_TORCH;
}

static void
add_patches (Generator *gen)
{
  const DunZone *zone = gen->zone;
  const struct
  {
    DunTile tile;
    int count, length;
  } patches[] = {
    { DUN_WATER, zone->pools, 40 },   { DUN_GRASS, zone->grass, 26 },
    { DUN_TRAMPLED, zone->moss, 36 }, { DUN_BONES, zone->bones, 3 },
    { DUN_ASH, zone->ash, 20 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (patches); i++)
    for (int patch = 0; patch < patches[i].count; patch++)
      dun_carve_patch (gen->tiles, &gen->random, patches[i].tile, patches[i].length);
}

/* A floor cell in the open that is about as far as possible from @cell, and not near a monster of a
 * hand-made room. */
static int
find_far_spot (Generator *gen, int cell)
{
  GkPick pick = gk_pick_new (&gen->random);
  gint16 steps[DUN_N_CELLS];

  dun_measure_walk (gen->tiles, cell, steps);
  for (int spot = 0; spot < DUN_N_CELLS; spot++)
    {
      int merit = steps[spot];

      if (gen->tiles[spot] != DUN_FLOOR || gen->reserved[spot])
        continue;
      for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
        merit += 8 * is_open (gen, dun_beside (spot, way));
      for (int i = 0; i < gen->game->n_monsters; i++)
        merit -= dun_distance (spot, gen->game->monsters[i].cell) < 9 ? 100 : 0;
      gk_pick_offer (&pick, spot, merit / 6);
    }
  return pick.best;
}

static void
place_stairs_and_heroes (Generator *gen)
{
  Dungeon *game = gen->game;
  const DunActor *guardian = dun_find_guardian (game);
  int goal = guardian != NULL ? guardian->cell : find_far_spot (gen, game->loot[0].cell);

  if (guardian == NULL)
    gen->tiles[goal] = DUN_STAIRS;
  game->entrance = find_far_spot (gen, goal);
  for (int i = 0; i < game->n_heroes; i++)
    dun_coop_place (game, &game->heroes[i], game->entrance);
}

void
dun_generate (Dungeon *game)
{
  g_return_if_fail (game->floor >= 1 && game->floor <= DUN_N_FLOORS);

  Generator gen = { game, game->tiles, &zones[dun_get_zone_index (game->floor)],
                    gk_random_new (game->seed, game->floor) };

  game->n_monsters = game->n_loot = 0;
  game->made_for_two = game->n_heroes > 1 && !game->heroes[GK_FRIEND].away;
  for (int i = 0; i < game->n_heroes; i++)
    game->heroes[i].body.cell = 0;
  memset (game->tiles, DUN_WALL, sizeof game->tiles);
  memset (game->fire, 0, sizeof game->fire);
  memset (game->known, DUN_UNKNOWN, sizeof game->known);

  gen.zone->carve (gen.tiles, &gen.random);
  add_patches (&gen);
  build_room (&gen, DUN_ARENA);
  build_room (&gen, DUN_VAULT);
  build_room (&gen, DUN_SHRINE);
  connect_all (&gen);
  for (int i = 0; i < LOOP_TRIES; i++)
    try_loop (&gen, dun_random_cell (&gen.random), GK_UP + i % 4);
  add_doors (&gen);
  for (int i = 0; i < gen.zone->n_torches; i++)
    add_torch (&gen);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (gen.contents[cell] != '\0')
      dun_populate_cell (game, gen.contents[cell], cell, &gen.random);
  place_stairs_and_heroes (&gen);
  dun_populate_floor (game, gen.reserved, &gen.random);
}
