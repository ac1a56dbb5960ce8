#include "games/labyrinth/labyrinth.h"
#include "model/gk-characters.h"
#include "ui/views/labyrinth/scenery.h"

#define UNIT 10

/* Counts the tiles that it is asked for, and holds each until it is let through. */
typedef struct
{
  GAsyncQueue *entered, *permits;
} Turnstile;

static gpointer
start (GkScenery *scenery, gconstpointer subject)
{
  return (gpointer) subject;
}

static void
paint_tile (gpointer oven, GkPainter *painter)
{
  const Turnstile *turnstile = oven;

  if (turnstile->entered == NULL)
    return;
  g_async_queue_push (turnstile->entered, oven);
  g_async_queue_pop (turnstile->permits);
}

static void
finish (gpointer oven)
{
  const Turnstile *turnstile = oven;

  if (turnstile->entered != NULL)
    g_async_queue_unref (turnstile->permits);
}

static void
ignore (gpointer data, gpointer unused)
{
}

/* A level of 100 by 100 tiles, of which the view takes 3 by 3, and what is near it 5 by 5. */
static void
order_at (GkSceneryShop *shop, const Turnstile *turnstile, int x)
{
  static const GkBaker baker = { start, paint_tile, finish };
  GkSceneryPlan plan = { 1, UNIT, FALSE, { { 0, 0, 100 * UNIT, 100 * UNIT }, UNIT, UNIT } };
  cairo_rectangle_int_t view = { x * UNIT, 50 * UNIT, 3 * UNIT, 3 * UNIT };

  gk_scenery_shop_order (shop, &(GkSceneryOrder) { plan, &baker, turnstile, sizeof *turnstile, view,
                                                   gk_area_grow (view, UNIT) });
}

static GkScenery *
wait_until_ready (GkSceneryShop *shop, int place)
{
  while (!gk_scenery_shop_is_ready (shop, place))
    g_main_context_iteration (NULL, TRUE);
  return gk_scenery_shop_get (shop, place);
}

static int
count_tiles (const GkScenery *scenery)
{
  int count = 0;

  for (int tile = 0; tile < scenery->background->count; tile++)
    count += scenery->background->surfaces[tile] != NULL;
  return count;
}

static void
test_only_tiles_near_the_view_are_kept (void)
{
  g_autoptr (GkSceneryShop) shop = gk_scenery_shop_new (ignore, NULL);

  for (int x = 10; x < 90; x += 7)
    {
      order_at (shop, &(Turnstile) { 0 }, x);
      g_assert_false (gk_scenery_shop_is_ready (shop, 1));
      g_assert_cmpint (count_tiles (wait_until_ready (shop, 1)), >=, 9);
      order_at (shop, &(Turnstile) { 0 }, x);
      while (count_tiles (gk_scenery_shop_get (shop, 1)) < 25)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpint (count_tiles (gk_scenery_shop_get (shop, 1)), ==, 25);
    }
}

static void
test_tiles_that_a_game_hides_are_dropped_and_not_waited_for (void)
{
  const int in_view = 51 * 100 + 11;
  g_autoptr (GkSceneryShop) shop = gk_scenery_shop_new (ignore, NULL);
  GkScenery *scenery;

  order_at (shop, &(Turnstile) { 0 }, 10);
  scenery = wait_until_ready (shop, 1);
  scenery->needs[in_view] = GK_TILE_SPARE;
  order_at (shop, &(Turnstile) { 0 }, 10);
  g_assert_null (scenery->background->surfaces[in_view]);
  g_assert_true (gk_scenery_shop_is_ready (shop, 1));

  scenery->needs[in_view] = GK_TILE_NEEDED;
  g_assert_false (gk_scenery_shop_is_ready (shop, 1));
  scenery->needs[in_view] = GK_TILE_WANTED;
  g_assert_true (gk_scenery_shop_is_ready (shop, 1));
  order_at (shop, &(Turnstile) { 0 }, 10);
  while (scenery->background->surfaces[in_view] == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
note_finished (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_bake_that_is_no_longer_wanted_stops (void)
{
  g_autoptr (GAsyncQueue) entered = g_async_queue_new ();
  Turnstile turnstile = { entered, g_async_queue_new_full (note_finished) };
  GkSceneryShop *shop = gk_scenery_shop_new (ignore, NULL);
  gboolean finished = FALSE;

  order_at (shop, &turnstile, 10);
  while (g_async_queue_timeout_pop (entered, 1000) == NULL)
    g_main_context_iteration (NULL, FALSE);
  gk_scenery_shop_free (shop);

  /* Enough for every tile. Those that are left over tell when the baker has been finished. */
  for (int i = 0; i < 100; i++)
    g_async_queue_push (turnstile.permits, &finished);
  while (!finished)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (g_async_queue_length (entered), ==, 0);
}

static cairo_surface_t *
bake_whole (const LabMaze *maze, gboolean in_one_tile)
{
  g_autoptr (GkSceneryShop) shop = gk_scenery_shop_new (ignore, NULL);
  GkSceneryPlan plan = lab_scenery_plan (maze, 640, 430, FALSE);
  cairo_rectangle_int_t bounds = plan.tiling.bounds;
  g_autoptr (cairo_t) cr = NULL;
  GkScenery *scenery;

  if (in_one_tile)
    plan.tiling = (GkTiling) { bounds, bounds.width, bounds.height };
  lab_scenery_order (shop, &plan, maze, gk_chapter_get (&gk_characters, 0), bounds, bounds);
  scenery = wait_until_ready (shop, maze->level);
  cr = gk_tile_start (bounds, scenery->painter);
  gk_tiles_paint (scenery->background, scenery->painter);
  return cairo_surface_reference (cairo_get_target (cr));
}

/* The garden's walls are curves, the caves' are jagged and the vault's are straight. */
static void
test_tiles_of_a_maze_have_no_seams (void)
{
  for (const int *level = (const int[]) { 7, 17, 29, 0 }; *level != 0; level++)
    {
      Labyrinth *game = gk_labyrinth_rules.create (&(GkSetup) { 1, *level });
      g_autoptr (cairo_surface_t) tiled = bake_whole (game->maze, FALSE);
      g_autoptr (cairo_surface_t) whole = bake_whole (game->maze, TRUE);
      const guchar *a = cairo_image_surface_get_data (tiled),
                   *b = cairo_image_surface_get_data (whole);
      int worst = 0;

      for (int i = 0;
           i < cairo_image_surface_get_stride (whole) * cairo_image_surface_get_height (whole); i++)
        if (i % 4 != 3)
          worst = MAX (worst, ABS (a[i] - b[i]));
      /* Cairo shades an edge a little differently where it has cut the path. */
      g_assert_cmpint (worst, <=, 16);
      gk_labyrinth_rules.free (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenery/only-tiles-near-the-view-are-kept",
                   test_only_tiles_near_the_view_are_kept);
  g_test_add_func ("/scenery/tiles-that-a-game-hides-are-dropped-and-not-waited-for",
                   test_tiles_that_a_game_hides_are_dropped_and_not_waited_for);
  g_test_add_func ("/scenery/bake-that-is-no-longer-wanted-stops",
                   test_bake_that_is_no_longer_wanted_stops);
  g_test_add_func ("/scenery/tiles-of-a-maze-have-no-seams", test_tiles_of_a_maze_have_no_seams);
  return g_test_run ();
}
