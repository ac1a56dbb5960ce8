#include "games/dungeon/generate/stock.h"

#include "games/dungeon/generate/carve.h"
#include "games/dungeon/rules/sight.h"

#include <string.h>

#define PACK_SIZE 3
#define PAIR_EXTRA_GROUPS 3
#define FLOORS_UP_FOR_A_LAIR 2
/* No monster starts nearer to the entrance. */
#define SAFE_STEPS 9

static DunItem
draw_item (int floor, DunItemClass class, GkRandom *random)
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
draw_monster (int floor, guint64 wanted, guint64 barred, GkRandom *random)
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

/* The three are a weapon, armour and a ring. */
static void
stock_pedestal (Dungeon *game, int cell, GkRandom *random)
{
  int n_pedestals = 0;

  for (int i = 0; i < game->n_loot; i++)
    n_pedestals += game->tiles[game->loot[i].cell] == DUN_PEDESTAL;
  game->loot[game->n_loot++] =
    (DunLoot) { draw_item (game->floor + 1, n_pedestals % DUN_N_WORN, random), cell };
}

void
dun_stock_cell (Dungeon *game, char letter, int cell, GkRandom *random)
{
  const guint64 unfit = DUN_BIT (GUARDS) | DUN_BIT (PEACEFUL);
  const char *class = strchr (DUN_ITEM_LETTERS, letter);

  if (class != NULL)
    dun_add_loot (game, draw_item (game->floor, strlen (DUN_ITEM_LETTERS) - strlen (class), random),
                  cell);
  else if (letter == dun_tiles[DUN_PEDESTAL].letter)
    stock_pedestal (game, cell, random);
  else if (letter == 'm')
    dun_add_monster (game, draw_monster (game->floor, 0, unfit, random), cell);
  else if (letter == 'M')
    dun_add_monster (
      game, draw_monster (MIN (game->floor + FLOORS_UP_FOR_A_LAIR, DUN_N_FLOORS), 0, unfit, random),
      cell);
  else if (letter == 'G')
    dun_add_monster (game, draw_monster (game->floor, DUN_BIT (GUARDS), 0, random), cell);
}

static gboolean
is_plain (const Dungeon *game, int cell)
{
  return dun_is_free (game, cell) && !dun_tile_at (game, cell)->is_trap &&
         game->tiles[cell] != DUN_DOOR && game->tiles[cell] != DUN_STAIRS &&
         dun_loot_at (game, cell) == NULL;
}

/* A plain cell at least @berth steps from the entrance. */
static int
draw_spot (const Dungeon *game, const guint8 *reserved, int berth, GkRandom *random)
{
  int cell;

  do
    cell = dun_draw_cell (random);
  while (reserved[cell] || !is_plain (game, cell) || dun_span (cell, game->entrance) < berth);
  return cell;
}

static void
add_group (Dungeon *game, int cell, GkRandom *random)
{
  int kind = draw_monster (game->floor, 0, DUN_BIT (GUARDS), random);
  int count = dun_monster_kind (kind)->traits & DUN_BIT (PACK) ? PACK_SIZE : 1;

  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT && count > 0; way++)
    if (is_plain (game, dun_beside (cell, way)))
      {
        dun_add_monster (game, kind, dun_beside (cell, way));
        count--;
      }
}

/* Only where there is a way round it. */
static void
add_trap (Dungeon *game, int cell, GkRandom *random)
{
  for (int i = 0; i < 9; i++)
    if (!is_plain (game, cell + dun_cell (i % 3 - 1, i / 3 - 1)))
      return;
  if (game->tiles[cell] != DUN_WATER)
    game->tiles[cell] = gk_random_between (random, DUN_SPIKES, DUN_WEB);
}

/* What there is for one hero. The @share of each has other things in it. */
static void
add_finds (Dungeon *game, int share, const guint8 *reserved, GkRandom *random)
{
  static const char *const finds[] = { "$$$$?/)", "$$$$!/[", "$$$$!?=" };

  for (const char *letter = finds[(game->floor - 1 + share) % G_N_ELEMENTS (finds)];
       *letter != '\0'; letter++)
    dun_stock_cell (game, *letter, draw_spot (game, reserved, 2, random), random);
  dun_add_loot (game, dun_item_new ("healing", 1), draw_spot (game, reserved, 2, random));
}

void
dun_stock_floor (Dungeon *game, const guint8 *reserved, GkRandom *random)
{
  int n_groups = 6 + game->floor / 4 + (game->made_for_two ? PAIR_EXTRA_GROUPS : 0);

  for (int share = 0; share <= game->made_for_two; share++)
    add_finds (game, share, reserved, random);
  for (int i = 0; i < n_groups; i++)
    add_group (game, draw_spot (game, reserved, SAFE_STEPS, random), random);
  for (int i = 0; i < 8 + game->floor; i++)
    add_trap (game, draw_spot (game, reserved, 3, random), random);
}
