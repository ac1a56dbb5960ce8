#include "games/labyrinth/rules/state.h"

static int
points_for (LabScorePart part)
{
  return gk_content_get (&lab_scoring, part)->points;
}

void
labyrinth_free (Labyrinth *game)
{
  g_return_if_fail (game != NULL);

  g_clear_pointer (&game->maze, lab_maze_free);
  g_clear_pointer (&game->next_maze, lab_maze_free);
  g_free (game);
}

int
labyrinth_count_treasure (const Labyrinth *game, int *taken)
{
  int count = 0;

  g_return_val_if_fail (taken != NULL, 0);

  *taken = 0;
  for (int i = 0; i < game->maze->n_pickups; i++)
    if (gk_content_get (&lab_items, game->maze->pickups[i].item)->points > 0)
      {
        count++;
        *taken += lab_world_has_taken (&game->world, i);
      }
  return count;
}

LabSummary
labyrinth_get_summary (const Labyrinth *game)
{
  const LabMaze *maze = game->maze;
  /* Whole seconds, as the clock shows them. */
  int seconds_left = maze->par_seconds - game->world.tick / LAB_TICK_HZ;
  int taken;
  int treasure = labyrinth_count_treasure (game, &taken);
  const gboolean won[LAB_N_MEDALS] = {
    [LAB_MEDAL_PAR] = seconds_left >= 0,
    [LAB_MEDAL_TREASURE] = taken == treasure,
    [LAB_MEDAL_UNHIT] = game->level_hits == 0,
  };
  LabSummary summary = {
    .level_points = maze->level * points_for (LAB_SCORE_LEVELS),
    .time_points = MAX (seconds_left, 0) * points_for (LAB_SCORE_TIME),
    .extra_heart = maze->level % LAB_LEVELS_PER_HEART == 0 && maze->level < LAB_N_LEVELS &&
                   game->hearts < LAB_MAX_HEARTS,
  };

  for (int medal = 0; medal < LAB_N_MEDALS; medal++)
    if (won[medal])
      {
        summary.medals |= 1 << medal;
        summary.medal_points += points_for (LAB_SCORE_MEDALS);
      }
  return summary;
}

gboolean
labyrinth_has_seen (const Labyrinth *game, int cell)
{
  if (!lab_level_get_plan (game->maze->level)->dark)
    return TRUE;

  for (int dy = 1 - LAB_LAMP_CELLS; dy < LAB_LAMP_CELLS; dy++)
    for (int dx = 1 - LAB_LAMP_CELLS; dx < LAB_LAMP_CELLS; dx++)
      {
        int near = cell + lab_cell (dx, dy);

        if (near >= 0 && near < LAB_N_CELLS && game->visited[near] &&
            lab_cell_distance (cell, near) <= LAB_LAMP_CELLS)
          return TRUE;
      }
  return FALSE;
}
