#include "games/dungeon/generate/generate.h"

#include "games/dungeon/content/rooms.h"
#include "games/dungeon/generate/carve.h"
#include "games/dungeon/generate/stock.h"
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

typedef struct
{
  Dungeon *game;
  guint8 *tiles;
  const DunZone *zone;
  GkRandom random;
  guint8 reserved[DUN_N_CELLS]; /* by a set piece or its gallery */
  char contents[DUN_N_CELLS];   /* the letters of the set pieces' plans */
} Site;

int
dun_get_zone_index (int floor)
{
  return (floor - 1) / DUN_FLOORS_PER_ZONE;
}

static gboolean
is_open (const Site *site, int cell)
{
  return !dun_tiles[site->tiles[cell]].blocks;
}

/* Builds @plan with its gallery's corner at @corner, unless something is in the way. */
static gboolean
try_plan (Site *site, const char *plan, int corner)
{
  int width = (int) strcspn (plan, "|");
  int height = (int) strlen (plan) / (width + 1);
  int n_cells = (width + 2) * (height + 2);

  if (dun_x (corner) + width + 2 >= DUN_WIDTH || dun_y (corner) + height + 2 >= DUN_HEIGHT)
    return FALSE;
  for (int i = 0; i < n_cells; i++)
    if (site->reserved[corner + dun_cell (i % (width + 2), i / (width + 2))])
      return FALSE;

  for (int i = 0; i < n_cells; i++)
    {
      int x = i % (width + 2) - 1, y = i / (width + 2) - 1;
      int cell = corner + dun_cell (x + 1, y + 1);
      gboolean in_plan = x >= 0 && x < width && y >= 0 && y < height;
      int tile = in_plan ? dun_tile_from_letter (plan[y * (width + 1) + x]) : -1;

      site->reserved[cell] = TRUE;
      site->tiles[cell] = tile >= 0 ? tile : DUN_FLOOR;
      if (in_plan)
        site->contents[cell] = plan[y * (width + 1) + x];
    }
  return TRUE;
}

static void
build_room (Site *site, DunRoomRole role)
{
  GkPick pick = gk_pick_new (&site->random);
  int floor = site->game->floor;

  for (int i = 0; i < dun_rooms.length; i++)
    if (dun_room (i)->role == role && dun_room (i)->first_floor <= floor &&
        floor <= dun_room (i)->last_floor)
      gk_pick_offer (&pick, i, 0);
  for (int i = 0; i < PLACING_TRIES && pick.best >= 0; i++)
    if (try_plan (site, dun_room (pick.best)->plan, dun_draw_cell (&site->random)))
      return;
}

static void
measure (const Site *site, int from, gint16 *steps)
{
  GkGrid grid = dun_walking_grid (site->tiles);

  gk_grid_measure_from (&grid, from, steps);
}

static int
step_by_digging (gconstpointer data, int cell, GkDirection direction)
{
  const Site *site = data;
  int next = dun_beside (cell, direction);

  return dun_is_inside (next) && (is_open (site, next) || !site->reserved[next]) ? next
                                                                                 : GK_NO_CELL;
}

static void
dig (Site *site, int cell)
{
  if (!is_open (site, cell))
    site->tiles[cell] = dun_tiles[site->tiles[cell]].opaque ? DUN_FLOOR : DUN_BRIDGE;
}

/* Digs from @stray to the nearest cell that is @joined. */
static void
dig_way (Site *site, int stray, const gint16 *joined)
{
  GkGrid grid = { DUN_N_CELLS, step_by_digging, site };
  gint16 steps[DUN_N_CELLS];
  GkPick pick = gk_pick_new (&site->random);
  GkDirection way = GK_UP;

  gk_grid_measure_from (&grid, stray, steps);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (joined[cell] != GK_UNREACHABLE)
      gk_pick_offer (&pick, cell, -steps[cell]);
  for (int cell = pick.best; cell != stray; cell = dun_beside (cell, way))
    {
      dig (site, cell);
      way = gk_grid_descend (&grid, steps, cell, way);
    }
}

static void
join_all (Site *site)
{
  gint16 joined[DUN_N_CELLS];
  int first = (int) ((guint8 *) memchr (site->reserved, TRUE, DUN_N_CELLS) - site->reserved);

  measure (site, first, joined);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (is_open (site, cell) && joined[cell] == GK_UNREACHABLE)
      {
        dig_way (site, cell, joined);
        measure (site, first, joined);
      }
}

/* Digs straight on from @cell, if a short way through rock saves a long way round. */
static void
try_loop (Site *site, int cell, GkDirection way)
{
  gint16 steps[DUN_N_CELLS];
  int end = dun_beside (cell, way);

  while (dun_is_inside (end) && !is_open (site, end) && !site->reserved[end] &&
         dun_span (cell, end) < 4)
    end = dun_beside (end, way);
  if (!is_open (site, cell) || !is_open (site, end) || dun_span (cell, end) < 2)
    return;
  measure (site, cell, steps);
  for (; steps[end] > LOOP_STEPS && cell != end; cell = dun_beside (cell, way))
    dig (site, cell);
}

/* A gap in a wall, with a room on one side of it. */
static gboolean
is_doorway (const Site *site, int cell, GkDirection way)
{
  GkDirection side = gk_direction_turn (way, 1), other_side = gk_direction_turn (way, 3);
  int ahead = dun_beside (cell, way), behind = dun_beside (cell, gk_direction_opposite (way));

  return site->tiles[dun_beside (cell, side)] == DUN_WALL &&
         site->tiles[dun_beside (cell, other_side)] == DUN_WALL && is_open (site, ahead) &&
         is_open (site, behind) && site->tiles[behind] != DUN_DOOR &&
         site->tiles[ahead] != DUN_DOOR && is_open (site, dun_beside (ahead, side)) &&
         is_open (site, dun_beside (ahead, other_side));
}

static void
hang_doors (Site *site)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
      if (site->tiles[cell] == DUN_FLOOR && !site->reserved[cell] && is_doorway (site, cell, way) &&
          gk_random_chance (&site->random, site->zone->door_percent))
        site->tiles[cell] = DUN_DOOR;
}

static void
hang_torch (Site *site)
{
  GkPick pick = gk_pick_new (&site->random);
  guint8 lit[DUN_N_CELLS] = { 0 };

  for (int torch = 0; torch < DUN_N_CELLS; torch++)
    for (int cell = 0; cell < DUN_N_CELLS && site->tiles[torch] == DUN_TORCH; cell++)
      lit[cell] |= dun_span (cell, torch) < TORCH_SPACING;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    for (GkDirection way = GK_UP; way <= GK_LEFT && dun_is_inside (cell) && is_open (site, cell);
         way++)
      if (site->tiles[dun_beside (cell, way)] == DUN_WALL && !lit[dun_beside (cell, way)] &&
          is_open (site, dun_beside (cell, gk_direction_opposite (way))))
        gk_pick_offer (&pick, dun_beside (cell, way), 0);
  if (pick.best >= 0)
    site->tiles[pick.best] = DUN_TORCH;
}

static void
strew (Site *site)
{
  const DunZone *zone = site->zone;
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
      dun_carve_patch (site->tiles, &site->random, patches[i].tile, patches[i].length);
}

/* A floor cell with room round it, about as far as can be from @cell, and from the set pieces'
 * monsters. */
static int
find_far_spot (Site *site, int cell)
{
  GkPick pick = gk_pick_new (&site->random);
  gint16 steps[DUN_N_CELLS];

  measure (site, cell, steps);
  for (int spot = 0; spot < DUN_N_CELLS; spot++)
    {
      int merit = steps[spot];

      if (site->tiles[spot] != DUN_FLOOR || site->reserved[spot])
        continue;
      for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
        merit += 8 * is_open (site, dun_beside (spot, way));
      for (int i = 0; i < site->game->n_monsters; i++)
        merit -= dun_span (spot, site->game->monsters[i].cell) < 9 ? 100 : 0;
      gk_pick_offer (&pick, spot, merit / 6);
    }
  return pick.best;
}

static void
place_stairs_and_party (Site *site)
{
  Dungeon *game = site->game;
  const DunActor *guardian = dun_find_guardian (game);
  int goal = guardian != NULL ? guardian->cell : find_far_spot (site, game->loot[0].cell);

  if (guardian == NULL)
    site->tiles[goal] = DUN_STAIRS;
  game->entrance = find_far_spot (site, goal);
  for (int i = 0; i < game->n_heroes; i++)
    dun_coop_place (game, &game->party[i], game->entrance);
}

void
dun_generate (Dungeon *game)
{
  Site site = { game, game->tiles, &zones[dun_get_zone_index (game->floor)],
                gk_random_new (game->seed, game->floor) };

  game->n_monsters = game->n_loot = 0;
  game->made_for_two = game->n_heroes > 1 && !game->party[GK_FRIEND].away;
  for (int i = 0; i < game->n_heroes; i++)
    game->party[i].body.cell = 0;
  memset (game->tiles, DUN_WALL, sizeof game->tiles);
  memset (game->fire, 0, sizeof game->fire);
  memset (game->known, DUN_UNKNOWN, sizeof game->known);

  site.zone->carve (site.tiles, &site.random);
  strew (&site);
  build_room (&site, DUN_ARENA);
  build_room (&site, DUN_VAULT);
  build_room (&site, DUN_SHRINE);
  join_all (&site);
  for (int i = 0; i < LOOP_TRIES; i++)
    try_loop (&site, dun_draw_cell (&site.random), GK_UP + i % 4);
  hang_doors (&site);
  for (int i = 0; i < site.zone->n_torches; i++)
    hang_torch (&site);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (site.contents[cell] != '\0')
      dun_stock_cell (game, site.contents[cell], cell, &site.random);
  place_stairs_and_party (&site);
  dun_stock_floor (game, site.reserved, &site.random);
}
