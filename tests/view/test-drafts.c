/* Tests that a draft of each place of a replay is at hand without waiting. */
#include "games/thief/thief.h"
#include "model/run/gk-run-replay.h"
#include "recording.h"
#include "view/gk-drafts.h"

#define LEVELS_PER_PLACE 2
#define SIDE 8

static gpointer
start (GkBackground *background, gconstpointer subject)
{
  return NULL;
}

static void
paint_tile (gpointer state, GkPainter *painter)
{
}

static int
get_place (GkRun *run)
{
  return gk_run_get_status (run)->level / LEVELS_PER_PLACE;
}

static int
request (gpointer data, GkRun *run, GkBackgroundCache *cache)
{
  static const GkBackgroundRenderer renderer = { start, paint_tile, g_free };
  cairo_rectangle_int_t all = { 0, 0, SIDE, SIDE };
  GkBackgroundPlan plan = { get_place (run), SIDE, FALSE, { all, SIDE, SIDE } };

  gk_background_cache_request (cache,
                               &(GkBackgroundRequest) { plan, &renderer, NULL, 0, all, all });
  return plan.place;
}

static void
count (gpointer n_ready)
{
  ++*(int *) n_ready;
}

static void
test_each_place_is_rendered_once_before_it_is_sought (void)
{
  GkSetup setup = gk_setup_new (&thief_rules, 1, 1);
  g_autoptr (GkReplay) replay = record_run (&setup, thief_rules.bot->careful, 5000, 0);
  g_autoptr (GkRun) run = gk_run_new_for_replay (replay, NULL);
  int n_ready = 0, last_place;
  g_autoptr (GkDrafts) drafts = gk_drafts_new (run, request, count, &n_ready);

  gk_run_seek (run, replay->last_step);
  last_place = get_place (run);
  g_assert_cmpint (last_place, >=, 2);
  g_assert_null (gk_drafts_get (drafts, last_place));

  gk_run_seek (run, 0);
  while (n_ready <= last_place)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (gk_run_get_replay_step (run), ==, 0);
  for (int step = replay->last_step; step >= 0; step -= 500)
    {
      const GkBackground *draft;

      gk_run_seek (run, step);
      draft = gk_drafts_get (drafts, get_place (run));
      g_assert_nonnull (draft);
      g_assert_cmpint (draft->plan.place, ==, get_place (run));
      g_assert_nonnull (draft->tiles->surfaces[0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/each-place-is-rendered-once-before-it-is-sought",
                   test_each_place_is_rendered_once_before_it_is_sought);
  return g_test_run ();
}
