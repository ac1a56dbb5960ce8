#include "games/labyrinth/labyrinth.h"

#include "core/gk-save.h"
#include "games/labyrinth/bots/bots.h"
#include "games/labyrinth/bots/way-out.h"
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/content/trophies.h"
#include "games/labyrinth/generate/generate.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/rules/save.h"
#include "games/labyrinth/rules/step.h"

/* The summary can't be skipped sooner than this: earlier presses were meant for the level
 * itself. */
#define MIN_SUMMARY_TICKS 70
/* The same for the choice of a perk, after a press that skipped the summary. */
#define MIN_OFFER_TICKS 20
#define LOCKET_HEARTS 2

G_STATIC_ASSERT (LAB_N_LEVELS <= GK_MAX_MEDAL_LEVELS && LAB_N_SCORE_PARTS <= GK_MAX_SCORE_PARTS);

static int
sum_score (const LabScore *score)
{
  int sum = 0;

  for (int part = 0; part < LAB_N_SCORE_PARTS; part++)
    sum += score->parts[part];
  return sum;
}

static int
get_restart_cost (const Labyrinth *game)
{
  return sum_score (&game->checkpoint_score) * LAB_RESTART_COST_PERCENT / 100;
}

static void
start_world (Labyrinth *game)
{
  const LabTwist *twist = lab_twist (game->leg.twist);

  lab_world_init (&game->world, game->maze);
  game->world.perks = game->perks;
  game->world.twist = game->leg.twist;
  game->world.decoys = lab_world_has_perk (&game->world, LAB_PERK_POCKET) + twist->decoys;
  game->world.alarm =
    twist->starts_with_alarm && lab_level_has (game->maze->level, LAB_MECHANIC_ALARM);
}

static void
enter_maze (Labyrinth *game, LabMaze *maze)
{
  g_clear_pointer (&game->maze, lab_maze_free);
  game->maze = maze;
  game->phase = LAB_READY;
  game->summary_ticks = 0;
  game->level_hits = 0;
  memset (game->visited, 0, sizeof game->visited);
  game->visited[maze->start] = TRUE;
  game->is_held = FALSE;
  game->offer_ticks = game->pointed_offer = 0;
  start_world (game);

  if (labyrinth_has_checkpoint (game, maze->level))
    {
      game->checkpoint_level = maze->level;
      game->checkpoint_score = game->score;
    }
}

static void
enter_level (Labyrinth *game, int level)
{
  if (game->next_maze != NULL && game->next_maze->level == level)
    enter_maze (game, g_steal_pointer (&game->next_maze));
  else
    enter_maze (game, lab_generate (game->seed, level));
}

static Labyrinth *
start_run (guint64 seed, GkLeg leg, LabMaze *maze)
{
  Labyrinth *game = g_new0 (Labyrinth, 1);

  game->seed = seed;
  game->leg = leg;
  game->hearts =
    leg.twist != GK_NO_TWIST ? LAB_LEG_HEARTS + lab_twist (leg.twist)->hearts : LAB_START_HEARTS;
  game->perks = lab_twist (leg.twist)->perks;
  enter_maze (game, maze);
  return game;
}

Labyrinth *
labyrinth_new (guint64 seed, LabMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  return start_run (seed, (GkLeg) { 0 }, maze);
}

static void
clear_level (Labyrinth *game)
{
  LabSummary summary = labyrinth_get_summary (game);

  game->phase = LAB_CLEARED;
  game->score.parts[LAB_SCORE_LEVELS] += summary.level_points;
  game->score.parts[LAB_SCORE_TIME] += summary.time_points;
  game->score.parts[LAB_SCORE_MEDALS] += summary.medal_points;
  game->score.parts[LAB_SCORE_FEATS] += summary.feat_points;
  game->medals[game->maze->level - 1] |= summary.medals;
}

static void
take_hit (Labyrinth *game, int kind)
{
  game->hearts = MAX (game->hearts - labyrinth_get_damage (game, kind), 0);
  game->hits++;
  game->level_hits++;
  game->was_gloom = kind == LAB_GLOOM;
  game->last_enemy = MAX (kind, 0);
  if (game->hearts == 0)
    game->phase = LAB_LOST;
}

/* The event is changed to tell what its points came to. */
static void
award (Labyrinth *game, LabScorePart part, GkEvent *event)
{
  event->subject = labyrinth_get_worth (game, part, event->subject);
  game->score.parts[part] += event->subject;
}

static void
step_level (Labyrinth *game, const GkInput *input, GArray *events)
{
  guint first = events->len;

  lab_world_step (&game->world, game->maze, input, events);
  game->visited[lab_mover_get_nearest_cell (&game->world.hero)] = TRUE;

  for (guint i = first; i < events->len; i++)
    {
      GkEvent *event = &g_array_index (events, GkEvent, i);

      if (event->kind == LAB_EVENT_PICKUP)
        award (game, LAB_SCORE_TREASURE, event);
      else if (event->kind == LAB_EVENT_CAUGHT)
        award (game, LAB_SCORE_CATCHES, event);
      else if (event->kind == LAB_EVENT_NOTICED && lab_twist (game->leg.twist)->notice_ends_streak)
        game->world.streak = game->world.streak_ticks = 0;
      else if (event->kind == LAB_EVENT_HIT)
        take_hit (game, event->value);
      else if (event->kind == LAB_EVENT_ESCAPED)
        clear_level (game);
    }
}

static void
take_perk (Labyrinth *game, GArray *events)
{
  LabPerk offers[LAB_N_OFFERS], perk;

  labyrinth_get_offers (game, offers);
  perk = offers[game->pointed_offer];
  game->perks |= 1 << perk;
  game->perk_level = game->maze->level;
  if (perk == LAB_PERK_LOCKET)
    game->hearts = MIN (game->hearts + LOCKET_HEARTS, LAB_MAX_HEARTS);
  start_world (game);
  lab_emit (events, LAB_EVENT_CHOSE, lab_centre (game->maze->start), (int) perk);
}

static void
step_choice (Labyrinth *game, const GkInput *input, GArray *events)
{
  int pointed = input->command == LAB_COMMAND_POINT
                  ? input->x
                  : game->pointed_offer + gk_direction_dx (input->pressed);

  if (game->offer_ticks == 0)
    lab_emit (events, LAB_EVENT_CHECKPOINT, lab_centre (game->maze->start), 0);
  game->pointed_offer = CLAMP (pointed, 0, LAB_N_OFFERS - 1);
  if (game->offer_ticks < MIN_OFFER_TICKS)
    game->offer_ticks++;
  else if (input->action)
    take_perk (game, events);
}

static void
step_summary (Labyrinth *game, const GkInput *input)
{
  gboolean skipping = input->pressed != GK_NOWHERE || input->action;

  if (++game->summary_ticks < (skipping ? MIN_SUMMARY_TICKS : LAB_SUMMARY_TICKS))
    return;

  if (game->maze->level >= labyrinth_get_last_level (game))
    {
      game->phase = LAB_WON;
      return;
    }
  game->hearts += labyrinth_get_summary (game).extra_heart;
  enter_level (game, game->maze->level + 1);
}

static void
restart_checkpoint (Labyrinth *game)
{
  game->score = game->checkpoint_score;
  game->score.parts[LAB_SCORE_RESTARTS] -= get_restart_cost (game);
  game->hearts =
    LAB_START_HEARTS + LOCKET_HEARTS * lab_world_has_perk (&game->world, LAB_PERK_LOCKET);
  game->restarts++;
  enter_level (game, game->checkpoint_level);
}

static void
step (GkState *state, const GkInput *input, GArray *events)
{
  Labyrinth *game = state;

  if (labyrinth_is_choosing (game))
    {
      step_choice (game, input, events);
      return;
    }
  if (game->phase == LAB_READY && input->pressed != GK_NOWHERE)
    game->phase = LAB_RUNNING;
  game->is_held = game->phase == LAB_RUNNING &&
                  (game->is_held || input->value == LAB_AFTER_BREAK) &&
                  input->pressed == GK_NOWHERE;

  if (game->phase == LAB_RUNNING && !game->is_held)
    step_level (game, input, events);
  else if (game->phase == LAB_CLEARED)
    step_summary (game, input);
  else if (game->phase == LAB_LOST && game->checkpoint_level > 0 &&
           input->command == GK_COMMAND_RESTART_CHECKPOINT)
    restart_checkpoint (game);
}

static GkStatus
get_status (const GkState *state)
{
  const Labyrinth *game = state;
  GkStatus status = {
    .outcome = game->phase == LAB_WON ? GK_WON : GK_PLAYING,
    .place = &lab_level_get_theme (game->maze->level)->entry,
    .level = game->maze->level,
    .lives = game->hearts,
    .hits = game->hits,
    .score = sum_score (&game->score),
  };

  if (game->phase == LAB_LOST)
    {
      status.outcome = GK_LOST;
      status.cause = lab_get_cause (game->was_gloom ? LAB_GLOOM : game->last_enemy);
    }
  memcpy (status.score_parts, game->score.parts, sizeof game->score.parts);
  return status;
}

static GkCheckpoint
get_checkpoint (const GkState *state)
{
  const Labyrinth *game = state;

  return (GkCheckpoint) { game->checkpoint_level, sum_score (&game->checkpoint_score),
                          LAB_RESTART_COST_PERCENT,
                          sum_score (&game->checkpoint_score) - get_restart_cost (game),
                          game->restarts };
}

static const guint8 *
get_medals (const GkState *state)
{
  return ((const Labyrinth *) state)->medals;
}

static char *
draw_map (const GkState *state)
{
  const LabMaze *maze = ((const Labyrinth *) state)->maze;
  LabMaze marked = *maze;

  for (int i = 0; i < maze->n_pickups; i++)
    marked.tiles[maze->pickups[i].cell] = i < maze->n_keys ? 'k' : '$';
  for (int i = 0; i < maze->n_enemies; i++)
    marked.tiles[maze->placements[i].home] = lab_enemy_kind (maze->placements[i].kind)->letter;
  marked.tiles[maze->start] = '@';
  return g_string_free (lab_maze_to_text (&marked), FALSE);
}

static GkLevel *
make_level (const GkSetup *setup)
{
  return lab_generate (setup->seed, setup->level);
}

static void
offer_level (GkState *state, GkLevel *level)
{
  Labyrinth *game = state;

  g_clear_pointer (&game->next_maze, lab_maze_free);
  game->next_maze = level;
}

static void
free_level (GkLevel *level)
{
  lab_maze_free (level);
}

static GkState *
create (const GkSetup *setup)
{
  return start_run (setup->seed, gk_setup_get_leg (setup), make_level (setup));
}

static void
free_state (GkState *state)
{
  labyrinth_free (state);
}

static const GkContentTable *const tables[] = { &lab_enemies, &lab_keepers, &lab_mechanics,
                                                &lab_items,   &lab_perks,   &lab_scoring,
                                                &lab_medals,  &lab_themes,  &lab_trophies,
                                                NULL };

static const GkLevelRules level_rules = { make_level, offer_level, free_level };
static const GkMedalRules medal_rules = { &lab_medals, get_medals };

/* Save format 2 added the setup. */
static const GkMigration migrations[] = { gk_save_copy_seed, NULL };

const GkRules labyrinth_rules = {
  .id = "labyrinth",
  .version = 2,
  .tick_hz = LAB_TICK_HZ,
  .n_levels = LAB_N_LEVELS,
  .tables = tables,
  .scoring = &lab_scoring,
  .create = create,
  .free = free_state,
  .step = step,
  .status = get_status,
  .save = lab_save,
  .load = lab_load,
  .map = draw_map,
  .bot = &lab_bots,
  .actions = lab_actions,
  .migrations = migrations,
  .checkpoint = get_checkpoint,
  .medals = &medal_rules,
  .trophies = &lab_trophies,
  .levels = &level_rules,
  .way_out = &lab_way_out,
  .daily = &lab_daily,
};
