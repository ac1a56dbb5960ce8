#include "games/dungeon/generate/populate.h"

#include "games/dungeon/content/groups.h"
#include "games/dungeon/generate/treasure.h"
#include "games/dungeon/rules/tile-effects.h"

#define STRAY_PERCENT 50
#define SENTINEL_FLOORS_UP 2
/* No monster starts nearer to a doorway, so that an ambusher can be seen before it springs. */
#define DOORWAY_STEPS 3

/* The stray items of a zone's first, second and third floor, as the letters of a room's plan. */
static const char *const stray_items[DUN_FLOORS_PER_ZONE] = { "h-)/", "[!?", "/" };

/* The working data for populating one floor. */
typedef struct
{
  Dungeon *game;
  const DunLayout *layout;
  GkRandom *random;
  guint64 used_groups; /* a bit for each of dun_groups */
} Populator;

gboolean
dun_is_vacant (const Dungeon *game, int cell)
{
  return dun_is_plain_ground (game, cell) && !dun_tile_at (game, cell)->opaque &&
         dun_actor_at (game, cell) == NULL && dun_loot_at (game, cell) == NULL;
}

static int
measure_from_doorways (const DunLayout *layout, int cell)
{
  int least = G_MAXINT;

  for (int i = 0; i < layout->n_links; i++)
    least = MIN (least, dun_distance (layout->links[i].cell, cell));
  return least;
}

/* A vacant cell of @plot: one that its plan has for a monster, or else one near its middle. */
static int
choose_monster_cell (const Populator *self, const DunPlot *plot)
{
  GkPick pick = gk_pick_new (self->random);

  for (int i = 0; i < plot->width * plot->height; i++)
    {
      int cell = dun_plot_get_cell (plot, i);

      if (dun_is_vacant (self->game, cell))
        gk_pick_offer (&pick, cell,
                       4 * (measure_from_doorways (self->layout, cell) >= DOORWAY_STEPS) +
                         2 * (plot->room != NULL && dun_plot_get_letter (plot, i) == 'm') +
                         (dun_distance (cell, dun_plot_get_centre (plot)) <= 3));
    }
  return pick.best;
}

static const DunGroup *
choose_group (Populator *self, int floor)
{
  GkPick pick = gk_pick_new (self->random);

  for (int i = 0; i < dun_n_groups; i++)
    if (dun_groups[i].first_floor <= floor && floor <= dun_groups[i].last_floor)
      gk_pick_offer (&pick, i, (self->used_groups >> i & 1) == 0);
  self->used_groups |= G_GUINT64_CONSTANT (1) << pick.best;
  return &dun_groups[pick.best];
}

static DunActor *
add_monster (const Populator *self, const DunPlot *plot, int kind, int cell)
{
  DunActor *monster = dun_add_monster (self->game, kind, cell);

  monster->group = 1 + (int) (plot - self->layout->plots);
  return monster;
}

static void
add_group (Populator *self, const DunPlot *plot, int n_extra)
{
  const DunGroup *group = choose_group (self, self->game->floor);

  for (int i = -n_extra; i < DUN_MAX_GROUP_SIZE && group->members[MAX (i, 0)] != NULL; i++)
    add_monster (self, plot, gk_content_find (&dun_monsters, group->members[MAX (i, 0)]),
                 choose_monster_cell (self, plot));
}

/* A room without a group may have one of the zone's peaceful monsters, if there are any. */
static void
add_stray (Populator *self, const DunPlot *plot)
{
  GkPick pick = gk_pick_new (self->random);
  int cell = choose_monster_cell (self, plot);

  for (int i = 0; i < dun_monsters.length; i++)
    if ((dun_monster_kind (i)->traits & DUN_BIT (PEACEFUL)) != 0 &&
        dun_get_zone_index (dun_monster_kind (i)->first_floor) ==
          dun_get_zone_index (self->game->floor))
      gk_pick_offer (&pick, i, 0);
  if (pick.best >= 0 && dun_distance (cell, self->game->entrance) > 1 &&
      gk_random_chance (self->random, STRAY_PERCENT))
    add_monster (self, plot, pick.best, cell);
}

/* A monster from higher up that can leave its place. */
static int
choose_sentinel (const Populator *self)
{
  int floor = MIN (self->game->floor + SENTINEL_FLOORS_UP, DUN_N_FLOORS);
  GkPick pick = gk_pick_new (self->random);

  for (int i = 0; i < dun_monsters.length; i++)
    if ((dun_monster_kind (i)->traits & (DUN_BIT (GUARDS) | DUN_BIT (ROOTED))) == 0 &&
        dun_monster_kind (i)->first_floor <= floor &&
        dun_get_zone_index (dun_monster_kind (i)->first_floor) == dun_get_zone_index (floor))
      gk_pick_offer (&pick, i, 0);
  return pick.best;
}

static int
find_guardian_kind (int floor)
{
  int kind = dun_monsters.length - dun_guardians.length;

  while (dun_monster_kind (kind)->first_floor != floor)
    kind++;
  return kind;
}

static void
fill_set_piece (Populator *self, const DunPlot *plot)
{
  Dungeon *game = self->game;
  int first_loot = game->n_loot;
  gboolean is_prize = plot->room->role == DUN_VAULT || plot->room->role == DUN_RISK;
  int counts[G_MAXINT8 + 1] = { 0 };

  for (int i = 0; i < plot->width * plot->height; i++)
    {
      char letter = dun_plot_get_letter (plot, i);
      int cell = dun_plot_get_cell (plot, i);

      if (dun_is_treasure_letter (letter))
        dun_add_treasure (game, letter, counts[(guchar) letter]++, cell, is_prize, self->random);
      else if (letter == 'M')
        add_monster (self, plot, choose_sentinel (self), cell)->is_dormant = TRUE;
      else if (letter == 'G')
        add_monster (self, plot, find_guardian_kind (game->floor), cell)->is_dormant = TRUE;
    }
  for (int i = first_loot; i < game->n_loot; i++)
    game->loot[i].is_bait = plot->room->role == DUN_RISK;
}

/* Spreads the items over the rooms that have a group, so that each is guarded. */
static void
add_stray_items (Populator *self)
{
  const DunLayout *layout = self->layout;
  int index = gk_random_below (self->random, layout->n_plots);

  for (const char *letter = stray_items[(self->game->floor - 1) % DUN_FLOORS_PER_ZONE];
       *letter != '\0'; letter++)
    {
      do
        index = (index + 1) % layout->n_plots;
      while (!layout->plots[index].has_group);
      dun_add_treasure (self->game, *letter, 0, choose_monster_cell (self, &layout->plots[index]),
                        FALSE, self->random);
    }
}

void
dun_populate (Dungeon *game, const DunLayout *layout, GkRandom *random)
{
  Populator self = { game, layout, random };
  gboolean reinforced = dun_has_hardship (game, DUN_REINFORCEMENTS);

  for (const DunPlot *plot = layout->plots; plot < layout->plots + layout->n_plots; plot++)
    {
      if (plot->room != NULL)
        fill_set_piece (&self, plot);
      else if (!plot->has_group)
        add_stray (&self, plot);
      if (!plot->has_group)
        continue;
      /* A run for two has the larger groups even while the friend is away. */
      add_group (&self, plot,
                 game->n_heroes - 1 + reinforced + dun_twist (game->leg.twist)->monsters_per_group);
      reinforced = FALSE;
    }
  add_stray_items (&self);
}
