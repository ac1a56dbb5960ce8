/* Tests what a painter renders, and what it keeps. */
#include "view/paint/gk-painter.h"

#define UNIT 20
#define WIDTH (20 * UNIT)

static int n_drawn[2];

static void
count_drawing (cairo_t *cr, int variant)
{
  n_drawn[variant]++;
}

static cairo_t *
start_target (GkPainter *painter)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH, UNIT);
  cairo_t *cr = cairo_create (surface);

  gk_painter_set_target (painter, cr, (cairo_rectangle_int_t) { 0, 0, WIDTH, UNIT });
  return cr;
}

static void
paint_frame (GkPainter *painter, int n_variants)
{
  gk_painter_begin_frame (painter);
  for (int variant = 0; variant < n_variants; variant++)
    gk_paint_drawing (painter, count_drawing, variant, 1, (GkPoint) { 0, 0 }, 1);
}

static void
test_only_what_the_last_frame_did_not_use_is_dropped (void)
{
  g_autoptr (GkPainter) painter = gk_painter_new (UNIT);
  G_GNUC_UNUSED g_autoptr (cairo_t) cr = start_target (painter);

  paint_frame (painter, 2);
  paint_frame (painter, 1);
  paint_frame (painter, 2);
  g_assert_cmpint (n_drawn[1], ==, 1);

  paint_frame (painter, 1);
  gk_painter_drop_unused (painter);
  paint_frame (painter, 2);
  g_assert_cmpint (n_drawn[0], ==, 1);
  g_assert_cmpint (n_drawn[1], ==, 2);
}

static void
test_frame_names_a_sheet_that_was_not_preloaded (void)
{
  g_autoptr (GkPainter) painter = gk_painter_new (UNIT);
  G_GNUC_UNUSED g_autoptr (cairo_t) cr = start_target (painter);

  g_test_expect_message ("Painter", G_LOG_LEVEL_DEBUG, "items/coin was not preloaded at size 2");
  gk_painter_preload (painter, "items/coin", 1);
  gk_painter_begin_frame (painter);
  gk_paint_sprite (painter, (GkSprite) { "items/coin" }, 1, (GkPoint) { 0, 0 }, 1);
  gk_paint_sprite (painter, (GkSprite) { "items/coin" }, 2, (GkPoint) { 0, 0 }, 1);
  g_test_assert_expected_messages ();
}

static void
test_text_is_as_wide_as_it_measures (void)
{
  const char *text = "Wide enough";
  g_autoptr (GkPainter) painter = gk_painter_new (UNIT);
  g_autoptr (cairo_t) cr = start_target (painter);
  double measured = gk_painter_measure_text (painter, text, 1) * UNIT;
  int end = 0;

  gk_paint_text (painter, text, 1, GK_TEXT, (GkPoint) { 0, 0.5 }, 0, 1);
  cairo_surface_flush (cairo_get_target (cr));
  for (int i = 0; i < WIDTH * UNIT; i++)
    if (cairo_image_surface_get_data (cairo_get_target (cr))[i] != 0)
      end = MAX (end, i % WIDTH + 1);
  /* The last letter has a little space after it. */
  g_assert_cmpfloat_with_epsilon (end, measured - 1, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/only-what-the-last-frame-did-not-use-is-dropped",
                   test_only_what_the_last_frame_did_not_use_is_dropped);
  g_test_add_func ("/painter/frame-names-a-sheet-that-was-not-preloaded",
                   test_frame_names_a_sheet_that_was_not_preloaded);
  g_test_add_func ("/painter/text-is-as-wide-as-it-measures", test_text_is_as_wide_as_it_measures);
  return g_test_run ();
}
