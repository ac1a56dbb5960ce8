/* The bots that look for a way out use only what a player could know and do. */
#include "core/replay/gk-playback.h"
#include "core/replay/gk-way-out-rules.h"
#include "core/replay/gk-way-out.h"
#include "deaths.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/sight.h"
#include "games/labyrinth/bots/perception.h"
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/thief/bots/bots.h"
#include "games/thief/rules/guard-kinds.h"
#include "games/thief/thief.h"
#include "support.h"

#define N_STEPS 150

/* Changes a copy of the state. */
typedef void (*Disguise) (GkState *state);

static GkState *
copy_state (const GkRules *rules, const GkState *state)
{
  g_autoptr (JsonNode) saved = rules->save (state);

  return rules->load (saved, NULL);
}

/* Two bots take over @back steps before the death. The first plays, and the second is shown the
 * same with @disguise. Returns for how many steps they agree, which is N_STEPS if they never
 * differ. */
static int
count_agreed (GkReplay *lost, int back, Disguise disguise)
{
  const GkRules *rules = lost->rules;
  const GkWayOutRules *bot = rules->way_out;
  g_autoptr (GkPlayback) playback = gk_playback_new (lost, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autofree gpointer first = g_malloc0 (bot->memory_size), second = g_malloc0 (bot->memory_size);
  GkState *state;
  int agreed = N_STEPS;

  gk_playback_seek (playback, lost->last_step - back - bot->n_watched);
  for (int i = 0; i < bot->n_watched; i++)
    {
      GkInput input = gk_replay_get_input (lost, gk_playback_get_step (playback));

      bot->watch (first, gk_playback_get_state (playback), &input);
      bot->watch (second, gk_playback_get_state (playback), &input);
      gk_playback_step (playback, events);
    }
  state = copy_state (rules, gk_playback_get_state (playback));
  for (int i = 0; i < agreed && rules->status (state).outcome == GK_PLAYING &&
                  (i == 0 || bot->judge (state) != GK_DANGER_OVER);
       i++)
    {
      GkState *disguised = copy_state (rules, state);
      GkInput input = { 0 }, other = { 0 };
      int work = bot->play (first, state, &input);

      disguise (disguised);
      if (bot->play (second, disguised, &other) != work ||
          memcmp (&input, &other, sizeof input) != 0)
        agreed = i;
      rules->free (disguised);
      if (work == 0)
        break;
      rules->step (state, &input, events);
    }
  if (bot->clear != NULL)
    {
      bot->clear (first);
      bot->clear (second);
    }
  rules->free (state);
  return agreed;
}

static gboolean
has_been_lit (const Labyrinth *game, int cell)
{
  gboolean is_lit = !lab_level_get_plan (game->maze->level)->dark;

  for (int from = 0; from < LAB_N_CELLS && !is_lit; from++)
    is_lit = game->visited[from] &&
             lab_cell_distance (from, cell) <= lab_world_get_lamp_cells (&game->world);
  return is_lit;
}

/* Eyes do not tell what an enemy is or has in mind. The kind is changed only of one that can't have
 * been lit a moment ago, since the bot remembers that. */
static void
change_behind_eyes (Labyrinth *game, int index)
{
  LabEnemy *enemy = &game->world.enemies[index];
  LabPlacement *placement = &game->maze->placements[index];
  const LabEnemyKind *kind = lab_enemy_kind (placement->kind);

  if (kind->stalks || kind->leaves_trail)
    return;
  enemy->timer++;
  enemy->target = game->maze->start;
  enemy->homeward = !enemy->homeward;
  if (lab_cell_distance (enemy->mover.cell, game->world.hero.cell) >
        lab_world_get_lamp_cells (&game->world) + 5 &&
      memchr (game->maze->tiles, LAB_TELEPORTER, sizeof game->maze->tiles) == NULL)
    placement->kind = lab_enemy_kind_from_letter ('m');
}

/* Enemies off the screen are gone, and all that has never been lit is bare floor. */
static void
change_unseen_labyrinth (GkState *state)
{
  Labyrinth *game = state;
  LabMaze *maze = game->maze;

  game->seed++;
  for (int i = 0; i < maze->n_enemies; i++)
    {
      int cell = lab_mover_get_nearest_cell (&game->world.enemies[i].mover);

      if (lab_is_in_sight (&game->world, maze, cell))
        continue;
      if (lab_is_in_view (&game->world, cell))
        change_behind_eyes (game, i);
      else
        game->world.enemies[i].state = LAB_GONE;
    }
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_maze_is_inside (maze, cell) && maze->tiles[cell] != LAB_FLOOR &&
        !has_been_lit (game, cell))
      lab_maze_set (maze, cell, LAB_FLOOR);
}

/* The whole arena is on screen, but not what is to come. */
static void
change_unseen_thief (GkState *state)
{
  Thief *game = state;

  game->waves_left += game->waves_left > 0;
  for (ThiefGuard *guard = game->guards; guard < game->guards + game->n_guards; guard++)
    {
      guard->speed *= 2;
      guard->wait_ticks *= 2;
      if (guard->is_aside)
        guard->at = game->at;
    }
}

/* From three moments that are @stride apart. */
static void
assert_ignores (GkReplay *lost, int stride, Disguise disguise)
{
  for (int back = stride; back <= 3 * stride; back += stride)
    g_assert_cmpint (count_agreed (lost, back, disguise), ==, N_STEPS);
}

static void
test_what_is_to_come_changes_no_move (void)
{
  int seed = 0;

  for (int i = 0; i < sweep_size (2, 30); i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (&thief_rules, &seed);

      assert_ignores (lost, 10, change_unseen_thief);
    }
}

static void
assert_dungeon_ignores_the_unseen (const Dungeon *game, const GkInput *played)
{
  const GkWayOutRules *bot = dungeon_rules.way_out;
  Dungeon disguised = *game;
  GkInput input = { 0 }, other = { 0 };

  change_the_unseen (&disguised);
  bot->play (NULL, game, &input);
  bot->play (NULL, &disguised, &other);
  g_assert_cmpmem (&input, sizeof input, &other, sizeof other);
  g_assert_cmpint (bot->can_begin (game, played), ==, bot->can_begin (&disguised, played));
}

/* What is unseen seldom matters to a move, so the bot is asked at every step of a life. */
static void
test_the_unseen_changes_no_move (void)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  int seed = 0;

  for (int i = 0; i < sweep_size (3, 30); i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (&dungeon_rules, &seed);
      g_autoptr (GkPlayback) playback = gk_playback_new (lost, NULL);

      for (int step = 0; step < lost->last_step; step++)
        {
          GkInput played = gk_replay_get_input (lost, step);

          assert_dungeon_ignores_the_unseen (gk_playback_get_state (playback), &played);
          gk_playback_step (playback, g_array_set_size (events, 0));
        }
    }
}

/* A bot that knew of the rat would expect it before the poison kills, and would keep the potion. */
static void
test_an_unheard_monster_changes_no_move (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##########\n"
                                                   "######.###\n"
                                                   "######..@#\n"
                                                   "######.###\n"
                                                   "#m.....###\n"
                                                   "######.###\n"
                                                   "##########\n",
                                                   "rat");

  memcpy (game->known, game->tiles, sizeof game->known);
  HERO (game)->hp = 8;
  HERO (game)->conditions[DUN_POISONED] = 9;
  game->heroes[0].pack[0] = dun_item_new ("healing", 1);
  g_assert_false (dun_is_shown (game, &game->monsters[0]));
  assert_dungeon_ignores_the_unseen (game, &(GkInput) { .action = TRUE });
}

static void
test_the_dark_changes_no_move (void)
{
  /* The next few seeds begin on late levels, both lit and dark. */
  int seed = 15, n_dark = 0;

  while (n_dark < sweep_size (2, 20))
    {
      g_autoptr (GkReplay) lost = record_next_death (&labyrinth_rules, &seed);

      assert_ignores (lost, 30, change_unseen_labyrinth);
      n_dark += lab_level_get_plan (gk_replay_get_result (lost)->level)->dark;
    }
}

static void
remove_enemies (GkState *state)
{
  for (int i = 0; i < LAB_MAX_ENEMIES; i++)
    ((Labyrinth *) state)->world.enemies[i].state = LAB_GONE;
}

static void
remove_guards (GkState *state)
{
  ((Thief *) state)->n_guards = 0;
}

/* What it does see changes its moves, but only after @reaction_ticks. */
static void
assert_reacts_after (const GkRules *rules, int reaction_ticks, Disguise disguise)
{
  int seed = 0, quickest = N_STEPS;

  for (int i = 0; i < sweep_size (2, 30); i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (rules, &seed);
      int agreed = count_agreed (lost, 20, disguise);

      quickest = MIN (quickest, agreed);
    }
  g_assert_cmpint (quickest, >=, reaction_ticks);
  g_assert_cmpint (quickest, <, N_STEPS);
}

static void
test_reacts_no_sooner_than_a_person (void)
{
  assert_reacts_after (&labyrinth_rules, LAB_TICK_HZ / 4, remove_enemies);
  assert_reacts_after (&thief_rules, THIEF_TICK_HZ / 5, remove_guards);
}

static void
remove_monsters (GkState *state)
{
  ((Dungeon *) state)->n_monsters = 0;
}

/* Just before a death by one of @killers, the state shows the killer, but not with @disguise. */
static void
assert_knows_killer (const GkRules *rules, const GkContentTable *killers, Disguise disguise)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  for (int seed = 0, count = 0; count < 2;)
    {
      g_autoptr (GkReplay) lost = record_next_death (rules, &seed);
      g_autoptr (GkPlayback) playback = gk_playback_new (lost, NULL);
      GkInput input = gk_replay_get_input (lost, lost->last_step - 1);
      GkState *state, *dead;

      gk_playback_seek (playback, lost->last_step - 1);
      state = copy_state (rules, gk_playback_get_state (playback));
      dead = copy_state (rules, state);
      rules->step (dead, &input, events);
      if (gk_content_find (killers, rules->status (dead).cause->id) >= 0)
        {
          g_assert_true (rules->way_out->shows_killer (state, dead));
          disguise (state);
          g_assert_false (rules->way_out->shows_killer (state, dead));
          count++;
        }
      rules->free (state);
      rules->free (dead);
    }
}

static void
test_knows_whether_the_killer_is_shown (void)
{
  assert_knows_killer (&labyrinth_rules, &lab_enemy_kinds, remove_enemies);
  assert_knows_killer (&thief_rules, &thief_guards, remove_guards);
  assert_knows_killer (&dungeon_rules, &dun_monsters, remove_monsters);
}

static ThiefPoint
get_pointer (const GkReplay *way, int step)
{
  GkInput input = gk_replay_get_input (way, step);

  return (ThiefPoint) { input.x, input.y };
}

static void
test_the_pointer_moves_smoothly (void)
{
  int seed = 0;

  for (int i = 0; i < sweep_size (3, 30); i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (&thief_rules, &seed);
      g_autoptr (GkReplay) way = gk_way_out_find (lost, NULL);

      g_assert_nonnull (way);
      for (int step = gk_replay_get_first_step (way) + 2; step < way->last_step; step++)
        {
          ThiefPoint between = get_pointer (way, step - 1);
          ThiefPoint stride = thief_subtract (get_pointer (way, step), between);
          ThiefPoint before = thief_subtract (between, get_pointer (way, step - 2));

          /* Rounding can add a little. */
          g_assert_cmpint (thief_length (stride), <=, THIEF_HAND_SPEED * 101 / 100);
          g_assert_cmpint (thief_distance (stride, before), <=, THIEF_HAND_SPEED / 5);
        }
    }
}

static void
test_keys_are_pressed_at_most_five_times_a_second (void)
{
  int seed = 0, n_presses = 0;

  for (int i = 0; i < sweep_size (2, 30); i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (&labyrinth_rules, &seed);
      g_autoptr (GkReplay) way = gk_way_out_find (lost, NULL);
      int last_press = -LAB_TICK_HZ;

      for (int step = 0; way != NULL && step < way->last_step; step++)
        if (gk_replay_get_input (way, step).pressed != GK_NOWHERE)
          {
            g_assert_cmpint (step - last_press, >=, LAB_TICK_HZ / 5);
            last_press = step;
            n_presses++;
          }
    }
  g_assert_cmpint (n_presses, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/way-out-bots/unseen", test_the_unseen_changes_no_move);
  g_test_add_func ("/way-out-bots/unheard", test_an_unheard_monster_changes_no_move);
  g_test_add_func ("/way-out-bots/to-come", test_what_is_to_come_changes_no_move);
  g_test_add_func ("/way-out-bots/killer", test_knows_whether_the_killer_is_shown);
  g_test_add_func ("/way-out-bots/dark", test_the_dark_changes_no_move);
  g_test_add_func ("/way-out-bots/reaction", test_reacts_no_sooner_than_a_person);
  g_test_add_func ("/way-out-bots/pointer", test_the_pointer_moves_smoothly);
  g_test_add_func ("/way-out-bots/keys", test_keys_are_pressed_at_most_five_times_a_second);
  return g_test_run ();
}
