#include "games/labyrinth/generate/generate.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/carve.h"
#include "games/labyrinth/generate/fixtures.h"
#include "games/labyrinth/generate/posts.h"
#include "games/labyrinth/generate/proof.h"
#include "games/labyrinth/generate/treasure.h"
#include "games/labyrinth/rules/enemies.h"

/* The proof knows the maze and the future. A person gets more time for not knowing either. */
#define PAR_PERCENT 140
#define DARK_PAR_PERCENT 240
#define PAR_EXTRA_SECONDS 10
#define MIN_PAR_SECONDS 30
#define PAR_ROUNDING_SECONDS 5

#define LOOP_REACH 4
#define CHOOSY_ATTEMPTS 3

/* Only a maze's shape can get it passed over here, before it has any enemies. */
static LabMaze *
lay_out (int level, GkRandom *random)
{
  const LabPlan *plan = lab_level_get_plan (level);

  for (;;)
    {
      g_autoptr (LabMaze) maze = lab_maze_new (level, plan->width, plan->height);

      lab_level_get_theme (level)->carve (maze, random);
      if (lab_place_fixtures (maze, random))
        return g_steal_pointer (&maze);
    }
}

static void
repost (LabMaze *maze, const LabWay *way, int index, GkRandom *random)
{
  lab_post_enemy (
    maze, way, index,
    index < lab_level_get_plan (maze->level)->guards ? LAB_ON_THE_WAY : LAB_OFF_THE_WAY, random);
}

static void
muster (LabMaze *maze, const LabWay *way, GkRandom *random)
{
  for (const char *letter = lab_level_get_plan (maze->level)->enemies; *letter != '\0'; letter++)
    {
      maze->posts[maze->n_posts++].kind = lab_enemy_kind_from_letter (*letter);
      repost (maze, way, maze->n_posts - 1, random);
    }
}

/* Moves the enemy in the way, and if once is not enough also opens a loop where it stood. No
 * enemy is dropped and no maze is thrown away, since either would favour harmless levels. */
static void
repair (LabMaze *maze, LabWay **way, const LabObstacle *obstacle, int attempt, GkRandom *random)
{
  /* Its best posts may all be impassable, and it would go round them for ever. */
  if (attempt >= CHOOSY_ATTEMPTS)
    lab_post_enemy (maze, *way, obstacle->enemy, LAB_ANYWHERE, random);
  else
    repost (maze, *way, obstacle->enemy, random);

  if (attempt == 0 || !lab_carve_loop (maze, random, obstacle->cell, LOOP_REACH))
    return;

  g_free (*way);
  *way = lab_way_new (maze);
  for (int i = 0; i < maze->n_posts; i++)
    if (!lab_post_is_fair (maze, i))
      repost (maze, *way, i, random);
}

static void
make_fair (LabMaze *maze, LabWay **way, GkRandom *random)
{
  for (int attempt = 0; maze->proof == NULL; attempt++)
    {
      LabObstacle obstacle;
      LabWorld world;

      for (int i = 0; maze->n_posts > 0 && !lab_way_is_threatened (*way, maze); i++)
        lab_post_enemy (maze, *way, i / 8 % maze->n_posts, LAB_ON_THE_WAY, random);

      lab_world_init (&world, maze);
      maze->proof = lab_prove (maze, *way, &world, &obstacle);
      if (maze->proof == NULL)
        repair (maze, way, &obstacle, attempt, random);
    }
}

static int
reckon_par (const LabMaze *maze)
{
  int percent = lab_level_get_plan (maze->level)->dark ? DARK_PAR_PERCENT : PAR_PERCENT;
  int ticks = (int) maze->proof->len * LAB_HERO_TICKS_PER_CELL;
  int seconds = ticks * percent / 100 / LAB_TICK_HZ + PAR_EXTRA_SECONDS;

  seconds += PAR_ROUNDING_SECONDS - 1;
  return MAX (seconds - seconds % PAR_ROUNDING_SECONDS, MIN_PAR_SECONDS);
}

LabMaze *
lab_generate (guint64 seed, int level)
{
  GkRandom random = gk_random_new (seed, level);
  LabMaze *maze = lay_out (level, &random);
  g_autofree LabWay *way = lab_way_new (maze);

  muster (maze, way, &random);
  make_fair (maze, &way, &random);
  lab_place_treasure (maze, way, &random);
  maze->par_seconds = reckon_par (maze);
  return maze;
}
