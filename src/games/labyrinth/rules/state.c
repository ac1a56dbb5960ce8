#include "games/labyrinth/rules/state.h"

#include "games/labyrinth/rules/enemies.h"

int
labyrinth_get_worth (const Labyrinth *game, LabScorePart part, int points)
{
  const LabTwist *twist = lab_twist (game->leg.twist);

  return gk_add_percent (points, twist->score_percent[part] +
                                   MIN (game->hits, LAB_MAX_HEARTS) * twist->score_percent_per_hit);
}

static int
points_for (const Labyrinth *game, LabScorePart part)
{
  return labyrinth_get_worth (game, part, gk_content_get (&lab_scoring, part)->points);
}

int
labyrinth_get_last_level (const Labyrinth *game)
{
  return game->leg.twist != GK_NO_TWIST ? game->leg.last_level : LAB_N_LEVELS;
}

gboolean
labyrinth_has_checkpoint (const Labyrinth *game, int level)
{
  return game->leg.twist == GK_NO_TWIST && lab_level_is_checkpoint (level);
}

void
labyrinth_free (Labyrinth *game)
{
  g_return_if_fail (game != NULL);

  g_clear_pointer (&game->maze, lab_maze_free);
  g_clear_pointer (&game->next_maze, lab_maze_free);
  g_free (game);
}

gboolean
labyrinth_is_choosing (const Labyrinth *game)
{
  return game->phase == LAB_READY && labyrinth_has_checkpoint (game, game->maze->level) &&
         game->perk_level < game->maze->level;
}

void
labyrinth_get_offers (const Labyrinth *game, LabPerk *offers)
{
  int level = game->maze->level, used = game->perks;
  GkRandom random = gk_random_new (game->seed, LAB_N_LEVELS + level);

  for (int i = 0; i < LAB_N_OFFERS; i++)
    {
      GkPick pick = gk_pick_new (&random);

      for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
        gk_pick_offer (&pick, (int) perk,
                       (level >= lab_perk_kind (perk)->first_level &&
                        level <= lab_perk_kind (perk)->last_level) -
                         2 * (used >> perk & 1));
      offers[i] = pick.best;
      used |= 1 << pick.best;
    }
}

int
labyrinth_get_damage (const Labyrinth *game, int kind)
{
  return lab_world_has_perk (&game->world, LAB_PERK_HELMET) ? 1 : lab_get_cause (kind)->damage;
}

static gboolean
has_done_feat (const Labyrinth *game)
{
  LabGoal goal = game->maze->goal;

  return goal == LAB_GOAL_KEEPER || goal == LAB_GOAL_CROWN ||
         (goal == LAB_GOAL_SNEAK && !game->world.has_woken);
}

int
labyrinth_count_jewels (const Labyrinth *game, int *taken)
{
  int count = 0;

  g_return_val_if_fail (taken != NULL, 0);

  *taken = 0;
  for (int i = 0; i < game->maze->n_pickups; i++)
    if (lab_item_is_jewel (game->maze->pickups[i].item))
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
  int treasure = labyrinth_count_jewels (game, &taken);
  const gboolean won[LAB_N_MEDALS] = {
    [LAB_MEDAL_PAR] = seconds_left >= 0,
    [LAB_MEDAL_TREASURE] = taken == treasure,
    [LAB_MEDAL_UNHIT] = game->level_hits == 0,
  };
  LabSummary summary = {
    .level_points = maze->level * points_for (game, LAB_SCORE_LEVELS),
    .time_points = MAX (seconds_left, 0) * points_for (game, LAB_SCORE_TIME),
    .feat_points = has_done_feat (game) * points_for (game, LAB_SCORE_FEATS),
    .extra_heart = maze->level % LAB_LEVELS_PER_HEART == 0 &&
                   maze->level < labyrinth_get_last_level (game) && game->hearts < LAB_MAX_HEARTS,
  };

  for (int medal = 0; medal < LAB_N_MEDALS; medal++)
    if (won[medal])
      {
        summary.medals |= 1 << medal;
        summary.medal_points += points_for (game, LAB_SCORE_MEDALS);
      }
  return summary;
}

gboolean
labyrinth_has_seen (const Labyrinth *game, int cell)
{
  int lamp_cells = lab_world_get_lamp_cells (&game->world);

  if (!lab_level_get_plan (game->maze->level)->dark)
    return TRUE;

  for (int dy = 1 - lamp_cells; dy < lamp_cells; dy++)
    for (int dx = 1 - lamp_cells; dx < lamp_cells; dx++)
      {
        int near = cell + lab_cell (dx, dy);

        if (near >= 0 && near < LAB_N_CELLS && game->visited[near] &&
            lab_cell_distance (cell, near) <= lamp_cells)
          return TRUE;
      }
  return FALSE;
}
