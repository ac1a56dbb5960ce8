/* The ways out that are found: that they survive, and where they may begin. */
#include "core/gk-save.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-way-out-rules.h"
#include "core/replay/gk-way-out.h"
#include "deaths.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/route.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"
#include "support.h"

/* Plays the inputs of @lost from its start and then those of @way, and takes no snapshot on trust.
 * Sets @departure to the status where they meet. */
static GkState *
follow (const GkReplay *lost, const GkReplay *way, GkStatus *departure)
{
  const GkRules *rules = lost->rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkSetup setup;
  GkState *state = gk_save_read (rules, gk_replay_find_snapshot (lost, 0)->text, &setup, NULL);
  int first = gk_replay_get_first_step (way);

  g_assert_cmpint (first, <, lost->last_step);
  for (int step = gk_replay_get_first_step (lost); step < way->last_step; step++)
    {
      GkInput input = gk_replay_get_input (step < first ? lost : way, step);

      if (step == first)
        {
          g_autofree char *text = gk_save_write (&setup, state);

          g_assert_cmpstr (text, ==, gk_replay_find_snapshot (way, first)->text);
          *departure = rules->status (state);
        }
      rules->step (state, &input, g_array_set_size (events, 0));
    }
  return state;
}

static void
assert_can_rest (Dungeon *game)
{
  for (int turn = 0; turn < 10 && game->outcome != GK_WON; turn++)
    for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
      {
        hero->n_offers = 0;
        g_assert_false (dun_is_active (hero) && dun_is_hunted (game, hero));
        dungeon_rules.step (game, &(GkInput) { .action = TRUE, .player = hero != game->heroes },
                            NULL);
        g_assert_cmpint (game->outcome, !=, GK_LOST);
      }
}

static void
assert_survives (const GkReplay *lost, const GkReplay *way)
{
  const GkRules *rules = lost->rules;
  GkStatus departure = { 0 };
  GkState *state = follow (lost, way, &departure);

  g_assert_cmpint (rules->status (state).outcome, !=, GK_LOST);
  if (rules->tick_hz == 0)
    assert_can_rest (state);
  else
    {
      gboolean is_cleared = rules == &thief_rules ? thief_stage_is_done (state)
                                                  : ((Labyrinth *) state)->phase == LAB_CLEARED;

      g_assert_cmpint (rules->status (state).hits, ==, departure.hits);
      g_assert_true (is_cleared || way->last_step >= lost->last_step + 3 * rules->tick_hz);
    }
  rules->free (state);
}

static void
test_most_deaths_have_one_that_survives (gconstpointer rules)
{
  int n_deaths = sweep_size (5, 100), n_found = 0, seed = 0;

  for (int i = 0; i < n_deaths; i++)
    {
      g_autoptr (GkReplay) lost = record_next_death (rules, &seed);
      g_autoptr (GkReplay) way = gk_way_out_find (lost, NULL);

      if (way != NULL)
        assert_survives (lost, way);
      n_found += way != NULL;
    }
  g_assert_cmpint (100 * n_found / n_deaths, >=, 80);
}

/* Stands still in Jewel Thief, with @input, until the last life is lost. */
static GkReplay *
record_standing (int seed, GkInput input)
{
  GkSetup setup = gk_setup_new (&thief_rules, seed, 6);
  g_autofree Thief *game = thief_rules.create (&setup);
  g_autoptr (GkRecorder) recorder = NULL;

  game->frozen = FALSE;
  game->by_keys = TRUE;
  recorder = gk_recorder_new (&setup, game, 0);
  while (game->lives > 0)
    {
      thief_rules.step (game, &input, NULL);
      gk_recorder_add_step (recorder, &input, game);
    }
  return gk_replay_ref (gk_recorder_get_replay (recorder));
}

static void
test_keeps_to_the_players_device (void)
{
  static const GkInput devices[] = { { 0 }, { .command = THIEF_STEER } };

  for (const GkInput *device = devices; device < devices + G_N_ELEMENTS (devices); device++)
    for (int seed = 1; seed <= sweep_size (2, 30); seed++)
      {
        g_autoptr (GkReplay) lost = record_standing (seed, *device);
        g_autoptr (GkReplay) way = gk_way_out_find (lost, NULL);

        g_assert_nonnull (way);
        assert_survives (lost, way);
        for (int step = gk_replay_get_first_step (way); step < way->last_step; step++)
          g_assert_cmpint (gk_replay_get_input (way, step).command, ==, device->command);
      }
}

static void
test_is_the_same_each_time_and_changes_nothing (void)
{
  g_autoptr (GkReplay) lost = record_standing (1, (GkInput) { 0 });
  g_autofree char *before = gk_replay_to_text (lost);
  g_autoptr (GkReplay) first = gk_way_out_find (lost, NULL);
  g_autoptr (GkReplay) second = gk_way_out_find (lost, NULL);
  g_autofree char *first_text = gk_replay_to_text (first);
  g_autofree char *second_text = gk_replay_to_text (second);
  g_autofree char *after = gk_replay_to_text (lost);

  g_assert_cmpstr (first_text, ==, second_text);
  g_assert_cmpstr (before, ==, after);
}

/* A copy of @lost with a snapshot at @step, whose index goes into @index. */
static GkReplay *
split_at (GkReplay *lost, int step, guint *index)
{
  GkReplay *copy = gk_replay_copy (lost);
  g_autoptr (GkPlayback) playback = gk_playback_new (lost, NULL);
  GkSnapshot snapshot = { .step = step, .rules_version = lost->rules->version };

  gk_playback_seek (playback, step);
  snapshot.text =
    gk_save_write (gk_playback_get_setup (playback), gk_playback_get_state (playback));
  *index = gk_replay_find_snapshot (copy, step) - (GkSnapshot *) copy->snapshots->data + 1;
  g_array_insert_val (copy->snapshots, *index, snapshot);
  return copy;
}

/* What keeps the search from going further back. */
typedef enum
{
  START,
  GAP,
  RESTART,
  OLDER_RULES,
  N_BARRIERS,
} Barrier;

static GkReplay *
find_after_barrier (GkReplay *lost, Barrier barrier, int step)
{
  guint index;
  g_autoptr (GkReplay) copy = split_at (lost, step, &index);

  if (barrier == START)
    g_array_remove_range (copy->snapshots, 0, index);
  else if (barrier == GAP)
    g_array_index (copy->snapshots, GkSnapshot, index).gap = 1;
  else if (barrier == RESTART)
    g_array_insert_val (copy->marks, copy->marks->len - 2, ((GkMark) { step, GK_MARK_LEVEL }));
  else
    g_array_index (copy->snapshots, GkSnapshot, index - 1).rules_version--;
  return gk_way_out_find (copy, NULL);
}

static void
test_never_goes_back_past_a_barrier (void)
{
  g_autoptr (GkReplay) lost = record_standing (1, (GkInput) { 0 });
  g_autoptr (GkReplay) unbarred = gk_way_out_find (lost, NULL);
  int first = gk_replay_get_first_step (unbarred);

  for (Barrier barrier = 0; barrier < N_BARRIERS; barrier++)
    {
      g_autoptr (GkReplay) early = find_after_barrier (lost, barrier, first - THIEF_TICK_HZ);
      g_autoptr (GkReplay) late = find_after_barrier (lost, barrier, first + 1);

      g_assert_cmpint (gk_replay_get_first_step (early), ==, first);
      g_assert_true (late == NULL || gk_replay_get_first_step (late) > first);
    }
}

static gboolean
shows_killer_late (const GkState *state, const GkState *dead)
{
  return ((const Thief *) dead)->tick - ((const Thief *) state)->tick <= THIEF_TICK_HZ;
}

static void
test_departs_only_a_reaction_after_the_killer_is_shown (void)
{
  g_autoptr (GkReplay) lost = record_standing (1, (GkInput) { 0 });
  g_autoptr (GkReplay) way = NULL;
  GkWayOutRules way_out = *thief_rules.way_out;
  GkRules rules = thief_rules;
  int back;

  rules.way_out = &way_out;
  lost->rules = &rules;
  way_out.shows_killer = shows_killer_late;
  way = gk_way_out_find (lost, NULL);
  back = lost->last_step - gk_replay_get_first_step (way);
  g_assert_cmpint (back, <=, THIEF_TICK_HZ - way_out.reaction);

  /* Now the killer is shown too late for any moment that has a way out. */
  way_out.reaction = THIEF_TICK_HZ - 1;
  g_assert_null (gk_way_out_find (lost, NULL));
}

static void
test_none_without_a_death_or_a_search (void)
{
  g_autoptr (GkReplay) lost = record_standing (1, (GkInput) { 0 });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GkRules plain = thief_rules;

  g_cancellable_cancel (cancellable);
  g_assert_null (gk_way_out_find (lost, cancellable));

  plain.way_out = NULL;
  lost->rules = &plain;
  g_assert_null (gk_way_out_find (lost, NULL));

  lost->rules = &thief_rules;
  g_array_index (lost->marks, GkMark, lost->marks->len - 1).kind = GK_MARK_ABANDONED;
  g_assert_null (gk_way_out_find (lost, NULL));
}

/* The hero has @hp and @poison in a closet, and waits until it kills them. */
static GkReplay *
record_poisoning (int hp, int poison, int n_potions)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n"
                                                   "#@.#\n"
                                                   "####\n",
                                                   "rat");
  const GkInput wait = { .action = TRUE };
  g_autoptr (GkRecorder) recorder = NULL;

  HERO (game)->hp = hp;
  HERO (game)->conditions[DUN_POISONED] = poison;
  if (n_potions > 0)
    game->heroes[0].pack[0] = dun_item_new ("healing", n_potions);
  recorder = gk_recorder_new (SETUP (&dungeon_rules, 0, 1), game, 0);
  while (game->outcome == GK_PLAYING)
    {
      dungeon_rules.step (game, &wait, NULL);
      gk_recorder_add_step (recorder, &wait, game);
    }
  return gk_replay_ref (gk_recorder_get_replay (recorder));
}

static void
test_poison_needs_a_potion (void)
{
  g_autoptr (GkReplay) with = record_poisoning (3, 6, 1);
  g_autoptr (GkReplay) without = record_poisoning (3, 6, 0);
  g_autoptr (GkReplay) way = gk_way_out_find (with, NULL);

  g_assert_nonnull (way);
  g_assert_cmpint (gk_replay_get_first_step (way), ==, with->last_step - 1);
  g_assert_cmpint (way->last_step, ==, with->last_step);
  g_assert_cmpint (gk_replay_get_input (way, with->last_step - 1).command, ==, DUN_USE);
  g_assert_null (gk_way_out_find (without, NULL));
}

int
main (int argc, char **argv)
{
  static const GkRules *const games[] = { &labyrinth_rules, &thief_rules, &dungeon_rules,
                                          &dungeon_coop_rules };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strconcat ("/way-out/survives/", games[i]->id, NULL);

      g_test_add_data_func (path, games[i], test_most_deaths_have_one_that_survives);
    }
  g_test_add_func ("/way-out/device", test_keeps_to_the_players_device);
  g_test_add_func ("/way-out/same", test_is_the_same_each_time_and_changes_nothing);
  g_test_add_func ("/way-out/barriers", test_never_goes_back_past_a_barrier);
  g_test_add_func ("/way-out/warned", test_departs_only_a_reaction_after_the_killer_is_shown);
  g_test_add_func ("/way-out/none", test_none_without_a_death_or_a_search);
  g_test_add_func ("/way-out/poison", test_poison_needs_a_potion);
  return g_test_run ();
}
