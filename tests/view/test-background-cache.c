/* Tests which background tiles are rendered and kept, and that they join without seams. */
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/view/background.h"
#include "model/storage/gk-characters.h"
#include "support.h"

#define UNIT 10

/* Reports each tile that the worker starts, and blocks the worker until it gets a permit. */
typedef struct
{
  GAsyncQueue *entered, *permits;
} WorkerGate;

static gpointer
start (GkBackground *background, gconstpointer subject)
{
  return (gpointer) subject;
}

static void
paint_tile (gpointer state, GkPainter *painter)
{
  const WorkerGate *gate = state;

  if (gate->entered == NULL)
    return;
  g_async_queue_push (gate->entered, state);
  g_async_queue_pop (gate->permits);
}

static void
finish (gpointer state)
{
  const WorkerGate *gate = state;

  if (gate->entered != NULL)
    g_async_queue_unref (gate->permits);
}

static void
ignore (gpointer data)
{
}

/* A level of 100 by 100 tiles, of which the view takes 3 by 3, and what is near it 5 by 5. */
static void
request_at (GkBackgroundCache *cache, const WorkerGate *gate, int x)
{
  static const GkBackgroundRenderer renderer = { start, paint_tile, finish };
  GkBackgroundPlan plan = { 1, UNIT, FALSE, { { 0, 0, 100 * UNIT, 100 * UNIT }, UNIT, UNIT } };
  cairo_rectangle_int_t view = { x * UNIT, 50 * UNIT, 3 * UNIT, 3 * UNIT };

  gk_background_cache_request (cache, &(GkBackgroundRequest) { plan, &renderer, gate, sizeof *gate,
                                                               view, gk_area_grow (view, UNIT) });
}

static GkBackground *
wait_until_ready (GkBackgroundCache *cache, int place)
{
  while (!gk_background_cache_is_ready (cache, place))
    g_main_context_iteration (NULL, TRUE);
  return gk_background_cache_get (cache, place);
}

static int
count_tiles (const GkBackground *background)
{
  int count = 0;

  for (int tile = 0; tile < background->tiles->count; tile++)
    count += background->tiles->surfaces[tile] != NULL;
  return count;
}

static void
test_only_tiles_near_the_view_are_kept (void)
{
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);

  for (int x = 10; x < 90; x += 7)
    {
      request_at (cache, &(WorkerGate) { 0 }, x);
      g_assert_false (gk_background_cache_is_ready (cache, 1));
      g_assert_cmpint (count_tiles (wait_until_ready (cache, 1)), >=, 9);
      request_at (cache, &(WorkerGate) { 0 }, x);
      while (count_tiles (gk_background_cache_get (cache, 1)) < 25)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpint (count_tiles (gk_background_cache_get (cache, 1)), ==, 25);
    }
}

static void
test_tiles_that_a_game_hides_are_dropped_and_not_waited_for (void)
{
  const int in_view = 51 * 100 + 11;
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);
  GkBackground *background;

  request_at (cache, &(WorkerGate) { 0 }, 10);
  background = wait_until_ready (cache, 1);
  background->needs[in_view] = GK_TILE_UNUSED;
  request_at (cache, &(WorkerGate) { 0 }, 10);
  g_assert_null (background->tiles->surfaces[in_view]);
  g_assert_true (gk_background_cache_is_ready (cache, 1));

  background->needs[in_view] = GK_TILE_REQUIRED;
  g_assert_false (gk_background_cache_is_ready (cache, 1));
  background->needs[in_view] = GK_TILE_OPTIONAL;
  g_assert_true (gk_background_cache_is_ready (cache, 1));
  request_at (cache, &(WorkerGate) { 0 }, 10);
  while (background->tiles->surfaces[in_view] == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
note_finished (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
finish_and_tell (gpointer state)
{
  **(gboolean **) state = TRUE;
}

static void
paint_nothing (gpointer state, GkPainter *painter)
{
}

static void
test_a_whole_background_keeps_its_tiles_and_frees_what_they_were_made_from (void)
{
  static const GkBackgroundRenderer renderer = { start, paint_nothing, finish_and_tell };
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);
  cairo_rectangle_int_t all = { 0, 0, 3 * UNIT, 3 * UNIT };
  gboolean finished = FALSE, *flag = &finished;
  GkBackgroundRequest request = {
    { 1, UNIT, FALSE, { all, UNIT, UNIT } }, &renderer, (gconstpointer) &flag, sizeof flag, all, all
  };

  gk_background_cache_request (cache, &request);
  wait_until_ready (cache, 1);
  g_assert_true (finished);

  request.view = request.near = (cairo_rectangle_int_t) { 0, 0, UNIT, UNIT };
  gk_background_cache_request (cache, &request);
  g_assert_cmpint (count_tiles (gk_background_cache_get (cache, 1)), ==, 9);
}

static void
test_rendering_that_is_no_longer_wanted_stops (void)
{
  g_autoptr (GAsyncQueue) entered = g_async_queue_new ();
  WorkerGate gate = { entered, g_async_queue_new_full (note_finished) };
  GkBackgroundCache *cache = gk_background_cache_new (ignore, NULL);
  gboolean finished = FALSE;

  request_at (cache, &gate, 10);
  while (g_async_queue_timeout_pop (entered, 1000) == NULL)
    g_main_context_iteration (NULL, FALSE);
  gk_background_cache_free (cache);

  /* Enough permits for every tile. The unused ones are freed by finish(), which sets the flag. */
  for (int i = 0; i < 100; i++)
    g_async_queue_push (gate.permits, &finished);
  while (!finished)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (g_async_queue_length (entered), ==, 0);
}

static cairo_surface_t *
render_whole (const LabMaze *maze, gboolean in_one_tile)
{
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);
  GkBackgroundPlan plan = lab_background_plan (maze, 640, 430, FALSE);
  cairo_rectangle_int_t bounds = plan.tiling.bounds;
  g_autoptr (cairo_t) cr = NULL;
  GkBackground *background;

  if (in_one_tile)
    plan.tiling = (GkTiling) { bounds, bounds.width, bounds.height };
  lab_background_request (cache, &plan, maze, gk_content_get (&gk_characters, 0), NULL, bounds,
                          bounds);
  background = wait_until_ready (cache, maze->level);
  cr = gk_tile_start (bounds, background->painter);
  gk_tiles_paint (background->tiles, background->painter);
  return cairo_surface_reference (cairo_get_target (cr));
}

/* The garden's walls are curves, the caves' are jagged and the vault's are straight. */
static void
test_tiles_of_a_maze_have_no_seams (void)
{
  for (const int *level = (const int[]) { 7, 17, 29, 0 }; *level != 0; level++)
    {
      Labyrinth *game = create_state (&labyrinth_rules, 1, *level);
      g_autoptr (cairo_surface_t) tiled = render_whole (game->maze, FALSE);
      g_autoptr (cairo_surface_t) whole = render_whole (game->maze, TRUE);
      const guchar *a = cairo_image_surface_get_data (tiled),
                   *b = cairo_image_surface_get_data (whole);
      int worst = 0;

      for (int i = 0;
           i < cairo_image_surface_get_stride (whole) * cairo_image_surface_get_height (whole); i++)
        if (i % 4 != 3)
          worst = MAX (worst, ABS (a[i] - b[i]));
      /* Cairo shades an edge a little differently where it has cut the path. */
      g_assert_cmpint (worst, <=, 16);
      labyrinth_rules.free (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/background/only-tiles-near-the-view-are-kept",
                   test_only_tiles_near_the_view_are_kept);
  g_test_add_func ("/background/tiles-that-a-game-hides-are-dropped-and-not-waited-for",
                   test_tiles_that_a_game_hides_are_dropped_and_not_waited_for);
  g_test_add_func (
    "/background/a-whole-background-keeps-its-tiles-and-frees-what-they-were-made-from",
    test_a_whole_background_keeps_its_tiles_and_frees_what_they_were_made_from);
  g_test_add_func ("/background/rendering-that-is-no-longer-wanted-stops",
                   test_rendering_that_is_no_longer_wanted_stops);
  g_test_add_func ("/background/tiles-of-a-maze-have-no-seams", test_tiles_of_a_maze_have_no_seams);
  return g_test_run ();
}
