#include "games/labyrinth/generate/posts.h"

#include "games/labyrinth/rules/enemies.h"

/* Enemies spread out until they are this far apart. */
#define ELBOW_ROOM 8

/* Even an enemy that notices nothing stays this many steps from where the hero is learning. */
#define MIN_BERTH_STEPS 5

static gboolean
keeps_berth (const LabMaze *maze, const LabEnemyKind *kind, int cell)
{
  int berth = MAX (kind->range + 1, MIN_BERTH_STEPS);

  if (lab_maze_enemy_steps (maze, maze->start)[cell] < berth || lab_span (cell, maze->start) < 4)
    return FALSE;
  if (maze->lesson == GK_NO_CELL)
    return TRUE;

  berth = MAX (berth, kind->hearing + 1);
  return lab_maze_enemy_steps (maze, maze->lesson)[cell] >= berth &&
         lab_maze_enemy_steps (maze, lab_maze_get_landing (maze, maze->lesson))[cell] >= berth;
}

/* Whether the berth is kept on every shortest way between two cells. */
static gboolean
beat_keeps_berth (const LabMaze *maze, const LabEnemyKind *kind, int home, int far_end)
{
  const gint16 *from_home = lab_maze_enemy_steps (maze, home);
  const gint16 *from_end = lab_maze_enemy_steps (maze, far_end);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (from_home[cell] + from_end[cell] == from_home[far_end] && !keeps_berth (maze, kind, cell))
      return FALSE;
  return TRUE;
}

gboolean
lab_post_is_fair (const LabMaze *maze, int index)
{
  const LabPost *post = &maze->posts[index];

  return beat_keeps_berth (maze, lab_enemy_kind (post->kind), post->home, post->far_end);
}

/* An enemy's own last post counts too, so that one which is moved goes somewhere else. */
static int
measure_elbow_room (const LabMaze *maze, int cell)
{
  int room = ELBOW_ROOM;

  for (int i = 0; i < maze->n_posts; i++)
    room = MIN (
      room, MIN (lab_span (cell, maze->posts[i].home), lab_span (cell, maze->posts[i].far_end)));
  return room;
}

static void
measure_from_way (const LabMaze *maze, const LabWay *way, int *from_way)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    from_way[cell] = GK_UNREACHABLE;

  for (int i = 0; i < way->length; i++)
    {
      const gint16 *steps = lab_maze_enemy_steps (maze, way->cells[i]);

      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        from_way[cell] = MIN (from_way[cell], steps[cell]);
    }
}

/* An enemy with room to move, and none of the things that the hero must step on under it. */
static gboolean
can_stand (const LabMaze *maze, int cell)
{
  int open = 0;

  if (maze->tiles[cell] != LAB_FLOOR || lab_maze_find_pickup (maze, cell) >= 0 ||
      lab_span (cell, maze->exit) < 3)
    return FALSE;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    open += lab_maze_is_ground (maze, lab_beside (cell, way));
  return open > 0;
}

/* How many steps from the shortest way a kind does its job best. */
static int
ideal_steps_from_way (const LabEnemyKind *kind, gboolean guard)
{
  if (!guard)
    return MAX (kind->range, 3) + 1;
  return kind->sleeps ? 1 : 2;
}

static int
pick_home (const LabMaze *maze,
           int index,
           const int *from_way,
           LabPosting posting,
           GkRandom *random)
{
  gboolean guard = posting == LAB_ON_THE_WAY;
  int luck = posting == LAB_ANYWHERE ? 1000 : 10;
  const LabEnemyKind *kind = lab_enemy_kind (maze->posts[index].kind);
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (can_stand (maze, cell) && keeps_berth (maze, kind, cell))
      {
        int misfit = MIN (ABS (from_way[cell] - ideal_steps_from_way (kind, guard)), 6);
        /* One that never moves by itself must not cork a passage. */
        int cork = kind->beat_steps == 0 && lab_maze_count_ways (maze, cell) == 2 ? 3 : 0;
        int room = measure_elbow_room (maze, cell);

        gk_pick_offer (&pick, cell,
                       2 * room - 3 * misfit - cork + gk_random_below (random, luck) -
                         (room == 0 ? 10 * luck : 0));
      }
  return pick.best;
}

static int
pick_far_end (const LabMaze *maze,
              const LabPost *post,
              const int *from_way,
              gboolean guard,
              GkRandom *random)
{
  const LabEnemyKind *kind = lab_enemy_kind (post->kind);
  const gint16 *from_home = lab_maze_enemy_steps (maze, post->home);
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (from_home[cell] <= kind->beat_steps && beat_keeps_berth (maze, kind, post->home, cell))
      {
        int off_way = MIN (from_way[cell], 3);

        gk_pick_offer (&pick, cell,
                       from_home[cell] + (guard ? -2 * off_way : 2 * off_way) +
                         gk_random_below (random, 3) - (cell == post->home ? 100 : 0));
      }
  return pick.best;
}

void
lab_post_enemy (LabMaze *maze, const LabWay *way, int index, LabPosting posting, GkRandom *random)
{
  LabPost *post = &maze->posts[index];
  int from_way[LAB_N_CELLS];

  measure_from_way (maze, way, from_way);
  post->home = pick_home (maze, index, from_way, posting, random);
  post->far_end = pick_far_end (maze, post, from_way, posting == LAB_ON_THE_WAY, random);
}
