#include "games/labyrinth/rules/introductions.h"

#include "games/labyrinth/rules/enemy-ai.h"

/* The first hint shows for this long after the first step. */
#define OPENING_TICKS (6 * LAB_TICK_HZ)
#define THING_CELLS 3
#define ENEMY_CELLS 7

static gboolean
introduces_enemy (int level, int kind)
{
  for (int first = 1; first <= level; first++)
    if (strchr (lab_level_get_plan (first)->enemies, lab_enemy_kind (kind)->letter) != NULL)
      return first == level;
  return FALSE;
}

static const GkEntry *
get_if_new (const Labyrinth *game, LabMechanic mechanic)
{
  return lab_level_introduces (game->maze->level, mechanic)
           ? gk_content_get (&lab_mechanics, mechanic)
           : NULL;
}

/* The first of the mechanics that are built into the maze, if one is new. */
static const GkEntry *
find_new_feature (const Labyrinth *game)
{
  for (LabMechanic mechanic = 0; mechanic <= LAB_MECHANIC_TELEPORTERS; mechanic++)
    if (get_if_new (game, mechanic) != NULL)
      return get_if_new (game, mechanic);
  return NULL;
}

static const GkEntry *
find_new_enemy (const Labyrinth *game, int cells)
{
  const LabMaze *maze = game->maze;

  for (int i = 0; i < maze->n_enemies; i++)
    if (lab_cell_distance (game->world.enemies[i].mover.cell, game->world.hero.cell) <= cells &&
        lab_enemy_is_present (&game->world.enemies[i]) &&
        !lab_enemy_kind (maze->placements[i].kind)->stalks &&
        introduces_enemy (maze->level, maze->placements[i].kind))
      return &lab_enemy_kind (maze->placements[i].kind)->entry;
  return NULL;
}

static const GkEntry *
get_opening (const Labyrinth *game)
{
  static const LabMechanic goals[] = { [LAB_GOAL_VAULT] = LAB_MECHANIC_VAULT,
                                       [LAB_GOAL_GLOOM] = LAB_MECHANIC_GLOOM,
                                       [LAB_GOAL_SNEAK] = LAB_MECHANIC_SNEAK };
  const LabMaze *maze = game->maze;

  if (maze->goal >= LAB_GOAL_KEEPER)
    return &lab_enemy_kind (maze->placements[0].kind)->entry;
  if (maze->goal != LAB_GOAL_DOOR)
    return gk_content_get (&lab_mechanics, goals[maze->goal]);
  return find_new_feature (game) != NULL ? find_new_feature (game)
                                         : find_new_enemy (game, LAB_N_CELLS);
}

static gboolean
is_near (const Labyrinth *game, int cell)
{
  return cell != GK_NO_CELL && lab_cell_distance (cell, game->world.hero.cell) <= THING_CELLS;
}

static gboolean
is_near_item (const Labyrinth *game, LabItem item)
{
  for (int i = 0; i < game->maze->n_pickups; i++)
    if (game->maze->pickups[i].item == (int) item && is_near (game, game->maze->pickups[i].cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_watched (const Labyrinth *game)
{
  for (int i = 0; i < game->maze->n_enemies; i++)
    if (lab_enemy_kind (game->maze->placements[i].kind)->range > 0 &&
        lab_cell_distance (game->world.enemies[i].mover.cell, game->world.hero.cell) <=
          ENEMY_CELLS + THING_CELLS)
      return TRUE;
  return FALSE;
}

const GkEntry *
labyrinth_get_hint (const Labyrinth *game)
{
  const LabWorld *world = &game->world;
  /* A keeper's hint stays until it has been tricked once. */
  gboolean is_opening =
    world->tick <= OPENING_TICKS ||
    (game->maze->goal == LAB_GOAL_KEEPER && lab_world_get_keys (world, game->maze) == 0);
  const GkEntry *hints[] = {
    is_opening ? get_opening (game) : NULL,
    is_near (game, game->maze->tutorial_cell) ? find_new_feature (game) : NULL,
    is_near_item (game, LAB_ITEM_MOONSTONE) ? get_if_new (game, LAB_MECHANIC_MOONSTONE) : NULL,
    is_near_item (game, LAB_ITEM_CHEST) ? get_if_new (game, LAB_MECHANIC_ALARM) : NULL,
    find_new_enemy (game, ENEMY_CELLS),
    is_watched (game) ? get_if_new (game, LAB_MECHANIC_SENSES) : NULL,
    lab_world_get_multiplier (world) > 1 ? get_if_new (game, LAB_MECHANIC_MULTIPLIER) : NULL,
  };

  if (game->phase > LAB_RUNNING || labyrinth_is_choosing (game))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (hints); i++)
    if (hints[i] != NULL)
      return hints[i];
  return NULL;
}
