#include "games/dungeon/generate/populate.h"

#include "games/dungeon/generate/carve.h"

#include <string.h>

#define PACK_SIZE 3
#define COOP_EXTRA_GROUPS 3
#define FLOORS_UP_FOR_A_LAIR 2
/* No monster starts nearer to the entrance. */
#define SAFE_STEPS 9

static DunItem
random_item (int floor, DunItemClass class, GkRandom *random)
{
  GkPick pick = gk_pick_new (random);
  const DunItemKind *kind;

  if (class == DUN_GOLD)
    return dun_item_new ("gold", gk_random_between (random, 15, 30) + 5 * floor);
  for (int i = 0; i < dun_items.length; i++)
    if (dun_item_kind (i)->class == class && dun_item_kind (i)->first_floor <= floor)
      gk_pick_offer (&pick, i, 0);
  kind = dun_item_kind (pick.best);
  return (DunItem) { pick.best, MAX (kind->bundle, 1),
                     dun_item_get_floor_bonus (class, floor - kind->first_floor) };
}

/* Returns a kind of the @floor that has all of the traits @wanted, and none of those @barred. */
static int
random_monster (int floor, guint64 wanted, guint64 barred, GkRandom *random)
{
  GkPick pick = gk_pick_new (random);

  for (int i = 0; i < dun_monsters.length; i++)
    {
      const DunMonsterKind *kind = dun_monster_kind (i);

      if (kind->first_floor <= floor && floor <= kind->last_floor &&
          (kind->traits & (wanted | barred)) == wanted)
        gk_pick_offer (&pick, i, 0);
    }
  return pick.best;
}

/* The pedestals of a room hold a weapon, armour and a ring, in that order. */
static void
fill_pedestal (Dungeon *game, int cell, GkRandom *random)
{
  int n_pedestals = 0;

  for (int i = 0; i < game->n_loot; i++)
    n_pedestals += game->tiles[game->loot[i].cell] == DUN_PEDESTAL;
  game->loot[game->n_loot++] =
    (DunLoot) { random_item (game->floor + 1, n_pedestals % DUN_N_WORN, random), cell };
}

void
dun_populate_cell (Dungeon *game, char letter, int cell, GkRandom *random)
{
  g_return_if_fail (letter != '\0');
  g_return_if_fail (dun_is_valid_cell (cell));

  const guint64 unfit = DUN_BIT (GUARDS) | DUN_BIT (PEACEFUL);
  const char *class = strchr (DUN_ITEM_LETTERS, letter);

  if (class != NULL)
    dun_add_loot (
      game, random_item (game->floor, strlen (DUN_ITEM_LETTERS) - strlen (class), random), cell);
  else if (letter == dun_tiles[DUN_PEDESTAL].letter)
    fill_pedestal (game, cell, random);
  else if (letter == 'm')
    dun_add_monster (game, random_monster (game->floor, 0, unfit, random), cell);
  else if (letter == 'M')
    dun_add_monster (
      game,
      random_monster (MIN (game->floor + FLOORS_UP_FOR_A_LAIR, DUN_N_FLOORS), 0, unfit, random),
      cell);
  else if (letter == 'G')
    dun_add_monster (game, random_monster (game->floor, DUN_BIT (GUARDS), 0, random), cell);
}

static gboolean
is_plain (const Dungeon *game, int cell)
{
  return dun_is_free (game, cell) && !dun_tile_at (game, cell)->is_trap &&
         game->tiles[cell] != DUN_DOOR && game->tiles[cell] != DUN_STAIRS &&
         dun_loot_at (game, cell) == NULL;
}

/* A random plain cell at least @min_distance from the entrance. */
static int
random_plain_cell (const Dungeon *game, const guint8 *reserved, int min_distance, GkRandom *random)
{
  int cell;

  do
    cell = dun_random_cell (random);
  while (reserved[cell] || !is_plain (game, cell) ||
         dun_distance (cell, game->entrance) < min_distance);
  return cell;
}

static void
add_group (Dungeon *game, int cell, GkRandom *random)
{
  int kind = random_monster (game->floor, 0, DUN_BIT (GUARDS), random);
  int count = dun_monster_kind (kind)->traits & DUN_BIT (PACK) ? PACK_SIZE : 1;

  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT && count > 0; way++)
    if (is_plain (game, dun_beside (cell, way)))
      {
        dun_add_monster (game, kind, dun_beside (cell, way));
        count--;
      }
}

/* Adds a trap only if the cells around it are plain, so that it can be walked around. */
static void
add_trap (Dungeon *game, int cell, GkRandom *random)
{
  for (int i = 0; i < 9; i++)
    if (!is_plain (game, cell + dun_cell (i % 3 - 1, i / 3 - 1)))
      return;
  if (game->tiles[cell] != DUN_WATER)
    game->tiles[cell] = gk_random_between (random, DUN_SPIKES, DUN_WEB);
}

/* Adds the items for one hero. @share is that hero's index; each gets a different mix. */
static void
add_items (Dungeon *game, int share, const guint8 *reserved, GkRandom *random)
{
  static const char *const mixes[] = { "$$$$?/)", "$$$$!/[", "$$$$!?=" };

  for (const char *letter = mixes[(game->floor - 1 + share) % G_N_ELEMENTS (mixes)];
       *letter != '\0'; letter++)
    dun_populate_cell (game, *letter, random_plain_cell (game, reserved, 2, random), random);
  dun_add_loot (game, dun_item_new ("healing", 1), random_plain_cell (game, reserved, 2, random));
}

void
dun_populate_floor (Dungeon *game, const guint8 *reserved, GkRandom *random)
{
  int n_groups = 6 + game->floor / 4 + (game->made_for_two ? COOP_EXTRA_GROUPS : 0);

  for (int share = 0; share <= game->made_for_two; share++)
    add_items (game, share, reserved, random);
  for (int i = 0; i < n_groups; i++)
    add_group (game, random_plain_cell (game, reserved, SAFE_STEPS, random), random);
  for (int i = 0; i < 8 + game->floor; i++)
    add_trap (game, random_plain_cell (game, reserved, 3, random), random);
}
